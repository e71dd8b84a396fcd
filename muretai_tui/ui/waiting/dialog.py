"""Everything that needs a decision, decided in place.

A step, a cancelled step or a stray letter leaves nothing selected, so no run of keys can reach a second one.
"""

from collections.abc import Awaitable, Callable, Iterable, Iterator
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content

from muretai_tui.chat import waiting
from muretai_tui.chat.conversations import contacts, conversations
from muretai_tui.chat.model import Conversation, Deal, Decision, JoinRequest, Proposal
from muretai_tui.chat.rooms import rooms
from muretai_tui.errors import Refused
from muretai_tui.ui.dialogs import endings
from muretai_tui.ui.dialogs.kit.dialog import Hint, show
from muretai_tui.ui.dialogs.kit.drawing import NEW_LINE, Drawn, clicked
from muretai_tui.ui.dialogs.kit.lists import ListDialog, ListItem
from muretai_tui.ui.dialogs.links import choose_link
from muretai_tui.ui.keys.keymap import Keymap
from muretai_tui.ui.keys.table import key_name
from muretai_tui.ui.proposals import approval, card, terms
from muretai_tui.ui.proposals.actions import (
    APPROVE,
    COMPARE,
    DEAL,
    NEXT_OPTION,
    OPTION,
    PREVIOUS_OPTION,
    PROPOSAL_ACTIONS,
    after_dialog,
    hinted,
)
from muretai_tui.ui.proposals.countdown import Countdown
from muretai_tui.ui.proposals.deals import show_deal
from muretai_tui.ui.proposals.deciding import Deciding
from muretai_tui.ui.session import Session
from muretai_tui.ui.style.look import GOOD, MUTED, WARNING, Look, styled
from muretai_tui.ui.waiting import decisions
from muretai_tui.ui.waiting.decided import choose_decided
from muretai_tui.wire.coordination import Option

_EMPTY = "Nothing waits for you. Proposals, deals and requests come here when they need you."
_NARROWEST = 20
_CHOOSING = (OPTION, NEXT_OPTION, PREVIOUS_OPTION)  # They share one hint.


class _Waiting(Deciding[Decision], ListDialog[Decision, Decision]):
    """The list of decisions, with the selected one in full beneath it."""

    click_chooses = False

    def __init__(self, session: Session, keymap: Keymap) -> None:
        super().__init__("Waiting", "tall waiting side")
        self._approval = approval.Approval(session, self._approval_ended)
        self.keymap = keymap
        self._acceptance = Countdown()  # For a request, as `_approval` is for a proposal.
        self._seen: Proposal | None = None  # The selected proposal, as it was when the user selected it.
        self._must_look = False  # The offer changed under the key, so pressing it again takes a pause.
        self.option = 0
        self._expanded = False
        self._look = Look(ascii=session.chat.config.ascii, keys=keymap.hints())
        self._detail = Drawn(self._draw_detail)
        self._pane = VerticalScroll(self._detail, id="detail", can_focus=False)

    def body(self) -> ComposeResult:
        yield from super().body()
        yield self._pane

    def on_mount(self) -> None:
        self.set_interval(20, partial(self.perform, self.reload))  # For the countdowns.
        self.watch(self._pane, "show_vertical_scrollbar", self.refresh_hints, init=False)

    def on_resize(self) -> None:
        self.call_after_refresh(self.perform, self.reload)

    def proposal(self) -> Proposal | None:
        subject = self.rows.selected.subject if self.rows.selected else None
        return subject if isinstance(subject, Proposal) else None

    def reload(self) -> None:
        opening = not self.filled
        shown = self.proposal()
        listed = waiting.decisions(self.session.chat)
        self.set_class(bool(listed), "tall")
        width = max(_NARROWEST, self.scroller.size.width - 4)  # Less the list's padding and scrollbar.
        rows = (
            ListItem(decisions.identity(it), it, decisions.summary(it, width, self._look)) for it in listed
        )
        self.fill(rows, _EMPTY)
        self._pane.display = bool(listed)
        if opening:
            self.moved()
        now = self.proposal()
        if shown and now and not approval.same_offer(shown, now):
            self._highlight(card.first_option(now))
            self.say("The offer changed. This is how it stands now.", WARNING)
        elif self.rows.selected is None and self.call_off():
            self.say("That was settled meanwhile, so nothing was sent.", WARNING)
        self._detail.redraw()

    def moved(self) -> None:
        self._seen = self.proposal()
        self._expanded = False
        self.say()
        self._pane.scroll_home(animate=False)
        self._highlight(card.first_option(self._seen) if self._seen else 0)

    def _highlight(self, option: int) -> None:
        self.option = option
        self._detail.redraw()

    def turn_to(self, option: int) -> None:
        self._highlight(option)
        self.call_after_refresh(self._reveal_option)

    def _option_rows(self, option: int) -> range:
        proposal = self.proposal()
        width = self._detail.size.width
        return card.option_rows(self._card(proposal, width), option) if proposal else range(0)

    def _reveal_option(self) -> None:
        if rows := self._option_rows(self.option):
            self._pane.scroll_to(y=min(rows.start, rows.stop - self._pane.size.height), animate=False)

    def shows_all_terms(self, proposal: Proposal) -> bool:
        """Whether all of the offer but the options that are not at stake is on screen."""
        settled = card.settled_choice(proposal)
        rows = self._option_rows(card.first_option(proposal) if settled else self.option)
        goes_on = any(terms.below_the_options(proposal, self._detail.size.width, self._look, expanded=False))
        end = rows.stop if rows and not goes_on else self._detail.size.height
        in_view = self._pane.scroll_y == 0 and end <= self._pane.size.height
        return in_view and not card.hides_terms(proposal, self.option)

    def let_go(self) -> None:
        self.rows.deselect()
        self._detail.redraw()
        self.refresh_hints()

    def _card(self, proposal: Proposal, width: int) -> list[Content]:
        return card.card_lines(proposal, width, self._look, option=self.option, expanded=self._expanded)

    def _draw_detail(self, width: int) -> Content:
        if proposal := self.proposal():
            return NEW_LINE.join(self._card(proposal, width))
        if self.rows.selected:
            return decisions.details(self.session.chat, self.rows.selected, width, self._look)
        return styled(f"Press {self._look.keys['down']} to select one.", MUTED)

    def _pair(self, one: str, other: str, label: str) -> Hint:
        keys = self.keymap.keys
        return Hint(" ".join([*keys[one][:1], *keys[other][:1]]), label)

    def hints(self) -> Iterable[Hint]:
        if decision := self.rows.selected:
            yield from self._steps(decision)
            yield self.hint_for("go-to-it", "go to it", partial(self.finish, decision))
        if self._pane.show_vertical_scrollbar:
            yield self.hint_for("page-down", "more", partial(self._pane.scroll_page_down, animate=False))
        if len(self.rows.rows) > (1 if decision else 0):
            yield self._pair("up", "down", "move")
        yield Hint("tab", "Decided", self._show_decided)

    async def _show_decided(self) -> None:
        if proposal := await choose_decided(self.session, beside_waiting=True):
            self.finish(Decision(conversations.get(self.session.chat, proposal.conversation), proposal))

    def _steps(self, decision: Decision) -> Iterator[Hint]:
        session, subject, key = self.session, decision.subject, decision.conversation.key

        def asking(name: str, label: str, dialog: Callable[[], Awaitable[object]]) -> Hint:
            return self.hint_for(name, label, lambda: after_dialog(dialog(), self.let_go))

        def accepting(label: str, what: str, write: Callable[[], Awaitable[object]]) -> Hint:
            return self.hint_for("approve", label, partial(self._accept_soon, what, write))

        match subject:
            case Proposal():
                yield from self._proposal_steps(subject)
            case Deal():
                yield asking("deal", "read and sign", partial(show_deal, session, subject))
            case JoinRequest():
                admit = partial(session.run, rooms.admit, key, subject.did)
                yield accepting("admit", f"Admitting {subject.name}", admit)
                yield asking("decline", "refuse", partial(endings.refuse, session, subject))
            case Conversation():
                accept = partial(session.run, contacts.accept, key)
                yield accepting("accept", f"Accepting {subject.label}", accept)
                yield asking("decline", "decline", partial(endings.decline, session, subject))
                yield asking("block-sender", "block", partial(endings.block, session, subject))

    def _proposal_steps(self, proposal: Proposal) -> Iterator[Hint]:
        labels = hinted(proposal, PROPOSAL_ACTIONS)
        for action in PROPOSAL_ACTIONS:
            if action is DEAL and (refs := card.references(proposal)):
                yield self.hint_for("open", "references", partial(choose_link, self.session, refs))
            label = labels.get(action)
            if label and action is OPTION:
                yield self._pair(PREVIOUS_OPTION.name, NEXT_OPTION.name, label)
            elif label and action not in _CHOOSING:
                run = partial(action.run, _InWaiting(self, proposal), "")
                yield self.hint_for(action.name, label, run, weighty=action is APPROVE and self._must_look)

    def check_unchanged(self, proposal: Proposal) -> None:
        """Refuses if this is not the offer that the user selected."""
        if not (self._seen and approval.same_offer(self._seen, proposal)):
            self._seen = proposal
            self._must_look = True
            self.pause()
            raise Refused(approval.what_changed(proposal))

    def start_approval(self, proposal: Proposal, choice: Option | None) -> None:
        self._approval.start(proposal, choice)
        self.announce(card.approving_words(proposal, choice))

    def _approval_ended(self, sent: bool) -> None:
        if self.is_attached:
            self.say("Sent." if sent else "", GOOD)
            if sent:
                self.let_go()

    def _accept_soon(self, what: str, write: Callable[[], Awaitable[object]]) -> None:
        def accept() -> None:
            self.say("Done.", GOOD)
            self.let_go()
            self.perform(write)

        self._acceptance.start(accept)
        self.announce(f"{what} in 2 seconds")

    def call_off(self) -> bool:
        if stopped := any([self._acceptance.cancel(), self._approval.cancel()]):
            self.let_go()
        return stopped

    def other_key(self, event: events.Key) -> None:
        key = key_name(event)
        proposal = self.proposal()
        action = self.keymap.action_for(key, "waiting")
        name = action.name if action else None
        choosing = next((each for each in _CHOOSING if each.name == name), None)
        if action and choosing and proposal and proposal.offer.options:
            argument = self.keymap.argument_for(action, key)
            try:
                choosing.run(_InWaiting(self, proposal), argument)
            except Refused:  # A digit that is no option's is a stray key.
                self.let_go()
        elif name == COMPARE.name and proposal and COMPARE.label(proposal):  # Enter's hint stands for it.
            self.perform(partial(COMPARE.run, _InWaiting(self, proposal), ""))
        elif name == "expand" and proposal:
            self._expanded = not self._expanded
            self._detail.redraw()
        elif name == "page-up":
            self._pane.scroll_page_up(animate=False)
        elif name in ("up", "down"):
            self.move(f"cursor_{name}")
        elif key == "enter" and self.rows.selected:
            self.finish(self.rows.selected)
        elif name in ("approve", "decline") and self.rows.rows and not self.rows.selected:
            self.say(f"Nothing is selected. Press {self._look.keys['down']} first.", WARNING)
        elif event.is_printable:
            self.let_go()
        else:
            super().other_key(event)

    def on_click(self, event: events.Click) -> None:
        if number := clicked(event, "option"):
            self._highlight(number - 1)
        elif event.style.meta.get("action") == "expand":
            self._expanded = True
            self._detail.redraw()


class _InWaiting:
    """A `SelectedProposal` in this dialog."""

    def __init__(self, dialog: _Waiting, proposal: Proposal) -> None:
        self.session = dialog.session
        self.keymap = dialog.keymap
        self._dialog = dialog
        self._proposal = proposal

    @property
    def option(self) -> int:
        return self._dialog.option

    def as_shown(self) -> Proposal:
        return self._proposal

    def as_selected(self) -> Proposal:
        self._dialog.check_unchanged(self._proposal)
        return self._proposal

    def shows_all_terms(self, proposal: Proposal) -> bool:
        return self._dialog.shows_all_terms(proposal)

    def highlight(self, proposal: Proposal, option: int) -> None:
        if approval.same_offer(proposal, self._dialog.proposal()):
            self._dialog.turn_to(option)

    def start_approval(self, proposal: Proposal, choice: Option | None) -> None:
        self._dialog.start_approval(proposal, choice)

    def after_step(self) -> None:
        self._dialog.let_go()

    def after_form(self) -> None:
        """Leaves the proposal selected, since a review is often followed by a step."""


async def show_waiting(session: Session, keymap: Keymap) -> None:
    if decision := await show(session, _Waiting(session, keymap)):
        subject = decision.subject
        session.open(decision.conversation.key, subject.seq if isinstance(subject, Proposal) else None)
