"""Answering a proposal. Every step spells its block out, and is tagged with its hash."""

from collections.abc import Sequence

from msgspec.structs import replace

from muretai_tui import clock
from muretai_tui.chat.model import Draft, Move, OfferChanged, Proposal, Turn
from muretai_tui.chat.proposals import index, offers, proposals, upkeep, wording
from muretai_tui.chat.proposals.moves import Moves
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns import history, unsent, writing
from muretai_tui.errors import Refused
from muretai_tui.wire.content import writer
from muretai_tui.wire.coordination import Block, Option, Review, ReviewVerdict, StepType
from muretai_tui.wire.proposal import FINISHED, TRANSITIONS, UNDECIDED, Position

_PAST_DUE = "The ask's deadline has passed, so it can no longer be approved."


def moves_in(chat: Chat, seq: int) -> Moves:
    grown = index.at(chat, seq)
    if grown is None:
        raise OfferChanged("The proposal can no longer be answered.")
    return Moves(chat, grown)


def send_step(
    chat: Chat, moves: Moves, at: Position, verb: str, block: Block, chosen: Option | None = None
) -> Turn:
    """Sign a step that answers the turn `at`."""
    block = replace(block, parent=at.step.digest, seen=None if at.offer.tagged else at.offer.block_hash)
    content = writer.step(wording.heading(verb, block.goal or moves.goal_at(at)), block, chosen)
    # Signed times decide which of a member's answers stands, and they count whole seconds.
    own = (step for step in moves.tree.steps if step.author == chat.me and step.binding != "unsigned")
    earlier = [step.timestamp + 1 for step in own if step.block.type in ("accept", "cancel", "counter")]
    turn = writing.post(chat, moves.grown.key, content, at.step.id, at=max([clock.now(), *earlier]))
    upkeep.settle(chat)
    return turn


def _why_not(moves: Moves, proposal: Proposal, step_type: StepType) -> str:
    verb = "approve" if step_type == "accept" else step_type
    if proposal.outcome and (proposal.ask or proposal.state in FINISHED):
        late = "Too late: the" if proposal.outcome == "approved" and step_type == "cancel" else "The"
        return f"{late} proposal takes no more answers. {wording.how_it_ended(proposal)}."
    if step_type == "accept" and moves.approved:
        return f"You have already approved it. {proposal.whose_move}."
    if proposal.ask and step_type not in ("accept", "cancel"):
        return "An ask can only be approved or declined. The program that waits takes the other steps."
    withdrawn = [event for event in proposal.events if event.verb == "approve" and event.lapse]
    if step_type == "confirm" and withdrawn:
        return f"{withdrawn[-1].author_name}'s approval was withdrawn. {proposal.whose_move}."
    if (step_type, proposal.state) not in TRANSITIONS:
        return f"You cannot {verb} a proposal that is {proposal.state}. {proposal.whose_move}."
    if step_type == "cancel" and any(event.author == moves.me for event in proposal.declines):
        return "You have already declined it."
    return f"It is not for you to {verb} this proposal now. {proposal.whose_move}."


def find_move(chat: Chat, proposal: Proposal, step_type: StepType, to: str | None = None) -> Move:
    """The user's move of this type, on the likeliest turn that allows it or on the one with the id `to`."""
    moves = moves_in(chat, proposal.seq)
    places = moves.candidates(step_type)
    if not places:
        raise Refused(_why_not(moves, proposal, step_type))
    if to is None:
        if step_type == "accept" and len(moves.offers) > 1:
            choices = _choices(moves, places)
            raise Refused(
                f"The proposal has a counter, so name the offer that you approve with --to: {choices}."
            )
        planned = [move for move in (proposal.next, proposal.counter) if move and move.type == step_type]
        return planned[0] if planned else moves.move(step_type, places[0])
    named = [at for at in moves.tree.positions if to in (at.step.id, at.step.digest)]
    if len(named) > 1:
        raise Refused(f"The id {to} is ambiguous. Name one of: {_choices(moves, named)}.")
    if named and step_type == "cancel" and named[0] not in places and named[0].state in UNDECIDED:
        named = [moves.position_of_offer(named[0])]  # To decline an approval is to decline its offer.
    if named and named[0] in places:
        return moves.move(step_type, named[0])
    cause = "It was withdrawn. " if named and not moves.tree.stands(named[0].step) else ""
    raise Refused(
        f"You cannot {step_type} the turn {to}. {cause}You can {step_type}: {_choices(moves, places)}."
    )


def _choices(moves: Moves, places: list[Position]) -> str:
    ids = [at.step.id for at in moves.tree.positions]
    steps = (at.step for at in places)
    return ", ".join(
        f"{it.id if ids.count(it.id) == 1 else it.digest} (by {moves.names[it.author]})" for it in steps
    )


def answer(
    chat: Chat,
    move: Move,
    *,
    choice: str | Option | None = None,
    reason: str | None = None,
    refs: Sequence[str] = (),
    draft: Draft | None = None,
    on_hosts_word: bool = False,
) -> Turn:
    """Take exactly the step that was shown. It is checked again under the lock that stores it."""
    with chat.db.transaction():
        moves = moves_in(chat, move.proposal)
        places = (at for at in moves.candidates(move.type) if at.step.digest == move.parent_digest)
        at = next(places, None)
        if at is None or replace(moves.move(move.type, at), ends_it=move.ends_it) != move:
            raise OfferChanged(_what_changed(chat, moves, move))
        if move.on_hosts_word and not on_hosts_word:
            raise Refused("This offer is on the host's word: its author did not sign its options.")
        if move.type == "accept" and moves.is_ask and proposals.get(chat, move.proposal).overdue:
            raise Refused(_PAST_DUE)
        block = Block(move.type, brief=(reason or "").strip() or None)
        chosen = move.choice if move.type == "confirm" else None
        if move.type == "counter":
            block = offers.counter_block(move, draft or Draft())
        elif move.type == "accept":
            chosen = offers.pick_option(move.offer, choice)
        elif move.type == "complete" and not refs:
            deal = proposals.get(chat, move.proposal).deal
            refs = [f"deal:{deal.terms_hash}"] if deal and deal.status == "signed" else []
        elif move.verb in ("decline", "withdraw"):
            _withdraw_approvals(chat, moves, at, block)
        named = tuple(filter(None, map(str.strip, refs)))
        block = replace(
            block,
            choice=chosen.id if chosen else None,
            ref=named[0] if named else None,
            refs=named if len(named) > 1 else (),
        )
        return send_step(chat, moves, at, move.verb, block, chosen)


def _what_changed(chat: Chat, moves: Moves, move: Move) -> str:
    proposal = proposals.get(chat, move.proposal)
    if proposal.outcome and not moves.candidates(move.type):
        return f"{_why_not(moves, proposal, move.type)} Nothing was sent."
    return "The proposal has changed since you looked. Nothing was sent."


def _withdraw_approvals(chat: Chat, moves: Moves, declined: Position, decline: Block) -> None:
    """Before a decline, withdraw every approval of the user's that could still be confirmed.

    One that has not left is dropped, since it could be confirmed in the moment before the decline arrives.
    One of an earlier offer gets a decline of its own.
    """
    for at in moves.tree.accepts:
        if at.step.author != chat.me or moves.seq(at.offer) > moves.seq(declined.offer):
            continue
        turn = history.turn(chat, moves.seq(at.step))
        if turn.delivery == "queued" and not turn.may_have_left and at not in declined.chain():
            unsent.discard(chat, turn.seq)
        elif at.offer is not declined.offer and not declined.one_to_one and at.basis is not declined.basis:
            send_step(chat, moves, moves.position_of_offer(at), "withdraw", decline)


def review(
    chat: Chat,
    proposal: Proposal,
    option_id: str | Option,
    verdict: ReviewVerdict,
    reason: str | None = None,
    score: float | None = None,
) -> Turn:
    with chat.db.transaction():
        moves = moves_in(chat, proposal.seq)
        if moves.leading.state in FINISHED:
            raise Refused(f"The proposal is {moves.leading.state}, and takes no more reviews.")
        at = next((at for at in moves.offers if moves.seq(at.step) == proposal.offer.seq), None)
        option = offers.pick_option(proposal.offer, option_id) if proposal.offer.options else None
        if at is None or option is None:
            raise Refused("The offer has no option to review.")
        reviewed = Option(option.id, option.label, review=Review(verdict, reason or None, score))
        return send_step(chat, moves, at, "review", Block("counter", options=(reviewed,)))
