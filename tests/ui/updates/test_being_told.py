"""The bell, toasts, the desktop and the window's title."""

import json
import sys

import pytest
from textual import events

from muretai_tui.chat.conversations import conversations
from muretai_tui.ui.updates import notifier
from tests.ui.driver import running
from tests.ui.scenes import Room, configure


@pytest.fixture
def terminal(monkeypatch):
    """The escape codes that the app sends beside its drawing."""
    codes = []
    monkeypatch.setattr(notifier, "write_to_terminal", lambda app, code: codes.append(code))
    monkeypatch.setenv("TERM", "xterm")
    for name in ("TMUX", "VTE_VERSION"):
        monkeypatch.delenv(name, raising=False)
    return codes


def notifications(codes):
    return [code for code in codes if "\x1b]9;" in code]


async def test_a_mention_rings_and_reaches_the_desktop_and_the_title(room, terminal):
    async with running(room.ann) as app:
        await app.post(events.AppBlur())
        room.say("chatter")
        room.mention("@ann look \x1b]52;c;eA==\x07")
        await app.sees("@ann look")
        assert (app.bells, app.toasts) == (1, [])  # A toast would cover the turn that it tells of.
        assert notifications(terminal) == ["\x1b]9;muretai: #launch: From bob: @ann look ␛]52;c;eA==␇\x07"]
        await app.until(lambda: terminal[-1] == "\x1b]2;(2) muretai\x07")
        await app.post(events.AppFocus())
        await app.until(lambda: terminal[-1] == "\x1b]2;muretai\x07")
    assert terminal[-1].endswith("\x1b[23;2t")


async def test_a_backlog_rings_once(room, terminal, monkeypatch):
    monkeypatch.setattr(notifier, "QUIET_SECONDS", 600)
    for number in range(120):
        room.mention(f"@ann number {number}")
    async with running(room.ann) as app:
        await app.sees("number 119")
        assert app.bells == 1


@pytest.mark.parametrize(("level", "bells"), [("all", 2), ("mentions", 1), ("nothing", 0)])
async def test_each_conversation_says_what_rings(room, terminal, monkeypatch, level, bells):
    monkeypatch.setattr(notifier, "QUIET_SECONDS", 0)
    async with running(room.ann) as app:
        await app.command(f"/notify {level}")
        assert conversations.get(room.ann, room.key).notify == level
        await app.post(events.AppBlur())
        for say, text in ((room.say, "chatter"), (room.mention, "@ann look")):
            say(text)
            await app.sees(f"   {text}")
        assert app.bells == len(notifications(terminal)) == bells


async def test_a_command_is_told_with_the_text_hidden_and_no_bell(room, terminal, tmp_path):
    record = tmp_path / "told"
    script = "import sys, pathlib; pathlib.Path(sys.argv[1]).write_text('|'.join(sys.argv[2:]))"
    command = json.dumps([sys.executable, "-c", script, str(record)])
    configure(room.ann, f"notify_command = {command}\nhide_text = true\nbell = false")
    async with running(room.ann) as app:
        await app.post(events.AppBlur())
        room.mention("@ann the secret")
        await app.until(lambda: record.exists() and record.read_text() == "muretai: #launch|From bob")
        assert (app.bells, notifications(terminal)) == (0, [])
        assert "secret" not in "".join(app.toasts)


async def test_the_desktops_own_notifier_is_used_unless_it_fails_or_is_far_away(
    room, terminal, tmp_path, monkeypatch
):
    told, program = tmp_path / "told", tmp_path / "notify-send"
    program.write_text(f"#!/bin/sh\ncase $4 in *fails) exit 1;; esac\nprintf '%s|' \"$@\" >> {told}\n")
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:")
    monkeypatch.delenv("SSH_CONNECTION", raising=False)
    monkeypatch.setattr(notifier, "QUIET_SECONDS", 0)
    as_text = r"--app-name=muretai|--|muretai: #launch|From bob: &lt;b&gt;C:\\new|"
    async with running(room.ann) as app:
        await app.post(events.AppBlur())
        room.mention(r"<b>C:\new")
        await app.until(lambda: told.exists() and told.read_text() == as_text)
        assert notifications(terminal) == []
        room.mention("this fails")
        await app.until(lambda: len(notifications(terminal)) == 1)
        monkeypatch.setenv("SSH_CONNECTION", "a b c d")
        room.mention("from afar")
        await app.until(lambda: len(notifications(terminal)) == 2)
    assert told.read_text() == as_text


async def test_a_command_that_is_missing_is_reported(room, terminal):
    configure(room.ann, 'notify_command = ["no-such-notifier"]')
    async with running(room.ann) as app:
        await app.post(events.AppBlur())
        room.mention("@ann hello")
        await app.told("The notify command no-such-notifier did not work")


async def test_toasts_do_not_pile_up_or_cover_a_dialog(world, room, terminal, monkeypatch):
    conversations.mark_opened(room.ann, Room(world, "elsewhere", room.ann).key)
    monkeypatch.setattr(notifier, "QUIET_SECONDS", 0)
    async with running(room.ann) as app:
        for text in ("@ann one", "@ann two"):
            room.mention(text)
            await app.told(text)
        assert len(app.toasts) == 1
        await app.press("f1")
        room.mention("@ann three")
        await app.until(lambda: app.bells == 3)
        await app.idle()
        assert app.toasts == []
