"""Helpers for the commands that run until they are stopped."""

import asyncio
import logging
import signal
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

from muretai_tui import garbage
from muretai_tui.chat.client import Client
from muretai_tui.chat.model import Connection
from muretai_tui.errors import Refused
from muretai_tui.tasks import side_by_side

T = TypeVar("T")

log = logging.getLogger(__name__)


@contextmanager
def _cancelled_by_signals(task: "asyncio.Future[Any]") -> Iterator[None]:
    """Closing the terminal counts too, unless `nohup` says otherwise."""
    signals = [signal.SIGINT, signal.SIGTERM]
    if (hang_up := getattr(signal, "SIGHUP", None)) and signal.getsignal(hang_up) != signal.SIG_IGN:
        signals.append(hang_up)
    loop = asyncio.get_running_loop()
    before = [signal.signal(stop, lambda *_: loop.call_soon_threadsafe(task.cancel)) for stop in signals]
    try:
        yield
    finally:
        for stop, handler in zip(signals, before, strict=True):
            signal.signal(stop, handler)


async def unless_signalled(asking: Awaitable[T]) -> T:
    """Wait for a decision. A signal cancels the ask."""
    task = asyncio.ensure_future(asking)
    with _cancelled_by_signals(task):
        try:
            return await task
        except asyncio.CancelledError:
            raise Refused("Stopped, so this is no approval.") from None


async def until_stopped(client: Client, *work: Awaitable[object]) -> None:
    """Listen, host and send beside `work`, until a signal, or until a part of it ends."""
    task = asyncio.create_task(side_by_side(*work))
    with _cancelled_by_signals(task):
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
