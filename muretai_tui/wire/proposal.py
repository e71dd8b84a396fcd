"""The steps of a proposal, and the one table of transitions that is applied along each chain of parents."""

from collections.abc import Callable
from typing import Literal

import msgspec

from muretai_tui.wire.binding import Binding, weakest
from muretai_tui.wire.coordination import Block, StepType

State = Literal["open", "agreed", "confirmed", "delivered", "completed", "cancelled"]
FINISHED: tuple[State, ...] = ("completed", "cancelled")
UNDECIDED: tuple[State, ...] = ("open", "agreed")
Outcome = Literal["approved", "declined", "expired", "cancelled"]
Lapse = Literal["withdrawn", "too late"]  # Why a step that was allowed has no effect.
_PRECEDENCE: dict[State, int] = {"completed": 4, "cancelled": 3, "delivered": 2, "confirmed": 1}


class Step(msgspec.Struct, frozen=True):
    """A turn that carries a block, with the digest of the turn that it answers."""

    id: str
    digest: str
    author: str
    timestamp: int | float
    block: Block
    block_hash: str
    binding: Binding
    verified: bool
    tagged: bool
    parent: str | None

    @property
    def signed_order(self) -> tuple[int | float, str]:
        """A key that sorts steps alike for every member."""
        return self.timestamp, self.digest


class Position(msgspec.Struct, frozen=True, eq=False):
    """Where a chain stands after `step`."""

    step: Step
    state: State
    proposal: Step
    offer: Step
    basis: Step  # The proposer's latest offer in this chain.
    binding: Binding
    one_to_one: bool
    previous: "Position | None" = None
    parties: tuple[str, ...] = ()
    choice: str | None = None
    taggers: frozenset[str] = frozenset()
    proposer_turns: int = 1
    depth: int = 0

    @classmethod
    def start(cls, root: Step, *, one_to_one: bool) -> "Position":
        taggers = frozenset([root.author] if root.tagged else [])
        return cls(root, "open", root, root, root, root.binding, one_to_one, taggers=taggers)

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


def advance(at: Position, step: Step) -> Position | None:
    """Where the chain stands after this step, or None if the table does not allow it."""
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
        basis=offer if offer.author == at.proposal.author else at.basis,
        binding=weakest((at.binding, step.binding)),
        one_to_one=at.one_to_one,
        previous=at,
        parties=parties,
        choice=choice,
        taggers=at.taggers | {step.author} if step.tagged else at.taggers,
        proposer_turns=at.proposer_turns + 1 if step.author == at.proposal.author else at.proposer_turns,
        depth=at.depth + 1,
    )


def rank(at: Position) -> tuple[int, int, bool, int]:
    return _PRECEDENCE.get(at.state, 0), at.proposer_turns, at.state == "agreed", -int(at.step.digest, 16)


class Tree(msgspec.Struct):
    """One proposal: the steps that changed its state, its reviews and declines, and its outcome."""

    positions: list[Position]  # A parent comes before its children.
    leading: Position
    outcome: Outcome | None = None
    # Each with the position that it answers. A decline that ends a proposal is among the positions too.
    reviews: list[tuple[Position, Step]] = []
    declines: list[tuple[Position, Step]] = []
    lapsed: dict[str, Lapse] = {}  # By digest.

    @property
    def root(self) -> Step:
        return self.positions[0].step

    @property
    def steps(self) -> list[Step]:
        """Every step that counts, once."""
        every = [*(at.step for at in self.positions), *(step for _, step in (*self.reviews, *self.declines))]
        return list({step.digest: step for step in every}.values())

    def stands(self, step: Step) -> bool:
        return step.digest not in self.lapsed

    @property
    def accepts(self) -> list[Position]:
        """The accepts that stand, in the order of their signed times."""
        standing = (at for at in self.positions if at.step.block.type == "accept" and self.stands(at.step))
        return sorted(standing, key=lambda at: at.step.signed_order)

    @property
    def approvals(self) -> list[Position]:
        """The accepts of the leading offer that stand. After a confirm, only those of what was chosen."""
        leading = self.leading
        settled = any(at.state == "confirmed" for at in leading.chain())
        of_the_offer = (at for at in self.accepts if at.offer is leading.offer)
        return [at for at in of_the_offer if not settled or at.choice == leading.choice]

    @property
    def refusals(self) -> list[Step]:
        """The declines that stand, but for those of offers that the proposer has revised since."""
        current = (step for at, step in self.declines if at.basis is self.leading.basis)
        return sorted(filter(self.stands, current), key=lambda step: step.signed_order)

    def open_to(self, step_type: StepType, who: str) -> list[Position]:
        """The turns on which the table lets `who` take this step, furthest first.

        Once a chain is confirmed, only its end counts: a step on any other could not lead.
        """
        candidates = self.positions if self.leading.state in UNDECIDED else [self.leading]
        allowed = [at for at in candidates if self.stands(at.step) and allows(at, step_type, who)]
        return sorted(allowed, key=lambda at: (at.proposer_turns, at.depth, rank(at)), reverse=True)
