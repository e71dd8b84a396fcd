"""The one-key approval: it waits two seconds, any key cancels it, and it is of exactly what was shown."""

import asyncio
from collections.abc import Callable

from muretai_tui.chat import answers, proposals
from muretai_tui.chat.model import Move, OfferChanged, Proposal, Turn
from muretai_tui.chat.session import Chat
from muretai_tui.errors import Refused
from muretai_tui.ui.session import Session
from muretai_tui.wire.coordination import Option

SECONDS = 2.0
CHANGED = "The offer changed, so nothing was sent. Here is how it stands now."


def takes_one_key(move: Move) -> bool:
    """Every other step asks for Enter."""
    return move.type in ("accept", "confirm") and not move.on_hosts_word


def same_offer(seen: Proposal, now: Proposal | None) -> bool:
    return now is not None and (seen.offer_seqs, seen.next) == (now.offer_seqs, now.next)


class Approval:
    """Its owner calls `cancel` on any key or click. `on_end` is told whether the step was sent."""

    def __init__(self, session: Session, on_end: Callable[[bool], None]) -> None:
        self._session = session
        self._on_end = on_end
        self._timer: asyncio.TimerHandle | None = None

    @property
    def pending(self) -> bool:
        return self._timer is not None

    def start(self, seen: Proposal, choice: Option | None) -> None:
        """Takes `seen.next` in two seconds."""
        self.cancel()
        self._timer = asyncio.get_running_loop().call_later(SECONDS, self._time_is_up, seen, choice)

    def cancel(self) -> bool:
        """Whether there was anything to cancel."""
        timer, self._timer = self._timer, None
        if timer:
            timer.cancel()
        return timer is not None

    def _time_is_up(self, seen: Proposal, choice: Option | None) -> None:
        self._timer = None
        self._session.app.run_worker(self._send(seen, choice))

    async def _send(self, seen: Proposal, choice: Option | None) -> None:
        try:
            await self._session.run(_answer_if_unchanged, seen, choice)
        except Refused as refusal:
            self._session.tell(str(refusal), error=True)
            self._on_end(False)
        else:
            self._on_end(True)


def _answer_if_unchanged(chat: Chat, seen: Proposal, choice: Option | None) -> Turn:
    """Runs on the engine thread, so that no mail can come between the check and the answer."""
    offers = (each.offer_seqs for each in proposals.listing(chat, seen.conversation) if each.seq == seen.seq)
    if seen.next is None or next(offers, None) != seen.offer_seqs:
        raise OfferChanged(CHANGED)
    picked = choice.id if choice and seen.next.type == "accept" else None
    return answers.answer(chat, seen.next, choice=picked)
