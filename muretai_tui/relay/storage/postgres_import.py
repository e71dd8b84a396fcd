"""Copying an SQLite relay's contents into a PostgreSQL database that has not been used."""

from contextlib import closing
from pathlib import Path

from muretai_tui.errors import Refused
from muretai_tui.relay.database_url import PostgresUrl
from muretai_tui.relay.storage.errors import Unavailable
from muretai_tui.relay.storage.postgres_schema import migrate
from muretai_tui.relay.storage.postgres_session import Session
from muretai_tui.relay.storage.sqlite_source import Source

# Each table's columns, and which of its rows. Triggers work out the totals.
_TABLES = {
    "mail": ("seq recipient sender id received bytes from_enc sig blob", "TRUE"),
    "card": ("did ts listing envelope", "TRUE"),
    "invite": ("code digest did expires card", "TRUE"),
    "file": ("seq id owner digest size expires", "id IS NOT NULL"),
    "piece": ("file start data", "file IN (SELECT seq FROM file WHERE id IS NOT NULL)"),
}
# A client may hold any seq that the old relay gave out, or gives out if it is started again by mistake.
SEQ_GAP = 10**12
_IS_USED = """
    SELECT is_called OR last_value > 1
        OR EXISTS (SELECT FROM card) OR EXISTS (SELECT FROM invite) OR EXISTS (SELECT FROM file)
    FROM mail_seq_seq"""


async def import_file(path: Path, url: PostgresUrl) -> dict[str, int]:
    """All or nothing. Returns the number of rows in each table."""
    try:
        with closing(Source(path)) as source, closing(Session(url, patient=True)) as session:
            await session.open()
            await migrate(session)
            async with session.transaction():
                await session.script("SET LOCAL idle_in_transaction_session_timeout = 0")
                await session.script("SET LOCAL statement_timeout = 0")
                counts = await _copy(source, session)
                source.finish()
    except Unavailable as error:
        raise Refused(f"The import did not finish, since PostgreSQL failed: {error}.") from error
    return counts


async def _copy(source: Source, session: Session) -> dict[str, int]:
    [(is_used,)] = await session.rows(_IS_USED)
    if is_used:
        raise Refused(
            "The PostgreSQL database has been used, by a relay or by an import. It is unchanged."
            " Import into a new one."
        )
    counts = {}
    for table, (names, which) in _TABLES.items():
        columns = names.split()
        with closing(source.rows(table, columns, which)) as rows:  # Before the file, if the copy fails.
            counts[table] = await session.copy(table, columns, rows)
    for table in "mail", "file":
        await session.script(f"ALTER TABLE {table} ALTER seq RESTART {source.last_seq(table) + SEQ_GAP}")
    return counts
