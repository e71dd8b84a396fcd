"""The few rows of a conversation that are held in memory, however long its history."""

from bisect import bisect_left

from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns import history
from muretai_tui.errors import Refused
from muretai_tui.ui.timeline.layout import Row, as_tree, in_arrival_order

_LOOK_AHEAD = 20
_CONTEXT = 12  # Rows above the view, from which those in it take their nesting.


class Window:
    def __init__(self, chat: Chat, key: int) -> None:
        self.chat = chat
        self.key = key
        self.new_after: int | None = None
        self.new_seen = False  # The "new" line has been in view.
        self.rows: list[Row] = []
        self.at_start = self.at_end = False
        self._places: dict[int, int] = {}
        self._stale = True

    def __contains__(self, seq: int) -> bool:
        return seq in self._places

    def place(self, seq: int) -> int:
        """The row of this turn, or of its neighbour if it is gone."""
        if seq in self._places:
            return self._places[seq]
        return min(bisect_left(self.rows, seq, key=lambda row: row.turn.seq), len(self.rows) - 1)

    def mark_new(self, read_seq: int) -> None:
        """Puts the "new" line above the first unread message. Notices and own turns are not news."""
        later = history.page(self.chat, self.key, after=read_seq, limit=_LOOK_AHEAD)
        news = [turn for turn in later if turn.kind == "message" and not turn.own] or later
        self.new_after = news[0].seq - 1 if news else None
        self.new_seen = False

    def expire(self) -> None:
        self._stale = True

    def cover(self, seq: int | None, reach: int) -> None:
        """Holds at least `reach` rows on either side of `seq`, or the last `reach` if it is None."""
        if self._stale or not self._covers(seq, reach):
            self.rows = self._read(seq, reach)
            self._places = {row.turn.seq: place for place, row in enumerate(self.rows)}
            self._stale = False

    def _covers(self, seq: int | None, reach: int) -> bool:
        if seq is None:
            return self.at_end and (self.at_start or len(self.rows) > reach)
        above = self.place(seq)
        return (self.at_start or above > reach) and (self.at_end or len(self.rows) - above > reach)

    def _read(self, seq: int | None, reach: int) -> list[Row]:
        limit = reach + _CONTEXT if seq is None else 2 * reach + _CONTEXT
        above = history.page(self.chat, self.key, before=seq, limit=limit)
        below = [] if seq is None else history.page(self.chat, self.key, after=seq - 1, limit=limit)
        self.at_start, self.at_end = len(above) < limit, len(below) < limit
        return in_arrival_order(above + below, self.new_after, from_start=self.at_start)


class ThreadWindow(Window):
    """The whole thread that one turn is in, as a tree."""

    def __init__(self, chat: Chat, key: int, seq: int) -> None:
        super().__init__(chat, key)
        self.seq = seq
        self.at_start = self.at_end = True

    def _read(self, seq: int | None, reach: int) -> list[Row]:
        try:
            return as_tree(history.thread(self.chat, self.seq))
        except Refused:  # The turn was discarded.
            return []
