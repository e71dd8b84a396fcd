"""A kill at any step of `init`, `restore`, `backup` or `room export` is mended by running it again."""

import os
import shutil
import sys
import threading
import zipfile
from contextlib import closing

import pytest

from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.rooms import rooms
from muretai_tui.chat.session import Chat, Profile
from muretai_tui.errors import Refused
from muretai_tui.store import exports, hosting
from muretai_tui.store.files import drafted, write_private
from muretai_tui.store.scratch import scratch
from muretai_tui.wire.roomtype import RoomType
from tests.shell import Shell, shell_of

STEPS = {"open", "mkdir", "rmdir", "link", "rename", "replace", "unlink", "truncate", "fsync", "execute"}
PROFILE = {"config.toml", "history.db", "key.json"}


def moments(folder, *command):
    """Run a command, and return a copy of `folder` for each state in which a kill could have left it."""
    copies = {}

    def look(_, event, called):
        if event == "c_call" and called.__name__ in STEPS:
            paths = [f"{at}/{name}" for at, *names in os.walk(folder) for name in names[0] + names[1]]
            state = frozenset((path, os.lstat(path).st_size) for path in paths)
            if state not in copies:
                copies[state] = shutil.copytree(folder, f"{folder}-{len(copies)}")

    sys.setprofile(look)
    try:
        Shell(folder / "home")(*command)
    finally:
        sys.setprofile(None)
    assert len(copies) > 8
    return [folder.parent / os.path.split(copy)[1] for copy in copies.values()]


def left_in(folder):
    """The files and hidden folders, apart from the profile's own locks."""
    names = {path.name for path in folder.rglob("*") if path.is_file() or path.name.startswith(".")}
    return names - {"export.lock"}


@pytest.fixture
def disk(tmp_path):
    (tmp_path / "disk").mkdir()
    return tmp_path / "disk"


@pytest.fixture
def ann(disk):
    shell = Shell(disk / "home")
    shell("init", "--name", "ann", "--relay", "https://relay.test")
    return shell


def finished_by(shell, *command):
    """Run it again. It may be refused only because the first run had come far enough."""
    is_done = (shell.home / "profiles/default/key.json").exists()
    assert ("already exists" in shell.run(*command, code=is_done).stderr) == is_done


def test_init(disk):
    command = ("init", "--name", "ann", "--relay", "https://relay.test")
    for moment in moments(disk, *command):
        shell = Shell(moment / "home")
        finished_by(shell, *command)
        assert (left_in(moment), shell.json("whoami")[0]["name"]) == (PROFILE, "ann")


def test_restore(tmp_path, disk):
    old, file = Shell(tmp_path / "old"), tmp_path / "ann.zip"
    old("init", "--name", "ann")
    (room,) = old("room", "create", "launch").split()
    old("backup", file)
    for moment in moments(disk, "restore", file):
        shell = Shell(moment / "home")
        finished_by(shell, "restore", file)
        assert (left_in(moment), shell.json("list")[0]["id"]) == (PROFILE | {"relay.port"}, room)


def test_any_command_finishes_a_profile_that_has_its_key(ann):
    history = ann.home / "profiles/default/history.db"
    history.rename(f"{history}.new")
    assert ann.json("list") == []
    assert left_in(ann.home) == PROFILE


def test_backup_even_under_another_name(ann, disk):
    for moment in moments(disk, "backup", disk / "first.zip"):
        Shell(moment / "home")("backup", moment / "second.zip")
        assert left_in(moment) - {"first.zip"} == PROFILE | {"second.zip"}
        for file in moment.glob("*.zip"):
            with zipfile.ZipFile(file) as archive:
                assert (set(archive.namelist()), archive.testzip()) == (PROFILE, None)


def hosting_and_exporting(shell):
    with closing(Chat(Profile(home=shell.home))) as chat:
        return bool(hosting.seeds(chat.db)), bool(exports.unfinished(chat.db))


def test_room_export(ann, disk, tmp_path):
    room = ann("room", "create", "launch")
    server = Shell(tmp_path / "server")
    server("init", "--name", "server")
    seen = set()
    for moment in moments(disk, "room", "export", room, disk / "launch.room"):
        shell, file = Shell(moment / "home"), moment / "launch.room"
        hosts, is_under_way = hosting_and_exporting(shell)
        importable = file.exists() and file.read_bytes().endswith(b"}")
        assert not (hosts and importable)
        assert hosts or file.exists()
        seen.add((hosts, file.exists(), importable))
        if file.exists() and not importable:
            assert "cut short" in server.fails("room", "import", file)
            if not hosts:
                file.unlink()  # As someone might who takes it for litter.
        shell.run("room", "export", room, file, code=not (hosts or is_under_way))
        assert (left_in(moment), hosting_and_exporting(shell)) == (PROFILE | {"launch.room"}, (False, False))
        assert file.read_bytes() == (disk / "launch.room").read_bytes()
        assert "does not host" in shell.fails("room", "export", room, moment / "second.room")
    assert len(seen) == 4
    assert server("room", "import", file) == room


def test_doctor_names_an_export_that_was_cut_short_until_the_room_is_back(world, tmp_path):
    chat = world.person("ann")
    ann, room, file = shell_of(chat), world.room("launch", chat), tmp_path / "launch.room"
    ann("room", "export", room, file)
    exports.keep(chat.db, room, file.read_bytes())  # As just before the last step.
    assert f"room export {room} FILE" in ann.run("doctor", code=1).stdout
    ann("room", "import", file)
    assert hosting_and_exporting(ann) == (True, False)


def test_a_room_whose_export_was_cut_short_cannot_be_deleted(world):
    server = world.person("server")
    key = rooms.create(server, "launch", RoomType(), owner=world.person("ann").me)
    room = conversations.get(server, key).id
    exports.keep(server.db, room, b"its file")
    hosting.erase(server.db, room)
    with pytest.raises(Refused, match="cut short"):
        conversations.delete(server, key)


@pytest.mark.parametrize("gone", [["key.json"], ["key.json", "history.db"]])
def test_a_history_without_its_key_is_never_touched(ann, tmp_path, gone):
    folder = ann.home / "profiles/default"
    ann("backup", tmp_path / "ann.zip")
    (folder / "history.db-wal").write_bytes(b"the latest turns")
    for name in gone:
        (folder / name).unlink()
    before = {path: path.read_bytes() for path in folder.iterdir()}
    for command in (["init", "--name", "bob"], ["restore", tmp_path / "ann.zip"]):
        assert "Put the" in ann.fails(*command)
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_what_another_process_is_writing_is_left_alone(ann, disk):
    with drafted(disk / "first.zip") as draft:
        draft.write_bytes(b"half")
        ann("backup", disk / "second.zip")
    assert (disk / "first.zip").read_bytes() == b"half"


def test_two_writers_of_one_file_take_turns(disk):
    second = threading.Thread(target=write_private, args=(disk / "file", b"second"))
    with scratch(disk / "file") as folder:
        second.start()
        second.join(0.1)
        assert (folder.exists(), (disk / "file").exists()) == (True, False)
    second.join(30)
    assert [path.read_bytes() for path in disk.iterdir()] == [b"second"]


def test_a_missing_folder_is_not_made(ann, disk):
    assert "cannot be written: No such file" in ann.fails("backup", disk / "stick/ann.zip")
    assert not (disk / "stick").exists()
