"""Helpers for the commands that run until they are stopped."""

import asyncio
import logging
import signal
from collections.abc import Awaitable
from contextlib import suppress

from muretai_tui import garbage
from muretai_tui.chat.client import Client
from muretai_tui.chat.model import Connection
from muretai_tui.errors import Refused

log = logging.getLogger(__name__)

_STOPS = (signal.SIGINT, signal.SIGTERM)


async def until_stopped(client: Client, work: Awaitable[object]) -> None:
    """Listen, host and send beside `work`, until SIGINT or SIGTERM."""
    loop = asyncio.get_running_loop()
    task = asyncio.ensure_future(work)
    before = [signal.signal(stop, lambda *_: loop.call_soon_threadsafe(task.cancel)) for stop in _STOPS]
    try:
        async with client.running():
            garbage.started()
            with suppress(asyncio.CancelledError):
                await task
    finally:
        for stop, handler in zip(_STOPS, before, strict=True):
            signal.signal(stop, handler)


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
