"""Keys from every kind of terminal and layout, and what goes back to the terminal."""

import shutil
import subprocess

import pyperclip
import pyte
import pytest

from muretai_tui.ui import keyboard
from muretai_tui.ui.compat import MendedParser
from muretai_tui.ui.session import _copy_to_system
from muretai_tui.ui.terminal.output import straightened
from tests.ui.driver import running

pytestmark = pytest.mark.usefixtures("patient_keys")

POEM = "床前明月光疑是地上霜" * 20
REPORTS = {
    "[49;;20170:22825:22825:27668:22909u": "今天天气好",
    f"[0;;{':'.join(str(ord(each)) for each in POEM)}u": POEM,
    f"[{'9' * 5000}u": "\ufffd",
    "[57358;65;97u": "",  # Caps lock.
    "[57360;129;49u": "",
    "[97;1:3u": "",  # A release.
    "[97;2;65u": "A",
    "[97;65u": "A",
    "[49:33;2u": "!",
    "[32;2u": " ",
    "[57400;129u": "1",  # The keypad.
    "[57409;129u": ".",
    "[57414;129u": "<enter>",
    "[57419u": "<up>",
    "[1;131D": "<alt+left>",
    "[27;65u": "<escape>",
    "[13;130u": "<shift+enter>",
    "[13;2;13u": "<shift+enter>",
    "[27;2;13~": "<shift+enter>",
    "[27;5;106~": "<ctrl+j>",
    "[27;6;90~": "<ctrl+shift+z>",
    "[27;2;64~": "@",
    "[1081;5u": "<ctrl+q>",
    "[1081::113;69u": "<ctrl+q>",
    "[3654::113;5u": "<ctrl+q>",  # Thai, for which there is no table.
    "[97::113;5u": "<ctrl+a>",  # AZERTY: a Latin letter is itself, wherever it lies.
    "[122:90;6u": "<ctrl+shift+z>",
    "[45:95;6u": "<ctrl+shift+minus>",
    "[98;3u": "<alt+b>",
    "d": "<alt+d>",
    "и": "<alt+b>",
    "\x7f": "<alt+backspace>",
    "OP": "<f1>",
    "[99999999u": "\ufffd",
    "[0;;55296u": "\ufffd",
}


def test_each_report_of_a_key_is_read_however_it_is_cut_up():
    def read(pieces):
        keys = [key for piece in pieces for key in parser.feed(piece)]
        return "".join(key.character if key.is_printable else f"<{key.key}>" for key in keys)

    parser = MendedParser()
    assert {code: read([f"\x1b{code}"]) for code in REPORTS} == REPORTS
    assert {code: read(f"\x1b{code}") for code in REPORTS} == REPORTS


EDITS = [  # What is typed, the keys that follow, and the text with | at the cursor.
    ("a\u200c\u3000\xa0\u200d\U0001faf9", "", "a\u200c\u3000\xa0\u200d\U0001faf9|"),
    ("a🇩🇪🇯🇵", "backspace", "a🇩🇪|"),
    ("👨‍👩‍👧e\u0301❤️", "left left left delete right", "e\u0301|❤️"),
    ("a👍🏽", "shift+left backspace", "a|"),
    ("a हिन्दी b", "alt+b alt+left alt+d", "a | b"),
    ("a b/c d", "home alt+f alt+right ctrl+w", "a |/c d"),
    ("a b/c", "alt+backspace ctrl+w home ctrl+y", "b/c|a "),
    ("a b", "left ctrl+u end ctrl+y ctrl+y", "ba a |"),
]


@pytest.mark.parametrize("opening", [[], ["ctrl+k"]], ids=["composer", "dialog"])
async def test_editing_is_a_shells_and_goes_by_whole_characters(room, opening):
    async with running(room.ann, (60, 12)) as app:
        await app.press(*opening)
        field = app.app.focused
        for typed, keys, result in EDITS:
            field.clear()
            await app.press(*typed, *keys.split(), "|")
            assert (field.value if opening else field.text) == result
        if not opening:
            field.clear()
            await app.press(*"🇯🇵", "ctrl+j", "a", "up", "|")
            assert field.text == "|🇯🇵\na"


async def test_a_letter_on_a_turn_acts_or_says_why_not_and_a_word_loses_none(room, monkeypatch):
    monkeypatch.setattr(keyboard, "_WORD_GAP", 600)
    room.offer()
    room.say("plain")
    async with running(room.take().ann, (60, 20)) as app:
        monkeypatch.setattr(keyboard, "HESITATION", 600)
        for word in ("really", "please", "ja", "кот", "лол"):
            await app.press("up", *word)
            assert (app.draft, app.main.replies.chosen) == (word, None)
            await app.press("ctrl+u")

        monkeypatch.setattr(keyboard, "HESITATION", 0.01)
        await app.press("up", "a")
        await app.told("a is /approve, which needs a proposal")
        assert (app.draft, app.selected.text) == ("", "plain")
        await app.press("h")  # It was a word after all, typed slowly.
        assert app.draft == "ah"

        await app.press("ctrl+u", "up", "к")
        await app.sees("↱ bob: plain")
        await app.press("up", "up", "ф")
        await app.told("To approve, press a Latin a")
        assert (app.draft, app.in_dialog, app.main.approval.pending) == ("", False, False)


@pytest.mark.parametrize("sent", ["❤️", "1️⃣", "👍🏽", "👨‍👩‍👧", "🇯🇵", "❤\x1b[0m\x1b[1m\ufe0f"])
def test_what_follows_an_emoji_stays_in_its_column_and_no_cell_is_stale(sent):
    screen = pyte.Screen(12, 1)
    pyte.Stream(screen).feed("#" * 12 + straightened(f"\x1b[1;3H\x1b[1m{sent}  |"))
    row = [screen.buffer[0][column].data for column in range(12)]
    assert (row.index("|"), "#" in row[2:6]) == (6, False)


def test_a_border_after_vowel_signs_is_put_in_its_column():
    assert straightened("\x1b[1;3Hका \x1b[0m│").endswith("का \x1b[0m\x1b[5G│")


def test_under_tmux_a_heart_is_narrow_for_the_terminal_around_it_too(monkeypatch):
    for term, kept in {"xterm-kitty": True, "tmux-256color": False}.items():
        monkeypatch.setenv("TERM", term)
        assert ("\ufe0f" in straightened("\x1b[1;1H❤️")) == kept
        assert straightened("\x1b]2;❤️\x07") == "\x1b]2;❤️\x07"


@pytest.mark.skipif(not shutil.which("tmux"), reason="needs tmux")
def test_a_copy_reaches_the_buffer_of_tmux(tmp_path, monkeypatch):
    def tmux(*words):
        return subprocess.check_output(["tmux", "-S", "socket", "-f", "/dev/null", *words])

    monkeypatch.chdir(tmp_path)  # A socket's path must be short.
    monkeypatch.setenv("TMUX", "socket,0,0")
    monkeypatch.setattr(pyperclip, "copy", lambda text: None)
    tmux("new-session", "-d", "cat")
    try:
        _copy_to_system("línea\ndos")
        assert tmux("show-buffer").decode() == "línea\ndos"
    finally:
        tmux("kill-server")


async def test_a_tmux_at_the_far_end_of_ssh_is_explained(room, monkeypatch):
    monkeypatch.setenv("TERM", "tmux-256color")
    monkeypatch.delenv("TMUX", raising=False)
    async with running(room.ann, (60, 12)) as app:
        app.session.copy("text")
        await app.told("set -g set-clipboard on")
