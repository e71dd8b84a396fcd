"""Draining the outbox: one task to a lane, so that nothing overtakes and no dead relay delays another."""

import asyncio
import itertools
import logging
import time
from collections.abc import Awaitable, Callable, Collection, Mapping
from contextlib import suppress

import msgspec

from muretai_tui import clock
from muretai_tui.errors import Refused
from muretai_tui.net.errors import NetError
from muretai_tui.node.backoff import pause_after
from muretai_tui.node.incoming.node import Node, as_refusal
from muretai_tui.node.outgoing.dispatch import Dispatcher
from muretai_tui.store import outbox
from muretai_tui.store.database import Database
from muretai_tui.store.errors import StoreError
from muretai_tui.store.locks import Lock
from muretai_tui.store.outbox import OutboxRow

log = logging.getLogger(__name__)

Lane = tuple[str, str]

_BATCH = 50
_SHARED_COMMIT_SECONDS = 0.02
_UNREADY_SECONDS = 0.25
_COPIES_FIRST_SECONDS = 3


class Hold(msgspec.Struct, frozen=True):
    """Why a lane rests, and until when. With no error, its recipients are just not known yet."""

    until: float
    error: Refused | None = None
    failures: int = 0


class Courier:
    def __init__(
        self,
        db: Database,
        lock: Lock,
        dispatcher: Dispatcher,
        nodes: Mapping[str, Node],
        take_waiting_mail: Callable[[Node, str], Awaitable[bool]],
        changed: Callable[[], None],
    ) -> None:
        self.holds: dict[Lane, Hold] = {}
        self.only: Collection[str] | None = None  # If set, the peers whose lanes are drained.
        self.locked_out = False
        self._db = db
        self._lock = lock
        self._dispatcher = dispatcher
        self._nodes = nodes
        self._take_waiting_mail = take_waiting_mail
        self._changed = changed
        self._running: dict[Lane, asyncio.Task[None]] = {}
        self._outcomes: list[tuple[Node, OutboxRow, str | None]] = []
        self._commit: asyncio.Task[None] | None = None

    def lanes(self) -> list[Lane]:
        wanted = (lane for lane in outbox.lanes(self._db) if self.only is None or lane[1] in self.only)
        return [lane for lane in wanted if lane[0] in self._nodes]

    def is_due(self) -> bool:
        now = time.monotonic()
        resting = (hold for lane, hold in self.holds.items() if lane not in self._running)
        return self.locked_out or any(hold.until <= now for hold in resting)

    def retry_now(self) -> None:
        self.holds = {lane: msgspec.structs.replace(hold, until=0) for lane, hold in self.holds.items()}

    def start_lanes(self) -> None:
        lanes, now = self.lanes(), time.monotonic()
        self.holds = {lane: self.holds[lane] for lane in lanes if lane in self.holds}
        idle = [lane for lane in lanes if lane not in self._running]
        due = [lane for lane in idle if lane not in self.holds or self.holds[lane].until <= now]
        self.locked_out = bool(due) and not self._lock.try_take()
        if not self.locked_out:
            for lane in due:
                self._running[lane] = asyncio.create_task(self._run(lane, self._nodes[lane[0]]))

    async def drain(self) -> None:
        """Give every lane that is due one run, and any lane that those runs fill."""
        self.start_lanes()
        while self._running:
            await asyncio.wait(self._running.values())
            if set(self.lanes()) - self.holds.keys():
                self.start_lanes()

    async def close(self) -> None:
        tasks = list(self._running.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, *filter(None, [self._commit]), return_exceptions=True)
        with suppress(StoreError):  # Those rows are deposited again, and their receivers drop the repeat.
            self._record_outcomes()
        self._running.clear()
        self._lock.release()

    async def _run(self, lane: Lane, node: Node) -> None:
        try:
            if await self._empty(lane, node):
                self.holds.pop(lane, None)
            else:
                self.holds[lane] = Hold(time.monotonic() + _UNREADY_SECONDS)
        except Exception as cause:
            error, before = as_refusal(cause), self.holds.get(lane)
            failures = 1 + (before.failures if before else 0)
            self.holds[lane] = Hold(time.monotonic() + pause_after(error, failures), error, failures)
            if before is None or str(before.error) != str(error):
                log.info("Mail for %s waits: %s", lane[1], error)
                self._changed()
        finally:
            del self._running[lane]
            if not self._running:
                self._lock.release()

    async def _empty(self, lane: Lane, node: Node) -> bool:
        if "://" in lane[1]:
            await self._dispatcher.publish_card(node, lane[1])
        while rows := outbox.oldest(self._db, *lane, _BATCH):
            alike = list(itertools.takewhile(lambda row: row.kind == rows[0].kind, rows))
            if rows[0].kind != "fan-out":
                await self._send(lane, node, alike)
            elif not await self._fan_out(node, alike):
                return False
        return True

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
        """Choose recipients only after the waiting mail, which may remove one, has been taken."""
        try:
            if node.handler.copies(rows[0]) is None or not await self._take_waiting_mail(
                node, rows[0].relay or ""
            ):
                return False
        except NetError as error:
            self._note_delay(node, rows[0], error)
            raise
        filled: set[Lane] = set()
        with self._db.transaction():
            for row in rows:
                copies = node.handler.copies(row)
                if copies is not None and outbox.remove(self._db, row.seq):
                    node.queue(copies)
                    filled.update((node.did, copy.peer) for copy in copies)
                    if not copies:
                        node.handler.settled(row, None)
        self._changed()
        await self._let_copies_go_first(node, rows[0].peer, filled)
        return True

    async def _let_copies_go_first(self, node: Node, host: str, lanes: set[Lane]) -> None:
        """Members drop a turn that comes after the news of its author's leaving, or of the room's end."""
        if any(row.kind != "fan-out" for row in outbox.oldest(self._db, node.did, host, 1)):
            self.start_lanes()
            if running := [self._running[lane] for lane in lanes & self._running.keys()]:
                await asyncio.wait(running, timeout=_COPIES_FIRST_SECONDS)

    async def _commit_outcomes(self) -> None:
        """Lanes that finish together share one commit, which is what makes a room's re-emitting cheap."""

        async def commit() -> None:
            await asyncio.sleep(_SHARED_COMMIT_SECONDS if len(self._running) > _BATCH // 10 else 0)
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
