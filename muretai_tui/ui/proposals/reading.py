"""An offer in the reader. It can be approved there, once its end has been on screen."""

from collections.abc import Awaitable, Callable, Iterable, Iterator
from functools import partial

from textual import events, on
from textual.app import ComposeResult
from textual.content import Content

from muretai_tui.chat.model import Proposal
from muretai_tui.chat.proposals import proposals
from muretai_tui.errors import Refused
from muretai_tui.ui.dialogs.kit.dialog import Consent, Hint, show
from muretai_tui.ui.keys.keymap import Keymap
from muretai_tui.ui.keys.table import Outcome
from muretai_tui.ui.proposals import approval, card, terms
from muretai_tui.ui.proposals.card_options import option_lines
from muretai_tui.ui.proposals.steps import take_step
from muretai_tui.ui.reader.widget import Reader
from muretai_tui.ui.session import Session
from muretai_tui.ui.style.look import MUTED, WARNING, Look, styled


class _Reading(Consent[bool]):
    """It keeps the offer as it was on opening. Its result is True if a step was sent."""

    def __init__(self, session: Session, keymap: Keymap, proposal: Proposal, option: int) -> None:
        super().__init__("", "tall reader")
        self._session = session
        self._keymap = keymap
        self._seen = proposal
        self._option = option
        self._standing = self._now = proposals.get(session.chat, proposal.seq)
        self._look = Look(ascii=session.chat.config.ascii, keys=keymap.hints())
        self._approval = approval.Approval(session, self._approval_ended)
        self._reader = Reader(proposal.offer.brief or "", self._look, self._head, self._tail)

    def body(self) -> ComposeResult:
        yield self._reader

    def _head(self, width: int) -> list[Content]:
        return [*terms.above_the_body(self._seen, width, self._look, expanded=True), Content()]

    def _tail(self, width: int) -> list[Content]:
        seen, look = self._seen, self._look
        options = option_lines(seen, self._option, card.settled_choice(seen), width, look, expanded=True)
        rest = [*options, *terms.below_the_options(seen, width, look, expanded=True)]
        return [Content(), *rest] if rest else []

    @property
    def _is_current(self) -> bool:
        return (
            approval.same_offer(self._standing, self._now) and self._seen.offer_seqs == self._now.offer_seqs
        )

    def reload(self) -> None:
        self._now = proposals.get(self._session.chat, self._seen.seq)
        self.frame.border_title = card.title(self._now, self._look)
        if not self._is_current:
            self.say(approval.what_changed(self._now), WARNING)

    def on_reader_moved(self) -> None:
        self.frame.border_subtitle = styled(self._reader.position, MUTED)
        self.refresh_hints()

    def _hint(self, name: str, label: str, action: Callable[[], object], *, weighty: bool = False) -> Hint:
        first, *others = self._keymap.keys[name] or [""]
        return Hint(first, label, action, weighty, others)

    def hints(self) -> Iterable[Hint]:
        reader = self._reader
        if not reader.at_end:
            yield Hint("space", "page", reader.page)
        if len(reader.body.files) > 1:
            yield Hint("]", "next file", reader.next_file)
            yield Hint("[", "previous", reader.previous_file)
        if self._is_current:
            yield from self._steps()

    def _steps(self) -> Iterator[Hint]:
        seen = self._seen
        if seen.next and seen.next.type == "accept" and len(seen.offer.options) > 1:
            yield Hint("left right", "option")
        if seen.next and self._reader.end_seen:
            yield self._hint("approve", seen.next.verb, self._approve, weighty=True)
        elif seen.next:
            yield self._hint("approve", f"{seen.next.verb}, once read", self._insist_on_reading)
        if cancel := self._now.cancel:
            yield self._hint(
                "decline", cancel.verb, partial(self._finish_if, partial(take_step, self._session, cancel))
            )

    def _insist_on_reading(self) -> None:
        raise Refused("Read to the end first. Space turns the page.")

    def _approve(self) -> Outcome:
        move, choice = self._seen.next, card.choice_of(self._seen, self._option)
        if move and not approval.takes_one_key(self._now, move):
            return self._finish_if(partial(take_step, self._session, move, choice))
        self._approval.start(self._seen, choice)
        self.say(f"{card.approving_words(self._seen, choice)}. Any key cancels.", f"bold {WARNING}")
        return None

    async def _finish_if(self, step: Callable[[], Awaitable[bool]]) -> None:
        if await step():
            self.finish(True)

    def _approval_ended(self, sent: bool) -> None:
        if sent:
            self.finish(True)
        elif self.is_attached:
            self.say("Nothing was sent.", WARNING)

    def _interrupt(self) -> bool:
        if cancelled := self._approval.cancel():
            self.say("Cancelled. Nothing was sent.")
            self.pause()
        return cancelled

    def press(self, event: events.Key) -> None:
        if self._interrupt():
            event.stop()
        else:
            super().press(event)

    def other_key(self, event: events.Key) -> None:
        reader = self._reader
        match event.key:
            case "space" | "pagedown":
                reader.page()
            case "pageup" | "b":
                reader.page(-1)
            case "down" | "j":
                reader.move(1)
            case "up" | "k":
                reader.move(-1)
            case "home":
                reader.go_to(0)
            case "end":
                reader.go_to_end()
            case "left" | "right":
                self._highlight(self._option + (1 if event.key == "right" else -1))
            case key if key in set("123456789"):
                self._highlight(int(key) - 1)
            case _ if event.character not in ("[", "]"):
                super().other_key(event)

    def _highlight(self, option: int) -> None:
        if 0 <= option < len(self._seen.offer.options):
            self._option = option
            self._reader.redraw_parts()
            self.say(f"Option {option + 1}: {self._seen.offer.options[option].full_name[:200]}")

    def on_click(self, event: events.Click) -> None:
        if self._interrupt():
            event.prevent_default()

    @on(events.Paste)
    @on(events.ScreenSuspend)
    @on(events.Unmount)
    def _on_distraction(self) -> None:
        self._interrupt()


async def read(session: Session, keymap: Keymap, proposal: Proposal, option: int) -> bool:
    """Opens the reader, and returns whether the user took a step there."""
    return bool(await show(session, _Reading(session, keymap, proposal, option)))
