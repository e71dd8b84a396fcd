"""Limits how often the engine's changes reload the screen, to leave time for typing."""

import asyncio
import time
from collections.abc import Callable

_BACKLOG_REST = 0.4
_REST_PER_WORK = 3
_TYPING_SECONDS = 0.3
_LONGEST_WAIT = 5


class Pacer:
    """Spaces reloads out. It rests after each, and puts off those of a backlog while the user types."""

    def __init__(self) -> None:
        self._reload: Callable[[], bool] | None = None
        self._loop: asyncio.AbstractEventLoop | None = None
        self._asked = False
        self._rest_until = 0.0
        self._typing_until = 0.0
        self._backlog = False

    def start(self, schedule: Callable[[Callable[[], None]], object], reload: Callable[[], bool]) -> None:
        """Starts to answer changes by calling `reload`, which returns whether a backlog is coming in.

        `schedule` runs a function on the screen's own task.
        """
        self._schedule = schedule
        self._reload = reload
        self._loop = asyncio.get_running_loop()

    def stop(self) -> None:
        self._loop = None

    def key_pressed(self) -> None:
        self._typing_until = time.monotonic() + _TYPING_SECONDS

    def changed(self) -> None:
        """Asks for a reload. It is called on the engine thread, and never waits for the screen."""
        loop = self._loop  # Read once, since the screen's thread may clear it.
        if loop and not self._asked:
            self._asked = True
            loop.call_soon_threadsafe(self._after_rest, loop)

    def _after_rest(self, loop: asyncio.AbstractEventLoop) -> None:
        loop.call_later(max(0, self._rest_until - time.monotonic()), self._schedule, self._run)

    def _run(self) -> None:
        started = time.monotonic()
        # A screenful of a backlog takes several key echoes to draw, and is out of date at once.
        put_off_until = min(self._typing_until, self._rest_until + _LONGEST_WAIT)
        if self._backlog and self._loop and started < put_off_until:
            self._loop.call_later(_TYPING_SECONDS, self._schedule, self._run)
            return
        self._asked = False
        self._backlog = self._reload() if self._reload else False
        now = time.monotonic()
        rest = _BACKLOG_REST if self._backlog else min(_BACKLOG_REST, _REST_PER_WORK * (now - started))
        self._rest_until = now + rest
