"""One identity's long poll on one relay: take, commit, and only then acknowledge."""

import asyncio
import logging
import time
from collections.abc import Callable

from muretai_tui.errors import Refused
from muretai_tui.net.errors import NotUnderstood, Superseded
from muretai_tui.net.mailbox import Mailbox
from muretai_tui.node.backoff import pause_after
from muretai_tui.node.incoming.node import Node, as_refusal
from muretai_tui.wire import limits

log = logging.getLogger(__name__)

_BATCH = 500  # Items to a commit. A command waits behind at most this many.
_MOST_REPEATS = 3


class Listener:
    def __init__(self, node: Node, mailbox: Mailbox, changed: Callable[[], None]) -> None:
        self.node = node
        self.mailbox = mailbox
        self.connected = False
        self.caught_up = False
        self.error: Refused | None = None
        self._changed = changed
        self._acknowledged: set[int] = set()
        self._repeats = 0

    async def poll(self, wait: int = 0) -> int:
        """Take one page of mail, and return how much that was."""
        acknowledged = self._acknowledged
        page = await self.mailbox.listen(wait)
        self._repeats = self._repeats + 1 if page and page.keys() <= acknowledged else 0
        items = list(page.values())
        self.caught_up = not items
        for start in range(0, len(items), _BATCH):
            self.node.take(items[start : start + _BATCH], self.mailbox.url)
            self._changed()
            await asyncio.sleep(0)
        if page:
            await self.mailbox.acknowledge(list(page))
            self._acknowledged = set(page)
        if self._repeats > _MOST_REPEATS:
            raise NotUnderstood(f"The relay {self.mailbox.url} keeps sending mail that was acknowledged.")
        return len(page)

    async def catch_up(self) -> int:
        taken = 0
        while count := await self.poll():
            taken += count
        return taken

    async def run(self) -> None:
        """Until cancelled, or until another machine takes over."""
        failures = 0
        while True:
            started, wait = time.monotonic(), limits.LISTEN_SECONDS if self.connected else 0
            try:
                taken = await self.poll(wait)
            except Exception as cause:
                error, failures = as_refusal(cause), failures + 1
                self._report(error)
                if isinstance(error, Superseded):
                    return
                await asyncio.sleep(pause_after(error, failures))
                continue
            failures = 0
            self._report(None)
            if wait and not taken:  # A relay that does not park a poll must not be hammered.
                await asyncio.sleep(max(0, started + 1 - time.monotonic()))

    def _report(self, error: Refused | None) -> None:
        news = self.connected != (error is None) or str(error) != str(self.error)
        self.connected, self.error = error is None, error
        if error:
            self.caught_up = False
        if news:
            log.info("%s", error or f"Listening as {self.node.did} on {self.mailbox.url}")
            self._changed()
