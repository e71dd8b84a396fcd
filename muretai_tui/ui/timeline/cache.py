"""Drawn turns, kept until what they were drawn from changes."""

from typing import NamedTuple

from muretai_tui.ui.timeline.layout import PlacedTurn
from muretai_tui.ui.timeline.setting import Extras, Setting
from muretai_tui.ui.timeline.turn_lines import Drawing, draw_turn

_KEPT = 300


class Kept(NamedTuple):
    row: PlacedTurn
    extras: Extras
    setting: Setting
    drawing: Drawing


class DrawingCache:
    def __init__(self) -> None:
        self._drawn: dict[int, Kept] = {}  # The least recently used comes first.

    def get(self, seq: int) -> Kept | None:
        return self._drawn.get(seq)

    def draw(self, row: PlacedTurn, extras: Extras, setting: Setting) -> Drawing:
        drawn = self._drawn.pop(row.turn.seq, None)
        if drawn is None or drawn[:3] != (row, extras, setting):
            drawn = Kept(row, extras, setting, draw_turn(row, extras, setting))
        self._drawn[row.turn.seq] = drawn
        if len(self._drawn) > _KEPT:
            del self._drawn[next(iter(self._drawn))]
        return drawn.drawing
