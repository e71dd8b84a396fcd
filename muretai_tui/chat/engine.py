"""A `Client` on a thread of its own, so that the screen never waits for the network or the disk."""

import asyncio
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from contextlib import suppress
from functools import cached_property
from typing import Any, Concatenate, ParamSpec, TypeVar

from muretai_tui.chat.client import Client
from muretai_tui.chat.model import Connection
from muretai_tui.chat.session import Chat, Profile
from muretai_tui.errors import Refused

P = ParamSpec("P")
T = TypeVar("T")

_REOPEN_SECONDS = 5


class Engine:
    """Runs a `Client` on its own thread and loop, and takes work for it from other threads."""

    def __init__(self, profile: Profile, on_change: Callable[[], None]) -> None:
        """`on_change` is called on the engine's thread, after any commit or change of connection."""
        self.connection = Connection("connecting")
        self._profile = profile
        self._on_change = on_change
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._run, name="engine", daemon=True)
        self._stopping = asyncio.Event()
        self._stopped = False
        self._questions: set[asyncio.Future[Any]] = set()

    @cached_property
    def _client(self) -> Client:
        return Client(self._profile, self._changed)

    def _changed(self) -> None:
        self.connection = self._client.connection
        self._on_change()

    def start(self) -> None:
        if self._thread.ident is None:
            self._thread.start()

    def stop(self) -> None:
        """Finish whatever was submitted, and then stop the thread."""
        if not self._stopped:
            self._stopped = True
            self._loop.call_soon_threadsafe(self._stopping.set)
            self.start()
            self._thread.join()

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        while not self._stopping.is_set():
            try:
                # A turn that was sent just before quitting still leaves, also through a room hosted here.
                async with self._client.running(sync_at_end=True):
                    await self._stopping.wait()
                    await self._drop_questions()
            except Exception as error:  # The profile did not open, say. Mail must never stop in silence.
                reason = str(error) if isinstance(error, Refused) else f"The engine stopped: {error!r}"
                self.connection = Connection("offline", reason)
                self._on_change()
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._stopping.wait(), _REOPEN_SECONDS)
        if "_client" in vars(self):
            await self._client.close()

    async def _drop_questions(self) -> None:
        for question in self._questions:
            question.cancel()
        await asyncio.gather(*self._questions, return_exceptions=True)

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
        self, change: Callable[Concatenate[Chat, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> Future[T]:
        """Run `Client.write` on the engine's thread, in order of submission."""
        return self._call(lambda: self._client.write(change, *args, **kwargs))

    def quietly(self, change: Callable[Concatenate[Chat, P], T], /, *args: P.args, **kw: P.kwargs) -> None:
        """As `submit`, but wake no one: for drafts, which are saved every few keystrokes."""
        self._call(lambda: change(self._client.chat, *args, **kw))

    def take_over(self) -> None:
        self._call(lambda: self._client.reconnect(take_over=True))

    def retry_now(self) -> None:
        self._call(lambda: self._client.reconnect())

    def ask(self, question: Callable[[Client], Coroutine[Any, Any, T]]) -> Future[T]:
        """Run one of the client's coroutines on the engine's thread."""

        async def on_the_engine() -> T:
            answer = asyncio.create_task(question(self._client))
            self._questions.add(answer)
            answer.add_done_callback(self._questions.discard)
            return await answer

        try:
            return asyncio.run_coroutine_threadsafe(on_the_engine(), self._loop)
        except RuntimeError as error:
            raise Refused("The app is closing.") from error
