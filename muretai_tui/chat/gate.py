"""Asking, and waiting for the decision. Whatever goes wrong, the ask is not left approved."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from muretai_tui import clock
from muretai_tui.chat.client import Client
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.model import Proposal, Turn
from muretai_tui.chat.proposals import asking, proposals
from muretai_tui.chat.proposals.asking import Question
from muretai_tui.chat.turns import history
from muretai_tui.errors import Refused

T = TypeVar("T")

_CATCH_UP_SECONDS = 3
_HOST_SECONDS = 2  # Another's host need not answer a command.
_CONFIRM_SECONDS = 10  # How long after the deadline a confirm may still reach a relay.
_CLOCK_SECONDS = 1  # How often the wall clock is read: a machine that sleeps stops the loop's own.


class NotLetIn(Refused):
    """The time ran out before the conversation began, so nothing was asked."""


class Gate:
    """One ask. Any number may run at once, on one client or in several processes."""

    def __init__(self, client: Client, question: Question) -> None:
        asking.check(question)
        self.due = question.deadline()
        self._client = client
        self._chat = client.chat
        self._question = question
        self.asked: Turn | None = None  # As it was when it was written.

    @property
    def proposal(self) -> Proposal | None:
        """The ask as it stands, or None if there is none yet."""
        with suppress(Refused):
            return proposals.get(self._chat, self.asked.seq) if self.asked else None
        return None

    async def decide(self, key: int, on_asked: Callable[[Proposal], None] = lambda _: None) -> Proposal:
        """Ask in this conversation, and return the proposal once it has an outcome.

        If that is "approved", a relay has the confirm. Cancelling the task cancels the ask.
        """
        client = self._client
        await self._catch_up(key)
        async with client.running(quick=True):
            if not await self._until(key, lambda: self._is_let_in(key), self.due):
                note = conversations.get(self._chat, key).note or "The room's host has not said who is there."
                raise NotLetIn(f"The time ran out before anything could be asked. {note}")
            asked = self.asked = client.write(asking.open_ask, key, self._question, self.due)
            try:
                on_asked(proposals.get(self._chat, asked.seq))
                last = await self._see_through(asked)
            except BaseException:
                with suppress(Refused):
                    await self._hand_to_own_host(client.write(asking.cancel, asked.seq))
                raise
            await self._hand_to_own_host(last)
        return proposals.get(self._chat, asked.seq)

    async def _catch_up(self, key: int) -> None:
        """Take the waiting mail first: who is in a room, and under which name, may have changed."""
        if conversations.get(self._chat, key).kind == "room":
            with suppress(TimeoutError):
                async with asyncio.timeout(_CATCH_UP_SECONDS):  # Python 3.11's wait_for can lose a cancel.
                    await self._client.sync()

    def _is_let_in(self, key: int) -> bool:
        here = conversations.get(self._chat, key)
        return here.kind == "direct" or (here.status != "pending" and here.member_count > 0)

    async def _see_through(self, asked: Turn) -> Turn | None:
        """Wait for the answers, and take the author's steps. Returns the last of those."""
        client, key, seq = self._client, asked.conversation, asked.seq

        def state() -> str:
            self._refuse_if_failed(asked)
            return proposals.get(self._chat, seq).state

        while await self._until(key, lambda: state() != "open", self.due) and state() == "agreed":
            if ping := client.write(asking.ping_host, key):
                await client.wait_for(lambda: asking.is_answered(self._chat, ping), _HOST_SECONDS)
            await self._until(
                key, lambda: asking.mail_is_taken(self._chat, seq) or state() != "agreed", self.due
            )
            if confirm := client.write(asking.confirm, seq):
                await self._until(
                    key,
                    lambda: self._is_deposited(confirm) or self._is_opposed(),
                    self.due + _CONFIRM_SECONDS,
                )
                if self._is_deposited(confirm) and state() == "confirmed":
                    return client.write(asking.complete, seq)
                break
        return client.write(asking.cancel, seq, expired=clock.now() >= self.due)

    def _refuse_if_failed(self, sent: Turn) -> Turn:
        turn = history.turn(self._chat, sent.seq)
        if turn.delivery == "failed":
            raise Refused(f"It was not delivered. {turn.note}")
        return turn

    def _is_deposited(self, confirm: Turn) -> bool:
        turn = self._refuse_if_failed(confirm)
        return turn.deposited or turn.delivery == "received"

    def _is_opposed(self) -> bool:
        """Whether a decline has come. It still counts as long as no relay has the confirm."""
        proposal = self.proposal
        return proposal is None or any(event.verb == "decline" for event in proposal.events)

    async def _until(self, key: int, find: Callable[[], T | None], moment: float) -> T | None:
        """Wait for what `find` gives, until `moment` at most. Raises Refused once no answer can come."""

        def look() -> T | None:
            here = conversations.get(self._chat, key)
            if here.status == "closed":
                raise Refused(f"{here.label} is closed. {here.note or ''}".strip())
            if self._client.connection.state == "elsewhere":
                raise Refused(f"{self._client.connection.detail} The answer would go there.")
            return find()

        while (left := moment - clock.now()) > 0:
            if found := await self._client.wait_for(look, min(left, _CLOCK_SECONDS)):
                return found
        return None

    async def _hand_to_own_host(self, last: Turn | None) -> None:
        """If the room is hosted here, wait until the last step is passed on: no other process may do it."""
        here = conversations.get(self._chat, last.conversation) if last else None
        if last and here and here.hosting and here.room_type and here.room_type.host_can_read:

            def is_over() -> bool:
                taken = history.turn(self._chat, last.seq).delivery not in ("queued", "sent")
                return taken or self._client.connection.state == "offline"

            await self._client.wait_for(is_over, _CATCH_UP_SECONDS)
