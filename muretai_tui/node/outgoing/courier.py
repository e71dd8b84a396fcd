"""Draining the outbox: one task to a lane, so that nothing overtakes and no dead relay delays another."""

import asyncio
import itertools
import logging
import time
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress

import msgspec

from muretai_tui import clock
from muretai_tui.errors import Refused
from muretai_tui.net.errors import NetError, Undeliverable
from muretai_tui.node.backoff import pause_after
from muretai_tui.node.faults import as_refusal
from muretai_tui.node.incoming.node import Node
from muretai_tui.node.load import CommitLoad
from muretai_tui.node.outgoing.dispatch import Dispatcher
from muretai_tui.node.worker import Worker
from muretai_tui.store import outbox, uploads
from muretai_tui.store.database import Database
from muretai_tui.store.errors import StoreError
from muretai_tui.store.outbox import Lane, OutboxRow, Wanted

log = logging.getLogger(__name__)


_BATCH = 50
_MANY_LANES = 5
_SHARED_COMMIT_SECONDS = 0.02
_RELEASE_SECONDS = 0.1  # Releasing a lane is a commit, which need not come before the next mail.
_UNREADY_SECONDS = 0.25
_COPIES_FIRST_SECONDS = 3


class Hold(msgspec.Struct, frozen=True):
    """A lane's pause before its next try. With no error, it waits for a room's roster."""

    until: float
    error: Refused | None = None
    failures: int = 0


def _job(lane: Lane) -> str:
    return f"{lane.me} {lane.peer}"


class Courier:
    """Sends the outbox's lanes, and retries each after a pause when it fails."""

    def __init__(
        self,
        db: Database,
        worker: Worker,
        dispatcher: Dispatcher,
        nodes: Mapping[str, Node],
        take_waiting_mail: Callable[[Node, str], Awaitable[bool]],
        changed: Callable[[], None],
    ) -> None:
        self.holds: dict[Lane, Hold] = {}
        self.left_to_others = False  # A lane is due, but another process is sending it.
        self._db = db
        self._worker = worker
        self._releasing: asyncio.Handle | None = None
        self._dispatcher = dispatcher
        self._nodes = nodes
        self._take_waiting_mail = take_waiting_mail
        self._changed = changed
        self._running: dict[Lane, asyncio.Task[None]] = {}
        self._outcomes: list[tuple[Node, OutboxRow, str | None]] = []
        self._commit: asyncio.Task[None] | None = None

    def is_due(self) -> bool:
        now = time.monotonic()
        resting = (hold for lane, hold in self.holds.items() if lane not in self._running)
        return self.left_to_others or any(hold.until <= now for hold in resting)

    def retry_now(self) -> None:
        self.holds = {lane: msgspec.structs.replace(hold, until=0) for lane, hold in self.holds.items()}

    def start_lanes(self, wanted: Wanted, *, retrying: bool = True) -> None:
        """Start the due lanes that no other process has. Without `retrying`, those on hold are skipped."""
        lanes = [lane for lane in outbox.lanes(self._db) if lane.me in self._nodes]
        self.holds = {lane: self.holds[lane] for lane in lanes if lane in self.holds}
        now = time.monotonic()
        resting = {lane for lane, hold in self.holds.items() if hold.until > now or not retrying}
        idle = (lane for lane in lanes if lane not in self._running and lane not in resting)
        due = [lane for lane in idle if wanted(lane)]
        ours = self._worker.hold("send", {_job(lane) for lane in (*self._running, *due)}) if due else set()
        self.left_to_others = any(_job(lane) not in ours for lane in due)
        for lane in due:
            if _job(lane) in ours:
                self._running[lane] = asyncio.create_task(self._run(lane, self._nodes[lane.me]))

    async def drain(self, wanted: Wanted) -> None:
        """Give every lane that is due one run, and any lane that fills meanwhile."""
        self.start_lanes(wanted)
        while running := [task for lane, task in self._running.items() if wanted(lane)]:
            await asyncio.wait(running, return_when=asyncio.FIRST_COMPLETED)
            self.start_lanes(wanted, retrying=False)

    async def close(self) -> None:
        tasks = list(self._running.values())
        for task in tasks:
            task.cancel()
        if self._commit:
            tasks.append(self._commit)
        await asyncio.gather(*tasks, return_exceptions=True)
        await self._dispatcher.uploader.close()
        with suppress(StoreError):  # Those rows are deposited again, and their receivers drop the repeat.
            self._record_outcomes()
        self._running.clear()
        if self._releasing:
            self._releasing.cancel()

    async def _run(self, lane: Lane, node: Node) -> None:
        try:
            if await self._empty(lane, node):
                self.holds.pop(lane, None)
            else:
                self.holds[lane] = Hold(time.monotonic() + _UNREADY_SECONDS)
        except Exception as cause:
            error = as_refusal(cause)
            before = self.holds.get(lane)
            failures = 1 + (before.failures if before else 0)
            self.holds[lane] = Hold(time.monotonic() + pause_after(error, failures), error, failures)
            if before is None or str(before.error) != str(error):
                log.info("Mail for %s waits: %s", lane.peer, error)
                self._changed()
        finally:
            del self._running[lane]
            if self._releasing is None:
                self._releasing = asyncio.get_running_loop().call_later(
                    _RELEASE_SECONDS, self._release_finished
                )

    def _release_finished(self) -> None:
        """Let other processes have the lanes that have just ended, all in one commit."""
        self._releasing = None
        with suppress(StoreError):  # The next start of lanes releases them too.
            self._worker.hold("send", set(map(_job, self._running)))

    async def _empty(self, lane: Lane, node: Node) -> bool:
        """Send all of a lane. Returns False if it stopped at a turn whose recipients are not known yet."""
        if lane.is_card:
            await self._dispatcher.publish_card(node, lane.peer)
        while rows := outbox.oldest(self._db, lane.me, lane.peer, _BATCH):
            alike = [rows[0], *itertools.takewhile(lambda row: self._goes_with(rows[0], row), rows[1:])]
            if rows[0].kind != "fan-out":
                await self._send(lane, node, alike)
            elif not await self._fan_out(node, alike):
                return False
        return True

    def _goes_with(self, first: OutboxRow, row: OutboxRow) -> bool:
        """Whether `row` joins the batch. A file starts a new one, so earlier rows need not wait for it."""
        return row.kind == first.kind and not uploads.waits(self._db, row.turn)

    async def _send(self, lane: Lane, node: Node, rows: list[OutboxRow]) -> None:
        send = self._dispatcher.knock if rows[0].kind == "door" else self._dispatcher.deposit
        for row in rows:
            failure = None
            try:
                await send(node, row)
            except StoreError:
                raise
            except NetError as error:
                await self._commit_outcomes()
                self._note_delay(node, row, error)
                raise
            except Exception as error:  # One bad row must not stop the lane for good.
                failure = str(as_refusal(error))
            if failure:
                log.info("Not delivered to %s: %s", row.peer, failure)
            self.holds.pop(lane, None)
            self._outcomes.append((node, row, failure))
        await self._commit_outcomes()

    def _note_delay(self, node: Node, row: OutboxRow, error: Refused) -> None:
        with self._db.transaction():
            outbox.note_delay(self._db, row.seq, str(error), clock.now())
            node.handler.delayed(row, str(error))

    async def _fan_out(self, node: Node, rows: list[OutboxRow]) -> bool:
        """Replace fan-out rows with a copy for each member.

        Returns False if that cannot be done yet. The waiting mail is taken first, since it may remove a
        member.
        """
        try:
            if node.handler.copies(rows[0]) is None:
                return False
            # Here it holds up the host's lane too, so that leaving the room does not overtake a file.
            with suppress(Undeliverable):  # Each copy fails on that by itself.
                await self._dispatcher.uploader.store(node, rows[0].turn, rows[0].relay or "")
            if not await self._take_waiting_mail(node, rows[0].relay or ""):
                return False
        except NetError as error:
            self._note_delay(node, rows[0], error)
            raise
        filled: set[Lane] = set()
        node.load = load = CommitLoad()
        with self._db.transaction():
            for row in rows:
                copies = node.handler.copies(row)
                if copies is not None and outbox.remove(self._db, row.seq):
                    node.queue(copies)
                    filled.update(Lane(node.did, copy.peer) for copy in copies)
                    if not copies:
                        node.handler.settled(row, None)
                if load.full:
                    break
        self._changed()
        await load.make_way()
        await self._let_copies_go_first(node, rows[0].peer, filled)
        return True

    async def _let_copies_go_first(self, node: Node, host: str, lanes: set[Lane]) -> None:
        """If a message to the host is next, give the copies in `lanes` a moment to leave before it.

        Members drop a turn that comes after the news of its author's leaving, or of the room's end.
        """
        if any(row.kind != "fan-out" for row in outbox.oldest(self._db, node.did, host, 1)):
            self.start_lanes(lambda lane: lane in lanes)
            if running := [self._running[lane] for lane in lanes & self._running.keys()]:
                await asyncio.wait(running, timeout=_COPIES_FIRST_SECONDS)

    async def _commit_outcomes(self) -> None:
        """Commit the outcomes so far.

        Lanes that finish together share one commit, which makes a room's re-emitting cheap.
        """

        async def commit() -> None:
            await asyncio.sleep(_SHARED_COMMIT_SECONDS if len(self._running) > _MANY_LANES else 0)
            self._commit = None
            self._record_outcomes()

        if self._outcomes:
            self._commit = self._commit or asyncio.create_task(commit())
            await asyncio.shield(self._commit)

    def _record_outcomes(self) -> None:
        outcomes, self._outcomes = self._outcomes, []
        if not outcomes:
            return
        with self._db.transaction():
            for node, row, failure in outcomes:
                if outbox.remove(self._db, row.seq):
                    node.handler.settled(row, failure)
        self._changed()
