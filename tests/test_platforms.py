"""Windows and macOS, with their side faked as their documentation describes it."""

import asyncio
import errno
import fcntl
import os
import signal
import subprocess
from contextlib import closing, nullcontext
from datetime import UTC, date, datetime
from pathlib import Path
from types import SimpleNamespace

import pytest

from muretai_tui.agents.acp import program
from muretai_tui.chat import when
from muretai_tui.errors import Refused
from muretai_tui.net.local_relay import LocalRelay
from muretai_tui.relay.storage.sqlite_file import open_database
from muretai_tui.store import files
from muretai_tui.ui.composer import editor
from muretai_tui.wire import coordination, invite
from tests.shell import Shell
from tests.world import identity_of

WINDOWS = SimpleNamespace(platform="win32")


class WindowsDatetime(datetime):
    """Its C library knows only the years from 1970 to 3000."""

    @classmethod
    def fromtimestamp(cls, timestamp, tz=None):
        if not 0 <= timestamp < 32_535_216_000:
            raise OSError(errno.EINVAL, "Invalid argument")
        return super().fromtimestamp(timestamp, tz)

    def timestamp(self):
        if self.tzinfo is None and not 1970 <= self.year <= 3000:
            raise OSError(errno.EINVAL, "Invalid argument")
        return super().timestamp()


def test_times_beyond_what_windows_knows(monkeypatch):
    for module in (when, invite, coordination):
        monkeypatch.setattr(module, "datetime", WindowsDatetime, raising=False)
    link = invite.make_link(identity_of("ann"), "ann", "https://relay.test", "nonce", invite.NEVER)
    assert invite.read_invite(invite.find_card(link), 0).expires == invite.NEVER
    due = datetime(9999, 1, 1, tzinfo=UTC).timestamp()
    block = coordination.Block(type="propose", due=due)
    assert "Due: 9999-01-01 00:00 UTC" in coordination.spell_out("Goal", block)
    assert (when.utc_time(due), when.utc_time(-1)) == ("9999-01-01 00:00:00 UTC", "1969-12-31 23:59:59 UTC")
    for day in (date(1900, 6, 1), date(9998, 6, 1)):
        assert when.local_time(when.start_of(day), "%Y-%m-%d %H:%M") == f"{day} 00:00"
    with pytest.raises(Refused, match="hundred years"):
        when.parse_due("9998-01-01", 2e9)
    assert when.local_time(1e18, "%H:%M") == "??:??"


def test_a_relay_stops_on_a_loop_that_has_no_readers(world, monkeypatch):
    monkeypatch.setattr(asyncio.SelectorEventLoop, "remove_reader", asyncio.AbstractEventLoop.remove_reader)
    monkeypatch.setattr("threading.excepthook", (faults := []).append)
    assert world.http.get(f"{world.url}/health").is_success
    world.relay.stop()
    assert faults == []


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        (r"C:\Windows\notepad.exe", [r"C:\Windows\notepad.exe"]),
        (r"C:\Program Files\Vim\vim.exe", [r"C:\Program Files\Vim\vim.exe"]),
        (
            r'"C:\Program Files\Vim\vim.exe" -u C:\O' "'Neil#1",
            [r"C:\Program Files\Vim\vim.exe", "-u", r"C:\O'Neil#1"],
        ),
        ("code --wait", [r"C:\Code\code.cmd", "--wait"]),
    ],
)
def test_an_editor_is_named_as_on_windows(monkeypatch, typed, words):
    installed = {"code": r"C:\Code\code.cmd"} | dict.fromkeys([vim := r"C:\Program Files\Vim\vim.exe"], vim)

    def call(command):
        assert command[:-1] == words
        Path(command[-1]).write_bytes(b"\xef\xbb\xbfone\r\ntwo\r\n")

    monkeypatch.setenv("VISUAL", typed)
    monkeypatch.setattr(editor, "sys", WINDOWS)
    monkeypatch.setattr("shutil.which", installed.get)
    monkeypatch.setattr("subprocess.call", call)
    assert editor.edit(SimpleNamespace(suspend=nullcontext), "draft") == "one\ntwo"


async def test_an_agent_is_ended_without_process_groups(monkeypatch, tmp_path):
    def taskkill(command, **_):
        assert command[:-1] == ["taskkill", "/T", "/F", "/PID"]
        os.kill(int(command[-1]), signal.SIGKILL)

    monkeypatch.setattr(program, "sys", WINDOWS)
    monkeypatch.delattr("os.killpg")
    monkeypatch.setattr("shutil.which", {"agent": "/bin/cat"}.get)
    monkeypatch.setattr(subprocess, "run", taskkill)
    agent = await program.Program.start(["agent"], str(tmp_path))
    await agent.end()
    assert agent.ending


def test_a_home_without_hard_links(tmp_path, monkeypatch):
    def as_on_fat(*_, **__):
        raise PermissionError(errno.EPERM, "Operation not permitted")

    monkeypatch.setattr("os.link", as_on_fat)
    old, new = Shell(tmp_path / "old"), Shell(tmp_path / "new")
    did, url = old("init", "--name", "ann"), LocalRelay(old.home).url()
    old("backup", tmp_path / "ann.zip")
    assert (new("restore", tmp_path / "ann.zip"), LocalRelay(new.home).url()) == (did, url)


def test_macos_is_asked_to_empty_the_drives_cache(tmp_path, monkeypatch):
    with closing(open_database(tmp_path / "relay.db")) as relay:
        assert relay.execute("PRAGMA fullfsync").fetchone() == (1,)
    flushed = []
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", lambda handle, what: flushed.append((os.fstat(handle).st_ino, what)))
    files.write_private(tmp_path / "key.json", b"secret")
    assert flushed == [(path.stat().st_ino, 51) for path in (tmp_path / "key.json", tmp_path)]
