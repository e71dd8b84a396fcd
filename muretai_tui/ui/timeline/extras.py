"""Looks up the proposal or the deal that a turn is drawn with, and whether its card shows there."""

from contextlib import suppress
from dataclasses import dataclass
from typing import assert_never

from msgspec.structs import replace

from muretai_tui import clock
from muretai_tui.chat import when
from muretai_tui.chat.deals import deals
from muretai_tui.chat.model import Proposal, Turn
from muretai_tui.chat.proposals import proposals
from muretai_tui.chat.session import Chat
from muretai_tui.errors import Refused
from muretai_tui.ui.timeline.setting import Extras
from muretai_tui.wire.content.kinds import (
    Amendment,
    BrokenStep,
    DealMessage,
    NewName,
    PlainText,
    ProposalStep,
    SharedFile,
    Unknown,
    step_in,
)


@dataclass
class Selection:
    turn: Turn
    seen: Proposal | None  # As it was when the turn was selected. Only this version can be approved.
    option: int = 0
    approving: bool = False


def proposal_of(chat: Chat, turn: Turn) -> Proposal | None:
    with suppress(Refused):  # Another process has just deleted the conversation.
        return proposals.for_turn(chat, turn) if step_in(turn.content) else None
    return None


def extras_of(chat: Chat, turn: Turn, extras: Extras, selection: Selection | None, reach: str) -> Extras:
    """Adds to `extras` what this kind of turn is drawn with. `reach` is how to select its card."""
    match turn.content:
        case PlainText() | BrokenStep() | NewName() | Amendment() | SharedFile() | Unknown():
            return extras
        case ProposalStep():
            return _with_card(chat, turn, extras, selection, reach)
        case DealMessage():
            with suppress(Refused):  # Another process has just deleted it.
                extras = replace(extras, deal=deals.in_turn(chat, turn))
            return _with_card(chat, turn, extras, selection, reach)
        case _:
            assert_never(turn.content)


def _with_card(chat: Chat, turn: Turn, extras: Extras, selection: Selection | None, reach: str) -> Extras:
    proposal = proposal_of(chat, turn)
    if proposal is None:
        return extras
    countdown = "" if proposal.due is None else when.countdown(proposal.due, clock.now())
    extras = replace(extras, proposal=proposal, countdown=countdown)
    # The card stands at the turn that proposes. While an answer is selected, the keys act on it there.
    selected = selection.turn.seq if selection and selection.turn.proposal == proposal.seq else None
    if proposal.is_over:
        return replace(extras, card=turn.seq == proposal.seq and extras.expanded)
    if selection and selected == turn.seq:
        if selection.seen is None or selection.seen.offer.seq != proposal.offer.seq:
            return replace(extras, card=True)  # The highlighted option was one of another offer's.
        return replace(extras, card=True, option=selection.option, approving=selection.approving)
    stands_here = turn.seq == proposal.seq and not (selected and proposal.event(selected))
    return replace(extras, card=stands_here, reach=reach)
