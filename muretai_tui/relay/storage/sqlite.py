"""The database as one SQLite file, for one process.

Nothing here ever suspends: a commit blocks the event loop. So no other request sees a transaction half done,
and those that come meanwhile are all read in the loop's next turn and make the next group.
"""

import json
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, closing
from pathlib import Path
from typing import Any, Self

from muretai_tui import clock
from muretai_tui.relay.storage.database import Rows, Wake
from muretai_tui.relay.storage.errors import DiskFull, Unavailable
from muretai_tui.relay.storage.failures import FailureLog
from muretai_tui.relay.storage.sqlite_file import open_database

_LISTENERS = """
    PRAGMA temp_store = MEMORY;
    CREATE TEMP TABLE listener (did TEXT PRIMARY KEY, epoch TEXT, seen REAL) WITHOUT ROWID;
"""


class Sqlite:
    _db: sqlite3.Connection

    def __init__(self, path: Path) -> None:
        self._path = path
        self._failures = FailureLog()

    @asynccontextmanager
    async def connected(self, wake: Wake) -> AsyncIterator[None]:
        with closing(open_database(self._path)) as self._db:
            self._db.executescript(_LISTENERS)
            yield

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Self]:
        try:
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                yield self
        except sqlite3.Error as error:
            raise self._failure(error) from error
        self._failures.worked()

    def now(self) -> float:
        return clock.now()

    def check(self) -> None:
        pass

    async def rows(self, query: str, *values: Any) -> Rows:
        try:
            return self._db.execute(query, values).fetchall()
        except sqlite3.Error as error:
            raise self._failure(error) from error

    async def rows_for_each(self, query: str, values: Sequence[Sequence[Any]]) -> Rows:
        return [row for each in values for row in self._db.execute(query, each)]

    async def run(self, statement: str, *values: Any) -> int:
        if "= ANY(?)" in statement:
            statement = statement.replace("= ANY(?)", "IN (SELECT value FROM json_each(?))")
            values = (*values[:-1], json.dumps(values[-1]))
        try:
            return self._db.execute(statement, values).rowcount
        except sqlite3.Error as error:
            raise self._failure(error) from error

    def _failure(self, error: sqlite3.Error) -> Unavailable:
        self._failures.failed(str(error))
        is_full = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
        return (DiskFull if is_full else Unavailable)(str(error))
