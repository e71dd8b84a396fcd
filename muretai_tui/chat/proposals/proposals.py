"""Proposals as the user sees them."""

from collections.abc import Iterable, Iterator
from functools import cache, partial

from msgspec.structs import replace

from muretai_tui import clock
from muretai_tui.chat.conversations import conversations, names
from muretai_tui.chat.deals import views
from muretai_tui.chat.model import Conversation, Event, Move, Proposal, Turn
from muretai_tui.chat.proposals import events, ids, index
from muretai_tui.chat.proposals.index import Grown
from muretai_tui.chat.proposals.moves import Moves
from muretai_tui.chat.session import Chat
from muretai_tui.chat.text import fold
from muretai_tui.errors import Refused
from muretai_tui.store import proposals
from muretai_tui.store.proposals import ProposalRow
from muretai_tui.wire.coordination import StepType
from muretai_tui.wire.proposal import FINISHED, UNDECIDED, Position

_FILTER_WORDS = 20


def _move_if_allowed(moves: Moves, step_type: StepType, preferred: Position | None = None) -> Move | None:
    """The step on `preferred` if it is allowed there, or else on the likeliest turn that allows it."""
    places = moves.candidates(step_type)
    if preferred and preferred in places:
        return moves.move(step_type, preferred)
    return moves.move(step_type, places[0]) if places else None


def _other_party(at: Position, me: str) -> str | None:
    if me not in at.parties or at.proposal.block.ask:
        return None
    return next((party for party in at.parties if party != me), None)


def _one_each(found: Iterable[Event]) -> tuple[Event, ...]:
    return tuple({event.author: event for event in found}.values())


def work_out(
    chat: Chat, conversation: Conversation, grown: Grown, selected_seq: int | None = None
) -> Proposal:
    """Build a proposal from its turns. `_views` adds what depends on the clock, on deals and on other ids."""
    moves = Moves(chat, grown)
    tree, leading, root = grown.tree, moves.leading, grown.tree.root
    is_member = conversation.kind == "direct" or conversation.role is not None
    next_move = counter = cancel = next_at = None
    needs_me = False
    if is_member and conversation.status != "closed":
        selected = next((at for at in tree.positions if moves.seq(at.step) == selected_seq), None)
        if step := moves.next(selected):
            next_type, next_at = step
            next_move = moves.move(next_type, next_at)
            needs_me = moves.is_my_turn(next_type, next_at)
        counter = _move_if_allowed(moves, "counter", preferred=next_at)
        cancel = _move_if_allowed(moves, "cancel")
    chain = leading.chain()
    offers = [at.step.block for at in reversed(chain) if at.offer is at.step]
    deciding = next((at for at in chain if at.state == "confirmed" and tree.outcome == "approved"), leading)
    told = events.events(moves)
    is_direct = conversation.kind == "direct" and not moves.is_ask
    leading_offer = moves.offer_at(leading)
    return Proposal(
        id=root.id,
        turn_id=root.id,
        seq=grown.seq,
        conversation=conversation.key,
        proposer=root.author,
        proposer_name=moves.names[root.author],
        audience={did: moves.names[did] for did in root.block.audience},
        ask=moves.is_ask,
        need=root.block.needed,
        state=leading.state,
        outcome=tree.outcome,
        decided_by=told[deciding.step.digest] if tree.outcome else None,
        approvals=_one_each(told[at.step.digest] for at in tree.approvals),
        declines=_one_each(told[step.digest] for step in tree.refusals),
        leading_turn=leading.step.id,
        leading_offer=leading_offer,
        offer=next_move.offer if next_move else leading_offer,
        offer_seqs=tuple(moves.seq(at.step) for at in moves.offers),
        choice=moves.choice_at(leading),
        binding=leading.binding,
        due=next((offer.due for offer in offers if offer.due is not None), None),
        on_timeout=next((offer.on_timeout for offer in offers if offer.on_timeout), None),
        overdue=False,
        whose_move=f"Your move: {next_move.verb}" if next_move and needs_me else moves.waiting_for(),
        needs_me=needs_me,
        next=next_move,
        counter=counter,
        cancel=cancel,
        events=tuple(told.values()),
        reviews=events.reviews(moves),
        deal_peer=conversation.peer if is_direct else _other_party(leading, chat.me),
        deal=None,
    )


def _views(chat: Chat, rows: Iterable[ProposalRow], selected_seq: int | None = None) -> Iterator[Proposal]:
    """The screen asks on every update, so each is worked out again only when its turns or names change."""
    conversation_of = cache(partial(conversations.get, chat))
    names_in = cache(partial(names.in_conversation, chat))
    now = clock.now()
    for row in rows:
        grown = index.of(chat, row)
        if grown is None:
            continue
        here = conversation_of(row.conversation)
        setting = here.status, here.kind, here.role, names_in(here.key), names_in(here.key).checked
        if selected_seq not in grown.views or grown.views[selected_seq][0] != setting:
            grown.views[selected_seq] = setting, work_out(chat, here, grown, selected_seq)
        _, view = grown.views[selected_seq]
        view = replace(
            view,
            id=ids.id_of(chat, row),
            overdue=view.due is not None and view.due <= now and view.state not in FINISHED,
            deal=views.for_proposal(chat, view.turn_id, view.deal_peer) if view.deal_peer else None,
        )
        if view.ask and view.overdue and view.state in UNDECIDED:
            view = replace(view, next=None, needs_me=False, whose_move="The deadline has passed")
        yield view


def listing(chat: Chat, key: int | None = None, *, unfinished: bool = False) -> list[Proposal]:
    found = _views(chat, proposals.every(chat.db, key, unfinished=unfinished))
    return [each for each in found if not (unfinished and each.state in FINISHED)]


def decided(chat: Chat, query: str, limit: int) -> list[Proposal]:
    """Those with an outcome, the latest first, filtered by goal, outcome, proposer and conversation."""
    rows = proposals.decided(chat.db, fold(query).split()[:_FILTER_WORDS], limit)
    return [each for each in _views(chat, rows) if each.outcome]


def find(chat: Chat, proposal_id: str) -> Proposal:
    return get(chat, ids.find(chat, proposal_id).seq)


def get(chat: Chat, seq: int) -> Proposal:
    if proposal := _at(chat, seq, None):
        return proposal
    raise Refused("That proposal is no longer there.")


def for_turn(chat: Chat, turn: Turn) -> Proposal | None:
    """The proposal in which this turn counts. Its next step answers this turn, if it may."""
    proposal = _at(chat, turn.proposal, None) if turn.proposal else None
    event = proposal.event(turn.seq) if proposal else None
    if proposal is None or event is None:
        return None
    answerable = event.verb in ("approve", "counter") and proposal.state in UNDECIDED and not proposal.ask
    return _at(chat, proposal.seq, turn.seq) if answerable else proposal


def _at(chat: Chat, seq: int, selected_seq: int | None) -> Proposal | None:
    return next(_views(chat, filter(None, [proposals.get(chat.db, seq)]), selected_seq), None)
