"""The database on PostgreSQL, which any number of relay processes share.

One session runs the transactions, a few run single statements, and one listens for notifications. The
database counts as up only while that one listens, so no poll stays parked through one that was missed.
"""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

from muretai_tui import clock
from muretai_tui.errors import Refused
from muretai_tui.relay.database_url import PostgresUrl
from muretai_tui.relay.storage.database import Rows, Wake
from muretai_tui.relay.storage.errors import Unavailable
from muretai_tui.relay.storage.failures import FailureLog
from muretai_tui.relay.storage.postgres_schema import CHANNEL, migrate
from muretai_tui.relay.storage.postgres_session import Session

HEARTBEAT_SECONDS = 5.0
RETRY_SECONDS = 0.5
_POOLED = 4


class Postgres:
    def __init__(self, url: PostgresUrl) -> None:
        self._watcher, self._writer = Session(url), Session(url)
        self._pool = [Session(url) for _ in range(_POOLED)]
        self._idle = list(self._pool)
        self._pool_places = asyncio.Semaphore(_POOLED)
        self._watcher_ended = asyncio.Event()
        self._failures = FailureLog()
        self._why_down: str | None = None
        self._clock_offset = 0.0

    @asynccontextmanager
    async def connected(self, wake: Wake) -> AsyncIterator[None]:
        try:
            try:
                await self._come_up(wake)
            except Unavailable as error:  # It may be starting, as this machine is.
                self._go_down(error, wake)
            watching = asyncio.create_task(self._watch(wake))
            try:
                yield
            finally:
                watching.cancel()
                await asyncio.wait([watching])
        finally:
            self._close_sessions()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Session]:
        async with self._using(self._writer), self._writer.transaction():
            yield self._writer
        self._failures.worked()

    async def rows(self, query: str, *values: Any) -> Rows:
        async with self._pooled() as session:
            return await session.rows(query, *values)

    async def run(self, statement: str, *values: Any) -> int:
        async with self._pooled() as session:
            return await session.run(statement, *values)

    def now(self) -> float:
        return clock.now() + self._clock_offset

    def check(self) -> None:
        if self._why_down:
            raise Unavailable(self._why_down)

    @asynccontextmanager
    async def _pooled(self) -> AsyncIterator[Session]:
        async with self._pool_places:
            session = self._idle.pop()
            try:
                async with self._using(session):
                    yield session
            finally:
                self._idle.append(session)

    @asynccontextmanager
    async def _using(self, session: Session) -> AsyncIterator[None]:
        self.check()
        try:
            await session.open()
            yield
        except Unavailable as error:
            self.check()  # Going down closes every session, and that is not the cause.
            self._failures.failed(str(error))
            raise
        except Refused as refusal:  # Such as a password that was changed.
            self._failures.failed(_reason(refusal))
            raise Unavailable(_reason(refusal)) from None

    async def _watch(self, wake: Wake) -> None:
        while True:
            try:
                if self._why_down:
                    await asyncio.sleep(RETRY_SECONDS)
                    await self._come_up(wake)
                with suppress(TimeoutError):
                    async with asyncio.timeout(HEARTBEAT_SECONDS):
                        await self._watcher_ended.wait()
                # A connection that has died in silence shows only when it is used.
                await migrate(self._watcher)  # It also refuses tables that a newer relay has upgraded.
                await self._compare_clocks()
            except Exception as error:  # Whatever it is, this task must live to connect again.
                self._go_down(error, wake)

    async def _come_up(self, wake: Wake) -> None:
        await self._watcher.open()
        await migrate(self._watcher)
        await self._compare_clocks()
        self._watcher_ended = asyncio.Event()
        await self._watcher.listen(CHANNEL, wake, self._watcher_ended.set)
        self._why_down = None
        self._failures.worked()

    def _go_down(self, error: Exception, wake: Wake) -> None:
        self._why_down = _reason(error)
        self._failures.failed(self._why_down)
        self._close_sessions()  # They may be as dead, and requests wait on them.
        wake(None)

    def _close_sessions(self) -> None:
        for session in self._watcher, self._writer, *self._pool:
            session.close()

    async def _compare_clocks(self) -> None:
        asked = time.time()
        [(theirs,)] = await self._watcher.rows("SELECT date_part('epoch', clock_timestamp())")
        # The least difference that the answer proves, so that a slow answer moves nothing.
        self._clock_offset = theirs - min(max(theirs, asked), time.time())


def _reason(error: Exception) -> str:
    return str(error).rstrip(".")
