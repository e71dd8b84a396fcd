"""One connection to PostgreSQL: its settings, its time limit, and its errors in our own words."""

import asyncio
import itertools
import os
import re
import socket
import ssl
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import asynccontextmanager
from functools import cache
from typing import Any, Self

import asyncpg

from muretai_tui.errors import Refused
from muretai_tui.relay.database_url import MALFORMED, PostgresUrl
from muretai_tui.relay.storage.database import Rows
from muretai_tui.relay.storage.errors import DiskFull, Unavailable

ANSWER_SECONDS = 10.0
WRITE_LOCK = int.from_bytes(b"mtRL")
SETTINGS = {
    "application_name": "muretai-relay",
    # At a stricter level, what waited for a lock would miss what was committed meanwhile, or fail on it.
    "default_transaction_isolation": "read committed",
    "lock_timeout": "8s",
    # A process that is stopped or cut off must not keep the write lock.
    "idle_in_transaction_session_timeout": "5s",
    "tcp_keepalives_idle": "10",
    "tcp_keepalives_interval": "5",
    "tcp_keepalives_count": "3",
    # A plan is kept, and one that was made while a table was empty would read all of it once it has filled.
    "enable_seqscan": "off",
    "jit": "off",
}
# Any other value waits for the disk too, and says how the operator wants replicas waited for.
_SYNC_COMMITS = """
    SELECT set_config(name, replace(current_setting(name), 'off', 'on'), false)
    FROM (VALUES ('synchronous_commit')) AS setting (name)
"""
_FAILURES = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)
_PREPARED_STATEMENTS = 256


class Session:
    """One connection. Any failure closes it, since its state is then unknown; `open` connects again."""

    _connection: "asyncpg.Connection[asyncpg.Record]"

    def __init__(self, url: PostgresUrl, *, patient: bool = False) -> None:
        """With `patient`, statements have no time limit."""
        self._url = url
        self._patient = patient

    @property
    def is_open(self) -> bool:
        return hasattr(self, "_connection") and not self._connection.is_closed()

    async def open(self) -> None:
        """Connect if needed. Raises `Refused` if a retry cannot help, and otherwise `Unavailable`."""
        if self.is_open:
            return
        try:
            self._connection = await asyncpg.connect(
                self._url.secret,
                timeout=ANSWER_SECONDS,
                server_settings=SETTINGS,
                statement_cache_size=_PREPARED_STATEMENTS,
                max_cached_statement_lifetime=0,
            )
        except Exception as error:  # A malformed URL makes the driver raise errors of many kinds.
            raise _why_not_connected(error) from None
        async with self._answered():
            await self._connection.execute(_SYNC_COMMITS)
            await self._connection.set_type_codec(
                "bytea", schema="pg_catalog", encoder=_as_bytes, decoder=bytes, format="binary"
            )

    def close(self) -> None:
        if self.is_open:
            self._connection.terminate()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Self]:
        await self.script(f"BEGIN; SELECT pg_advisory_xact_lock({WRITE_LOCK})")
        try:
            yield self
        except BaseException:
            self.close()
            raise
        await self.script("COMMIT")

    async def script(self, statements: str) -> None:
        async with self._answered():
            await self._connection.execute(statements)

    async def rows(self, query: str, *values: Any) -> Rows:
        async with self._answered():
            return await self._connection.fetch(_numbered(query), *values)

    async def rows_for_each(self, query: str, values: Sequence[Sequence[Any]]) -> Rows:
        async with self._answered():
            return await self._connection.fetchmany(_numbered(query), values)

    async def run(self, statement: str, *values: Any) -> int:
        async with self._answered():
            status = await self._connection.execute(_numbered(statement), *values)
        return int(status.split()[-1])

    async def copy(self, table: str, columns: list[str], rows: Iterable[Any]) -> int:
        async with self._answered():
            status = await self._connection.copy_records_to_table(table, columns=columns, records=rows)
        return int(status.split()[-1])

    async def listen(
        self, channel: str, on_notice: Callable[[str], None], on_end: Callable[[], None]
    ) -> None:
        async with self._answered():
            self._connection.add_termination_listener(lambda _: on_end())
            await self._connection.add_listener(channel, lambda *notice: on_notice(str(notice[-1])))

    @asynccontextmanager
    async def _answered(self) -> AsyncIterator[None]:
        try:
            async with asyncio.timeout(None if self._patient else ANSWER_SECONDS):
                yield
        except BaseException as error:
            self.close()
            if isinstance(error, _FAILURES):
                raise _why_failed(error) from error
            raise


@cache
def _numbered(query: str) -> str:
    numbers = itertools.count(1)
    return re.sub(r"\?", lambda _: f"${next(numbers)}", query)


def _as_bytes(value: str | bytes) -> bytes:
    return value.encode() if isinstance(value, str) else value


def _why_failed(error: BaseException) -> Unavailable:
    if isinstance(error, TimeoutError):
        return Unavailable("it does not answer")
    if isinstance(error, asyncpg.PostgresError) and not isinstance(error, asyncpg.PostgresConnectionError):
        kind = DiskFull if isinstance(error, asyncpg.DiskFullError) else Unavailable
        return kind(str(error).partition("\n")[0])
    return Unavailable("the connection was lost")


def _why_not_connected(error: Exception) -> Refused | Unavailable:
    """Explain a failure to connect. The driver's and server's messages may quote the URL, so are unused."""
    match error:
        case asyncpg.InvalidAuthorizationSpecificationError():
            return Refused("PostgreSQL does not accept the URL's user and password from this machine.")
        case asyncpg.InvalidCatalogNameError():
            return Refused("PostgreSQL has no database of the name in the URL. Create it first.")
        case asyncpg.InsufficientPrivilegeError():
            return Refused("PostgreSQL does not let the URL's user connect to that database.")
        case asyncpg.UndefinedObjectError() | asyncpg.InvalidParameterValueError():
            return Refused("PostgreSQL does not know a parameter after the ? in the URL, or its value.")
        case asyncpg.ClientConfigurationError() if "root certificate" in str(error):
            return Refused("To verify PostgreSQL, add &sslrootcert=FILE with its authority's certificate.")
        case FileNotFoundError():
            return Unavailable("its socket, or a certificate that the URL names, was not found")
        case ssl.SSLError():
            return Unavailable(f"TLS failed ({error.reason})")
        case socket.gaierror():
            return Unavailable("its host's name was not found")
        case TimeoutError():
            return Unavailable("it does not answer")
        case OSError():
            return Unavailable(f"no connection ({os.strerror(error.errno) if error.errno else 'refused'})")
        case ValueError() | IndexError() | OverflowError():
            return Refused(MALFORMED)
    return Unavailable(f"no connection ({type(error).__name__})")
