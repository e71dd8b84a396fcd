"""Working out a proposal's state from its steps. The order in which they arrived does not matter."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from msgspec.structs import replace

from muretai_tui.wire.ask import Answers, deciders, grow_ask
from muretai_tui.wire.binding import Binding, digest
from muretai_tui.wire.content.kinds import ProposalStep
from muretai_tui.wire.proposal import (
    FINISHED,
    UNDECIDED,
    Outcome,
    Position,
    Step,
    Tree,
    advance,
    is_review,
    rank,
)


def read_step(
    content: ProposalStep,
    author: str,
    turn_id: str,
    timestamp: int | float,
    binding: Binding,
    *,
    verified: bool,
    parent: str | None,
) -> Step:
    return Step(
        id=turn_id,
        digest=digest(author, turn_id, content.text),
        author=author,
        timestamp=timestamp,
        block=content.block,
        block_hash=content.block_hash,
        binding=binding,
        verified=verified,
        tagged=content.tagged,
        parent=parent,
    )


def grow(
    root: Step, steps: Iterable[Step], *, one_to_one: bool, members: Collection[str] | None = None
) -> Tree | None:
    """The proposal that `root` opens, or None if it opens none.

    `members` is everyone who has ever been on the room's roster, where there is one.
    """
    if root.block.type != "propose" or root.binding == "broken":
        return None
    named = {root.author, *root.block.audience}
    answers: defaultdict[str | None, list[Step]] = defaultdict(list)
    for step in steps:
        belongs = members is None or step.author in members or step.author in named
        if belongs and step.binding != "broken" and step.block.type != "propose":
            answers[step.parent].append(step)
        elif step.block.type == "accept":  # It counts for nothing, but a member's decline may answer it.
            answers[step.parent].append(replace(step, binding="broken"))
    start = Position.start(root, one_to_one=one_to_one)
    if root.block.ask:
        return grow_ask(start, answers)
    tree = _follow_chains(start, answers)
    _withdraw_earlier_answers(tree)
    _let_confirms_win(tree)
    tree.leading = _best_end(tree)
    _cancel_if_all_declined(tree)
    tree.outcome = _outcome(tree)
    return tree


def _believed(at: Position, step: Step) -> bool:
    """Whether a step's block counts.

    A host can add a block to any verified text, so an author who has tagged a step in this chain must tag the
    later ones too.
    """
    if step.binding == "broken" or step.block.seen not in (None, at.offer.block_hash):
        return False
    return step.binding != "unsigned" or (step.verified and step.author not in at.taggers)


def _follow_chains(start: Position, answers: Answers) -> Tree:
    tree = Tree([start], start)
    for at in tree.positions:  # Both lists grow as they are walked.
        steps = answers.pop(at.step.digest, [])
        for step in steps:
            if not (_believed(at, step) and _take(tree, at, step)) and step.block.type == "accept":
                # A decline under an accept is of the offer, whether or not that accept counts.
                steps += [each for each in answers.pop(step.digest, ()) if each.block.type == "cancel"]
    return tree


def _take(tree: Tree, at: Position, step: Step) -> bool:
    """Add a step to the tree, and return whether it counts."""
    if is_review(step.block, at.offer.block):
        tree.reviews.append((at, step))
        return True
    position = advance(at, step)
    if position:
        tree.positions.append(position)
    # One-to-one, the other side's decline also ends the proposal.
    of_anothers_offer = at.state in UNDECIDED and step.author not in (at.proposal.author, at.offer.author)
    if step.block.type == "cancel" and at.state not in FINISHED and (position is None or of_anothers_offer):
        tree.declines.append((at, step))
        return True
    return position is not None


def _withdraw_earlier_answers(tree: Tree) -> None:
    """Of a member's accept and decline of one offer the later stands, and the decline on a tie.

    An unsigned step, which the host could have forged, never overrules a signed or sealed one.
    """

    def weight(step: Step) -> tuple[bool, int | float, bool]:
        return step.binding != "unsigned", step.timestamp, step.block.type == "cancel"

    by_member: defaultdict[tuple[str, str], list[Step]] = defaultdict(list)
    for at, step in (*((at, at.step) for at in tree.accepts), *tree.declines):
        by_member[at.offer.digest, step.author].append(step)
    for steps in by_member.values():
        overruled: set[str] = set()
        for step in sorted(steps, key=weight, reverse=True):
            if step.block.type in overruled:
                tree.lapsed[step.digest] = "withdrawn"
            overruled.add("cancel" if step.block.type == "accept" else "accept")


def _let_confirms_win(tree: Tree) -> None:
    """A confirm counts whatever the timestamps. The declines and cancels that crossed it are "too late"."""
    confirmed = [at.previous for at in tree.positions if at.state == "confirmed" and at.previous]
    if not confirmed:
        return
    answered = {(at.offer.digest, at.step.author) for at in confirmed}
    crossing = [step for at, step in tree.declines if (at.offer.digest, step.author) in answered]
    for at in tree.positions:
        if at.state == "cancelled" and at.previous and at.previous.state in UNDECIDED:
            crossing.append(at.step)
    for step in crossing:
        tree.lapsed.setdefault(step.digest, "too late")
    for at in confirmed:
        tree.lapsed.pop(at.step.digest, None)


def _best_end(tree: Tree) -> Position:
    ends = []
    answered: set[Position | None] = set()
    for at in reversed(tree.positions):
        if at not in answered and tree.stands(at.step):
            ends.append(at)
        if at in answered or tree.stands(at.step):
            answered.add(at.previous)
    return max(ends, key=rank)


def _cancel_if_all_declined(tree: Tree) -> None:
    leading = tree.leading
    audience = deciders(tree.root)
    if not audience or leading.state not in UNDECIDED:
        return
    declined = {step.author: step for step in tree.refusals if step.author in audience}
    if declined.keys() != audience:
        return
    for at in tree.positions:
        step = at.step
        if at.basis is not leading.basis or step.author not in audience or not tree.stands(step):
            continue
        if step.block.type == "accept" or step.timestamp > declined[step.author].timestamp:
            return  # That member's decline was not their last word.
    last = max(declined.values(), key=lambda step: step.signed_order)
    weakest = "unsigned" if any(step.binding == "unsigned" for step in declined.values()) else leading.binding
    tree.leading = replace(
        leading, step=last, state="cancelled", previous=leading, binding=weakest, choice=None
    )
    tree.positions.append(tree.leading)


def _outcome(tree: Tree) -> Outcome | None:
    if tree.leading.state in UNDECIDED:
        return None
    if tree.leading.state != "cancelled":
        return "approved"
    return "declined" if any(step is tree.leading.step for _, step in tree.declines) else "cancelled"
