"""Look-ups, request slots and outages that identities share, so that 500 rooms do not each repeat them."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import Generic, TypeVar

from muretai_tui.net.errors import Unreachable

T = TypeVar("T")

_AT_ONCE = 8
_LONGEST_WAIT_SECONDS = 120


class Joint(Generic[T]):
    """Work that is done once for all who ask while it is under way."""

    def __init__(self) -> None:
        self._running: dict[object, asyncio.Future[T]] = {}

    async def result(self, key: object, work: Callable[[], Awaitable[T]]) -> T:
        def forget(done: asyncio.Future[T]) -> None:
            del self._running[key]
            if not done.cancelled():
                done.exception()  # Or asyncio logs it, if all who asked have left.

        if key not in self._running:
            self._running[key] = asyncio.ensure_future(work())
            self._running[key].add_done_callback(forget)
        return await asyncio.shield(self._running[key])


class Slots:
    """A few requests at a time to one relay. If one finds it unreachable, so do those that waited."""

    def __init__(self) -> None:
        self._free = asyncio.Semaphore(_AT_ONCE)
        self._failure: Unreachable | None = None

    @asynccontextmanager
    async def take(self) -> AsyncIterator[None]:
        earlier = self._failure
        async with self._free:
            if self._failure is not earlier:
                raise Unreachable(str(self._failure))
            try:
                yield
            except Unreachable as failure:
                self._failure = failure
                raise


class Outage:
    """While a relay is down, one of its listeners goes on trying, and the others wait for its news."""

    def __init__(self) -> None:
        self.reason = ""  # The last that was logged.
        self._someone_will_try = False
        self._over = asyncio.Event()

    async def pause(self, seconds: float) -> None:
        """Wait at least that long."""
        if self._someone_will_try:
            over = self._over
            await asyncio.sleep(seconds)
            with suppress(TimeoutError):  # The fault may affect only the listener that is trying.
                async with asyncio.timeout(_LONGEST_WAIT_SECONDS):
                    await over.wait()
            return
        self._someone_will_try = True
        try:
            await asyncio.sleep(seconds)
        finally:
            self._someone_will_try = False

    def end(self) -> None:
        self._over.set()
        self._over = asyncio.Event()
