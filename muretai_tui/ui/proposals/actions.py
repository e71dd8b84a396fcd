"""What can be done with a selected proposal. Each row is an action both in the timeline and in Waiting.

The dialogs are imported on use, so that the app starts without them.
"""

from collections.abc import Awaitable, Callable, Iterable
from typing import NamedTuple, Protocol

from textual.content import Content

from muretai_tui.chat.model import Proposal
from muretai_tui.errors import Refused
from muretai_tui.ui.keys.keymap import Keymap
from muretai_tui.ui.keys.table import Outcome
from muretai_tui.ui.proposals import card
from muretai_tui.ui.proposals.approval import takes_one_key
from muretai_tui.ui.session import Session
from muretai_tui.ui.style.look import MUTED, Look, styled
from muretai_tui.wire.coordination import Option


class SelectedProposal(Protocol):
    """The selected proposal as its actions see it, whether in the timeline or in Waiting."""

    @property
    def session(self) -> Session: ...

    @property
    def keymap(self) -> Keymap: ...

    @property
    def option(self) -> int:
        """The index of the highlighted option."""

    def as_shown(self) -> Proposal: ...

    def as_selected(self) -> Proposal:
        """Returns the proposal like `as_shown`, but refuses if the offer changed after it was selected."""

    def shows_all_terms(self, proposal: Proposal) -> bool: ...

    def highlight(self, proposal: Proposal, option: int) -> None:
        """Highlights an option, unless that proposal is no longer the selected one."""

    def start_approval(self, proposal: Proposal, choice: Option | None) -> None: ...

    def after_step(self) -> None:
        """Called when a step's dialog has closed. It must keep a run of keys from taking a second step."""

    def after_form(self) -> None:
        """Called when the form for a counter or a review has closed."""


class ProposalAction(NamedTuple):
    name: str
    title: str
    keys: str
    needs: str  # For the refusal, where it does not apply.
    label: Callable[[Proposal], str | None]  # Its word among the hints, or None where it does not apply.
    run: Callable[[SelectedProposal, str], Outcome]
    takes: str = ""


async def after_dialog(dialog: Awaitable[object], afterwards: Callable[[], None]) -> None:
    try:
        await dialog
    finally:
        afterwards()


def _approve(selected: SelectedProposal, _: str) -> Outcome:
    proposal = selected.as_selected()
    move = proposal.next
    choice = card.choice_of(proposal, selected.option)
    if move is None:
        return None
    all_shown = selected.shows_all_terms(proposal)
    if takes_one_key(proposal, move) and all_shown:
        selected.start_approval(proposal, choice)
        return None
    if move.type == "accept" and not (all_shown or move.on_hosts_word):
        return after_dialog(_open_reader(selected, proposal), selected.after_step)
    from muretai_tui.ui.proposals.steps import take_step

    return after_dialog(take_step(selected.session, move, choice), selected.after_step)


async def _open_reader(selected: SelectedProposal, proposal: Proposal) -> bool:
    from muretai_tui.ui.proposals.reading import read

    return await read(selected.session, selected.keymap, proposal, selected.option)


def _reading_label(proposal: Proposal) -> str | None:
    if card.hides_terms(proposal, card.first_option(proposal)):
        return "read"
    return "compare" if len(proposal.offer.options) > 1 else "read" if proposal.offer.brief else None


async def _read(selected: SelectedProposal, _: str) -> None:
    proposal = selected.as_shown()
    if _reading_label(proposal) == "compare":
        await _compare(selected, _)
    elif await _open_reader(selected, proposal):
        selected.after_step()


def _counter(selected: SelectedProposal, _: str) -> Outcome:
    from muretai_tui.ui.proposals.offers import write_counter

    return after_dialog(write_counter(selected.session, selected.as_shown()), selected.after_form)


def _decline(selected: SelectedProposal, _: str) -> Outcome:
    from muretai_tui.ui.proposals.steps import take_step

    move = selected.as_shown().cancel
    return after_dialog(take_step(selected.session, move), selected.after_step) if move else None


def _option(selected: SelectedProposal, number: str) -> None:
    proposal = selected.as_shown()
    count = len(proposal.offer.options)
    if number not in map(str, range(1, count + 1)):
        raise Refused(f"The options go from 1 to {count}.")
    selected.highlight(proposal, int(number) - 1)


def _next_option(selected: SelectedProposal, _: str, step: int = 1) -> None:
    proposal = selected.as_shown()
    selected.highlight(proposal, (selected.option + step) % len(proposal.offer.options))


def _previous_option(selected: SelectedProposal, _: str) -> None:
    _next_option(selected, _, -1)


async def _compare(selected: SelectedProposal, _: str) -> None:
    from muretai_tui.ui.proposals.compare import compare

    proposal = selected.as_shown()
    if (picked := await compare(selected.session, proposal, selected.option)) is not None:
        selected.highlight(proposal, picked)


def _review(selected: SelectedProposal, _: str) -> Outcome:
    from muretai_tui.ui.proposals.reviews import review

    return after_dialog(review(selected.session, selected.as_shown(), selected.option), selected.after_form)


def _deal(selected: SelectedProposal, _: str) -> Outcome:
    from muretai_tui.ui.proposals.deals import offer_deal, show_deal

    session, proposal = selected.session, selected.as_shown()
    if proposal.deal:
        return after_dialog(show_deal(session, proposal.deal), selected.after_step)
    return after_dialog(offer_deal(session, proposal.conversation, proposal), selected.after_step)


def _among_options(label: str) -> Callable[[Proposal], str | None]:
    return lambda proposal: label if len(proposal.offer.options) > 1 else None


_OPTIONS = "a proposal with options"

APPROVE = ProposalAction(
    "approve",
    "Approve, or take the next step: confirm, deliver, complete",
    "a",
    needs="a proposal in which it is your move",
    label=lambda proposal: proposal.next.verb if proposal.next else None,
    run=_approve,
)
COUNTER = ProposalAction(
    "counter",
    "Counter",
    "c",
    needs="an offer that you may counter",
    label=lambda proposal: "counter" if proposal.counter else None,
    run=_counter,
)
DECLINE = ProposalAction(
    "decline",
    "Decline, withdraw your approval, or cancel; with a reason if you like",
    "d",
    needs="an unfinished proposal (/refuse turns down a request)",
    label=lambda proposal: proposal.cancel.verb if proposal.cancel else None,
    run=_decline,
)
OPTION = ProposalAction(
    "option", "Highlight an option", "1,2,3,4,5,6,7,8,9", _OPTIONS, _among_options("option"), _option, "N"
)
NEXT_OPTION = ProposalAction(
    "next-option", "Highlight the next option", "right", _OPTIONS, _among_options("option"), _next_option
)
PREVIOUS_OPTION = ProposalAction(
    "previous-option",
    "Highlight the previous option",
    "left",
    _OPTIONS,
    _among_options("option"),
    _previous_option,
)
READ = ProposalAction(
    "read",
    "Read a long proposal in full, or else compare its options",
    "enter",
    needs="a proposal with a body or options",
    label=_reading_label,
    run=_read,
)
COMPARE = ProposalAction(
    "compare", "Compare the options side by side", "C", _OPTIONS, _among_options("compare"), _compare
)
REVIEW = ProposalAction(
    "review",
    "Review the highlighted option",
    "v",
    needs=_OPTIONS,
    label=lambda proposal: "review" if card.can_review(proposal) else None,
    run=_review,
)
DEAL = ProposalAction(
    "deal",
    "Offer, read or sign the deal",
    "s",
    needs="a deal, or a proposal that you are a party to (/offer starts a deal without one)",
    label=card.deal_verb,
    run=_deal,
)

PROPOSAL_ACTIONS = (
    APPROVE,
    COUNTER,
    DECLINE,
    OPTION,
    NEXT_OPTION,
    PREVIOUS_OPTION,
    READ,
    COMPARE,
    REVIEW,
    DEAL,
)


def hinted(proposal: Proposal, actions: Iterable[ProposalAction]) -> dict[ProposalAction, str]:
    """Maps each action that applies to its label. Of two with the same label, it keeps the first."""
    by_label: dict[str, ProposalAction] = {}
    for action in actions:
        if label := action.label(proposal):
            by_label.setdefault(label, action)
    return {action: label for label, action in by_label.items()}


def card_keys(proposal: Proposal, look: Look, width: int, reach: str) -> Content:
    """Draws the keys that apply now, dropping the last ones if the card is narrow.

    `reach` says how to select the card, and comes first.
    """
    steps = (APPROVE, COUNTER, DECLINE)
    has_deal_to_sign = proposal.deal and proposal.deal.needs_me
    foremost = (DEAL, *steps) if has_deal_to_sign else (*steps, DEAL)
    first = (READ,) if READ.label(proposal) == "read" else ()
    labels = hinted(proposal, (*first, *foremost, READ, COMPARE, REVIEW))
    hints = [look.hint(action.name, label) for action, label in labels.items()]
    lead = styled(f"{reach} then " if reach and hints else "", MUTED)
    while len(hints) > 1 and (lead + look.dotted(*hints)).cell_length > min(width, card.WIDEST) - 4:
        hints.pop()
    return lead + look.dotted(*hints)
