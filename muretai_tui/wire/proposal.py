"""The state of a proposal: one transition table, applied to each turn along its own chain of parents."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Literal

import msgspec

from muretai_tui.wire.binding import Binding, weakest
from muretai_tui.wire.coordination import Block, StepType

State = Literal["open", "agreed", "confirmed", "delivered", "completed", "cancelled"]
FINISHED: tuple[State, ...] = ("completed", "cancelled")
_PRECEDENCE: dict[State, int] = {"completed": 4, "cancelled": 3, "delivered": 2, "confirmed": 1}


class Step(msgspec.Struct, frozen=True):
    """A turn that carries a block, with the digest of the turn that it answers."""

    id: str
    digest: str
    author: str
    block: Block
    binding: Binding
    verified: bool
    tagged: bool
    parent: str | None


class Position(msgspec.Struct, frozen=True, eq=False):
    """Where a chain stands after `step`."""

    step: Step
    state: State
    proposal: Step
    offer: Step
    binding: Binding
    one_to_one: bool
    previous: "Position | None" = None
    parties: tuple[str, ...] = ()
    choice: str | None = None
    taggers: frozenset[str] = frozenset()
    proposer_turns: int = 1
    depth: int = 0

    def chain(self) -> list["Position"]:
        """The positions from the `propose` to this one, in order."""
        positions = [self]
        while previous := positions[-1].previous:
            positions.append(previous)
        return positions[::-1]


def _invited(at: Position, who: str) -> bool:
    audience = at.proposal.block.audience
    return not audience or who in audience or who == at.proposal.author


def _may_accept(at: Position, who: str) -> bool:
    proposer = at.proposal.author
    if at.offer.author == proposer:
        return who != proposer and _invited(at, who)
    return who == proposer


def _party(at: Position, who: str) -> bool:
    return who in at.parties


def _offered(at: Position, who: str) -> bool:
    return who == at.offer.author


def _may_call_off(at: Position, who: str) -> bool:
    return at.one_to_one or who == at.proposal.author


def _may_withdraw(at: Position, who: str) -> bool:
    return _may_call_off(at, who) or _party(at, who)


TRANSITIONS: dict[tuple[StepType, State], tuple[Callable[[Position, str], bool], State]] = {
    ("counter", "open"): (_invited, "open"),
    ("counter", "agreed"): (_party, "open"),
    ("accept", "open"): (_may_accept, "agreed"),
    ("confirm", "agreed"): (_offered, "confirmed"),
    ("deliver", "confirmed"): (_party, "delivered"),
    ("deliver", "delivered"): (_party, "delivered"),
    ("complete", "confirmed"): (_party, "completed"),
    ("complete", "delivered"): (_party, "completed"),
    ("cancel", "open"): (_may_call_off, "cancelled"),
    ("cancel", "agreed"): (_may_call_off, "cancelled"),
    ("cancel", "confirmed"): (_may_withdraw, "cancelled"),
    ("cancel", "delivered"): (_may_withdraw, "cancelled"),
}


def allows(at: Position, step_type: StepType, who: str) -> bool:
    rule = TRANSITIONS.get((step_type, at.state))
    return rule is not None and rule[0](at, who)


def is_review(block: Block, offer: Block) -> bool:
    offered = {option.id for option in offer.choices}
    return (
        block.type == "counter"
        and any(option.review for option in block.choices)
        and all(option.id in offered for option in block.choices)
    )


def _believed(at: Position, step: Step) -> bool:
    """Whether a step's block counts.

    A host can add a block to any verified text, so an author who has tagged a step in this chain must tag the
    later ones too.
    """
    return step.binding != "unsigned" or (step.verified and step.author not in at.taggers)


def _advance(at: Position, step: Step) -> Position | None:
    block = step.block
    if not allows(at, block.type, step.author):
        return None
    offer, parties, choice = at.offer, at.parties, at.choice
    if block.type == "counter":
        offer, parties, choice = step, (), None
    elif block.type == "accept":
        offered = [option.id for option in offer.block.choices]
        if offered and block.choice not in offered:
            return None
        parties, choice = (offer.author, step.author), block.choice
    return Position(
        step=step,
        state=TRANSITIONS[block.type, at.state][1],
        proposal=at.proposal,
        offer=offer,
        binding=weakest((at.binding, step.binding)),
        one_to_one=at.one_to_one,
        previous=at,
        parties=parties,
        choice=choice,
        taggers=at.taggers | {step.author} if step.tagged else at.taggers,
        proposer_turns=at.proposer_turns + 1 if step.author == at.proposal.author else at.proposer_turns,
        depth=at.depth + 1,
    )


def _rank(at: Position) -> tuple[int, int, bool, int]:
    return _PRECEDENCE.get(at.state, 0), at.proposer_turns, at.state == "agreed", -int(at.step.digest, 16)


class Tree(msgspec.Struct, frozen=True):
    """One proposal: every turn that moved it, and those that only spoke to it."""

    positions: list[Position]
    reviews: list[tuple[Position, Step]]
    declines: list[tuple[Position, Step]]
    ignored: list[tuple[Position, Step]]

    @property
    def leading(self) -> Position:
        answered = {position.previous for position in self.positions}
        return max((position for position in self.positions if position not in answered), key=_rank)

    def open_to(self, step_type: StepType, who: str) -> list[Position]:
        """The turns on which `who` may take this step, furthest first.

        Once a chain is confirmed, only its end counts: a step on any other could not lead.
        """
        leading = self.leading
        candidates = self.positions if leading.state in ("open", "agreed") else [leading]
        allowed = [position for position in candidates if allows(position, step_type, who)]
        return sorted(allowed, key=lambda at: (at.proposer_turns, at.depth, _rank(at)), reverse=True)


def grow_trees(steps: Iterable[Step], *, one_to_one: bool) -> list[Tree]:
    """The proposals that these turns make. The order of the turns decides only the order of the list."""
    roots: list[Step] = []
    answers: defaultdict[str | None, list[Step]] = defaultdict(list)
    for step in steps:
        if step.binding == "broken":
            continue
        if step.block.type == "propose":
            roots.append(step)
        else:
            answers[step.parent].append(step)
    return [_grow(root, answers, one_to_one) for root in roots]


def _grow(root: Step, answers: dict[str | None, list[Step]], one_to_one: bool) -> Tree:
    taggers = frozenset([root.author] if root.tagged else [])
    tree = Tree([Position(root, "open", root, root, root.binding, one_to_one, taggers=taggers)], [], [], [])
    for at in tree.positions:  # The list grows as it is walked.
        for step in answers.pop(at.step.digest, ()):
            if not _believed(at, step):
                tree.ignored.append((at, step))
            elif is_review(step.block, at.offer.block):
                tree.reviews.append((at, step))
            elif position := _advance(at, step):
                tree.positions.append(position)
            elif step.block.type == "cancel" and at.state not in FINISHED:
                tree.declines.append((at, step))
            else:
                tree.ignored.append((at, step))
    return tree
