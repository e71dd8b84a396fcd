"""Turns in the order of the screen, each with its place in a thread and the dividers above it."""

from collections.abc import Sequence
from datetime import date
from itertools import accumulate

import msgspec

from muretai_tui.chat.model import Turn
from muretai_tui.ui.timeline.folding import Fold
from muretai_tui.wire.content.kinds import PlainText

DEEPEST = 4
_RUN_SECONDS = 300


class PlacedTurn(msgspec.Struct, frozen=True):
    turn: Turn
    # One for each level of indent: whether that level's guide runs on below this turn.
    guides: tuple[bool, ...] = ()
    quoted: bool = False  # The guides do not show what it answers, so it carries a line of its parent.
    same_quote: bool = False  # The turn above carries that line too.
    day: date | None = None
    first_new: bool = False
    after_notice: bool = False
    folded: tuple[Turn, ...] = ()  # The turns below it that share its row.
    muted: bool = False
    run_after: Turn | None = None  # The turn above, if this one goes on from it and needs no name.


def in_order(folds: Sequence[Fold], first_new_seq: int | None, *, from_start: bool) -> list[PlacedTurn]:
    """Places turns in the order given. A reply nests only if it continues the thread just above it."""
    rows: list[PlacedTurn] = []
    depths: list[int] = []
    chain: list[int] = []  # The turn above and those that it is nested under.
    last_day = None if from_start or not folds else _day(folds[0].turn)
    for turn, others, muted in folds:
        day = _day(turn)
        first_new = any(each.seq == first_new_seq for each in (turn, *others))
        parent = turn.parent.seq if turn.parent else None
        nests = parent in chain and day == last_day and not first_new and not muted
        depth = chain.index(parent or 0) + 1 if nests else 0
        chain[depth:] = [] if muted else [turn.seq]
        after_notice = bool(rows) and rows[-1].turn.kind == "notice"
        new_day = None if day == last_day else day
        rows.append(
            PlacedTurn(
                turn,
                day=new_day,
                first_new=first_new,
                after_notice=after_notice,
                folded=tuple(others),
                muted=muted,
            )
        )
        depths.append(depth)
        last_day = day
    return _with_guides(rows, depths, [False] * DEEPEST)


def as_tree(run: Sequence[tuple[int, Turn]], depths_below: Sequence[int]) -> list[PlacedTurn]:
    """Places a run of a thread's turns, each with its depth. The guides run on to the turns below the run."""
    reached = {min(depth, DEEPEST) for depth in set(accumulate(depths_below, min))}
    runs_on = [indent + 1 in reached for indent in range(DEEPEST)]
    return _with_guides([PlacedTurn(turn) for _, turn in run], [depth for depth, _ in run], runs_on)


def _day(turn: Turn) -> date:
    """The day on which a turn arrived. That is by this machine's clock, since an author's may be anything."""
    return date.fromtimestamp(turn.arrived)


def _with_guides(rows: list[PlacedTurn], depths: list[int], runs_on: list[bool]) -> list[PlacedTurn]:
    for place in reversed(range(len(rows))):
        row, depth = rows[place], depths[place]
        indent = min(depth, DEEPEST)
        out_of_line = depth > DEEPEST and depths[place - 1] != depth - 1
        quoted = row.turn.reply_to is not None and (depth == 0 or out_of_line)
        sibling = rows[place - 1] if place and depths[place - 1] == depth else None
        above = sibling.turn if sibling and _follows_on(sibling, row) else None
        in_a_run = above is not None and _same_header(above, row.turn)
        rows[place] = msgspec.structs.replace(
            row,
            guides=tuple(runs_on[:indent]),
            quoted=quoted,
            same_quote=quoted and above is not None,
            run_after=above if in_a_run else None,
        )
        runs_on[indent:] = [False] * (DEEPEST - indent)
        if indent and not in_a_run:  # A run is one branch.
            runs_on[indent - 1] = True
    return rows


def _follows_on(above: PlacedTurn, row: PlacedTurn) -> bool:
    """Whether two rows are plain chat in answer to the same turn, or to none, with no divider between."""
    turns = above.turn, row.turn
    is_chat = all(turn.kind == "message" and isinstance(turn.content, PlainText) for turn in turns)
    divided = above.muted or row.muted or row.day or row.first_new or any(turn.retracted for turn in turns)
    return is_chat and not divided and above.turn.reply_to == row.turn.reply_to


def _same_header(above: Turn, turn: Turn) -> bool:
    alike = (above.author, above.trust, above.auto) == (turn.author, turn.trust, turn.auto)
    return alike and 0 <= turn.timestamp - above.timestamp <= _RUN_SECONDS
