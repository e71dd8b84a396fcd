"""`/listen` and `/ack`: tokens, epochs, and the polls that are parked until mail comes."""

import asyncio
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated

import msgspec
from starlette.requests import Request
from starlette.responses import Response

from muretai_tui import clock
from muretai_tui.relay.mail import Mail
from muretai_tui.relay.recent import Recent
from muretai_tui.relay.replies import Rejection, read_json, reply
from muretai_tui.relay.settings import Settings
from muretai_tui.relay.tokens import authenticate
from muretai_tui.wire.deposit import listen_payload

_EPOCH_SECONDS = 60
_ACKED_AT_ONCE = 10_000


class _Ack(msgspec.Struct):
    did: str
    seqs: Annotated[
        list[Annotated[int, msgspec.Meta(ge=0, le=2**63 - 1)]], msgspec.Meta(max_length=_ACKED_AT_ONCE)
    ]


class Listeners:
    def __init__(self, mail: Mail, origins: Sequence[str], settings: Settings) -> None:
        self._mail = mail
        self._origins = origins
        self._settings = settings
        self._epochs: Recent[tuple[int, float]] = Recent(settings.remembered)
        self._parked: dict[str, set[asyncio.Event]] = {}
        self._parked_count = 0
        self._closed = False

    async def listen(self, request: Request) -> Response:
        did = authenticate(request, request.query_params.get("did"), self._origins, listen_payload)
        epoch = _read_epoch(request)
        wait = _read_wait(request, self._settings.listen_seconds)
        self._claim(did, epoch)
        messages = self._mail.waiting(did)
        if not messages and wait and not self._closed:
            await self._park(request, did, wait)
            self._claim(did, epoch)
            messages = self._mail.waiting(did)
        return reply(request, {"messages": messages})

    async def acknowledge(self, request: Request) -> Response:
        try:
            ack = msgspec.convert(await read_json(request, self._settings), _Ack)
        except (msgspec.ValidationError, UnicodeError) as error:
            raise Rejection(400, f"The acknowledgement is malformed: {error}") from error
        did = authenticate(request, ack.did, self._origins, listen_payload)
        return reply(request, {"acked": await self._mail.remove(did, ack.seqs)})

    def wake(self, did: str) -> None:
        for poll in self._parked.get(did, ()):
            poll.set()

    def close(self) -> None:
        """Answer every parked poll now, and park no more."""
        self._closed = True
        for did in self._parked:
            self.wake(did)

    def _claim(self, did: str, epoch: int) -> None:
        now = clock.now()
        latest, seen = self._epochs.get(did, (epoch, now))
        if epoch < latest and abs(now - seen) < _EPOCH_SECONDS:
            raise Rejection(409, "A newer listener has taken over this mailbox.")
        self._epochs.put(did, (epoch, now))
        if epoch != latest:
            self.wake(did)

    async def _park(self, request: Request, did: str, seconds: float) -> None:
        if self._parked_count >= self._settings.parked_polls:
            raise Rejection(503, "The relay has as many listeners as it may.", retry_after=5)
        poll = asyncio.Event()
        polls = self._parked.setdefault(did, set())
        polls.add(poll)
        self._parked_count += 1
        watcher = asyncio.create_task(_wake_on_hang_up(request, poll))
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await poll.wait()
        finally:
            watcher.cancel()
            self._parked_count -= 1
            polls.remove(poll)
            if not polls:
                del self._parked[did]


async def _wake_on_hang_up(request: Request, poll: asyncio.Event) -> None:
    # A poll has no body. One that goes on sending is answered at once, rather than read.
    message = await request.receive()
    while message["type"] == "http.request" and not message.get("body"):
        message = await request.receive()
    poll.set()


def _read_epoch(request: Request) -> int:
    epoch = request.query_params.get("epoch") or "0"
    if not re.fullmatch("[0-9]{1,32}", epoch):
        raise Rejection(400, "`epoch` is a decimal integer: the listener's start in nanoseconds.")
    return int(epoch)


def _read_wait(request: Request, longest: float) -> float:
    with suppress(ValueError):
        seconds = float(request.query_params.get("wait") or longest)
        if seconds >= 0:
            return min(seconds, longest)
    raise Rejection(400, "`wait` is a number of seconds, from 0.")
