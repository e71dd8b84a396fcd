"""Helpers for the commands that run until they are stopped."""

import asyncio
import logging
import signal
from collections.abc import Awaitable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from muretai_tui import garbage
from muretai_tui.chat.client import Client
from muretai_tui.chat.model import Connection
from muretai_tui.errors import Refused

log = logging.getLogger(__name__)

STOPS = (signal.SIGINT, signal.SIGTERM)


@contextmanager
def cancelled_by_signals(
    task: "asyncio.Future[Any]", signals: Sequence[signal.Signals] = STOPS
) -> Iterator[None]:
    loop = asyncio.get_running_loop()
    before = [signal.signal(stop, lambda *_: loop.call_soon_threadsafe(task.cancel)) for stop in signals]
    try:
        yield
    finally:
        for stop, handler in zip(signals, before, strict=True):
            signal.signal(stop, handler)


async def until_stopped(client: Client, work: Awaitable[object]) -> None:
    """Listen, host and send beside `work`, until SIGINT or SIGTERM."""
    task = asyncio.ensure_future(work)
    with cancelled_by_signals(task):
        async with client.running():
            garbage.started()
            with suppress(asyncio.CancelledError):
                await task


class ConnectionNotes:
    """Logs each warning once, and ends the command if another machine has taken over."""

    def __init__(self) -> None:
        self._told: str | None = None

    def tell_news(self, connection: Connection) -> None:
        if connection.state == "elsewhere":
            raise Refused(f"{connection.detail} Start again here to take over.")
        note = connection.detail if connection.state == "shared" else connection.warning
        if note and note != self._told:
            log.warning("%s", note)
        self._told = note
