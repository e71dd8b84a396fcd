"""A proposal's stored turns, and the tree that they make. Each is read alone, however many there are."""

from collections.abc import Iterator

from muretai_tui.chat.model import Proposal
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns.stored import content_of
from muretai_tui.store import conversations, proposals, turns
from muretai_tui.store.proposals import ProposalRow
from muretai_tui.store.turns import TurnRow
from muretai_tui.wire.content.kinds import step_in
from muretai_tui.wire.decision import grow, read_step
from muretai_tui.wire.proposal import FINISHED, Step, Tree


class Grown:
    """One proposal as a tree, with the turn behind each step."""

    def __init__(self, row: ProposalRow, tree: Tree, rows: dict[str, TurnRow]) -> None:
        self.seq = row.seq
        self.key = row.conversation
        self.tree = tree
        self.views: dict[int | None, tuple[object, Proposal]] = {}  # `proposals` keeps its work here.
        self._rows = rows

    def turn(self, step: Step) -> TurnRow:
        return self._rows[step.digest]

    @property
    def finished(self) -> bool:
        return self.tree.leading.state in FINISHED


def read(chat: Chat, row: ProposalRow) -> Grown | None:
    """Build a proposal's tree. None if its turn opens no proposal, as when a host has changed its block."""
    conversation = chat.row(row.conversation)
    through_a_host = conversation.kind == "room" and not conversation.fans_out
    rows = {each.digest: each for each in turns.of_proposal(chat.db, row.seq) if each.digest}
    steps = list(filter(None, (_step(each, through_a_host) for each in rows.values())))
    root = next((step for step in steps if step.digest == row.digest), None)
    if root is None:
        return None
    steps = [step for step in steps if not _was_sent_again(step, steps, rows)]
    members = _ever_members(chat, row.conversation) or None
    tree = grow(root, steps, one_to_one=conversation.kind == "direct", members=members)
    return Grown(row, tree, rows) if tree else None


def of(chat: Chat, row: ProposalRow) -> Grown | None:
    """As `read`, but kept until a step or the roster changes."""
    revision = row.revision, _ever_members(chat, row.conversation)
    return chat.derived(("proposal", row.seq), revision, lambda: read(chat, row))


def at(chat: Chat, seq: int) -> Grown | None:
    row = proposals.get(chat.db, seq)
    return of(chat, row) if row else None


def latest_unfinished(chat: Chat, key: int) -> str | None:
    """The digest of the latest unfinished proposal's leading turn. A step with no parent answers that."""
    rows = reversed(proposals.every(chat.db, key, unfinished=True))
    found: Iterator[Grown] = filter(None, (of(chat, row) for row in rows))
    answerable = (grown.tree for grown in found if not (grown.finished or grown.tree.root.block.ask))
    return next((tree.leading.step.digest for tree in answerable), None)


def _ever_members(chat: Chat, key: int) -> frozenset[str]:
    revision = conversations.names_revision(chat.db)
    return chat.derived(
        ("ever members", key), revision, lambda: frozenset(conversations.last_names(chat.db, key))
    )


def _step(row: TurnRow, through_a_host: bool) -> Step | None:
    content = step_in(content_of(row))
    never_left = row.delivery == "failed" and not row.may_have_left
    if content is None or row.binding is None or never_left:
        return None
    binding = row.binding
    if binding == "signed" and through_a_host and row.answers and content.block.parent is None:
        binding = "unsigned"  # Only its `replyTo` says what it answers, and a host can change that.
    return read_step(
        content,
        row.author,
        row.id,
        row.timestamp,
        binding,
        verified=row.trust == "verified",
        parent=row.answers,
    )


def _was_sent_again(step: Step, steps: list[Step], rows: dict[str, TurnRow]) -> bool:
    """Whether a step of the user's was refused, has no answer, and was repeated. The repeat then leads."""
    row = rows[step.digest]
    if row.delivery != "failed" or any(other.parent == step.digest for other in steps):
        return False
    return any(other.seq > row.seq and other.delivery and other.text == row.text for other in rows.values())
