"""Proposals and deals."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from muretai_tui.chat.deals import deals
from muretai_tui.chat.model import Move, Proposal, Turn
from muretai_tui.errors import Refused
from muretai_tui.ui.keys.table import Group, Outcome
from muretai_tui.ui.proposals import card
from muretai_tui.ui.proposals.approval import CHANGED, same_offer, takes_one_key
from muretai_tui.ui.timeline.pane import card_seq
from muretai_tui.wire.content.kinds import DealMessage
from muretai_tui.wire.coordination import Option

if TYPE_CHECKING:
    from muretai_tui.ui.screen import MainScreen
    from muretai_tui.ui.timeline.pane import Selection

group = Group("Proposals and deals")


def _proposal_that(test: Callable[[Proposal], object]) -> Callable[[MainScreen, Turn], object]:
    return lambda screen, turn: (proposal := screen.pane.proposal_of(turn)) and test(proposal)


def _as_selected(screen: MainScreen, selection: Selection) -> Proposal:
    """The proposal that the user chose to act on. If it has moved on, this shows how, and refuses."""
    now = screen.pane.proposal_of(selection.turn)
    if selection.seen and now and same_offer(selection.seen, now):
        return now
    screen.select(card_seq(now) if now else selection.turn.seq, afresh=True)
    raise Refused(CHANGED)


def _could_approve(screen: MainScreen, turn: Turn) -> bool:
    """Also if the step has gone since it was selected: the user is then told so."""
    selection, now = screen.pane.selection, screen.pane.proposal_of(turn)
    return bool((now and now.next) or (selection and selection.seen and selection.seen.next))


@group.action("propose", "Write a proposal", takes="GOAL")
def propose(screen: MainScreen, goal: str) -> Outcome:
    from muretai_tui.ui.proposals.offers import write_proposal

    return write_proposal(screen.session, screen.need_conversation().key, goal)


@group.turn_action(
    "approve",
    "Approve, or take the next step: confirm, deliver, complete",
    "a",
    fits=_could_approve,
    needs="a proposal in which it is your move",
    hesitates=lambda screen: not _is_one_key(screen),
    unselected="Read it, then approve it with the same command or its key.",
)
def approve(screen: MainScreen, selection: Selection, _: str) -> Outcome:
    proposal = _as_selected(screen, selection)
    move, choice = proposal.next, card.choice_of(proposal, selection.option)
    if move is None:
        return None
    if not _is_one_key(screen):
        return _ask(screen, move, choice)
    screen.start_approval(proposal, choice)
    return None


def _is_one_key(screen: MainScreen) -> bool:
    """Terms that are folded away, or that do not fit the pane, are read in a dialog."""
    pane, selection = screen.pane, screen.pane.selection
    if not (selection and (seen := selection.seen) and seen.next and takes_one_key(seen.next)):
        return False
    unfolded = selection.turn.seq in pane.expanded or not card.hides_terms(seen, selection.option)
    return unfolded and pane.card_fits()


async def _ask(screen: MainScreen, move: Move, choice: Option | None = None) -> None:
    from muretai_tui.ui.proposals.steps import take_step

    await take_step(screen.session, move, choice)
    # The next key is typing again, so that no run of keys takes a second step.
    screen.to_composer()


@group.turn_action(
    "counter",
    "Counter",
    "c",
    fits=_proposal_that(lambda it: it.counter),
    needs="an offer that you may counter",
)
async def counter(screen: MainScreen, selection: Selection, _: str) -> None:
    from muretai_tui.ui.proposals.offers import write_counter

    await write_counter(screen.session, _as_selected(screen, selection))
    screen.to_composer()


@group.turn_action(
    "decline",
    "Decline or cancel a proposal",
    "d",
    fits=_proposal_that(lambda it: it.cancel),
    needs="an unfinished proposal (/refuse turns down a request)",
)
def decline(screen: MainScreen, selection: Selection, _: str) -> Outcome:
    move = _as_selected(screen, selection).cancel
    return _ask(screen, move) if move else None


_has_options = _proposal_that(lambda it: len(it.offer.options) > 1)
_OPTIONS = "a proposal with options"


@group.turn_action(
    "option",
    "Highlight an option",
    "1,2,3,4,5,6,7,8,9",
    fits=_has_options,
    needs=_OPTIONS,
    takes="N",
    hesitates=False,
)
def option(screen: MainScreen, selection: Selection, number: str) -> None:
    proposal = _as_selected(screen, selection)
    count = len(proposal.offer.options)
    if number not in map(str, range(1, count + 1)):
        raise Refused(f"The options go from 1 to {count}.")
    screen.pane.highlight(int(number) - 1)


@group.turn_action("next-option", "Highlight the next option", "right", fits=_has_options, needs=_OPTIONS)
def next_option(screen: MainScreen, selection: Selection, _: str) -> None:
    _turn_options(screen, selection, 1)


@group.turn_action(
    "previous-option", "Highlight the previous option", "left", fits=_has_options, needs=_OPTIONS
)
def previous_option(screen: MainScreen, selection: Selection, _: str) -> None:
    _turn_options(screen, selection, -1)


def _turn_options(screen: MainScreen, selection: Selection, step: int) -> None:
    screen.pane.highlight((selection.option + step) % len(_as_selected(screen, selection).offer.options))


@group.turn_action("compare", "Compare the options side by side", "enter", fits=_has_options, needs=_OPTIONS)
async def compare(screen: MainScreen, selection: Selection, _: str) -> None:
    from muretai_tui.ui.proposals.compare import compare

    picked = await compare(screen.session, _as_selected(screen, selection), selection.option)
    if picked is not None and screen.pane.selection is selection:
        screen.pane.highlight(picked)


@group.turn_action(
    "review", "Review the highlighted option", "v", fits=_proposal_that(card.can_review), needs=_OPTIONS
)
async def review(screen: MainScreen, selection: Selection, _: str) -> None:
    from muretai_tui.ui.proposals.reviews import review

    await review(screen.session, _as_selected(screen, selection), selection.option)
    screen.to_composer()


@group.turn_action(
    "deal",
    "Offer, read or sign the deal",
    "s",
    fits=lambda screen, turn: (
        isinstance(turn.content, DealMessage) or _proposal_that(card.deal_verb)(screen, turn)
    ),
    needs="a deal, or a proposal that you are a party to (/offer starts a deal without one)",
)
async def deal(screen: MainScreen, selection: Selection, _: str) -> None:
    from muretai_tui.ui.proposals.deals import offer_deal, show_deal

    session, turn = screen.session, selection.turn
    proposal = screen.pane.proposal_of(turn)
    existing = (
        deals.in_turn(session.chat, turn)
        if isinstance(turn.content, DealMessage)
        else proposal.deal
        if proposal
        else None
    )
    await (show_deal(session, existing) if existing else offer_deal(session, turn.conversation, proposal))
    screen.to_composer()


@group.action("offer", "Offer this contact a deal")
def offer(screen: MainScreen, _: str) -> Outcome:
    from muretai_tui.ui.proposals.deals import offer_deal

    return offer_deal(screen.session, screen.need_conversation("direct").key)
