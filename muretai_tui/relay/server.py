"""Running a relay: in the foreground until a signal, or in a thread."""

import asyncio
import dataclasses
import math
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import ExitStack, closing, suppress
from typing import Self

import uvicorn

from muretai_tui import open_files
from muretai_tui.errors import Refused
from muretai_tui.relay import address
from muretai_tui.relay.app import Relay
from muretai_tui.relay.compat import EventDrivenServer
from muretai_tui.relay.settings import Settings
from muretai_tui.relay.storage.errors import Unavailable
from muretai_tui.relay.storage.storage import Storage

# Longer than clients and proxies keep an idle connection, so that they never reuse one as it closes.
_KEEP_ALIVE_SECONDS = 130
_EXPIRY_SECONDS = 60
_IDLE_CHECKS = 10


class _Server:
    def __init__(self, settings: Settings, on_ready: Callable[[str], object] | None = None) -> None:
        if not 0 <= settings.rate < math.inf:
            raise Refused("The rate is a number of deposits a second, or 0 for no limit.")
        origins = address.stated_origins(settings)
        self._storage = Storage(settings)
        with ExitStack() as held:
            # The port is the lock: whoever loses it never touches the database.
            self._socket = held.enter_context(address.bind(settings.host, settings.port))
            self._loop = held.enter_context(closing(asyncio.new_event_loop()))
            self._held = held.pop_all()
        self.port: int = self._socket.getsockname()[1]
        self._settings = settings
        self._on_ready = on_ready
        self._stopping = asyncio.Event()
        origins = origins or address.loopback_origins(settings.host, self.port)
        self._relay = Relay(self._storage, origins, settings)
        config = uvicorn.Config(
            self._relay.app,
            http="h11",
            ws="none",
            lifespan="off",
            log_config=None,
            log_level="error",
            access_log=False,
            proxy_headers=False,
            timeout_keep_alive=_KEEP_ALIVE_SECONDS,
        )
        self._http = EventDrivenServer(config, self._main, self.stop, self._relay.listeners.close)

    def run_until_stopped(self) -> None:
        with self._held:
            self._loop.run_until_complete(self._serve())
            self._loop.run_until_complete(self._loop.shutdown_asyncgens())

    def stop(self) -> None:
        with suppress(RuntimeError):  # The loop is closed once the relay has stopped by itself.
            self._loop.call_soon_threadsafe(self._stopping.set)

    async def _serve(self) -> None:
        async with self._storage.connected(self._relay.listeners.wake):
            await self._http.serve([self._socket])

    async def _main(self) -> None:
        if self._on_ready:
            self._on_ready(address.http_url(self._settings.host or "0.0.0.0", self.port))
        chores = [asyncio.create_task(self._expire()), asyncio.create_task(self._stop_when_idle())]
        await self._stopping.wait()
        for chore in chores:
            chore.cancel()

    async def _expire(self) -> None:
        while True:
            with suppress(Unavailable):  # It has been logged.
                await self._storage.expire()
            await asyncio.sleep(_EXPIRY_SECONDS)

    async def _stop_when_idle(self) -> None:
        if self._settings.idle_exit is None:
            return
        http = self._http
        quiet_checks = 0
        while quiet_checks < _IDLE_CHECKS:
            answered, was_busy = http.requests_answered, http.is_busy
            await asyncio.sleep(self._settings.idle_exit / _IDLE_CHECKS)
            busy = was_busy or http.is_busy or http.requests_answered != answered
            quiet_checks = 0 if busy else quiet_checks + 1
        self._stopping.set()


def serve(settings: Settings, on_ready: Callable[[str], object] | None = None) -> None:
    """Run until SIGINT or SIGTERM. `on_ready` is given the address once requests are being answered."""
    open_files.allow(2 * settings.parked_polls + 256)
    _Server(settings, on_ready).run_until_stopped()


def _run(server: _Server, ready: Future[str]) -> None:
    try:
        server.run_until_stopped()
    except BaseException as error:
        if ready.done():
            raise
        ready.set_exception(error)


class RelayThread:
    """A relay in the background. Port 0 picks a free port, which a restart keeps."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._running: tuple[_Server, threading.Thread] | None = None

    @property
    def url(self) -> str:
        return address.http_url(self.settings.host, self.settings.port)

    def start(self) -> Self:
        if self._running is None:
            ready: Future[str] = Future()
            server = _Server(self.settings, ready.set_result)
            thread = threading.Thread(target=_run, args=(server, ready), name="relay", daemon=True)
            thread.start()
            ready.result()
            self.settings = dataclasses.replace(self.settings, port=server.port)
            self._running = server, thread
        return self

    def stop(self) -> None:
        if self._running:
            server, thread = self._running
            self._running = None
            server.stop()
            thread.join()

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.stop()
