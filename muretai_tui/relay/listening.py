"""`/listen` and `/ack`: tokens, epochs, and the polls that are parked until mail comes."""

import asyncio
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Annotated

import msgspec
from starlette.requests import Request
from starlette.responses import Response

from muretai_tui.relay.replies import Rejection, read_json, reply
from muretai_tui.relay.settings import Settings
from muretai_tui.relay.storage.epochs import EPOCH_DIGITS, Epochs
from muretai_tui.relay.storage.mail import Mail
from muretai_tui.relay.tokens import authenticate
from muretai_tui.wire.canonical import Object
from muretai_tui.wire.deposit import listen_payload

_ACKED_AT_ONCE = 10_000


class _Ack(msgspec.Struct):
    did: str
    seqs: Annotated[
        list[Annotated[int, msgspec.Meta(ge=0, le=2**63 - 1)]], msgspec.Meta(max_length=_ACKED_AT_ONCE)
    ]


class Listeners:
    def __init__(self, mail: Mail, epochs: Epochs, origins: Sequence[str], settings: Settings) -> None:
        self._mail = mail
        self._origins = origins
        self._settings = settings
        self._epochs = epochs
        self._polls: dict[str, set[asyncio.Event]] = {}
        self._parked_count = 0
        self._closed = False

    async def listen(self, request: Request) -> Response:
        did = authenticate(request, request.query_params.get("did"), self._origins, listen_payload)
        epoch = _read_epoch(request)
        wait = _read_wait(request, self._settings.listen_seconds)
        with self._watching(did) as news:  # From before the first look, or mail could come unseen after it.
            messages = await self._collect(did, epoch)
            if not messages and wait:
                messages = await self._park(request, did, epoch, wait, news)
        return reply(request, {"messages": messages})

    async def acknowledge(self, request: Request) -> Response:
        try:
            ack = msgspec.convert(await read_json(request, self._settings), _Ack)
        except (msgspec.ValidationError, UnicodeError) as error:
            raise Rejection(400, f"The acknowledgement is malformed: {error}") from error
        did = authenticate(request, ack.did, self._origins, listen_payload)
        return reply(request, {"acked": await self._mail.remove(did, ack.seqs)})

    def wake(self, did: str | None) -> None:
        """Make the polls for a DID look again, or with None all polls."""
        for polls in self._polls.values() if did is None else [self._polls.get(did, set())]:
            for news in polls:
                news.set()

    def close(self) -> None:
        """Answer every parked poll now, and park no more."""
        self._closed = True
        self.wake(None)

    @contextmanager
    def _watching(self, did: str) -> Iterator[asyncio.Event]:
        news = asyncio.Event()
        polls = self._polls.setdefault(did, set())
        polls.add(news)
        try:
            yield news
        finally:
            polls.remove(news)
            if not polls:
                del self._polls[did]

    async def _collect(self, did: str, epoch: int) -> list[Object]:
        if await self._epochs.claim(did, epoch):
            self.wake(did)
        return await self._mail.waiting(did)

    async def _park(
        self, request: Request, did: str, epoch: int, seconds: float, news: asyncio.Event
    ) -> list[Object]:
        if self._parked_count >= self._settings.parked_polls:
            raise Rejection(503, "The relay has as many listeners as it may.", retry_after=5)
        self._parked_count += 1
        ending = asyncio.create_task(_wake_at_end(request, seconds, news))
        messages: list[Object] = []
        try:
            # News may be of mail that has been taken since, or of this poll's own epoch.
            while not (messages or self._closed):
                await news.wait()
                news.clear()
                if not self._closed:
                    messages = await self._collect(did, epoch)
                if ending.done():
                    break
            return messages
        finally:
            ending.cancel()
            self._parked_count -= 1


async def _wake_at_end(request: Request, seconds: float, news: asyncio.Event) -> None:
    """A poll ends when its time is up, or its client hangs up."""
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            # A poll has no body. One that goes on sending is answered at once, rather than read.
            message = await request.receive()
            while message["type"] == "http.request" and not message.get("body"):
                message = await request.receive()
    news.set()


def _read_epoch(request: Request) -> int:
    epoch = request.query_params.get("epoch") or "0"
    if not re.fullmatch(f"[0-9]{{1,{EPOCH_DIGITS}}}", epoch):
        raise Rejection(400, "`epoch` is a decimal integer: the listener's start in nanoseconds.")
    return int(epoch)


def _read_wait(request: Request, longest: float) -> float:
    with suppress(ValueError):
        seconds = float(request.query_params.get("wait") or longest)
        if seconds >= 0:
            return min(seconds, longest)
    raise Rejection(400, "`wait` is a number of seconds, from 0.")
