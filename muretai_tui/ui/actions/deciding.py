"""Proposals and deals in the timeline. What each action does is in `ui/proposals/actions.py`."""

from muretai_tui.chat.deals import deals
from muretai_tui.chat.model import Proposal, Turn
from muretai_tui.errors import Refused
from muretai_tui.ui.actions.group import ActionGroup, always, never
from muretai_tui.ui.keys.table import Outcome
from muretai_tui.ui.proposals import card
from muretai_tui.ui.proposals.actions import APPROVE, DEAL, OPTION, PROPOSAL_ACTIONS, ProposalAction
from muretai_tui.ui.proposals.approval import same_offer, takes_one_key, what_changed
from muretai_tui.ui.screen import MainScreen
from muretai_tui.ui.timeline.extras import Selection
from muretai_tui.wire.content.kinds import DealMessage
from muretai_tui.wire.coordination import Option

group = ActionGroup("Proposals and deals")
in_waiting = ActionGroup("Only in Waiting")


class _InTheTimeline:
    """A `SelectedProposal` on the main screen."""

    def __init__(self, screen: MainScreen, selection: Selection) -> None:
        self.session = screen.session
        self.keymap = screen.keymap
        self.option = selection.option
        self._screen = screen
        self._selection = selection

    def as_selected(self) -> Proposal:
        """Returns the proposal if its offer is unchanged. Otherwise shows it as it is, and refuses."""
        seen, turn = self._selection.seen, self._selection.turn
        now = self._screen.pane.proposal_of(turn)
        if seen and now and same_offer(seen, now):
            return now
        self._screen.select(turn.seq, afresh=True)
        raise Refused(what_changed(now))

    def as_shown(self) -> Proposal:
        return self.as_selected()

    def shows_all_terms(self, proposal: Proposal) -> bool:
        pane = self._screen.pane
        unfolded = self._selection.turn.seq in pane.expanded or not card.hides_terms(proposal, self.option)
        return unfolded and pane.card_fits()

    def highlight(self, proposal: Proposal, option: int) -> None:
        if self._screen.pane.selection is self._selection:
            self._screen.pane.highlight(option)

    def start_approval(self, proposal: Proposal, choice: Option | None) -> None:
        self._screen.start_approval(proposal, choice)

    def after_step(self) -> None:
        self._screen.to_composer()

    def after_form(self) -> None:
        self._screen.to_composer()


def _fits(action: ProposalAction, screen: MainScreen, turn: Turn) -> bool:
    if action is DEAL and isinstance(turn.content, DealMessage):
        return True
    selection = screen.pane.selection
    if action is APPROVE and selection and selection.seen and selection.seen.next:
        return True  # Even if the step has gone since it was selected: the user is then told so.
    proposal = screen.pane.proposal_of(turn)
    return proposal is not None and action.label(proposal) is not None


def _approving_asks(screen: MainScreen) -> bool:
    """Whether approving would open a dialog rather than start a countdown.

    If so, its key must wait in case it starts a word, or the dialog would take the word's other letters. A
    countdown is itself such a wait.
    """
    selection = screen.pane.selection
    if selection is None or selection.seen is None or selection.seen.next is None:
        return True
    seen, move = selection.seen, selection.seen.next
    return not (takes_one_key(seen, move) and _InTheTimeline(screen, selection).shows_all_terms(seen))


async def _read_deal(screen: MainScreen, turn: Turn) -> None:
    from muretai_tui.ui.proposals.deals import show_deal

    await show_deal(screen.session, deals.in_turn(screen.session.chat, turn))
    screen.to_composer()


def _add(action: ProposalAction) -> None:
    @group.turn_action(
        action.name,
        action.title,
        action.keys,
        fits=lambda screen, turn: _fits(action, screen, turn),
        needs=action.needs,
        takes=action.takes,
        in_waiting=True,
        hesitates={APPROVE: _approving_asks, OPTION: never}.get(action, always),
        unselected="Read it, then approve it with the same command or its key." if action is APPROVE else "",
    )
    def run(screen: MainScreen, selection: Selection, argument: str) -> Outcome:
        if action is DEAL and isinstance(selection.turn.content, DealMessage):
            return _read_deal(screen, selection.turn)
        return action.run(_InTheTimeline(screen, selection), argument)


@group.action("propose", "Write a proposal", takes="GOAL")
def propose(screen: MainScreen, goal: str) -> Outcome:
    from muretai_tui.ui.proposals.offers import write_proposal

    return write_proposal(screen.session, screen.need_conversation().key, goal)


for each in PROPOSAL_ACTIONS:
    _add(each)


@group.action("offer", "Offer this contact a deal")
def offer(screen: MainScreen, _: str) -> Outcome:
    from muretai_tui.ui.proposals.deals import offer_deal

    return offer_deal(screen.session, screen.need_conversation("direct").key)


in_waiting.key_in_waiting("go-to-it", "Go to the selected decision's conversation", "g")
in_waiting.key_in_waiting("block-sender", "Block the sender of the selected request", "b")
