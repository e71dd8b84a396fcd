"""Keeps keys in order while an action takes effect, so that none lands in the wrong place."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from typing import Any

from textual import events
from textual.app import App

Input = events.Key | events.Paste
LONGEST_HOLD = 1.0


class Typeahead:
    """A queue of keys and pastes, delivered in order whenever nothing holds them back."""

    def __init__(self, app: App[Any], deliver: Callable[[Input], Awaitable[None]]) -> None:
        self._app = app
        self._deliver = deliver
        self._waiting: deque[Input] = deque()
        self._holds: set[object] = set()

    async def feed(self, event: Input) -> None:
        self._waiting.append(event)
        await self._drain()

    def put_back(self, event: Input) -> None:
        self._waiting.appendleft(event)

    def hold(self) -> Callable[[], None]:
        """Holds keys back until the returned function is called, or for `LONGEST_HOLD` seconds."""
        token = object()
        self._holds.add(token)

        def release() -> None:
            timer.cancel()
            self._holds.discard(token)
            self._app.call_later(self._drain)

        timer = asyncio.get_running_loop().call_later(LONGEST_HOLD, release)
        return release

    def release_all(self) -> None:
        """Drops every hold. Called once a dialog is up, since the waiting keys are meant for it."""
        self._holds.clear()
        self._app.call_later(self._drain)

    async def _drain(self) -> None:
        while self._waiting and not self._holds:
            await self._deliver(self._waiting.popleft())
