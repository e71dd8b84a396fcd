"""Group commit: the writes that come during one commit share the next, and its fsync.

So groups grow with the load, and a lone write waits for no timer.
"""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, NamedTuple, TypeVar

from muretai_tui.relay.storage.database import Database, Transaction
from muretai_tui.relay.storage.errors import Declined

Item = TypeVar("Item")
Result = TypeVar("Result")
Change = Callable[[Transaction], Awaitable[Result]]
# One change for many items, with an outcome for each.
Batch = Callable[[Transaction, list[Item]], Awaitable[Sequence[Result | Declined]]]

_GROUP_WRITES = 512  # Other processes wait while a group is written.


class _Write(NamedTuple):
    batch: Batch[Any, Any]
    item: Any
    done: asyncio.Future[Any]


class GroupCommit:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._waiting: list[_Write] = []
        self._committing: asyncio.Task[None] | None = None

    async def write(self, change: Change[Result]) -> Result:
        """Run `change` in the next commit, and return its result once that is on disk.

        A change may raise `Declined`, but only before it writes anything of its own.
        """
        result: Result = await self.write_together(_one_by_one, change)
        return result

    async def write_together(self, batch: Batch[Item, Result], item: Item) -> Result:
        """As `write`, but `batch` is run once for all its items in the group, which saves round trips."""
        done: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._waiting.append(_Write(batch, item, done))
        if self._committing is None or self._committing.done():
            self._committing = asyncio.create_task(self._commit_all())
        return await done

    async def finish(self) -> None:
        if self._committing:
            await self._committing

    async def _commit_all(self) -> None:
        while self._waiting:
            group, self._waiting = self._waiting[:_GROUP_WRITES], self._waiting[_GROUP_WRITES:]
            try:
                outcomes = await self._commit(group)
            except Exception as error:  # Each request raises it, so none is left waiting.
                outcomes = [(write, error) for write in group]
            for write, outcome in outcomes:
                if write.done.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    write.done.set_exception(outcome)
                else:
                    write.done.set_result(outcome)

    async def _commit(self, group: list[_Write]) -> list[tuple[_Write, Any]]:
        outcomes: list[tuple[_Write, Any]] = []
        async with self._db.transaction() as sql:
            for batch in dict.fromkeys(write.batch for write in group):
                writes = [write for write in group if write.batch == batch]
                outcomes += zip(writes, await batch(sql, [write.item for write in writes]), strict=True)
        return outcomes


async def _one_by_one(sql: Transaction, changes: list[Change[Any]]) -> list[Any]:
    outcomes = []
    for change in changes:
        try:
            outcomes.append(await change(sql))
        except Declined as declined:
            outcomes.append(declined)
    return outcomes
