"""Proposals as the user sees them."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Literal

from msgspec.structs import replace

from muretai_tui import clock
from muretai_tui.chat.conversations import conversations, names
from muretai_tui.chat.deals import views
from muretai_tui.chat.model import Conversation, Event, Move, OptionReview, Proposal, Turn
from muretai_tui.chat.proposals import index
from muretai_tui.chat.proposals.moves import Moves
from muretai_tui.chat.session import Chat
from muretai_tui.errors import Refused
from muretai_tui.store import conversations as stored
from muretai_tui.store import turns
from muretai_tui.wire.content.kinds import step_in
from muretai_tui.wire.coordination import StepType
from muretai_tui.wire.proposal import FINISHED, Position, Tree


def _events(moves: Moves) -> tuple[Event, ...]:
    leading = set(moves.leading.chain())
    events = []
    undecided = moves.leading.state in ("open", "agreed")
    side_branch: Literal["other", "lost"] = "other" if undecided else "lost"
    for at in moves.tree.positions:
        step = at.step
        choice = moves.choice_at(at)
        events.append(
            Event(
                seq=moves.index.seq(step),
                type=step.block.type,
                author_name=moves.names[step.author],
                choice=choice.label if choice and step.block.type in ("accept", "confirm") else None,
                refs=step.block.references,
                branch="leading" if at in leading else side_branch,
                on_hosts_word=step.binding == "unsigned",
            )
        )
    for _, step in moves.tree.reviews:
        events.append(Event(moves.index.seq(step), "review", moves.names[step.author], None, (), "aside"))
    for _, step in moves.tree.declines:
        name = moves.names[step.author]
        hearsay = step.binding == "unsigned"
        events.append(Event(moves.index.seq(step), "decline", name, None, (), "aside", hearsay))
    return tuple(sorted(events, key=lambda event: event.seq))


def _reviews(moves: Moves) -> tuple[OptionReview, ...]:
    """Each reviewer's latest word on each option."""
    latest = {}
    for at, step in sorted(moves.tree.reviews, key=lambda pair: moves.index.seq(pair[1])):
        for option in step.block.choices:
            if option.review:
                name = moves.names[step.author]
                hearsay = step.binding == "unsigned"
                review = OptionReview(moves.index.seq(at.offer), option.id, name, option.review, hearsay)
                latest[review.offer_seq, option.id, step.author] = review
    return tuple(latest.values())


def _move_if_allowed(moves: Moves, step_type: StepType, preferred: Position | None = None) -> Move | None:
    """The step on `preferred` if it is allowed there, or else on the furthest turn that allows it."""
    places = moves.candidates(step_type)
    if preferred and preferred in places:
        return moves.move(step_type, preferred)
    return moves.move(step_type, places[0]) if places else None


def _other_party(at: Position, me: str) -> str | None:
    if me not in at.parties:
        return None
    return next((party for party in at.parties if party != me), None)


def _work_out(chat: Chat, conversation: Conversation, tree: Tree, selected: Position | None) -> Proposal:
    """Build a proposal from its turns. `_views` adds its deal, and whether it is overdue."""
    moves = Moves(chat, conversation.key, tree)
    leading = moves.leading
    root = tree.positions[0].step
    is_member = conversation.kind == "direct" or conversation.role is not None
    next_move = counter = cancel = next_at = None
    needs_me = False
    if is_member and conversation.status != "closed":
        if step := moves.next(selected):
            next_type, next_at = step
            next_move = moves.move(next_type, next_at)
            needs_me = moves.is_my_turn(next_type, next_at)
        counter = _move_if_allowed(moves, "counter", preferred=next_at)
        cancel = _move_if_allowed(moves, "cancel")
    offers = [at.step.block for at in reversed(leading.chain()) if at.offer is at.step]
    due = next((offer.due for offer in offers if offer.due is not None), None)
    deal_peer = conversation.peer if conversation.kind == "direct" else _other_party(leading, chat.me)
    return Proposal(
        id=root.id,
        seq=moves.index.seq(root),
        conversation=conversation.key,
        proposer_name=moves.names[root.author],
        audience=tuple(moves.names[did] for did in root.block.audience),
        state=leading.state,
        leading_turn=leading.step.id,
        leading_offer=moves.offer_at(leading),
        offer=next_move.offer if next_move else moves.offer_at(leading),
        offer_seqs=tuple(moves.index.seq(at.step) for at in moves.offers),
        choice=moves.choice_at(leading),
        binding=leading.binding,
        due=due,
        on_timeout=next((offer.on_timeout for offer in offers if offer.on_timeout), None),
        overdue=False,
        whose_move=f"Your move: {next_move.verb}" if next_move and needs_me else moves.waiting_for(),
        needs_me=needs_me,
        next=next_move,
        counter=counter,
        cancel=cancel,
        events=_events(moves),
        reviews=_reviews(moves),
        deal_peer=deal_peer,
        deal=None,
    )


def _views(chat: Chat, key: int, places: Iterable[tuple[Tree, Position | None]]) -> Iterator[Proposal]:
    """Yield the proposal for each place.

    The screen asks on every update, so each is cached, and worked out again only when its own turns change.
    """
    here = conversations.get(chat, key)
    proposals = index.of(chat, key)
    now = clock.now()
    setting = here.status, here.kind, here.role, names.in_conversation(chat, key)
    for tree, selected in places:
        turns_of_it = proposals.turns_of(tree)
        first_seq, _ = turns_of_it[0]
        name = "proposal", first_seq, selected.step.digest if selected else None
        view = chat.derived(name, (turns_of_it, setting), partial(_work_out, chat, here, tree, selected))
        yield replace(
            view,
            overdue=view.due is not None and view.due <= now and view.state not in FINISHED,
            deal=views.for_proposal(chat, view.id, view.deal_peer) if view.deal_peer else None,
        )


def _keys(chat: Chat) -> list[int]:
    """The conversations that may have proposals. A revision is zero until there is a turn with a block."""
    return [row.key for row in stored.every(chat.db) if row.revision]


def listing(chat: Chat, key: int | None = None, *, unfinished: bool = False) -> list[Proposal]:
    found: list[Proposal] = []
    keys = _keys(chat) if key is None else [key]
    for each in keys:
        proposals = index.of(chat, each)
        trees = proposals.unfinished if unfinished else proposals.trees
        if trees:
            found += _views(chat, each, ((tree, None) for tree in trees))
    return sorted(found, key=lambda proposal: proposal.seq)


def find(chat: Chat, proposal_id: str) -> Proposal:
    """Find the first proposal that had this id. One in a request counts only if there is no other."""
    found: list[Proposal] = []
    for key in _keys(chat):
        if tree := index.of(chat, key).tree(proposal_id.strip()):
            found += _views(chat, key, [(tree, None)])
    if not found:
        raise Refused(f"No proposal that can be answered has the id {proposal_id}.")
    return min(found, key=lambda proposal: (chat.row(proposal.conversation).unaccepted, proposal.seq))


def for_turn(chat: Chat, turn: Turn) -> Proposal | None:
    place = index.of(chat, turn.conversation).places.get(turn.seq) if step_in(turn.content) else None
    return next(_views(chat, turn.conversation, [place])) if place else None


def unreported_overdue(chat: Chat) -> list[Proposal]:
    overdue = [proposal for proposal in listing(chat, unfinished=True) if proposal.overdue]
    reported = turns.reported_overdue(chat.db) if overdue else set()
    fresh = [proposal for proposal in overdue if proposal.seq not in reported]
    return [proposal for proposal in fresh if chat.row(proposal.conversation).status == "active"]


def take_overdue(chat: Chat) -> list[Proposal]:
    """Return the overdue proposals that have not been reported, and mark them as reported.

    A deadline is only ever reported: nothing is sent, and no proposal changes.
    """
    with chat.db.transaction():
        overdue = unreported_overdue(chat)
        for proposal in overdue:
            turns.report_overdue(chat.db, proposal.seq)
    return overdue
