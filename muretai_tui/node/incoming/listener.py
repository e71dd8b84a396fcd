"""One identity's long poll on one relay: take, commit, and only then acknowledge."""

import asyncio
import logging
import time
from collections.abc import Callable
from typing import Any

from muretai_tui import clock
from muretai_tui.errors import Refused
from muretai_tui.net.epoch import Epoch
from muretai_tui.net.errors import NotUnderstood, Superseded, Unavailable, Unreachable
from muretai_tui.net.mailbox import Mailbox
from muretai_tui.net.sharing import Outage
from muretai_tui.node.backoff import pause_after
from muretai_tui.node.faults import as_refusal
from muretai_tui.node.handler import RestoreCheck
from muretai_tui.node.incoming.node import Node
from muretai_tui.node.incoming.opener import Opener
from muretai_tui.wire import limits

log = logging.getLogger(__name__)

_BATCH = 500  # The most items in one commit.
_MOST_REPEATS = 3


class Listener:
    """Takes one mailbox's mail to its node, and keeps the state of that connection."""

    def __init__(
        self,
        node: Node,
        mailbox: Mailbox,
        epoch: Epoch,
        opener: Opener,
        has_the_job: Callable[[], bool],
        changed: Callable[[], None],
        check_restore: RestoreCheck,
    ) -> None:
        self.node = node
        self.mailbox = mailbox
        self.connected = False
        self.live_since: float | None = None  # When the mail that waited while it was away had been taken.
        self.error: Refused | None = None
        self._epoch = epoch
        self._opener = opener
        self._has_the_job = has_the_job
        self._changed = changed
        self._check_restore = check_restore
        self._acknowledged: set[int] = set()
        self._repeats = 0

    async def poll(self, wait: int = 0) -> int:
        """Take one page of mail, and return how much that was."""
        await self._check_restore(self.node.did, self.mailbox.url)
        acknowledged = self._acknowledged
        emptied = self.node.handler.when_emptied(self.mailbox.url)
        page = await self._listen(0 if emptied else wait)
        if emptied and not page:
            with self.node.db.unsynced_transaction():
                emptied()
            self._changed()
            page = await self._listen(wait) if wait else {}
        is_repeat = bool(page) and page.keys() <= acknowledged
        self._repeats = self._repeats + 1 if is_repeat else 0
        if not page and self.live_since is None:
            self.live_since = clock.now()
            self._changed()
        await self._commit(list(page.values()))
        if page:
            await self.mailbox.acknowledge(list(page))
            self._acknowledged = set(page)
        if self._repeats > _MOST_REPEATS:
            raise NotUnderstood(f"The relay {self.mailbox.url} keeps sending mail that was acknowledged.")
        return len(page)

    async def _listen(self, wait: int) -> dict[int, Any]:
        while True:
            bid = self._epoch.value
            try:
                page = await self.mailbox.listen(bid, wait)
            except Superseded:
                if not self._has_the_job():  # It lost to this profile's own process, while it was stopped.
                    raise
                raised_meanwhile = self._epoch.value != bid
                if not (raised_meanwhile or self._epoch.outbid(self.mailbox.url)):
                    raise
            else:
                self._epoch.accepted_by.add(self.mailbox.url)
                return page

    async def _commit(self, items: list[Any]) -> None:
        batch = _BATCH
        while items:
            taken = self.node.take(items[:batch], self.mailbox.url, self._opener)
            items = items[taken:]
            # Items are opened ahead, which is wasted on those that will not fit in the commit.
            batch = min(_BATCH, 2 * taken)
            self._changed()
            await self.node.load.make_way()

    async def catch_up(self) -> int:
        taken = 0
        while count := await self.poll():
            taken += count
        return taken

    async def run(self, outage: Outage) -> None:
        """Poll until cancelled, or until another machine takes over. A relay's listeners share `outage`."""
        try:
            await self._poll_on(outage)
        finally:
            outage.end()  # The others may be waiting for this one.

    async def _poll_on(self, outage: Outage) -> None:
        failures = 0
        while True:
            started = time.monotonic()
            wait = limits.LISTEN_SECONDS if self.live_since else 0
            try:
                taken = await self.poll(wait)
            except Exception as cause:
                error = as_refusal(cause)
                failures += 1
                self._report(error, outage)
                if isinstance(error, Superseded):
                    return
                if isinstance(error, Unreachable | Unavailable):
                    await outage.pause(pause_after(error, failures))
                else:
                    outage.end()
                    await asyncio.sleep(pause_after(error, failures))
                continue
            failures = 0
            outage.end()
            self._report(None, outage)
            if wait and not taken:  # A relay that does not park a poll must not be hammered.
                await asyncio.sleep(max(0, started + 1 - time.monotonic()))

    def _report(self, error: Refused | None, outage: Outage) -> None:
        news = self.connected != (error is None) or str(error) != str(self.error)
        self.connected = error is None
        self.error = error
        if error:
            self.live_since = None
        if news:
            if error is None:
                log.info("Listening as %s on %s", self.node.did, self.mailbox.url)
            elif str(error) != outage.reason:
                log.info("%s", error)
            outage.reason = str(error or "")
            self._changed()
