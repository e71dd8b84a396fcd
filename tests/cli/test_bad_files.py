"""Whatever is named as a file, a command reads it or says why not."""

import os
import subprocess
import threading
import tracemalloc
import zipfile
from pathlib import Path

import pytest

from muretai_tui.store import reading
from tests.shell import PROGRAM, Shell, shell_of


@pytest.fixture
def ann(world):
    return shell_of(world.person("ann"))


@pytest.fixture(params=["is a device", "Is a directory", "No such file", "Too many levels"])
def odd(request, tmp_path):
    """A path that is no file, and the cause that its refusal gives."""
    path = tmp_path / "odd"
    makers = {
        "is a device": lambda: path.symlink_to("/dev/zero"),
        "Is a directory": path.mkdir,
        "No such file": lambda: None,
        "Too many levels": lambda: path.symlink_to(path),
    }
    makers[request.param]()
    return path, request.param


def test_what_is_no_file_is_refused_by_every_command(ann, odd):
    (path, cause), new = odd, Shell(ann.home, "new")
    for shell, *command in (
        (new, "verify"),
        (new, "restore"),
        (new, "init", "--name", "bob", "--key"),
        (ann, "room", "import"),
        (ann, "propose", "bob", "Goal", "--body-file"),
    ):
        refusal = shell.fails(*command, path)
        assert str(path) in refusal and cause in refusal


def test_a_bundle_that_cannot_be_opened_is_wrong_usage(ann, odd):
    path, cause = odd
    code = 1 if cause == "is a device" else 2
    assert str(path) in ann.fails("propose", "bob", "--file", path, code=code)


def test_what_is_no_file_is_refused_in_a_profile(ann, odd):
    path, _ = odd
    for name in ("history.db", "config.toml", "key.json"):
        file = ann.home / "profiles/default" / name
        file.unlink()
        file.symlink_to(path)
        assert name in ann.fails("list") or "no profile" in ann.fails("list")


def test_a_pipe_is_read_though_its_writer_comes_late(ann, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    threading.Timer(0.1, pipe.write_text, [ann("key", "export")]).start()
    assert Shell(ann.home, "new")("init", "--name", "ann", "--key", pipe) == ann.json("whoami")[0]["did"]
    threading.Timer(0, pipe.write_text, [""]).start()  # Any bytes could meet a pipe that is closed already.
    assert "Save it as a file" in Shell(ann.home, "other").fails("restore", pipe)


def test_the_null_device_is_an_empty_file():
    assert reading.read_bounded(Path(os.devnull), 10) == b""


def test_reading_takes_only_the_memory_that_the_file_needs(ann, tmp_path):
    (small := tmp_path / "small").write_text("{}")
    (huge := tmp_path / "huge").touch()
    os.truncate(huge, 2 << 30)
    ann.fails("verify", small)  # Its imports are not counted.
    tracemalloc.start()
    try:
        assert "neither a transcript" in ann.fails("verify", small)
        assert "larger than" in ann.fails("verify", huge)
        assert tracemalloc.get_traced_memory()[1] < 10 << 20
    finally:
        tracemalloc.stop()


def test_running_out_of_memory_is_said_plainly():
    script = 'ulimit -v 250000 || exit 77; cat /dev/zero | "$@" verify /dev/stdin'
    done = subprocess.run(["sh", "-c", script, "sh", *PROGRAM], capture_output=True, text=True)
    if done.returncode == 77:
        pytest.skip("This system cannot limit a process's memory.")
    assert (done.returncode, done.stderr) == (1, "Error: There is not enough memory for this.\n")


@pytest.mark.parametrize(
    ("name", "change", "cause"),
    [
        ("history.db", {"file_size": 100}, "damaged"),
        ("history.db", {"file_size": 1 << 60}, "not enough free space"),
        ("history.db", {"header_offset": (1 << 64) - 1}, "damaged"),
        ("history.db", {"flag_bits": 1}, "damaged"),
        ("key.json", {"file_size": 2 << 20}, "larger than"),
        ("key.json", "bzip2", "damaged"),
        ("relay.port", b"99999", "Its relay.port is damaged"),
    ],
)
def test_a_backup_that_lies_restores_nothing(ann, tmp_path, name, change, cause):
    good, bad, new = tmp_path / "good.zip", tmp_path / "bad.zip", Shell(tmp_path / "new")
    ann("backup", good)
    with zipfile.ZipFile(good) as source, zipfile.ZipFile(bad, "w") as target:
        for each in source.namelist():
            target.writestr(each, source.read(each), zipfile.ZIP_BZIP2 if change == "bzip2" else None)
        if isinstance(change, bytes):
            target.writestr(name, change)
        for field, value in change.items() if isinstance(change, dict) else ():
            setattr(target.getinfo(name), field, value)
    refusal = new.fails("restore", bad)
    assert str(bad) in refusal and cause in refusal
    assert [path for path in new.home.rglob("*") if path.is_file()] == []


@pytest.mark.parametrize(
    "line",
    ["a = " + "[" * 5000 + "]" * 5000, "a = " + "{a=" * 5000 + "1" + "}" * 5000, "a." * 5000 + "a = 1"],
    ids=["arrays", "tables", "dotted key"],
)
def test_a_config_nested_too_deeply_is_neither_read_nor_written(ann, line):
    config = ann.home / "profiles/default/config.toml"
    config.write_text(text := f'name = "ann"\n{line}\n')
    assert f"{config}: it is nested too deeply" in ann.fails("list")
    for name in ("key.json", "history.db", "history.db-wal"):
        config.with_name(name).unlink()
    assert f"{config}: it is nested too deeply" in ann.fails("init", "--name", "bob")
    assert config.read_text() == text


def test_a_config_with_an_endless_number_is_refused(ann):
    (ann.home / "profiles/default/config.toml").write_text("name = " + "9" * 5000)
    assert "config.toml" in ann.fails("list")
