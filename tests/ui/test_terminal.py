"""What only a real terminal shows: the input parser, the bytes that are written, and being killed."""

import re
import shlex
import subprocess
import sys
from dataclasses import replace

import pytest

from muretai_tui.chat.conversations import conversations
from muretai_tui.relay.server import RelayThread
from tests.ui.scenes import configure
from tests.ui.terminal import RUN, Terminal
from tests.world import sync, texts

CLEAR = "\x1b[18~\x7f"  # Select all, and delete.
OWN_TERMINAL = "import fcntl, signal, termios; fcntl.ioctl(0, termios.TIOCSCTTY, 0)"


def draft_becomes(terminal, room, text):
    terminal.until(lambda: conversations.draft(room.ann, room.key) == text)


def test_pastes_input_methods_and_new_lines(room):
    with Terminal(room.ann) as terminal:
        terminal.sees("Message #launch")
        terminal.send("\x1b[200~\x1b[31ma\r\n/quit\r\ny\r\n\x1b[201~")
        draft_becomes(terminal, room, "␛[31ma\n/quit\ny\n")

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

        terminal.send(b"caf\xe9 \xff!")
        terminal.send("\u200c\u3000\x1b[57358;65;97u\x1b[27;2;13~\x1b[49;;20170:22825:22825:27668:22909u")
        draft_becomes(terminal, room, "caf\ufffd \ufffd!\u200c\u3000\n今天天气好")
        terminal.send(CLEAR + "one two three\x1bb\x1b[98;3u\x1bd\x1b[102;3u\x19")
        draft_becomes(terminal, room, "one  three" + "two")
        terminal.send("\x1f")
        draft_becomes(terminal, room, "one  three")

        # This emulator, like tmux 3.3, measures each code point alone.
        terminal.send(CLEAR + "❤️ 👍🏽 👨‍👩‍👧 |")
        terminal.sees("|")
        [row] = (row for row in terminal.screen.buffer.values() if any(c.data == "|" for c in row.values()))
        assert [row[column].data for column in (30, 79)] == ["|", "│"]

        assert re.findall(rb"\x1b\[>\d+u", terminal.raw) == [b"\x1b[>5u"]
        terminal.send("\x1b[1081;5u")  # ctrl+й
        terminal.until(lambda: terminal.process.poll() == 0)


def test_ctrl_z_gives_the_shell_back_and_the_mouse_can_be_left_to_the_terminal(room):
    room.offer()
    configure(room.take().ann, "mouse = false")
    # The inner shell stands for a wrapper such as uvx, which must stop too.
    job = shlex.join(["sh", "-c", shlex.join([sys.executable, "-c", RUN]) + "; true"])
    script = f"{job}; for n in 1 2; do echo shell $n; read line; fg; done"
    program = f"{OWN_TERMINAL}; import os; os.execvp('sh', ['sh', '-mc', {script!r}])"
    with Terminal(room.ann, program=program) as terminal:

        def suspend_and_resume(keys, number):
            terminal.send(keys)
            terminal.sees(f"shell {number}")
            assert terminal.raw.rindex(b"\x1b[?1049l") > terminal.raw.rindex(b"\x1b[?1049h")
            assert conversations.draft(room.ann, room.key) == "half a sentence"
            terminal.screen.reset()
            terminal.send("\n")

        terminal.sees("Message #launch")
        suspend_and_resume("half a sentence\x1a", 1)
        terminal.sees("│ half a sentence", "Kick-off slot")
        terminal.send("\x1bOQ")
        terminal.sees("go to it")
        suspend_and_resume("a\x1a", 2)
        terminal.sees("Cancelled. Nothing was sent.")

        assert b"\x1b[?1000h" not in terminal.raw
        terminal.send("\x1b[27u" + CLEAR + "/mouse\r")
        terminal.until(lambda: b"\x1b[?1000h" in terminal.raw)
        assert room.ann.config.mouse is True
        terminal.send("/mouse\r")
        terminal.until(lambda: terminal.raw.rfind(b"\x1b[?1000l") > terminal.raw.rindex(b"\x1b[?1000h"))
        assert terminal.quit() == 0


def test_foreign_codes_never_reach_the_terminal_and_a_mention_rings(room):
    with Terminal(room.ann, NO_COLOR="1") as terminal:
        terminal.sees("● online")
        terminal.send("\x1b[Oz")  # A key says that the terminal has the focus again.
        terminal.sees("│ z")
        room.mention("@ann \x1b]52;c;eA==\x07\x9b31m\u202e", room.host.member("x\x1b[2J"))
        terminal.sees("✓ x␛[2J")
        terminal.until(lambda: b"\x07" in re.sub(rb"\x1b\][^\x07]*\x07", b"", terminal.raw))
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
    program = f"{OWN_TERMINAL}; signal.signal(signal.SIGHUP, signal.{sighup}); {RUN}"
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
        "wcwidth",
        "markdown_it",
        "muretai_tui.ui.dialogs.kit.dialog",
    }
    assert "muretai_tui.ui.screen" in loaded
    assert not late & loaded
