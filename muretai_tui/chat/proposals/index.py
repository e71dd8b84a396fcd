"""An index of a conversation's proposals. It is built from the turns, and kept until one of them changes."""

from functools import partial

from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns.record import content_of
from muretai_tui.store import turns
from muretai_tui.wire.content.kinds import step_in
from muretai_tui.wire.proposal import FINISHED, Position, Step, Tree, grow_trees


class ProposalIndex:
    """One conversation's proposals as trees, with the turn behind each step."""

    def __init__(self, chat: Chat, key: int) -> None:
        self.rows: dict[str, turns.TurnRow] = {}  # By digest.
        steps = []
        for row, replied_to, first_with_its_id in turns.with_blocks(chat.db, key):
            step = chat.derived(("step", row.seq), (row, replied_to), partial(_step, row, replied_to))
            if step and (first_with_its_id or step.block.type != "propose"):
                self.rows[step.digest] = row
                steps.append(step)
        self.trees = grow_trees(steps, one_to_one=chat.row(key).kind == "direct")
        self.unfinished = [tree for tree in self.trees if tree.leading.state not in FINISHED]
        # For each turn that counts, its proposal and, if it moved that, its position.
        self.places: dict[int, tuple[Tree, Position | None]] = {}
        for tree in self.trees:
            self.places |= {self.seq(at.step): (tree, at) for at in tree.positions}
            self.places |= {self.seq(step): (tree, None) for _, step in (*tree.reviews, *tree.declines)}

    def seq(self, step: Step) -> int:
        return self.rows[step.digest].seq

    def turns_of(self, tree: Tree) -> tuple[tuple[int, Step], ...]:
        """Every step of a proposal with its seq, reviews and declines included."""
        asides = (step for _, step in (*tree.reviews, *tree.declines))
        return tuple((self.seq(step), step) for step in (*(at.step for at in tree.positions), *asides))

    def tree(self, proposal_id: str) -> Tree | None:
        return next((tree for tree in self.trees if tree.positions[0].step.id == proposal_id), None)

    def latest_unfinished(self) -> str | None:
        """The digest of the latest unfinished proposal's leading turn. A step with no parent answers that."""
        return self.unfinished[-1].leading.step.digest if self.unfinished else None


def _step(row: turns.TurnRow, replied_to: str | None) -> Step | None:
    if row.binding is None or row.binding == "broken" or row.digest is None or row.delivery == "failed":
        return None
    content = step_in(content_of(row))
    if content is None:
        return None
    return Step(
        id=row.id,
        digest=row.digest,
        author=row.author,
        block=content.block,
        binding=row.binding,
        verified=row.trust == "verified",
        tagged=content.tagged,
        parent=row.answers or replied_to,
    )


def of(chat: Chat, key: int) -> ProposalIndex:
    row = chat.row(key)
    return chat.derived(("proposal index", key), (row.revision, row.kind), lambda: ProposalIndex(chat, key))
