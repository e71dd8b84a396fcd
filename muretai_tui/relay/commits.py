"""Group commit: the writes of one turn of the event loop share a transaction and its fsync.

The commit blocks the loop. Requests that come meanwhile are all read in the next turn and make the next
group, so groups grow with the load, and a lone write waits for no timer and no other thread.
"""

import asyncio
import sqlite3
from collections.abc import Callable
from typing import Any, TypeVar

from muretai_tui.relay.replies import Rejection

Result = TypeVar("Result")


class GroupCommit:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._waiting: list[tuple[Callable[[], Any], asyncio.Future[Any]]] = []

    async def write(self, change: Callable[[], Result]) -> Result:
        """Run `change` in the next commit, and return its result once that is on disk.

        A change may raise `Rejection`, but only before it writes.
        """
        loop = asyncio.get_running_loop()
        if not self._waiting:
            loop.call_soon(self._commit)
        done: asyncio.Future[Result] = loop.create_future()
        self._waiting.append((change, done))
        return await done

    def _commit(self) -> None:
        group, self._waiting = self._waiting, []
        try:
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                outcomes = [_attempt(change) for change, _ in group]
        except Exception as error:  # Each request raises it, so none is left waiting.
            outcomes = [error] * len(group)
        for (_, done), outcome in zip(group, outcomes, strict=True):
            if done.cancelled():
                continue
            if isinstance(outcome, Exception):
                done.set_exception(outcome)
            else:
                done.set_result(outcome)


def _attempt(change: Callable[[], Any]) -> Any:
    try:
        return change()
    except Rejection as rejection:
        return rejection
