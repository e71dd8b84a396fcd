"""Keeping commits short: one post can make 200 copies, and meanwhile no other process can write."""

import asyncio

from muretai_tui.store.outbox import Outgoing

MOST_ROWS = 1000
MOST_BYTES = 16 << 20
_PAUSE_SECONDS = 0.11  # SQLite lets a writer that waits try again only every tenth of a second.


class CommitLoad:
    """How much one transaction has put in the outbox."""

    def __init__(self) -> None:
        self._rows = self._bytes = 0

    def add(self, messages: list[Outgoing]) -> None:
        self._rows += len(messages)
        self._bytes += sum(len(message.body) for message in messages)

    @property
    def full(self) -> bool:
        return self._rows >= MOST_ROWS or self._bytes >= MOST_BYTES

    async def make_way(self) -> None:
        """After a commit, let other tasks run. After a full one, pause so that other processes can write."""
        await asyncio.sleep(_PAUSE_SECONDS if self.full else 0)
