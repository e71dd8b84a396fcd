"""Completing @names and /commands. The list is drawn over the pane, so it costs no layout."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from textual.content import Content

from muretai_tui.chat.text import fold, visible_line
from muretai_tui.chat.turns.mentions import can_start_a_mention
from muretai_tui.ui.composer.composer import Composer
from muretai_tui.ui.keys.keymap import Keymap
from muretai_tui.ui.style.look import MUTED, PRIMARY, Look, clickable, styled
from muretai_tui.wire.group import Member

_COMMAND = re.compile(r"/([\w-]*)")
_MENTION = re.compile(r"[@＠]([^@＠\s][^@＠]*|)$")  # An input method types the wide sign.
_LOOK_BACK = 100
_SHOWN = 7


class Candidate(NamedTuple):
    text: str
    label: str
    detail: str
    key: str = ""


class Completion:
    """The @names or /commands that fit what is being typed, and which of them is highlighted."""

    def __init__(self, composer: Composer) -> None:
        self.candidates: list[Candidate] = []
        self.picked = False  # The user moved through the list, so Enter means the highlighted one.
        self._composer = composer
        self._typed = ""
        self._highlighted = 0

    def update(self, members: Sequence[Member], me: str, keymap: Keymap) -> None:
        row, column = self._composer.cursor_location
        before = self._composer.document[row][max(0, column - _LOOK_BACK) : column]
        command = _COMMAND.fullmatch(before) if row == 0 and column <= _LOOK_BACK else None
        mention = _MENTION.search(before)
        match = command or (mention if mention and can_start_a_mention(before, mention.start()) else None)
        typed = match[0] if match else ""
        if typed != self._typed:
            self._typed = typed
            self._highlighted = 0
            self.picked = False
            wanted = fold(typed[1:])
            if command:
                self.candidates = _commands(wanted, keymap)
            elif match:
                self.candidates = _names(wanted, members, me)
            else:
                self.candidates = []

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
        self._composer.write(self.candidates[self._highlighted if place is None else place].text + " ")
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
    actions.sort(key=lambda action: action.name != wanted)
    hints = keymap.hints()
    candidates = []
    for action in actions:
        key = hints[action.name] if keymap.keys[action.name] else ""
        candidates.append(Candidate(f"/{action.name}", f"/{action.name} {action.takes}", action.title, key))
    return candidates


def _names(wanted: str, members: Sequence[Member], me: str) -> list[Candidate]:
    """The other members who have a word in their name that starts with `wanted`."""
    named = [member for member in members if member.did != me and f" {wanted}" in f" {fold(member.name)}"]
    named.sort(key=lambda member: (not fold(member.name).startswith(wanted), fold(member.name)))
    texts = [("@" + visible_line(member.name), member.role) for member in named]
    return [Candidate(text, text, "" if role == "member" else role) for text, role in texts]
