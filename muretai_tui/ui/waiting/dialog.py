"""Everything that needs a decision, decided in place.

A step, a cancelled step or a stray letter leaves nothing selected, so no run of keys can reach a second one.
"""

from collections.abc import Awaitable, Callable, Iterable, Iterator
from functools import partial

from textual import events, on
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.timer import Timer

from muretai_tui.chat import waiting
from muretai_tui.chat.conversations import contacts
from muretai_tui.chat.model import Deal, Decision, JoinRequest, Proposal
from muretai_tui.chat.rooms import rooms
from muretai_tui.errors import Refused
from muretai_tui.ui.dialogs import endings
from muretai_tui.ui.dialogs.kit.dialog import Hint, show
from muretai_tui.ui.dialogs.kit.drawing import NEW_LINE, Drawn, clicked
from muretai_tui.ui.dialogs.kit.lists import ListDialog, ListItem
from muretai_tui.ui.dialogs.links import choose_link
from muretai_tui.ui.proposals import approval, card
from muretai_tui.ui.proposals.compare import compare
from muretai_tui.ui.proposals.deals import offer_deal, show_deal
from muretai_tui.ui.proposals.offers import write_counter
from muretai_tui.ui.proposals.reviews import review
from muretai_tui.ui.proposals.steps import take_step
from muretai_tui.ui.session import Session
from muretai_tui.ui.style.look import GOOD, MUTED, WARNING, Look, styled
from muretai_tui.ui.waiting import decisions

Step = Callable[[], Awaitable[object]]

_EMPTY = "Nothing waits for you. Proposals, deals and requests come here when they need you."
_NARROWEST = 20


class _Waiting(ListDialog[Decision, Decision]):
    click_chooses = False

    def __init__(self, session: Session) -> None:
        super().__init__("Waiting", "tall waiting")
        self._session = session
        self._approval = approval.Approval(session, self._approval_ended)
        self._acceptance: Timer | None = None
        self._seen: Proposal | None = None  # The selected proposal, as it was when the user selected it.
        self._must_look = False  # The offer changed under the key, so pressing it again takes a pause.
        self._option = 0
        self._expanded = False
        self._look = Look(ascii=session.chat.config.ascii, keys={"expand": "e", "next-option": "right"})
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

    def _proposal(self) -> Proposal | None:
        subject = self.rows.selected and self.rows.selected.subject
        return subject if isinstance(subject, Proposal) else None

    def reload(self) -> None:
        opening, shown = not self.filled, self._proposal()
        listed = waiting.decisions(self._session.chat)
        self.set_class(bool(listed), "tall")
        width = max(_NARROWEST, self.scroller.size.width - 4)  # Less the list's padding and scrollbar.
        rows = (
            ListItem(decisions.identity(it), it, decisions.summary(it, width, self._look)) for it in listed
        )
        self.fill(rows, _EMPTY)
        self._pane.display = bool(listed)
        if opening:
            self.moved()
        now = self._proposal()
        if shown and now and not approval.same_offer(shown, now):
            self._highlight(card.first_option(now))
            self.say("The offer changed. This is how it stands now.", WARNING)
        elif self.rows.selected is None and self._stop():
            self.say("That was settled meanwhile, so nothing was sent.", WARNING)
        self._detail.redraw()

    def moved(self) -> None:
        self._seen, self._expanded = self._proposal(), False
        self.say()
        self._pane.scroll_home(animate=False)
        self._highlight(card.first_option(self._seen) if self._seen else 0)

    def _highlight(self, option: int) -> None:
        self._option = option
        self._detail.redraw()

    def _turn_to(self, option: int) -> None:
        self._highlight(option)
        self.call_after_refresh(self._reveal_option)

    def _option_rows(self, option: int) -> range:
        proposal, width = self._proposal(), self._detail.size.width
        return card.option_rows(self._card(proposal, width), option) if proposal else range(0)

    def _reveal_option(self) -> None:
        if rows := self._option_rows(self._option):
            self._pane.scroll_to(y=min(rows.start, rows.stop - self._pane.size.height), animate=False)

    def _terms_in_view(self, proposal: Proposal) -> bool:
        """Whether the goal, the brief and the whole of the option at stake are on screen."""
        settled = card.settled_choice(proposal)
        rows = self._option_rows(card.first_option(proposal) if settled else self._option)
        end = rows.stop if rows else self._detail.size.height
        in_view = self._pane.scroll_y == 0 and end <= self._pane.size.height
        return in_view and not card.hides_terms(proposal, self._option)

    def _let_go(self) -> None:
        self.rows.deselect()
        self._detail.redraw()
        self.refresh_hints()

    def _card(self, proposal: Proposal, width: int) -> list[Content]:
        return card.card_lines(proposal, width, self._look, option=self._option, expanded=self._expanded)

    def _draw_detail(self, width: int) -> Content:
        if proposal := self._proposal():
            return NEW_LINE.join(self._card(proposal, width))
        if self.rows.selected:
            return decisions.details(self._session.chat, self.rows.selected, width)
        return styled(f"Press {self._session.glyph('down')} to select one.", MUTED)

    def hints(self) -> Iterable[Hint]:
        if decision := self.rows.selected:
            yield from self._steps(decision)
            yield Hint("g", "go to it", partial(self.finish, decision))
        if self._pane.show_vertical_scrollbar:
            yield Hint("pagedown", "more", partial(self._pane.scroll_page_down, animate=False))
        if len(self.rows.rows) > bool(decision):
            yield Hint("up down", "move")

    def _steps(self, decision: Decision) -> Iterator[Hint]:
        session, subject, key = self._session, decision.subject, decision.conversation.key
        if isinstance(subject, Proposal):
            yield from self._proposal_steps(subject)
        elif isinstance(subject, Deal):
            yield Hint("s", "read and sign", partial(self._ask, partial(show_deal, session, subject)))
        elif isinstance(subject, JoinRequest):
            admit = partial(session.run, rooms.admit, key, subject.did)
            yield Hint("a", "admit", partial(self._accept_soon, f"Admitting {subject.name}", admit))
            yield Hint("d", "refuse", partial(self._ask, partial(endings.refuse, session, subject)))
        else:
            accept = partial(session.run, contacts.accept, key)
            yield Hint("a", "accept", partial(self._accept_soon, f"Accepting {subject.label}", accept))
            yield Hint("d", "decline", partial(self._ask, partial(endings.decline, session, subject)))
            yield Hint("b", "block", partial(self._ask, partial(endings.block, session, subject)))

    def _proposal_steps(self, proposal: Proposal) -> Iterator[Hint]:
        session = self._session
        if proposal.next:
            yield Hint("a", proposal.next.verb, partial(self._next_step, proposal), weighty=self._must_look)
        if proposal.counter:
            yield Hint("c", "counter", partial(write_counter, session, proposal))
        if proposal.cancel:
            yield Hint(
                "d", proposal.cancel.verb, partial(self._ask, partial(take_step, session, proposal.cancel))
            )
        if len(proposal.offer.options) > 1:
            yield Hint("left right", "option")
            yield Hint("enter", "compare", partial(self._compare, proposal))
        if card.can_review(proposal):
            yield Hint("v", "review", partial(review, session, proposal, self._option))
        if refs := card.references(proposal):
            yield Hint("o", "references", partial(choose_link, session, refs))
        if verb := card.deal_verb(proposal):
            yield Hint("s", verb, partial(self._ask, partial(self._deal, proposal)))

    def _deal(self, proposal: Proposal) -> Awaitable[None]:
        if proposal.deal:
            return show_deal(self._session, proposal.deal)
        return offer_deal(self._session, proposal.conversation, proposal)

    async def _ask(self, step: Step) -> None:
        try:
            await step()
        finally:
            self._let_go()

    async def _compare(self, proposal: Proposal) -> None:
        option = await compare(self._session, proposal, self._option)
        if option is not None and approval.same_offer(proposal, self._proposal()):
            self._turn_to(option)

    def _next_step(self, proposal: Proposal) -> Awaitable[None] | None:
        move, choice = proposal.next, card.choice_of(proposal, self._option)
        if not (move and self._seen and approval.same_offer(self._seen, proposal)):
            self._seen = proposal
            self._must_look = True
            self.pause()
            raise Refused(approval.CHANGED)
        if not approval.takes_one_key(move) or not self._terms_in_view(proposal):
            return self._ask(partial(take_step, self._session, move, choice))
        self._approval.start(self._seen, choice)
        verb = "Approving" if move.type == "accept" else "Confirming"
        self._announce(f'{verb} "{(choice.label if choice else move.offer.goal)[:80]}"')
        return None

    def _announce(self, what: str) -> None:
        self.say(f"{what} in 2 seconds. Any key cancels.", f"bold {WARNING}")

    def _approval_ended(self, sent: bool) -> None:
        if self.is_attached:
            self.say("Sent." if sent else "", GOOD)
            if sent:
                self._let_go()

    def _accept_soon(self, what: str, write: Step) -> None:
        def accept() -> None:
            self._acceptance = None
            self.say("Done.", GOOD)
            self._let_go()
            self.perform(write)

        self._acceptance = self.set_timer(approval.SECONDS, accept)
        self._announce(what)

    def _stop(self) -> bool:
        """Cancels what is about to be sent, and says whether there was anything."""
        timer, self._acceptance = self._acceptance, None
        if timer:
            timer.stop()
        return self._approval.cancel() or timer is not None

    def _interrupt(self) -> bool:
        if stopped := self._stop():
            self.say("Cancelled. Nothing was sent.")
            self._let_go()
        return stopped

    def press(self, event: events.Key) -> None:
        if self._interrupt():
            event.stop()
        else:
            super().press(event)

    def other_key(self, event: events.Key) -> None:
        proposal = self._proposal()
        options = len(proposal.offer.options) if proposal else 0
        if event.key in ("left", "right") and options:
            self._turn_to((self._option + (1 if event.key == "right" else -1)) % options)
        elif event.key in set("123456789"[:options]):
            self._turn_to(int(event.key) - 1)
        elif event.key == "e" and proposal:
            self._expanded = not self._expanded
            self._detail.redraw()
        elif event.key == "enter" and self.rows.selected:
            self.finish(self.rows.selected)
        elif event.key == "pageup":
            self._pane.scroll_page_up(animate=False)
        elif event.is_printable and event.key not in ("j", "k"):
            self._let_go()
        else:
            super().other_key(event)

    def on_click(self, event: events.Click) -> None:
        if self._interrupt():
            event.prevent_default()
        elif number := clicked(event, "option"):
            self._highlight(number - 1)
        elif event.style.meta.get("action") == "expand":
            self._expanded = True
            self._detail.redraw()

    @on(events.Paste)
    @on(events.ScreenSuspend)
    @on(events.Unmount)
    def _on_distraction(self) -> None:
        self._interrupt()


async def show_waiting(session: Session) -> None:
    if decision := await show(session, _Waiting(session)):
        subject = decision.subject
        session.open(decision.conversation.key, subject.offer.seq if isinstance(subject, Proposal) else None)
