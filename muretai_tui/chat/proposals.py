"""Proposals as the user sees them."""

from muretai_tui import clock
from muretai_tui.chat import book, conversations, deal_list
from muretai_tui.chat.model import Conversation, Event, OptionReview, Proposal, Turn
from muretai_tui.chat.moves import Moves
from muretai_tui.chat.session import Chat
from muretai_tui.errors import Refused
from muretai_tui.store import conversations as stored
from muretai_tui.store import turns
from muretai_tui.wire.coordination import StepType
from muretai_tui.wire.proposal import FINISHED, Position, Tree


def _events(moves: Moves) -> tuple[Event, ...]:
    leading, events = set(moves.leading.chain()), []
    undecided = moves.leading.state in ("open", "agreed")
    for at in moves.tree.positions:
        step, choice = at.step, moves.choice_at(at)
        events.append(
            Event(
                seq=moves.book.seq(step),
                type=step.block.type,
                author_name=moves.names[step.author],
                choice=choice.label if choice and step.block.type in ("accept", "confirm") else None,
                refs=step.block.references,
                standing="leading" if at in leading else "other" if undecided else "lost",
            )
        )
    for _, step in moves.tree.reviews:
        events.append(Event(moves.book.seq(step), "review", moves.names[step.author], None, (), "aside"))
    for _, step in moves.tree.declines:
        events.append(Event(moves.book.seq(step), "decline", moves.names[step.author], None, (), "aside"))
    return tuple(sorted(events, key=lambda event: event.seq))


def _reviews(moves: Moves) -> tuple[OptionReview, ...]:
    """Each reviewer's latest word on each option."""
    latest = {}
    for at, step in sorted(moves.tree.reviews, key=lambda pair: moves.book.seq(pair[1])):
        for option in step.block.choices:
            if option.review:
                review = OptionReview(
                    moves.book.seq(at.offer), option.id, moves.names[step.author], option.review
                )
                latest[review.offer_seq, option.id, step.author] = review
    return tuple(latest.values())


def _view(chat: Chat, conversation: Conversation, tree: Tree, selected: Position | None = None) -> Proposal:
    moves = Moves(chat, conversation.key, tree)
    leading, root = moves.leading, tree.positions[0].step
    takes_part = conversation.status != "closed" and (
        conversation.kind == "direct" or conversation.role is not None
    )
    step = moves.next(selected) if takes_part else None
    next_move = moves.move(*step) if step else None
    needs_me = bool(step and moves.is_my_turn(*step))

    def other_move(step_type: StepType) -> tuple[StepType, Position] | None:
        places = moves.candidates(step_type) if takes_part else []
        aimed = step[1] if step and step_type == "counter" and step[1] in places else None
        return (step_type, aimed or places[0]) if places else None

    counter, cancel = other_move("counter"), other_move("cancel")
    offers = [at.step.block for at in reversed(leading.chain()) if at.offer is at.step]
    due = next((offer.due for offer in offers if offer.due is not None), None)
    other_party = (
        [party for party in leading.parties if party != chat.me] if chat.me in leading.parties else []
    )
    deal_peer = conversation.peer if conversation.kind == "direct" else next(iter(other_party), None)
    return Proposal(
        id=root.id,
        seq=moves.book.seq(root),
        conversation=conversation.key,
        proposer_name=moves.names[root.author],
        audience=tuple(moves.names[did] for did in root.block.audience),
        state=leading.state,
        leading_turn=leading.step.id,
        leading_offer=moves.offer_at(leading),
        offer=next_move.offer if next_move else moves.offer_at(leading),
        offer_seqs=tuple(moves.book.seq(at.step) for at in moves.offers),
        choice=moves.choice_at(leading),
        binding=leading.binding,
        due=due,
        on_timeout=next((offer.on_timeout for offer in offers if offer.on_timeout), None),
        overdue=due is not None and due <= clock.now() and leading.state not in FINISHED,
        whose_move=f"Your move: {next_move.verb}" if next_move and needs_me else moves.waiting_for(),
        needs_me=needs_me,
        next=next_move,
        counter=moves.move(*counter) if counter else None,
        cancel=moves.move(*cancel) if cancel else None,
        events=_events(moves),
        reviews=_reviews(moves),
        deal_peer=deal_peer,
        deal=deal_list.for_proposal(chat, root.id, deal_peer) if deal_peer else None,
    )


def _keys(chat: Chat) -> list[int]:
    """A conversation's revision stays zero until it has a turn with a block."""
    return [row.key for row in stored.every(chat.db) if row.revision]


def listing(chat: Chat, key: int | None = None, *, unfinished: bool = False) -> list[Proposal]:
    found = []
    for each in _keys(chat) if key is None else [key]:
        proposals = book.of(chat, each)
        if trees := proposals.unfinished if unfinished else proposals.trees:
            conversation = conversations.get(chat, each)
            found += [_view(chat, conversation, tree) for tree in trees]
    return sorted(found, key=lambda proposal: proposal.seq)


def find(chat: Chat, proposal_id: str) -> Proposal:
    """An id means the first proposal that had it."""
    trees = [(key, tree) for key in _keys(chat) if (tree := book.of(chat, key).tree(proposal_id.strip()))]
    if not trees:
        raise Refused(f"No proposal that can be answered has the id {proposal_id}.")
    return min((_view(chat, conversations.get(chat, key), tree) for key, tree in trees), key=lambda p: p.seq)


def for_turn(chat: Chat, turn: Turn) -> Proposal | None:
    place = book.of(chat, turn.conversation).places.get(turn.seq) if turn.binding else None
    return _view(chat, conversations.get(chat, turn.conversation), *place) if place else None


def unreported_overdue(chat: Chat) -> list[Proposal]:
    overdue = [proposal for proposal in listing(chat, unfinished=True) if proposal.overdue]
    reported = turns.reported_overdue(chat.db) if overdue else set()
    fresh = [proposal for proposal in overdue if proposal.seq not in reported]
    return [proposal for proposal in fresh if chat.row(proposal.conversation).status == "active"]


def take_overdue(chat: Chat) -> list[Proposal]:
    """Each overdue proposal, once. A deadline is only ever reported: nothing is sent or changed."""
    with chat.db.transaction():
        overdue = unreported_overdue(chat)
        for proposal in overdue:
            turns.report_overdue(chat.db, proposal.seq)
    return overdue
