"""The interface that SQLite and PostgreSQL implement.

Queries are in the SQL that both understand, with `?` for each value. Beyond that, they may use `instr`, and
`= ANY(?)` for a list of integers that is the last value. A failure is raised as `Unavailable`.
"""

from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Any, Protocol

Rows = Sequence[Any]
Wake = Callable[[str | None], None]


class Sql(Protocol):
    async def rows(self, query: str, *values: Any) -> Rows: ...

    async def run(self, statement: str, *values: Any) -> int:
        """Returns how many rows it changed."""


class Transaction(Sql, Protocol):
    async def rows_for_each(self, query: str, values: Sequence[Sequence[Any]]) -> Rows:
        """The rows of one query for each set of values, in one round trip."""


class Database(Sql, Protocol):
    """Its own `rows` and `run` take one statement, outside any transaction."""

    def connected(self, wake: Wake) -> AbstractAsyncContextManager[None]:
        """Keep the database open for the block.

        `wake` is given each DID for which another process may have stored mail or a new epoch, or None
        if that can no longer be known.
        """

    def transaction(self) -> AbstractAsyncContextManager[Transaction]:
        """A transaction that is on disk by the time its block ends.

        One runs at a time among all processes. So no quota is raced, nothing deadlocks, and mail becomes
        visible in the order of its `seq`.
        """

    def now(self) -> float:
        """The time by the database's machine, so that all processes agree on what has expired."""

    def check(self) -> None:
        """Raises if the database is known to be out of reach."""


def as_text(value: str | bytes) -> str:
    """PostgreSQL keeps a user's text as bytes, since its own text can hold no NUL."""
    return value if isinstance(value, str) else value.decode()
