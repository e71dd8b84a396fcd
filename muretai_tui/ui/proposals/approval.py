"""The one-key approval: it waits two seconds, any key cancels it, and it is of exactly what was shown."""

from collections.abc import Callable
from contextlib import suppress

from muretai_tui import clock
from muretai_tui.chat.model import Move, OfferChanged, Proposal, Turn
from muretai_tui.chat.proposals import answers, proposals, wording
from muretai_tui.chat.session import Chat
from muretai_tui.errors import Refused
from muretai_tui.ui.proposals.countdown import Countdown
from muretai_tui.ui.session import Session
from muretai_tui.wire.coordination import Option

CHANGED = "The offer changed, so nothing was sent. Here is how it stands now."


def what_changed(now: Proposal | None, otherwise: str = CHANGED) -> str:
    if now and now.outcome:
        return f"{wording.how_it_ended(now)[:200]}, so nothing was sent."
    if now and now.ask and now.overdue:
        return "The deadline has passed, so nothing was sent."
    return otherwise


def takes_one_key(proposal: Proposal, move: Move) -> bool:
    """Whether the step may go after a countdown. Any other opens a dialog, and asks for Enter."""
    overdue = proposal.due is not None and proposal.due <= clock.now()
    return move.type in ("accept", "confirm") and not move.on_hosts_word and not overdue


def same_offer(seen: Proposal, now: Proposal | None) -> bool:
    return now is not None and (seen.offer_seqs, seen.next) == (now.offer_seqs, now.next)


class Approval:
    """Sends a proposal's next step after a countdown, unless the offer changes first.

    Its owner calls `cancel` on any key or click. `on_end` is told whether the step was sent.
    """

    def __init__(self, session: Session, on_end: Callable[[bool], None]) -> None:
        self._session = session
        self._on_end = on_end
        self._countdown = Countdown()

    @property
    def pending(self) -> bool:
        return self._countdown.running

    def start(self, seen: Proposal, choice: Option | None) -> None:
        """Starts the countdown, which sends the step `seen.next` in two seconds."""
        self.cancel()
        session = self._session
        before = _as_it_stands(session.chat, seen)
        self._countdown.start(lambda: self._time_is_up(seen, choice))

        def stop_if_changed(_: None) -> None:
            # At once, or the card would go on to say that the new offer is being approved.
            now = _as_it_stands(session.chat, seen)
            if not (before and same_offer(before, now)) and self.cancel():
                self._failed(what_changed(now))

        session.changed.subscribe(session.app, stop_if_changed, immediate=True)

    def cancel(self) -> bool:
        """Stops the countdown, and returns whether one was running."""
        if cancelled := self._countdown.cancel():
            self._session.changed.unsubscribe(self._session.app)
        return cancelled

    def _time_is_up(self, seen: Proposal, choice: Option | None) -> None:
        self._session.changed.unsubscribe(self._session.app)
        self._session.app.run_worker(self._send(seen, choice))

    async def _send(self, seen: Proposal, choice: Option | None) -> None:
        try:
            await self._session.run(_answer_if_unchanged, seen, choice)
        except Refused as refusal:
            self._failed(str(refusal))
        else:
            self._on_end(True)

    def _failed(self, reason: str) -> None:
        self._session.tell(reason, error=True)
        self._on_end(False)


def _as_it_stands(chat: Chat, seen: Proposal) -> Proposal | None:
    with suppress(Refused):
        return proposals.get(chat, seen.seq)
    return None


def _answer_if_unchanged(chat: Chat, seen: Proposal, choice: Option | None) -> Turn:
    """Sends the step `seen.next`, or raises OfferChanged if the offer is no longer the one that was seen.

    It runs on the engine thread, so that no mail can come between the check and the answer.
    """
    now = _as_it_stands(chat, seen)
    if seen.next is None or now is None or now.offer_seqs != seen.offer_seqs:
        raise OfferChanged(what_changed(now))
    return answers.answer(chat, seen.next, choice=choice)
