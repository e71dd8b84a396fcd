"""A profile on the network: a listener for each identity and relay, and one courier for them all."""

import asyncio
import time
from collections.abc import Callable, Collection
from contextlib import suppress

from muretai_tui import clock
from muretai_tui.errors import Refused
from muretai_tui.net.errors import NetError
from muretai_tui.net.mailbox import Mailbox
from muretai_tui.net.relay import Relays
from muretai_tui.node.incoming.listener import Listener
from muretai_tui.node.incoming.node import Node
from muretai_tui.node.outgoing.courier import Courier
from muretai_tui.node.outgoing.dispatch import Dispatcher
from muretai_tui.store import relays
from muretai_tui.store.database import Database
from muretai_tui.store.locks import Lock
from muretai_tui.store.profile import Profile

_TICK_SECONDS = 0.25  # How soon another process's write is noticed.
_TIDY_SECONDS = 30
_SLEPT_SECONDS = 10
_PATIENCE_SECONDS = 3  # How long a command waits for another process to drain for it.
_BRIEF_SECONDS = 2  # A relay that asks for no longer a pause than this is waited for.
_BRIEF_RETRIES = 5


class Runtime:
    def __init__(
        self,
        profile: Profile,
        db: Database,
        client: Relays,
        current_nodes: Callable[[], dict[str, Node]],
        changed: Callable[[], None],
    ) -> None:
        self.listeners: dict[tuple[str, str], Listener] = {}
        self.trouble: Refused | None = None
        self.shared = False
        self._db = db
        self._client = client
        self._current_nodes = current_nodes
        self._tell = changed
        self._nodes: dict[str, Node] = {}
        self._tasks: dict[tuple[str, str], asyncio.Task[None]] = {}
        self._listen_lock = Lock(profile.folder / "listen.lock")
        self._epochs: dict[str, int] = {}
        self._woken = asyncio.Event()
        outbox_lock = Lock(profile.folder / "outbox.lock")
        self.courier = Courier(
            db, outbox_lock, Dispatcher(client), self._nodes, self._take_waiting_mail, self.wake
        )

    def wake(self) -> None:
        """Something was committed, or a connection changed."""
        self._woken.set()
        self._tell()

    def reconnect(self, *, take_over: bool = False) -> None:
        """Drop every poll and pause. Taking over starts a new epoch, which wins over another machine's."""
        if take_over:
            self._epochs.clear()
        for address, task in list(self._tasks.items()):
            if take_over or not task.done():
                self._drop(address)
        self.courier.retry_now()
        self.wake()

    async def close(self) -> None:
        tasks = list(self._tasks.values())
        for address in list(self.listeners):
            self._drop(address)
        await asyncio.gather(*tasks, return_exceptions=True)
        await self.courier.close()
        self._listen_lock.release()

    def _drop(self, address: tuple[str, str]) -> None:
        del self.listeners[address]
        if task := self._tasks.pop(address, None):
            task.cancel()

    def _may_listen(self) -> bool:
        if self.shared == self._listen_lock.try_take():
            self.shared = not self.shared
            self.wake()
        return not self.shared

    def _survey(self) -> None:
        """Follow the database: rooms and relays come and go, also through other processes."""
        nodes = self._current_nodes()
        self._nodes.clear()
        self._nodes.update(nodes)
        addresses = [
            each for each in relays.listened(self._db) if each[0] in nodes and self._listen_lock.held
        ]
        for address in self.listeners.keys() - addresses:
            self._drop(address)
        # An epoch for each identity, so that a room which moves here wins over its last home.
        self._epochs = {me: self._epochs.get(me) or time.time_ns() for me, _ in addresses}
        for me, url in addresses:
            if (me, url) not in self.listeners:
                mailbox = Mailbox(self._client, url, nodes[me].identity, self._epochs[me])
                self.listeners[me, url] = Listener(nodes[me], mailbox, self.wake)

    async def _take_waiting_mail(self, node: Node, url: str) -> bool:
        if not self._may_listen():
            return False
        self._survey()
        if listener := self.listeners.get((node.did, url)):
            await listener.catch_up()
        return True

    def _tidy(self) -> None:
        for node in self._nodes.values():
            own = [listener for (me, _), listener in self.listeners.items() if me == node.did]
            if any(listener.caught_up for listener in own):
                with self._db.transaction():
                    node.queue(node.handler.tidy())
        known = set(self._nodes)
        self._survey()
        if known - self._nodes.keys():
            self._db.scrub()
            self.wake()

    async def run(self) -> None:
        """Listen and send until cancelled."""
        version, last_tick, next_tidy = None, clock.now(), time.monotonic() + 1
        connected: set[tuple[str, str]] = set()
        while True:
            trouble = None
            try:
                self._may_listen()
                if (latest := self._db.outside_writes()) != version:
                    version = latest
                    self.wake()
                # After a sleep, a parked poll's connection is dead without having said so.
                if clock.now() - last_tick > _SLEPT_SECONDS:
                    self.reconnect()
                last_tick = clock.now()
                if time.monotonic() >= next_tidy:
                    next_tidy = time.monotonic() + _TIDY_SECONDS
                    self._tidy()
                    self._woken.set()
                if self._woken.is_set() or self.trouble or self.courier.is_due():
                    self._woken.clear()
                    connected = self._start_work(connected)
            except Refused as error:
                trouble = error
            if str(trouble) != str(self.trouble):
                self.trouble = trouble
                self._tell()
            if trouble:
                await asyncio.sleep(1)
            with suppress(TimeoutError):
                async with asyncio.timeout(_TICK_SECONDS):
                    await self._woken.wait()

    def _start_work(self, were_connected: set[tuple[str, str]]) -> set[tuple[str, str]]:
        self._survey()
        for address in self.listeners.keys() - self._tasks.keys():
            self._tasks[address] = asyncio.create_task(self.listeners[address].run())
        connected = {address for address, listener in self.listeners.items() if listener.connected}
        if connected - were_connected:  # A relay is back, so what waits for it need wait no longer.
            self.courier.retry_now()
        self.courier.start_lanes()
        return connected

    async def flush(self, peers: Collection[str] | None = None) -> list[Refused]:
        """Try the outbox once, or only these peers' lanes, and return what stood in the way."""
        self._survey()
        self.courier.only = peers
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while True:
            await self.courier.drain()
            holds = self.courier.holds.values()
            left_to_others = self.courier.locked_out or (
                self.shared and any(not hold.error for hold in holds)
            )
            throttled = any(_is_brief(hold.error) and hold.failures <= _BRIEF_RETRIES for hold in holds)
            if not throttled and not (left_to_others and time.monotonic() < deadline):
                return [hold.error for hold in holds if hold.error]
            await asyncio.sleep(0.03)

    async def sync(self) -> list[Refused]:
        """Send and take until all is quiet. Returns what stood in the way."""
        self._may_listen()
        failed: dict[tuple[str, str], Refused] = {}
        tidied = False
        while True:
            errors = await self.flush()
            taken = 0
            for address, listener in list(self.listeners.items()):
                try:
                    taken += 0 if address in failed else await listener.catch_up()
                except Refused as error:
                    failed[address] = error
            unready = [lane for lane, hold in self.courier.holds.items() if not hold.error]
            for lane in unready if taken else ():
                del self.courier.holds[lane]
            if not taken:
                self._tidy()
                if tidied:
                    return [*errors, *failed.values()]
                tidied = True


def _is_brief(error: Refused | None) -> bool:
    return (
        isinstance(error, NetError) and error.retry_after is not None and error.retry_after <= _BRIEF_SECONDS
    )
