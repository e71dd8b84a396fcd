"""The stricter rules of an ask: a proposal that a program is waiting on."""

from collections.abc import Iterator

from msgspec.structs import replace

from muretai_tui.wire.coordination import StepType
from muretai_tui.wire.proposal import (
    UNDECIDED,
    Outcome,
    Position,
    State,
    Step,
    Tree,
    advance,
    is_review,
    rank,
)

Answers = dict[str | None, list[Step]]  # By the digest that each answers.


def grow_ask(start: Position, answers: Answers) -> Tree | None:
    if start.binding != "signed":
        return None
    tree = Tree([start], start)
    steps = sorted(_signed_steps(start.step, answers), key=lambda step: step.signed_order)
    _take_answers(tree, steps)
    own = [step for step in steps if step.author == tree.root.author]
    confirms = _take_confirms(tree, own)
    cancels = _take_endings(tree, own, confirms)
    if confirms:
        _approve(tree, confirms, cancels)
    else:
        _leave_unconfirmed(tree, cancels)
    return tree


def deciders(root: Step) -> set[str]:
    return set(root.block.audience) - {root.author}


def may_answer(tree: Tree, step_type: StepType, who: str) -> bool:
    """Whether a person may take this step on the ask. Only the program that waits confirms and completes."""
    if tree.leading.state not in UNDECIDED:
        return False
    if step_type == "accept":
        return who in deciders(tree.root) and all(at.step.author != who for at in tree.accepts)
    return step_type == "cancel" and (who == tree.root.author or who in deciders(tree.root))


def _signed_steps(root: Step, answers: Answers) -> Iterator[Step]:
    """The steps that are tied to the ask by signatures alone, and any signed decline under an accept."""
    ahead = answers.pop(root.digest, [])
    for step in ahead:  # The list grows as it is walked.
        signed = step.binding == "signed" and step.block.parent is not None
        if signed:
            ahead += answers.pop(step.digest, ())
        elif step.block.type == "accept":
            ahead += [each for each in answers.pop(step.digest, ()) if each.block.type == "cancel"]
        if signed and step.block.seen in (None, root.block_hash):
            yield step


def _after(at: Position, step: Step, state: State) -> Position:
    return replace(at, step=step, state=state, previous=at, depth=at.depth + 1)


def _take_answers(tree: Tree, steps: list[Step]) -> None:
    start = tree.positions[0]
    audience = deciders(tree.root)
    for step in steps:
        if is_review(step.block, tree.root.block):
            tree.reviews.append((start, step))
        elif step.author in audience and step.block.type in ("cancel", "counter"):
            tree.declines.append((start, step))
        elif step.block.type == "accept" and step.parent == tree.root.digest and (at := advance(start, step)):
            # With nothing to choose from, a `choice` must not set one approval apart from the others.
            tree.positions.append(at if tree.root.block.options else replace(at, choice=None))
    declined = {step.author for _, step in tree.declines}
    tree.lapsed |= {at.step.digest: "withdrawn" for at in tree.accepts if at.step.author in declined}


def _take_confirms(tree: Tree, own: list[Step]) -> list[Position]:
    """Add the confirms whose `accepts` are here, and are from enough members for one choice."""
    accepts = {at.step.digest: at for at in tree.positions[1:]}
    confirms = []
    for step in own:
        parent = accepts.get(step.parent or "")
        if step.block.type == "confirm" and parent and step.parent in step.block.accepts:
            listed = (accepts[digest] for digest in step.block.accepts if digest in accepts)
            if len({at.step.author for at in listed if at.choice == parent.choice}) >= tree.root.block.needed:
                confirms.append(_after(parent, step, "confirmed"))
    tree.positions += confirms
    return confirms


def _take_endings(tree: Tree, own: list[Step], confirms: list[Position]) -> list[Position]:
    """Add the author's completes and cancels. Returns the cancels that follow no confirm."""
    confirmed = {at.step.digest: at for at in confirms}
    early = []
    for step in own:
        confirm = confirmed.get(step.parent or "")
        if confirm and step.block.type in ("complete", "cancel"):
            state: State = "completed" if step.block.type == "complete" else "cancelled"
            tree.positions.append(_after(confirm, step, state))
        elif step.block.type == "cancel":
            early.append(_after(tree.positions[0], step, "cancelled"))
    tree.positions += early
    return early


def _approve(tree: Tree, confirms: list[Position], early_cancels: list[Position]) -> None:
    tree.leading = max(set(tree.positions) - set(early_cancels), key=rank)
    if tree.leading.state == "cancelled":  # No relay had the confirm yet, and the program did not go on.
        tree.outcome = _why_cancelled(tree)
        return
    tree.outcome = "approved"
    for step in (*(step for _, step in tree.declines), *(at.step for at in early_cancels)):
        tree.lapsed[step.digest] = "too late"
    for digest in (digest for at in confirms for digest in at.step.block.accepts):
        if tree.lapsed.get(digest) == "withdrawn":
            del tree.lapsed[digest]


def _leave_unconfirmed(tree: Tree, cancels: list[Position]) -> None:
    if cancels:
        tree.leading = cancels[0]
        tree.outcome = _why_cancelled(tree)
    elif tree.declines:
        tree.leading = _after(tree.positions[0], tree.declines[0][1], "cancelled")
        tree.positions.append(tree.leading)
        tree.outcome = "declined"
    else:
        approvers = set()
        for at in tree.accepts:
            approvers.add(at.step.author)
            if len(approvers) == tree.root.block.needed:
                tree.leading = at
                break


def _why_cancelled(tree: Tree) -> Outcome:
    """The outcome that the program was given: a decline that crossed its expiry changes nothing."""
    if tree.leading.step.block.expired:
        return "expired"
    return "declined" if tree.declines else "cancelled"
