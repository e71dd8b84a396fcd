"""Writing proposals and answering them. Every turn spells its block out, and is tagged with its hash."""

from collections.abc import Sequence

import msgspec

from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.model import Draft, Move, Offer, OfferChanged, Proposal, Turn
from muretai_tui.chat.proposals import index, proposals
from muretai_tui.chat.proposals.moves import Moves
from muretai_tui.chat.session import Chat
from muretai_tui.chat.text import fold
from muretai_tui.chat.turns import writing
from muretai_tui.errors import Refused
from muretai_tui.wire.content import writer
from muretai_tui.wire.coordination import (
    Block,
    Option,
    Review,
    ReviewVerdict,
    StepType,
)
from muretai_tui.wire.proposal import FINISHED, TRANSITIONS, is_review

_HEADINGS = {
    "counter": "Counter-offer",
    "approve": "Approved",
    "confirm": "Confirmed",
    "deliver": "Delivered",
    "complete": "Completed",
    "cancel": "Cancelled",
    "decline": "Declined",
}


def _send(
    chat: Chat,
    key: int,
    heading: str,
    block: Block,
    reply_to: str | None = None,
    chosen: Option | None = None,
) -> Turn:
    return writing.post(chat, key, writer.step(heading, block, chosen), reply_to)


def _offer_block(step_type: StepType, draft: Draft) -> Block:
    options = [
        option.strip() if isinstance(option, str) else msgspec.structs.replace(option, title=option.label)
        for option in draft.options
    ]
    block = Block(
        step_type,
        goal=draft.goal.strip() or None,
        brief=draft.brief or None,
        options=tuple(options),
        recommend=draft.recommend,
        due=draft.due,
        on_timeout=draft.on_timeout,
    )
    ids = [option.id for option in block.choices]
    if not all(ids):
        raise Refused("An option cannot be empty.")
    if draft.recommend is not None and draft.recommend not in ids:
        raise Refused(f"The recommended option “{draft.recommend}” is not among the options' ids.")
    return block


def propose(chat: Chat, key: int, draft: Draft) -> Turn:
    block = _offer_block("propose", draft)
    if block.goal is None:
        raise Refused("A proposal needs a goal.")
    audience = tuple(dict.fromkeys(conversations.find_member(chat, key, name) for name in draft.audience))
    others = {member.did for member in conversations.members(chat, key)} - {chat.me}
    if not others.issuperset(audience):
        raise Refused("A proposal can only be for other members of its conversation.")
    return _send(chat, key, f"Proposal: {block.goal}", msgspec.structs.replace(block, audience=audience))


def _unreviewed(options: Sequence[str | Option]) -> tuple[str | Option, ...]:
    return tuple(o if isinstance(o, str) else msgspec.structs.replace(o, review=None) for o in options)


def counter_draft(offer: Offer) -> Draft:
    options = [option.id if option == Option(option.id) else option for option in offer.options]
    recommend = offer.recommend if any(option.id == offer.recommend for option in offer.options) else None
    return Draft(offer.goal, offer.brief, _unreviewed(options), recommend)


def pick_option(offer: Offer, wanted: str | None) -> Option | None:
    """The option that `wanted` names by id, by title or by its number in the list."""
    options = offer.options
    if not options:
        return Option(wanted) if wanted else None
    if wanted is None and len(options) == 1:
        return options[0]
    for found in (
        [option for option in options if option.id == wanted],
        [option for option in options if fold(option.label) == fold((wanted or "").strip())],
        [option for place, option in enumerate(options, 1) if str(place) == wanted],
    ):
        if wanted is not None and len(found) == 1:
            return found[0]
    ids = ", ".join(f"“{option.id}”" for option in options)
    raise Refused(f"Choose one of the offer's options: {ids}.")


def _moves(chat: Chat, key: int, proposal_id: str) -> Moves:
    tree = index.of(chat, key).tree(proposal_id)
    if tree is None:
        raise OfferChanged("The proposal can no longer be answered.")
    return Moves(chat, key, tree)


def find_move(chat: Chat, proposal: Proposal, step_type: StepType, to: str | None = None) -> Move:
    """The user's move of this type, on the furthest turn that allows it or on the turn with the id `to`."""
    moves = _moves(chat, proposal.conversation, proposal.id)
    if proposal.state in FINISHED:
        raise Refused(f"The proposal is {proposal.state}, and takes no more answers.")
    places = moves.candidates(step_type)
    if not places:
        if (step_type, proposal.state) not in TRANSITIONS:
            raise Refused(
                f"You cannot {step_type} a proposal that is {proposal.state}. {proposal.whose_move}."
            )
        raise Refused(f"It is not for you to {step_type} this proposal now. {proposal.whose_move}.")
    choices = ", ".join(f"{at.step.id} (by {moves.names[at.step.author]})" for at in places)
    if to is None and step_type == "accept" and len(moves.offers) > 1:
        raise Refused(f"The proposal has a counter, so name the offer that you accept with --to: {choices}.")
    if to is None:
        planned = [move for move in (proposal.next, proposal.counter) if move and move.type == step_type]
        return planned[0] if planned else moves.move(step_type, places[0])
    named = sorted((at for at in places if at.step.id == to), key=lambda at: moves.index.seq(at.step))
    if not named:
        raise Refused(f"You cannot {step_type} the turn {to}. You can {step_type}: {choices}.")
    return moves.move(step_type, named[0])


def answer(
    chat: Chat,
    move: Move,
    *,
    choice: str | None = None,
    refs: Sequence[str] = (),
    draft: Draft | None = None,
    on_hosts_word: bool = False,
) -> Turn:
    """Take exactly the step that was shown. It is checked again under the lock that stores it."""
    with chat.db.transaction():
        moves = _moves(chat, move.conversation, move.proposal)
        if move not in [moves.move(move.type, at) for at in moves.candidates(move.type)]:
            raise OfferChanged("The proposal has changed since you looked. Nothing was sent.")
        if move.on_hosts_word and not on_hosts_word:
            raise Refused("This offer is on the host's word: its author did not sign its options.")
        block = Block(move.type, parent=move.parent_digest)
        chosen = move.choice
        if move.type == "counter":
            block = _counter_block(move, draft or Draft())
        elif move.type == "accept":
            chosen = pick_option(move.offer, choice)
        elif move.type == "complete" and not refs:
            deal = next(p for p in proposals.listing(chat, move.conversation) if p.id == move.proposal).deal
            refs = [f"deal:{deal.terms_hash}"] if deal and deal.status == "signed" else []
        chosen = chosen if move.type in ("accept", "confirm") else None
        named = tuple(filter(None, map(str.strip, refs)))
        block = msgspec.structs.replace(
            block,
            choice=chosen.id if chosen else None,
            ref=named[0] if named else None,
            refs=named if len(named) > 1 else (),
        )
        heading = f"{_HEADINGS[move.verb]}: {block.goal or move.offer.goal}"
        return _send(chat, move.conversation, heading, block, move.parent_id, chosen)


def _counter_block(move: Move, draft: Draft) -> Block:
    if draft.audience:
        raise Refused("A counter cannot change who a proposal is for.")
    block = msgspec.structs.replace(_offer_block("counter", draft), parent=move.parent_digest)
    if not (block.options or block.goal):
        raise Refused("A counter needs options or a goal of its own.")
    if is_review(block, Block("propose", options=move.offer.options)):
        # With reviews on it, the others would read it as a review, and it would move nothing.
        return msgspec.structs.replace(block, options=_unreviewed(block.options))
    return block


def review(
    chat: Chat,
    proposal: Proposal,
    option_id: str,
    verdict: ReviewVerdict,
    reason: str | None = None,
    score: float | None = None,
) -> Turn:
    with chat.db.transaction():
        moves = _moves(chat, proposal.conversation, proposal.id)
        if moves.leading.state in FINISHED:
            raise Refused(f"The proposal is {moves.leading.state}, and takes no more reviews.")
        at = next((at for at in moves.offers if moves.index.seq(at.step) == proposal.offer.seq), None)
        option = pick_option(proposal.offer, option_id) if proposal.offer.options else None
        if at is None or option is None:
            raise Refused("The offer has no option to review.")
        reviewed = Option(option.id, option.label, review=Review(verdict, reason or None, score))
        block = Block("counter", options=(reviewed,), parent=at.step.digest)
        return _send(chat, proposal.conversation, f"Review: {proposal.offer.goal}", block, at.step.id)
