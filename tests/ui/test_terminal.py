"""What only a real terminal shows: the input parser, the bytes that are written, and being killed."""

import re
import shlex
import subprocess
import sys
from dataclasses import replace

import pytest

from muretai_tui.chat.conversations import conversations
from muretai_tui.relay.server import RelayThread
from tests.ui.terminal import RUN, Terminal
from tests.world import sync, texts

CLEAR = "\x1b[18~\x7f"  # Select all, and delete.


def draft_becomes(terminal, room, text):
    terminal.until(lambda: conversations.draft(room.ann, room.key) == text)


def test_pastes_input_methods_and_new_lines(room):
    with Terminal(room.ann) as terminal:
        terminal.sees("Message #launch")
        terminal.send("\x1b[200~a\r\n/quit\r\ny\r\n\x1b[201~")
        draft_becomes(terminal, room, "a\n/quit\ny\n")

        long = "".join(f"línea {number:03} 日本\r" for number in range(280))
        terminal.send(f"{CLEAR}\x1b[200~{long}\x1b[201~")
        draft_becomes(terminal, room, long.replace("\r", "\n"))
        assert texts(room.ann, "launch") == []

        terminal.send(CLEAR + "\x1b[49;;20320:22909u")
        draft_becomes(terminal, room, "你好")
        terminal.send("日本語")
        draft_becomes(terminal, room, "你好日本語")

        terminal.send(CLEAR + "one\ntwo\rthree\\\rfour\rfive\x1b[13;2usix\r")
        terminal.until(lambda: texts(room.ann, "launch") == ["one\ntwo", "three\nfour", "five\nsix"])
        assert terminal.quit() == 0


def test_foreign_codes_never_reach_the_terminal_and_a_mention_rings(room):
    with Terminal(room.ann, NO_COLOR="1") as terminal:
        terminal.sees("● online")
        terminal.send("\x1b[Oz")  # A key says that the terminal has the focus again.
        terminal.sees("│ z")
        room.mention("@ann \x1b]52;c;eA==\x07\x9b31m\u202e", room.host.member("x\x1b[2J"))
        terminal.sees("✓ x␛[2J", "From x␛[2J")
        assert b"\x07" in re.sub(rb"\x1b\][^\x07]*\x07", b"", terminal.raw)
        assert not any(code.encode() in terminal.raw for code in ("\x1b]52", "\x9b31m", "\u202e", "x\x1b[2J"))
        cells = [cell for row in terminal.screen.buffer.values() for cell in row.values()]
        assert {(cell.fg, cell.bg) for cell in cells} == {("default", "default")}
        assert any(cell.reverse for cell in terminal.screen.buffer[21].values()), "the cursor"


def test_the_editor_gets_the_draft_and_gives_it_back(room):
    script = "import sys, pathlib; p = pathlib.Path(sys.argv[1]); p.write_text(p.read_text().upper() + '\\n')"
    with Terminal(room.ann, EDITOR=shlex.join([sys.executable, "-c", script])) as terminal:
        terminal.sees("Message #launch")
        terminal.send("quiet\x0f")
        terminal.sees("│ QUIET")
        terminal.send("!\r")
        terminal.until(lambda: texts(room.ann, "launch") == ["QUIET!"])


def test_an_outage_and_a_kill_lose_nothing_and_double_nothing(world, room):
    world.relay.stop()
    with Terminal(room.ann) as terminal:
        terminal.sees("Message #launch")
        terminal.send("one\rtwo")
        terminal.sees("queued")
        draft_becomes(terminal, room, "two")
    world.relay = RelayThread(replace(world.settings, port=int(world.url.rpartition(":")[2])))
    world.relay.start()
    with Terminal(room.ann) as terminal:
        terminal.sees("→ sent", "│ two")
    assert room.posts() == ["one"]


def test_being_told_to_end_gives_the_terminal_back(room):
    with Terminal(room.ann) as terminal:
        terminal.sees("Message #launch")
        terminal.send("unsent")
        terminal.sees("│ unsent")
        terminal.process.terminate()
        terminal.until(lambda: terminal.process.poll() is not None and b"\x1b[?1049l" in terminal.raw)
    assert (terminal.process.returncode, conversations.draft(room.ann, room.key)) == (143, "unsent")


@pytest.mark.parametrize("sighup", ["SIG_IGN", "SIG_DFL"])
def test_it_ends_with_its_terminal_and_keeps_the_draft(room, sighup):
    own_terminal = "import fcntl, signal, termios; fcntl.ioctl(0, termios.TIOCSCTTY, 0)"
    program = f"{own_terminal}; signal.signal(signal.SIGHUP, signal.{sighup}); {RUN}"
    with Terminal(room.ann, program=program) as terminal:
        terminal.sees("● online")
        terminal.send("unsent")
        terminal.sees("│ unsent")
        terminal.close()
        for number in range(40):  # More to draw than Textual queues.
            room.mention(f"@ann {number}")
        terminal.process.wait(30)
    assert conversations.draft(room.ann, room.key) == "unsent"
    assert (sync(room.ann), len(texts(room.ann, "launch"))) == ([], 40)


def test_the_app_starts_without_the_network_the_dialogs_or_the_highlighter():
    code = "import sys, muretai_tui.ui.app; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    late = {
        "httpx",
        "tomlkit",
        "textual.highlight",
        "pyperclip",
        "filelock",
        "muretai_tui.ui.dialogs.kit.dialog",
    }
    assert "muretai_tui.ui.screen" in loaded
    assert not late & loaded
