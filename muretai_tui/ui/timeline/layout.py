"""Turns in the order of the screen, each with its place in a thread and the dividers above it."""

from collections.abc import Sequence
from datetime import date

import msgspec

from muretai_tui.chat.model import Turn
from muretai_tui.ui.timeline.folding import Fold

DEEPEST = 4


class PlacedTurn(msgspec.Struct, frozen=True):
    turn: Turn
    # One for each level of indent: whether that level's guide runs on below this turn.
    guides: tuple[bool, ...] = ()
    quoted: bool = False  # The guides do not show what it answers, so it carries a line of its parent.
    day: date | None = None
    first_new: bool = False
    after_notice: bool = False
    folded: tuple[Turn, ...] = ()  # The turns below it that share its row.


def in_order(folds: Sequence[Fold], first_new_seq: int | None, *, from_start: bool) -> list[PlacedTurn]:
    """Places turns in the order given. A reply nests only if it continues the thread just above it."""
    rows: list[PlacedTurn] = []
    depths: list[int] = []
    chain: list[int] = []  # The turn above and those that it is nested under.
    last_day = None if from_start or not folds else _day(folds[0].turn)
    for turn, others in folds:
        day = _day(turn)
        first_new = any(each.seq == first_new_seq for each in (turn, *others))
        parent = turn.parent.seq if turn.parent else None
        depth = chain.index(parent) + 1 if parent in chain and day == last_day and not first_new else 0
        chain[depth:] = [turn.seq]
        after_notice = bool(rows) and rows[-1].turn.kind == "notice"
        new_day = None if day == last_day else day
        rows.append(
            PlacedTurn(
                turn, day=new_day, first_new=first_new, after_notice=after_notice, folded=tuple(others)
            )
        )
        depths.append(depth)
        last_day = day
    return _with_guides(rows, depths)


def as_tree(thread: Sequence[tuple[int, Turn]]) -> list[PlacedTurn]:
    return _with_guides([PlacedTurn(turn) for _, turn in thread], [depth for depth, _ in thread])


def _day(turn: Turn) -> date:
    """The day on which a turn arrived. That is by this machine's clock, since an author's may be anything."""
    return date.fromtimestamp(turn.arrived)


def _with_guides(rows: list[PlacedTurn], depths: list[int]) -> list[PlacedTurn]:
    runs_on = [False] * DEEPEST
    for place in reversed(range(len(rows))):
        row, depth = rows[place], depths[place]
        indent = min(depth, DEEPEST)
        out_of_line = depth > DEEPEST and depths[place - 1] != depth - 1
        quoted = row.turn.reply_to is not None and (depth == 0 or out_of_line)
        rows[place] = msgspec.structs.replace(row, guides=tuple(runs_on[:indent]), quoted=quoted)
        runs_on[indent:] = [False] * (DEEPEST - indent)
        if indent:
            runs_on[indent - 1] = True
    return rows
