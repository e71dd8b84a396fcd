"""Drawn turns, kept until what they were drawn from changes."""

from typing import NamedTuple

from muretai_tui.ui.timeline.layout import Row
from muretai_tui.ui.timeline.turn_lines import Block, Extras, Setting, draw_turn

_KEPT = 300


class Drawn(NamedTuple):
    row: Row
    extras: Extras
    setting: Setting
    block: Block


class Blocks:
    def __init__(self) -> None:
        self._drawn: dict[int, Drawn] = {}  # The least recently used comes first.

    def get(self, seq: int) -> Drawn | None:
        return self._drawn.get(seq)

    def draw(self, row: Row, extras: Extras, setting: Setting) -> Block:
        drawn = self._drawn.pop(row.turn.seq, None)
        if drawn is None or drawn[:3] != (row, extras, setting):
            drawn = Drawn(row, extras, setting, draw_turn(row, extras, setting))
        self._drawn[row.turn.seq] = drawn
        if len(self._drawn) > _KEPT:
            del self._drawn[next(iter(self._drawn))]
        return drawn.block
