"""All that uses uvicorn's undocumented names. A test fails if one goes away."""

import asyncio
import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress
from types import FrameType
from typing import cast

import h11
import uvicorn
from uvicorn.protocols.http.h11_impl import H11Protocol

from muretai_tui.relay import connections
from muretai_tui.relay.connections import Wait

_GRACE_SECONDS = 1
_PIPELINED_BYTES = 1 << 20


class _Connection(H11Protocol):
    """uvicorn's connection, which tells what it waits for. uvicorn itself times only the silence between two
    requests, and no longer once a single byte has come.
    """

    _drained = 0

    def waits_for_peer(self) -> Wait | None:
        # Also while it is closing: asyncio would wait for ever to send the rest.
        if unsent := self.transport.get_write_buffer_size():
            return Wait(connections.STALL_SECONDS, (self._drained, unsent))
        if self.cycle and not self.cycle.response_complete:
            return None  # The route limits its own wait, for a body or for mail.
        is_resting = self.cycle and self.conn.their_state is h11.IDLE and not self.conn.trailing_data[0]
        return Wait(self.timeout_keep_alive if is_resting else connections.STALL_SECONDS, self.cycle)

    def abort(self) -> None:
        self.transport.abort()

    def resume_writing(self) -> None:
        self._drained += 1
        super().resume_writing()

    def data_received(self, data: bytes) -> None:
        # uvicorn reads on during each request, however many more it already holds.
        if self.conn.their_state is h11.DONE and len(self.conn.trailing_data[0]) > _PIPELINED_BYTES:
            self.abort()
        else:
            super().data_received(data)


class EventDrivenServer(uvicorn.Server):
    """uvicorn's server, but it sleeps until `main` returns, where its own would poll ten times a second.

    Its connections are taken and watched by `connections`.
    """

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
        self._chores: list[asyncio.Task[None]] = []

    @property
    def requests_answered(self) -> int:
        return self.server_state.total_requests

    @property
    def is_busy(self) -> bool:
        return bool(self.server_state.tasks)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self._on_signal()

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup([])
        watched = cast("set[_Connection]", self.server_state.connections)
        accepting = (connections.accept(listening, self._new_connection) for listening in sockets or ())
        self._chores = [
            asyncio.create_task(each) for each in (*accepting, connections.close_stalled(watched))
        ]

    def _new_connection(self) -> _Connection:
        return _Connection(self.config, self.server_state, {})

    async def main_loop(self) -> None:
        await self._main()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for listening in sockets or ():
            with suppress(NotImplementedError):  # The loop on Windows has no readers.
                asyncio.get_running_loop().remove_reader(listening)
        for chore in self._chores:
            chore.cancel()
        # A connection that has just been accepted takes two more turns to reach uvicorn's list.
        for _ in range(3):
            await asyncio.sleep(0)
        for listening in sockets or ():
            listening.close()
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
