"""All that uses uvicorn's undocumented names. A test fails if one goes away."""

import asyncio
import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress
from types import FrameType

import uvicorn

_GRACE_SECONDS = 1


class EventDrivenServer(uvicorn.Server):
    """uvicorn's server, but it sleeps until `main` returns, where its own would poll ten times a second."""

    def __init__(
        self,
        config: uvicorn.Config,
        main: Callable[[], Awaitable[None]],
        on_signal: Callable[[], None],
        on_closing: Callable[[], None],
    ) -> None:
        """`on_closing` is called once no new connection can come, to end the requests that would wait."""
        super().__init__(config)
        self._main = main
        self._on_signal = on_signal
        self._on_closing = on_closing

    @property
    def requests_answered(self) -> int:
        return self.server_state.total_requests

    @property
    def is_busy(self) -> bool:
        return bool(self.server_state.tasks)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self._on_signal()

    async def main_loop(self) -> None:
        await self._main()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for listening in sockets or ():
            with suppress(NotImplementedError):  # The loop on Windows has no readers.
                asyncio.get_running_loop().remove_reader(listening)
        # A connection that asyncio has just accepted takes two more turns to reach uvicorn's list.
        for _ in range(3):
            await asyncio.sleep(0)
        for server in self.servers:
            server.close()
        self._on_closing()
        for connection in list(self.server_state.connections):
            connection.shutdown()
        await self._finish_requests()
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        await self._finish_requests()

    async def _finish_requests(self) -> None:
        if self.server_state.tasks:
            await asyncio.wait(self.server_state.tasks, timeout=_GRACE_SECONDS)
        await asyncio.sleep(0)
