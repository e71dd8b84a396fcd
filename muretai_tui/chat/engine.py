"""The engine thread. It owns the network, verification and the writing connection, so no screen waits."""

import asyncio
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, Concatenate, ParamSpec, TypeVar

from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.model import Connection, Invitation
from muretai_tui.chat.session import Chat, Profile
from muretai_tui.errors import Refused

if TYPE_CHECKING:
    from muretai_tui.chat.network import Network

P = ParamSpec("P")
T = TypeVar("T")

_LAST_MAIL_SECONDS = 1.5


class Engine:
    def __init__(self, profile: Profile, on_change: Callable[[], None]) -> None:
        """`on_change` is called on the engine's thread, after any commit or change of connection."""
        self.connection = Connection("connecting")
        self._profile = profile
        self._on_change = on_change
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._run, name="engine", daemon=True)
        self._stopping = asyncio.Event()
        self._network: Network | None = None
        self._stopped = False

    @cached_property
    def _chat(self) -> Chat:
        return Chat(self._profile)

    def start(self) -> None:
        if self._thread.ident is None:
            self._thread.start()

    def stop(self) -> None:
        """Commands that were submitted run first."""
        if not self._stopped:
            self._stopped = True
            self._loop.call_soon_threadsafe(self._stopping.set)
            self.start()
            self._thread.join()

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())
        if "_chat" in vars(self):
            self._chat.close()

    async def _serve(self) -> None:
        if self._stopping.is_set():
            return
        work = asyncio.create_task(self._work())
        await self._stopping.wait()
        work.cancel()
        await asyncio.gather(work, return_exceptions=True)
        if self._network:
            if self.connection.state == "online":
                # A turn that was sent just before quitting still leaves, also through a room hosted here.
                with suppress(TimeoutError, Refused):
                    await asyncio.wait_for(self._network.runtime.sync(), _LAST_MAIL_SECONDS)
            await self._network.close()

    async def _work(self) -> None:
        try:
            await self._connect().run()
        except Exception as error:  # Better a plain word on the screen than mail that silently stops.
            reason = str(error) if isinstance(error, Refused) else f"The engine stopped: {error!r}"
            self.connection = Connection("offline", reason)
            self._on_change()

    def _connect(self) -> "Network":
        from muretai_tui.chat.network import Network  # Slow to import, so not before the first frame.

        self._network = self._network or Network(self._chat, self._changed)
        return self._network

    def _changed(self) -> None:
        if self._network:
            self.connection = self._network.connection
        self._on_change()

    def _call(self, work: Callable[[], T]) -> Future[T]:
        future: Future[T] = Future()

        def run() -> None:
            # The work is done even if its caller has stopped waiting: it may be something that they typed.
            wanted = future.set_running_or_notify_cancel()
            try:
                result = work()
            except Exception as error:
                if wanted:
                    future.set_exception(error)
            else:
                if wanted:
                    future.set_result(result)

        try:
            self._loop.call_soon_threadsafe(run)
        except RuntimeError:
            future.set_exception(Refused("The app is closing."))
        return future

    def submit(
        self, command: Callable[Concatenate[Chat, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> Future[T]:
        """Run a function of the chat layer on the engine's thread, in order of submission."""

        def work() -> T:
            result = command(self._chat, *args, **kwargs)
            if self._network:
                self._network.runtime.wake()
            else:
                self._on_change()
            return result

        return self._call(work)

    def save_draft(self, key: int, text: str, form: str = "") -> Future[None]:
        return self._call(lambda: conversations.save_draft(self._chat, key, text, form))

    def take_over(self) -> None:
        self._call(lambda: self._connect().runtime.reconnect(take_over=True))

    def retry_now(self) -> None:
        self._call(lambda: self._connect().runtime.reconnect())

    def _ask(self, question: Callable[["Network"], Awaitable[T]]) -> Future[T]:
        async def ask() -> T:
            return await question(self._connect())

        with suppress(RuntimeError):
            return asyncio.run_coroutine_threadsafe(ask(), self._loop)
        raise Refused("The app is closing.")

    def look_up(self, text: str) -> Future[Invitation]:
        return self._ask(lambda network: network.look_up(text))

    def find_rooms(self, query: str) -> Future[list[Invitation]]:
        return self._ask(lambda network: network.find_rooms(query))

    def room_invite(self, key: int, uses: int | None = None, seconds: int | None = None) -> Future[str]:
        return self._ask(lambda network: network.room_invite(key, uses, seconds))
