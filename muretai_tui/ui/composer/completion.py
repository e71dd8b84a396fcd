"""Completing @names, /commands, :shortcodes: and paths.

The list is drawn over the pane, so it costs no layout.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from textual.content import Content

from muretai_tui.chat.text import fold, visible_line
from muretai_tui.chat.turns.mentions import ALL, can_start_a_mention
from muretai_tui.ui.composer.composer import Composer
from muretai_tui.ui.composer.paths import paths_from
from muretai_tui.ui.keys.keymap import Keymap
from muretai_tui.ui.style import emojis
from muretai_tui.ui.style.look import MUTED, PRIMARY, Look, clickable, styled
from muretai_tui.wire.group import Member

_COMMAND = re.compile(r"/([\w-]*)")
_MENTION = re.compile(r"[@＠]([^@＠\s][^@＠]*|)$")  # An input method types the wide sign.
_SHORTCODE = re.compile(r"(?<!\S):[\w+-]{2,60}:?$")  # It starts a word, unlike the colon of a time or a URL.
_PATH = re.compile(r"/attach +(.*)", re.IGNORECASE)
_CLOSED_CODE = re.compile(r"```.*?```|(?<!`)(``?)[^`\n]+\1", re.DOTALL)
_LOOK_BACK = 100
_SHOWN = 7


class Candidate(NamedTuple):
    text: str  # It takes the place of what was typed.
    label: str
    detail: str
    key: str = ""


class Completion:
    """The candidates that fit what is being typed, and which of them is highlighted."""

    def __init__(self, composer: Composer) -> None:
        self.candidates: list[Candidate] = []
        self.picked = False  # The user moved through the list, so Enter means the highlighted one.
        self._composer = composer
        self._kind = self._typed = ""
        self._highlighted = 0

    def update(self, members: Sequence[Member], me: str, keymap: Keymap, *, in_a_room: bool) -> None:
        kind, typed = self._being_typed()
        # An open list of names follows the roster, until the user starts to pick from it.
        follows_roster = kind == "name" and self.candidates and not self.picked
        if (kind, typed) == (self._kind, self._typed) and not follows_roster:
            return
        self._kind, self._typed, self._highlighted = kind, typed, 0
        self.dismiss()
        if kind == "command":
            self.candidates = _commands(fold(typed[1:]), keymap)
        elif kind == "path":
            self.candidates = _paths(typed)
        elif kind == "shortcode":
            found = emojis.matching(typed).items()
            self.candidates = [Candidate(f"{emoji} ", emoji, code) for emoji, code in found]
        elif kind == "name":
            self.candidates = _names(fold(typed[1:]), members, me, in_a_room)

    def _being_typed(self) -> tuple[str, str]:
        """What kind of thing ends at the cursor, and its text so far."""
        composer = self._composer
        row, column = composer.cursor_location
        line = composer.document[row]
        if row == 0 and not composer.editing:
            if column <= _LOOK_BACK and (command := _COMMAND.fullmatch(line, 0, column)):
                return "command", command[0]
            if (path := _PATH.fullmatch(line, 0, column)) and composer.starts_with_typed_slash:
                return "path", path[1]
        before = line[max(0, column - _LOOK_BACK) : column]
        code = _SHORTCODE.search(before)
        if code and not _ends_in_code(composer.get_text_range((0, 0), (row, column))):
            return "shortcode", code[0]
        mention = _MENTION.search(before)
        return ("name", mention[0]) if mention and can_start_a_mention(before, mention.start()) else ("", "")

    def move(self, step: int) -> bool:
        if self.candidates:
            self._highlighted = (self._highlighted + step) % len(self.candidates)
            self.picked = True
        return bool(self.candidates)

    def accept(self, place: int | None = None) -> bool:
        if not self.candidates:
            return False
        row, column = self._composer.cursor_location
        start = (row, column - len(self._typed))
        self._composer.delete(start, (row, column), maintain_selection_offset=False)
        self._composer.write(self.candidates[self._highlighted if place is None else place].text)
        return self.dismiss()

    def dismiss(self) -> bool:
        was_open = bool(self.candidates)
        self.candidates = []
        self.picked = False
        return was_open

    def lines(self, width: int, look: Look) -> list[Content]:
        first = max(0, min(self._highlighted - _SHOWN // 2, len(self.candidates) - _SHOWN))
        shown = self.candidates[first : first + _SHOWN]
        column = min(width // 2, max((Content(each.label).cell_length for each in shown), default=0))
        lines = []
        for place, each in enumerate(shown, first):
            current = place == self._highlighted
            label = look.clip(styled(each.label, f"bold {PRIMARY}" if current else ""), column)
            pointer = styled(f" {look.glyph('pointer') if current else ' '} ", PRIMARY)
            detail = styled(f"  {each.detail}", MUTED)
            left = Content.assemble(pointer, label.truncate(column, pad=True), detail)
            line = look.spread(left, styled(f"{each.key} ", MUTED), width)
            lines.append(clickable(line.stylize_before("on $panel"), "candidate", str(place)))
        return lines


def _commands(wanted: str, keymap: Keymap) -> list[Candidate]:
    actions = [action for name, action in keymap.commands.items() if name.startswith(wanted)]
    actions = actions or [action for name, action in keymap.commands.items() if f"-{wanted}" in name]
    actions.sort(key=lambda action: action.name != wanted)
    hints = keymap.hints()
    candidates = []
    for action in actions:
        key = hints[action.name] if keymap.keys[action.name] else ""
        candidates.append(Candidate(f"/{action.name} ", f"/{action.name} {action.takes}", action.title, key))
    return candidates


def _paths(typed: str) -> list[Candidate]:
    found = [Candidate(path, name, "") for name, path in paths_from(typed).items()]
    return [] if [each.text for each in found] == [typed] else found


def _ends_in_code(text: str) -> bool:
    """Whether a fence is still open at the end of the text, or a backtick on its last line."""
    prose = _CLOSED_CODE.sub("", text)
    return "```" in prose or "`" in prose.rpartition("\n")[2]


def _names(wanted: str, members: Sequence[Member], me: str, in_a_room: bool) -> list[Candidate]:
    """The other members who have a word in their name that starts with `wanted`, and then @all."""
    named = [member for member in members if member.did != me and f" {wanted}" in f" {fold(member.name)}"]
    named.sort(key=lambda member: (not fold(member.name).startswith(wanted), fold(member.name)))
    texts: list[tuple[str, str]] = [("@" + visible_line(member.name), member.role) for member in named]
    if in_a_room and ALL.startswith(wanted):
        texts.append((f"@{ALL}", "everyone here"))
    return [Candidate(f"{text} ", text, "" if role == "member" else role) for text, role in texts]
