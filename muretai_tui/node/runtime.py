"""Keeps a profile's mail moving: a listener for each identity and relay, and one courier for them all."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress

from muretai_tui import clock, open_files
from muretai_tui.errors import Refused
from muretai_tui.net.epoch import Epoch
from muretai_tui.net.errors import NetError, Superseded
from muretai_tui.net.mailbox import Mailbox
from muretai_tui.net.relay import Relays
from muretai_tui.net.sharing import Outage, Slots
from muretai_tui.node.handler import RestoreCheck
from muretai_tui.node.incoming.listener import Listener
from muretai_tui.node.incoming.node import Node
from muretai_tui.node.incoming.opener import Opener
from muretai_tui.node.outgoing.courier import Courier, Hold
from muretai_tui.node.outgoing.dispatch import Dispatcher
from muretai_tui.node.outgoing.uploader import Uploader
from muretai_tui.node.worker import Worker
from muretai_tui.store import erasing, relays
from muretai_tui.store.database import Database
from muretai_tui.store.outbox import Wanted, every_lane
from muretai_tui.store.profile import Profile

Address = tuple[str, str]  # An identity's DID, and a relay's URL.

_ALL_MAIL = "all"  # The name of the one job of listening.
_TICK_SECONDS = 0.25  # How soon another process's write is noticed.
_QUICK_TICK_SECONDS = 0.02
_TIDY_SECONDS = 30
_SLEPT_SECONDS = 10
_PATIENCE_SECONDS = 3  # How long a command waits for another process to send for it.
_BRIEF_SECONDS = 2  # A relay that asks for no longer a pause than this is waited for.
_BRIEF_RETRIES = 5
_OTHER_FILES = 96  # Open files that are kept free of polls: for the database, for locks and for sending.


class Runtime:
    """Runs a profile's listeners and its courier, once or until cancelled."""

    def __init__(
        self,
        profile: Profile,
        db: Database,
        relay_client: Relays,
        current_nodes: Callable[[], dict[str, Node]],
        changed: Callable[[], None],
        check_restore: RestoreCheck,
    ) -> None:
        """`current_nodes` gives the person's node first."""
        self.listeners: dict[Address, Listener] = {}
        self.trouble: Refused | None = None
        self.shortage: str | None = None  # Why some rooms have no poll.
        self.shared = False  # Another process of this profile listens.
        self.awake_since = clock.now()
        self._db = db
        self._relay_client = relay_client
        self._current_nodes = current_nodes
        self._tell = changed
        self._check_restore = check_restore
        self._nodes: dict[str, Node] = {}
        self._listening = False
        self._followed: object = None  # What the nodes and listeners were last matched to.
        self._epochs: dict[str, Epoch] = {}
        self._tasks: dict[Address, asyncio.Task[None]] = {}
        self._outages: defaultdict[str, Outage] = defaultdict(Outage)
        self._connected: set[Address] = set()
        self._woken = asyncio.Event()
        self._opener = Opener()
        self._worker = Worker(profile.folder, db)
        dispatcher = Dispatcher(relay_client, check_restore, Uploader(db, relay_client, changed))
        self._courier = Courier(db, self._worker, dispatcher, self._nodes, self._take_waiting_mail, self.wake)

    def wake(self) -> None:
        """Wake the loop and tell the owner that something was committed, or that a connection changed."""
        self._woken.set()
        self._tell()

    def reconnect(self, *, take_over: bool = False) -> None:
        """Restart every poll and end every pause. `take_over` starts new epochs, to beat another machine."""
        if take_over:
            self._epochs.clear()
        for address, task in list(self._tasks.items()):
            if take_over or not task.done():
                self._drop(address)
        self._courier.retry_now()
        self.wake()

    async def stop_listening(self) -> None:
        tasks = list(self._tasks.values())
        self._drop_all()
        await asyncio.gather(*tasks, return_exceptions=True)

    def let_others_listen(self) -> None:
        if self._listening:
            self._listening = False
            self._drop_all()
            with suppress(Refused):  # With a database that cannot be written, no other could listen either.
                self._worker.hold("listen", set())

    async def close(self) -> None:
        await self.stop_listening()
        self._opener.close()
        await self._courier.close()
        self._worker.close()

    # Listening

    def _drop(self, address: Address) -> None:
        self._followed = None
        del self.listeners[address]
        if task := self._tasks.pop(address, None):
            task.cancel()

    def _drop_all(self) -> None:
        for address in list(self.listeners):
            self._drop(address)

    def _has_the_job(self) -> bool:
        return self._listening and bool(self._worker.held("listen"))

    def process_in_the_way(self) -> int | None:
        """The id of a stopped process that keeps the job of listening, as it does if stopped mid-commit."""
        return None if self._listening else self._worker.stuck_process("listen")

    def _may_listen(self) -> bool:
        if self._has_the_job():
            return True
        # If this process had the job, another took it while this one was stopped, and with newer epochs.
        self._drop_all()
        self._epochs.clear()
        self._listening = bool(self._worker.hold("listen", {_ALL_MAIL}))
        was_shared = self.shared
        self.shared = not self._listening
        if self._listening or not was_shared:
            self.wake()
        return self._listening

    def _listener_changed(self) -> None:
        if any(isinstance(listener.error, Superseded) for listener in self.listeners.values()):
            with suppress(Refused):  # It may have lost to this profile's own process, and not to a machine.
                self._may_listen()
        self.wake()

    def _follow_database(self) -> None:
        """Match the nodes and listeners to the stored rooms and relays, which any process may change."""
        state = self._listening, relays.fingerprint(self._db)
        if state == self._followed:
            return
        nodes = self._current_nodes()
        self._nodes.clear()
        self._nodes.update(nodes)
        listened = relays.listened(self._db) if self._listening else []
        addresses = [(me, url) for me, url in listened if me in nodes]
        for address in self.listeners.keys() - addresses:
            self._drop(address)
        # An epoch for each identity, so that a room which moves here wins over its last home.
        self._epochs = {me: self._epochs.get(me) or Epoch() for me, _ in addresses}
        for me, url in addresses:
            if (me, url) not in self.listeners:
                mailbox = Mailbox(self._relay_client, url, nodes[me].identity)
                listener = Listener(
                    nodes[me],
                    mailbox,
                    self._epochs[me],
                    self._opener,
                    self._has_the_job,
                    self._listener_changed,
                    self._check_restore,
                )
                self.listeners[me, url] = listener
        self._followed = state

    async def _take_waiting_mail(self, node: Node, url: str) -> bool:
        if not self._may_listen():
            return False
        self._follow_database()
        if listener := self.listeners.get((node.did, url)):
            await listener.catch_up()
        return True

    def _tidy(self) -> None:
        caught_up = {me for (me, _), listener in self.listeners.items() if listener.live_since}
        for node in self._nodes.values():
            if node.did in caught_up:
                with self._db.transaction():
                    node.queue(node.handler.tidy())
        erasing.finish(self._db)
        known = set(self._nodes)
        self._follow_database()
        if known - self._nodes.keys():  # A room has erased itself.
            self._db.scrub()
            self.wake()

    # Running until stopped

    async def run(self, wanted: Wanted) -> None:
        """Listen and send until cancelled."""
        version = None
        last_tick = clock.now()
        next_tidy = time.monotonic() + 1
        self._woken.set()
        while True:
            try:
                self._may_listen()
                latest = self._db.outside_writes()
                if latest != version:
                    version = latest
                    self.wake()
                # After a sleep, a parked poll's connection is dead without having said so.
                if clock.now() - last_tick > _SLEPT_SECONDS:
                    self.awake_since = clock.now()
                    self.reconnect()
                last_tick = clock.now()
                if time.monotonic() >= next_tidy:
                    next_tidy = time.monotonic() + _TIDY_SECONDS
                    self._tidy()
                    self._woken.set()
                if self._woken.is_set() or self.trouble or self._courier.is_due():
                    self._woken.clear()
                    self._start_work(wanted)
                self._report(None)
            except Refused as error:
                self._report(error)
                await asyncio.sleep(1)
            with suppress(TimeoutError):
                async with asyncio.timeout(_TICK_SECONDS):
                    await self._woken.wait()

    async def watch_closely(self) -> None:
        """Notice other processes' writes at once, until cancelled. It costs more than an idle app may."""
        version = None
        while True:
            with suppress(Refused):  # `run` reports it.
                latest = self._db.outside_writes()
                if latest != version:
                    version = latest
                    self.wake()
            await asyncio.sleep(_QUICK_TICK_SECONDS)

    def _report(self, trouble: Refused | None) -> None:
        if str(trouble) != str(self.trouble):
            self.trouble = trouble
            self._tell()

    def _start_work(self, wanted: Wanted) -> None:
        self._follow_database()
        self._start_listeners()
        connected = {address for address, listener in self.listeners.items() if listener.connected}
        if connected - self._connected:  # A relay is back, so what waits for it need wait no longer.
            self._courier.retry_now()
        self._connected = connected
        self._courier.start_lanes(wanted)

    def _start_listeners(self) -> None:
        """Start as many polls as the limit on open files allows, leaving some files for everything else."""
        shortage = None
        if len(self._tasks) < len(self.listeners):
            wanted = len(self.listeners) + _OTHER_FILES
            limit = open_files.allow(2 * wanted) or wanted
            person = next(iter(self._nodes))
            for (me, url), listener in self.listeners.items():
                if (me, url) not in self._tasks and (me == person or len(self._tasks) + _OTHER_FILES < limit):
                    self._tasks[me, url] = asyncio.create_task(listener.run(self._outages[url]))
            if left_out := len(self.listeners) - len(self._tasks):
                shortage = (
                    f"The limit of {limit} open files leaves {left_out} of the hosted rooms without mail:"
                    f" {wanted} are needed. {open_files.HOW_TO_RAISE}"
                )
        if shortage != self.shortage:
            self.shortage = shortage
            self._tell()

    # Running once

    async def flush(self, wanted: Wanted = every_lane) -> list[Refused]:
        """Try the outbox once, or only the wanted lanes, and return what stood in the way."""
        self._follow_database()
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while True:
            await self._courier.drain(wanted)
            holds = [hold for lane, hold in self._courier.holds.items() if wanted(lane)]
            # Only the process that listens can choose the recipients of a member-only room's turn.
            left_to_listener = self.shared and any(hold.error is None for hold in holds)
            waits_for_others = self._courier.left_to_others or left_to_listener
            if not any(map(_is_brief, holds)) and not (waits_for_others and time.monotonic() < deadline):
                return [hold.error for hold in holds if hold.error]
            await asyncio.sleep(0.03)

    async def sync(self) -> list[Refused]:
        """Send and take until all is quiet. Returns what stood in the way."""
        self._may_listen()
        failed: dict[Address, Refused] = {}
        tidied = False
        while True:
            errors = await self.flush()
            if await self._catch_up(failed):
                # The mail may have brought the roster that a lane was waiting for.
                self._courier.holds = {lane: hold for lane, hold in self._courier.holds.items() if hold.error}
                continue
            self._tidy()
            if tidied:
                return [*errors, *failed.values()]
            tidied = True

    async def _catch_up(self, failed: dict[Address, Refused]) -> int:
        """Take all the waiting mail, and return how much that was.

        A listener that fails goes in `failed`, and is not tried again.
        """
        slots: defaultdict[str, Slots] = defaultdict(Slots)
        # An identity asks its relays in turn, since two addresses may lead to one mailbox.
        in_turn: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

        async def catch_up(address: Address, listener: Listener) -> int:
            try:
                async with in_turn[listener.node.did], slots[listener.mailbox.url].take():
                    # It is dropped if the job passes to another process meanwhile.
                    return await listener.catch_up() if self.listeners.get(address) is listener else 0
            except Refused as error:
                if not self._has_the_job():
                    self._may_listen()
                elif self.listeners.get(address) is listener:
                    failed[address] = error
                return 0

        due = [(address, each) for address, each in self.listeners.items() if address not in failed]
        tasks = [asyncio.create_task(catch_up(address, listener)) for address, listener in due]
        try:
            return sum(await asyncio.gather(*tasks))
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)


def _is_brief(hold: Hold) -> bool:
    asked_for = hold.error.retry_after if isinstance(hold.error, NetError) else None
    return asked_for is not None and asked_for <= _BRIEF_SECONDS and hold.failures <= _BRIEF_RETRIES
