"""The sealed files. Each is kept in pieces, so that no commit or reply holds a whole one."""

from typing import NamedTuple

from muretai_tui.relay.settings import Settings
from muretai_tui.relay.storage.commits import GroupCommit
from muretai_tui.relay.storage.database import Database, Sql, Transaction
from muretai_tui.relay.storage.errors import Crowded, Full
from muretai_tui.wire.files import BOX_BYTES

BUSY_SECONDS = 5


class StoredFile(NamedTuple):
    seq: int
    digest: str
    size: int


class FileStore:
    """A file has no id until it is whole. Whole or not, it is gone once it expires."""

    def __init__(self, db: Database, commits: GroupCommit, settings: Settings) -> None:
        self._db = db
        self._commits = commits
        self._settings = settings

    async def find(self, file_id: str) -> StoredFile | None:
        query = "SELECT seq, digest, size FROM file WHERE id = ? AND expires > ?"
        rows = await self._db.rows(query, file_id, self._db.now())
        return StoredFile(*rows[0]) if rows else None

    async def piece(self, seq: int, start: int) -> bytes | None:
        rows = await self._db.rows("SELECT data FROM piece WHERE file = ? AND start = ?", seq, start)
        return rows[0][0] if rows else None

    async def check_room(self, owner: str, size: int) -> None:
        await self._check_room(self._db, owner, size)

    async def begin(self, owner: str, digest: str, size: int) -> int:
        """Reserve space for a file, and return its `seq`."""

        async def change(sql: Transaction) -> int:
            await self._check_room(sql, owner, size)
            insert = "INSERT INTO file (owner, digest, size, expires) VALUES (?, ?, ?, ?)"
            await sql.run(insert, owner, digest, size, self._lease())
            [(seq,)] = await sql.rows("SELECT max(seq) FROM file")
            return int(seq)

        await self.expire()
        return await self._commits.write(change)

    async def append(self, seq: int, start: int, data: bytes) -> None:
        async def change(sql: Transaction) -> None:
            if await sql.run("UPDATE file SET expires = ? WHERE seq = ?", self._lease(), seq):
                await sql.run("INSERT INTO piece (file, start, data) VALUES (?, ?, ?)", seq, start, data)

        await self._commits.write(change)

    async def finish(self, seq: int, file_id: str) -> None:
        """Give a file its id, unless another has that already."""

        async def change(sql: Transaction) -> None:
            now = self._db.now()
            await sql.run("DELETE FROM file WHERE id = ? AND expires <= ?", file_id, now)
            update = """UPDATE file SET id = ?, expires = ?
                        WHERE seq = ? AND NOT EXISTS (SELECT 1 FROM file WHERE id = ?)"""
            await sql.run(update, file_id, now + self._settings.mail_seconds, seq, file_id)

        await self._commits.write(change)

    async def drop_unfinished(self, seq: int) -> None:
        await self._commits.write(lambda sql: sql.run("DELETE FROM file WHERE seq = ? AND id IS NULL", seq))

    async def expire(self) -> None:
        """One file to a commit, so that mail passes in between."""
        delete = "DELETE FROM file WHERE seq = (SELECT seq FROM file WHERE expires <= ? LIMIT 1)"
        while await self._commits.write(lambda sql: sql.run(delete, self._db.now())):
            pass

    def _lease(self) -> float:
        """When an unfinished upload's reserved space expires, in case the relay is killed meanwhile."""
        return self._db.now() + 2 * self._settings.body_seconds

    async def _check_room(self, sql: Sql, owner: str, size: int) -> None:
        if reason := await self._why_full(sql, owner, size, arriving=False):
            raise Full(reason)
        if await self._why_full(sql, owner, size, arriving=True):
            raise Crowded(
                "Other files are on their way into the room that is left.", retry_after=BUSY_SECONDS
            )

    async def _why_full(self, sql: Sql, owner: str, size: int, *, arriving: bool) -> str | None:
        """With `arriving`, the files that are not whole yet count too."""
        settings, now = self._settings, self._db.now()
        usage = (
            "SELECT count(*), coalesce(sum(size), 0) FROM file WHERE expires > ? AND (? OR id IS NOT NULL)"
        )
        [(files, used)] = await sql.rows(usage, now, arriving)
        # Boxes are not counted, so that a quota of 25M holds a file of 25 MiB.
        if files >= settings.files or used + size - (files + 1) * BOX_BYTES > settings.file_bytes:
            return "Its quota for files is full."
        [(files, used)] = await sql.rows(f"{usage} AND owner = ?", now, arriving, owner)
        if files >= settings.key_files or used >= settings.key_file_bytes:
            return "One key's share of its quota for files is full."
        return None
