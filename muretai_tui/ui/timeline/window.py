"""The few rows of a conversation that are held in memory, however long its history."""

from bisect import bisect_left
from collections.abc import Iterable

from muretai_tui.chat.model import Turn
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns import history
from muretai_tui.chat.turns.tree import Tree
from muretai_tui.ui.timeline.folding import Folder
from muretai_tui.ui.timeline.layout import PlacedTurn, as_tree, in_order

_CONTEXT = 12  # Rows above the view, from which those in it take their nesting.


class Window:
    """A run of a conversation's turns, read again when the view moves beyond it or it expires."""

    def __init__(self, chat: Chat, key: int) -> None:
        self.chat = chat
        self.key = key
        self.first_new: Turn | None = None  # The "new" line stands above it.
        self.new_seen = False  # The "new" line has been in view.
        self.keep: int | None = None  # The selected turn, which is folded into no other.
        self.shown: set[int] = set()  # Muted turns that the user has asked to see.
        self.rows: list[PlacedTurn] = []
        self.at_start = self.at_end = False
        self._indexes: dict[int, int] = {}
        self._stale = True

    def __contains__(self, seq: int) -> bool:
        return seq in self._indexes

    def index(self, seq: int) -> int:
        """The row of this turn, or of its neighbour if it is not among the rows."""
        if seq in self._indexes:
            return self._indexes[seq]
        place = history.place_of(self.chat, seq)
        return min(bisect_left(self.rows, place, key=lambda row: row.turn.place), len(self.rows) - 1)

    def mark_new(self, turn: Turn | None) -> None:
        self.first_new = turn
        self.new_seen = False
        self.expire()

    def unmute(self, seqs: Iterable[int]) -> None:
        self.shown.update(seqs)
        self.expire()

    def expire(self) -> None:
        self._stale = True

    def cover(self, seq: int | None, reach: int) -> None:
        """Loads at least `reach` rows on either side of `seq`, or the last `reach` rows if it is None."""
        if self._stale or not self._covers(seq, reach):
            self.rows = self._read(seq, reach)
            self._indexes = {row.turn.seq: index for index, row in enumerate(self.rows)}
            self._stale = False

    def _covers(self, seq: int | None, reach: int) -> bool:
        if seq is None:
            return self.at_end and (self.at_start or len(self.rows) > reach)
        above = self.index(seq)
        return (self.at_start or above > reach) and (self.at_end or len(self.rows) - above > reach)

    def _read(self, seq: int | None, reach: int) -> list[PlacedTurn]:
        limit = reach + _CONTEXT if seq is None else 2 * reach + _CONTEXT
        place = None if seq is None else history.place_of(self.chat, seq)
        folder = Folder(self.chat, self.key, self.keep, self.shown)
        above: list[Turn] = []
        below: list[Turn] = []
        self.at_start, self.at_end = False, place is None
        # Several turns may fold into one row, so it can take more pages. They double, to keep that linear.
        while not self.at_start and len(folder.fold(above)) < limit:
            size = max(limit, len(above))
            page = history.page(self.chat, self.key, before=above[0].place if above else place, limit=size)
            above, self.at_start = page + above, len(page) < size
        while not self.at_end and len(folder.fold(below)) < limit:
            last = (below or above)[-1].place if below or above else 0
            size = max(limit, len(below))
            page = history.page(self.chat, self.key, after=last, limit=size)
            below, self.at_end = below + page, len(page) < size
        first_new_seq = self.first_new.seq if self.first_new else None
        return in_order(folder.fold(above + below), first_new_seq, from_start=self.at_start)


class ThreadWindow(Window):
    """A window onto the thread that holds the turn `seq`, laid out as a tree."""

    def __init__(self, chat: Chat, key: int, seq: int) -> None:
        super().__init__(chat, key)
        self.tree = Tree(chat, key, seq)
        self.root: Turn | None = None
        self.latest_of_others: Turn | None = None
        self._first = self._middle = 0  # Positions in the tree: of the first row, and of the last read.

    def holds(self, seq: int) -> bool:
        """Whether the turn is in the thread, even if it is not among the rows."""
        return seq in self.tree.positions

    def index(self, seq: int) -> int:
        if seq in self:
            return super().index(seq)
        # A turn that has been discarded is sought where the view last was.
        return min(max(0, self.tree.positions.get(seq, self._middle) - self._first), len(self.rows) - 1)

    def _read(self, seq: int | None, reach: int) -> list[PlacedTurn]:
        tree = self.tree
        tree.catch_up()
        middle = len(tree.order) if seq is None else tree.positions.get(seq, self._first + self.index(seq))
        middle = self._middle = min(middle, len(tree.order))
        limit = reach + _CONTEXT if seq is None else 2 * reach + _CONTEXT
        self._first, end = max(0, middle - limit), middle + limit
        self.at_start, self.at_end = self._first == 0, end >= len(tree.order)
        run = [link.seq for link in tree.order[self._first : end]]
        root, other = tree.order[0].seq if tree.order else 0, next(tree.latest_first(own=False), 0)
        turns = {turn.seq: turn for turn in history.some(self.chat, {*run, root, other})}
        self.root, self.latest_of_others = turns.get(root), turns.get(other)
        placed = [(tree.depths[at], turns[seq]) for at, seq in enumerate(run, self._first) if seq in turns]
        return as_tree(placed, tree.depths[end:])
