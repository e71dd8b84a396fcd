"""The lines of a window that are in view. The position is a line of a turn, so arrivals cannot shift it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual.content import Content

from muretai_tui.ui.timeline.layout import PlacedTurn
from muretai_tui.ui.timeline.window import Window


class ViewLine(NamedTuple):
    row: PlacedTurn
    number: int  # Within its turn.
    content: Content


class Viewport:
    """A scroll position in a `Window`, and the lines that are in view from there."""

    def __init__(self, window: Window, draw: Callable[[PlacedTurn], Sequence[Content]], height: int) -> None:
        self.window = window
        self.height = height
        self.following = True  # The view keeps to the end.
        self.shows_end = True
        self._draw = draw
        self._top = (0, 0)

    def lines(self) -> list[ViewLine]:
        if not self.following:
            lines = self._from_top()
            if len(lines) > self.height:
                self.shows_end = False
                return lines[: self.height]
        lines = self._from_end()
        self.shows_end = True
        if lines:
            self._top = (lines[0].row.turn.seq, lines[0].number)
        return lines

    def scroll(self, by: int) -> None:
        seq, number = self._top
        self._put(seq, number + by)

    def reveal(self, seq: int, *, end: bool = False) -> None:
        """Scrolls as little as will show the turn, or the start or the end of one taller than the view."""
        lines = self.lines()
        self.following = False
        if seq not in self.window:
            self._put(seq, -(self.height // 3))
            lines = self.lines()
        if seq not in self.window:
            return
        index = self.window.index(seq)
        size = len(self._draw(self.window.rows[index]))
        # Short of the end, the last line carries a hint that may cover some of its text.
        clear = lines if self.shows_end else lines[:-1]
        if sum(line.row.turn.seq == seq for line in clear) == size:
            return
        from_start = not end if size >= self.height else index <= self.window.index(self._top[0])
        self._put(seq, 0 if from_start else size - self.height + 1)

    def reveal_lines(self, seq: int, numbers: range) -> None:
        """Scrolls, if need be, to these lines of a turn that is taller than the view."""
        shown = {line.number for line in self.lines()[:-1] if line.row.turn.seq == seq}
        if not shown.issuperset(numbers):
            self._put(seq, min(numbers.start, numbers.stop - self.height + 1))

    def _put(self, seq: int, number: int) -> None:
        """Scrolls so that line `number`, counted from the first line of the turn `seq`, is at the top."""
        self.window.cover(seq, self.height)
        rows = self.window.rows
        if not rows:
            return
        index = self.window.index(seq)
        while number < 0 and index > 0:
            index -= 1
            number += len(self._draw(rows[index]))
        while index < len(rows) - 1:
            size = len(self._draw(rows[index]))
            if number < size:
                break
            index += 1
            number -= size
        self._top = (rows[index].turn.seq, max(0, number))
        self.following = False

    def _from_top(self) -> list[ViewLine]:
        """The lines from the top of the view down, with one more than fits if the turns go on below."""
        seq, first = self._top
        self.window.cover(seq, self.height)
        lines: list[ViewLine] = []
        for row in self.window.rows[self.window.index(seq) :]:
            block = self._draw(row)
            first = min(first, len(block) - 1)
            last = min(len(block), first + self.height + 1 - len(lines))
            lines += (ViewLine(row, number, block[number]) for number in range(first, last))
            first = 0
            if len(lines) > self.height:
                break
        return lines

    def _from_end(self) -> list[ViewLine]:
        self.window.cover(None, self.height)
        lines: list[ViewLine] = []
        for row in reversed(self.window.rows):
            block = self._draw(row)
            first = max(0, len(block) - (self.height - len(lines)))
            lines[:0] = (ViewLine(row, number, block[number]) for number in range(first, len(block)))
            if len(lines) >= self.height:
                break
        return lines
