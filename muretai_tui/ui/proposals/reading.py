"""An offer in the reader. It can be approved there, once its end has been on screen."""

from collections.abc import Iterable, Iterator
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.content import Content

from muretai_tui.chat.model import Move, Proposal
from muretai_tui.chat.proposals import proposals
from muretai_tui.errors import Refused
from muretai_tui.ui.dialogs.kit.dialog import Consent, Hint, show
from muretai_tui.ui.keys.keymap import Keymap
from muretai_tui.ui.keys.table import Outcome
from muretai_tui.ui.proposals import approval, card, terms
from muretai_tui.ui.proposals.card_options import option_lines
from muretai_tui.ui.proposals.deciding import Deciding
from muretai_tui.ui.proposals.steps import take_step
from muretai_tui.ui.reader.widget import Reader
from muretai_tui.ui.session import Session
from muretai_tui.ui.style.lines import Clicked
from muretai_tui.ui.style.look import MUTED, WARNING, Look, styled
from muretai_tui.wire.coordination import Option

OUT_OF_DATE = "The offer has changed, and this is the old one. Close this to see how it stands now."


class _Reading(Deciding[bool], Consent[bool]):
    """Shows the offer as it was on opening. Its result is True if a step was sent."""

    def __init__(self, session: Session, keymap: Keymap, proposal: Proposal, option: int) -> None:
        super().__init__("", "tall reader side")
        self.keymap = keymap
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
        return [Content(), *rest] if rest and seen.offer.brief else rest

    @property
    def _is_current(self) -> bool:
        return (
            approval.same_offer(self._standing, self._now) and self._seen.offer_seqs == self._now.offer_seqs
        )

    def reload(self) -> None:
        self._now = proposals.get(self.session.chat, self._seen.seq)
        self.frame.border_title = card.title(self._now, self._look)
        if not self._is_current:
            self.say(approval.what_changed(self._now, OUT_OF_DATE), WARNING)

    def on_reader_moved(self) -> None:
        self.frame.border_subtitle = styled(self._reader.position, MUTED)
        self.refresh_hints()

    def hints(self) -> Iterable[Hint]:
        reader = self._reader
        if not reader.at_end:
            yield Hint("space", "page", reader.page)
        if reader.has_files_to_jump_to:
            yield Hint("] [", "files")
        if self._is_current:
            yield from self._steps()

    def _steps(self) -> Iterator[Hint]:
        seen = self._seen
        if seen.next and seen.next.type == "accept" and len(seen.offer.options) > 1:
            yield Hint("left right", "option")
        if seen.next and self._reader.end_seen:
            yield self.hint_for("approve", seen.next.verb, self._approve, weighty=True)
        elif seen.next:
            yield self.hint_for("approve", f"{seen.next.verb}, once read", self._insist_on_reading)
        if cancel := self._now.cancel:
            yield self.hint_for("decline", cancel.verb, partial(self._ask_about, cancel))

    def _insist_on_reading(self) -> None:
        raise Refused("Read to the end first. Space turns the page.")

    def _approve(self) -> Outcome:
        move, choice = self._seen.next, card.choice_of(self._seen, self._option)
        if move and not approval.takes_one_key(self._now, move):
            return self._ask_about(move, choice)
        self._approval.start(self._seen, choice)
        self.announce(card.approving_words(self._seen, choice))
        return None

    async def _ask_about(self, move: Move, choice: Option | None = None) -> None:
        if await take_step(self.session, move, choice):
            self.finish(True)

    def _approval_ended(self, sent: bool) -> None:
        if sent:
            self.finish(True)
        elif self.is_attached:
            self.say("Nothing was sent.", WARNING)

    def call_off(self) -> bool:
        if cancelled := self._approval.cancel():
            self.pause()
        return cancelled

    def other_key(self, event: events.Key) -> None:
        match event.key:
            case "left" | "right":
                self._highlight(self._option + (1 if event.key == "right" else -1))
            case key if key in set("123456789"):
                self._highlight(int(key) - 1)
            case key if not self._reader.move_by_key(key):
                super().other_key(event)

    def on_clicked(self, clicked: Clicked) -> None:
        if clicked.action == "option":
            self._highlight(int(clicked.argument) - 1)

    def _highlight(self, option: int) -> None:
        if 0 <= option < len(self._seen.offer.options):
            self._option = option
            self._reader.redraw_parts()
            self.say(f"Option {option + 1}: {self._seen.offer.options[option].full_name[:200]}")


async def read(session: Session, keymap: Keymap, proposal: Proposal, option: int) -> bool:
    """Opens the reader, and returns whether the user took a step there."""
    return bool(await show(session, _Reading(session, keymap, proposal, option)))
