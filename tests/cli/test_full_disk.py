"""Whatever only reads works on a full disk.

A limit on the size of files stands in for the disk. A real one is used where the system lets any user
mount one.
"""

import os
import resource
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from unittest.mock import patch

import pytest

from muretai_tui.chat.backups import backups
from muretai_tui.chat.session import Chat, Profile
from muretai_tui.errors import Refused
from tests.shell import Shell, shell_of
from tests.store.test_formats import FORMATS, unpack

READING = (
    ["list"], ["log", "launch"], ["search", "hello"], ["export", "launch"], ["proposals"], ["deal", "list"],
    ["whoami"], ["context", "launch"], ["key", "export"],
)  # fmt: skip


@contextmanager
def no_file_beyond(size):
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    with patch("sys.dont_write_bytecode", True):  # Python would keep a .pyc that the limit cut short.
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, before)


@pytest.fixture(params=["no log", "turns in the log"])
def ann(request, world, tmp_path):
    """A profile that no process has open: as the last one closed it, or as a crash left it."""
    chat = world.person("ann")
    world.room("launch", chat)
    shell_of(chat)("send", "launch", "hello")
    if request.param == "no log":
        world.people.pop().close()
    shutil.copytree(chat.profile.home, tmp_path / "ann", ignore=shutil.ignore_patterns("*-shm"))
    assert (tmp_path / "ann/profiles/default/history.db-wal").exists() == (request.param != "no log")
    return Shell(tmp_path / "ann")


def test_reading_works_and_writing_is_refused(ann):
    with no_file_beyond(0):
        printed = [ann(*command) for command in READING]
        refusals = [ann.fails("contact", "rename", "launch", "x"), ann.fails("send", "launch", "more")]
    assert printed == [ann(*command) for command in READING]
    assert "hello" in printed[1]
    assert all("disk is full" in refusal for refusal in refusals)


def test_a_backup_is_of_one_moment_though_space_is_freed_and_others_write(ann, tmp_path):
    with no_file_beyond(0):
        chat = Chat(Profile(home=ann.home), or_read_only=True)
    write = "DELETE FROM turns; PRAGMA wal_checkpoint"
    script = f"import sqlite3; sqlite3.connect({str(chat.profile.database_path)!r}).executescript({write!r})"
    with closing(chat):
        subprocess.run([sys.executable, "-c", script], check=True)
        backups.back_up(chat, tmp_path / "ann.zip")
    restored = Shell(tmp_path / "restored")
    restored("restore", tmp_path / "ann.zip")
    assert (restored.texts("launch"), ann.texts("launch")) == (["hello"], [])


def test_where_no_file_can_be_made_a_log_is_never_ignored_and_a_change_is_noticed(ann, tmp_path):
    profile = Profile(home=ann.home)
    (profile.folder / "history.db-shm").symlink_to("nowhere")  # SQLite can neither open nor make this.
    if (profile.folder / "history.db-wal").exists():
        assert "cannot be opened" in ann.fails("log", "launch")
        return
    assert ann.texts("launch") == ["hello"]
    with closing(Chat(profile, or_read_only=True)) as chat:
        os.utime(profile.database_path, (0, 0))
        for read in (chat.db.faults, lambda: backups.back_up(chat, tmp_path / "ann.zip")):
            with pytest.raises(Refused, match="changed while it was being read"):
                read()


def test_an_older_format_is_read_without_being_upgraded(world):
    profile = unpack(FORMATS[0], world)
    with no_file_beyond(0):
        printed = Shell(profile.home)("log", "launch")
        refusal = Shell(profile.home).fails("contact", "rename", "Robert", "Bob")
    with closing(sqlite3.connect(profile.database_path)) as connection:
        assert connection.execute("PRAGMA user_version").fetchone() == (1,)
    assert (printed, "disk is full" in refusal) == (Shell(profile.home)("log", "launch"), True)


def test_what_does_not_fit_leaves_nothing(tmp_path):
    old, new, out = Shell(tmp_path / "old"), Shell(tmp_path / "new"), tmp_path / "out"
    old("init", "--name", "ann")
    old("room", "create", "launch")
    old("backup", tmp_path / "ann.zip")
    out.mkdir()
    with no_file_beyond(40_000):
        refusals = [
            old.fails("backup", out / "ann.zip"),
            old.fails("room", "export", "launch", out / "launch.room"),
            new.fails("restore", tmp_path / "ann.zip"),
            new.fails("init", "--name", "ann"),
        ]
    assert f"{out / 'ann.zip'} cannot be written" in refusals[0]
    assert [path for path in (*out.iterdir(), *new.home.rglob("*")) if path.is_file()] == []
    old("room", "export", "launch", out / "launch.room")


def test_the_key_can_be_saved_whatever_else_is_damaged(tmp_path):
    shell = Shell(tmp_path)
    did = shell("init", "--name", "ann")
    for name in ("config.toml", "history.db"):
        (tmp_path / "profiles/default" / name).write_text("garbage")
    assert did in shell("key", "export")


def test_a_backup_from_a_disk_that_is_really_full(ann, tmp_path):
    own_mounts = ["unshare", "--map-root-user", "--mount", "sh", "-ec"]
    mount = "mkdir -p small; mount -t tmpfs -o size=4m none small"
    if not shutil.which("unshare") or subprocess.run([*own_mounts, mount], cwd=tmp_path).returncode:
        pytest.skip("This system does not let a user mount a file system of their own.")
    script = f"""{mount}; cp -r ann/. small; ! head -c 5000000 /dev/zero > small/filler
        MURETAI_TUI_HOME=small "$0" -m muretai_tui backup ann.zip"""
    subprocess.run([*own_mounts, script, sys.executable], cwd=tmp_path, check=True)
    restored = Shell(tmp_path / "restored")
    restored("restore", tmp_path / "ann.zip")
    assert restored.texts("launch") == ["hello"]
