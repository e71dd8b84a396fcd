"""The sealed files on disk. Each is kept in pieces, so that no commit or reply holds a whole one."""

import sqlite3
from typing import NamedTuple

from muretai_tui import clock
from muretai_tui.relay.commits import GroupCommit


class StoredFile(NamedTuple):
    seq: int
    digest: str
    size: int


class Usage(NamedTuple):
    files: int
    size: int


class FileStore:
    """A file has no id until it is whole. Whole or not, it is gone once it expires."""

    def __init__(self, db: sqlite3.Connection, commits: GroupCommit) -> None:
        self._db = db
        self._commits = commits

    def find(self, file_id: str) -> StoredFile | None:
        query = "SELECT seq, digest, size FROM file WHERE id = ? AND expires > ?"
        row = self._db.execute(query, (file_id, clock.now())).fetchone()
        return StoredFile(*row) if row else None

    def piece(self, seq: int, start: int) -> bytes | None:
        row = self._db.execute("SELECT data FROM piece WHERE file = ? AND start = ?", (seq, start)).fetchone()
        return bytes(row[0]) if row else None

    def usage(self, owner: str | None, *, arriving: bool) -> Usage:
        """Of one key or of all; with `arriving`, also of the files that are not whole yet."""
        query = (
            "SELECT count(*), coalesce(sum(size), 0) FROM file WHERE expires > ? AND (? OR id IS NOT NULL)"
        )
        if owner:
            return Usage(
                *self._db.execute(f"{query} AND owner = ?", (clock.now(), arriving, owner)).fetchone()
            )
        return Usage(*self._db.execute(query, (clock.now(), arriving)).fetchone())

    async def begin(self, owner: str, digest: str, size: int, expires: float) -> int:
        insert = "INSERT INTO file (owner, digest, size, expires) VALUES (?, ?, ?, ?)"
        row = (owner, digest, size, expires)
        return await self._commits.write(lambda: self._db.execute(insert, row).lastrowid or 0)

    async def append(self, seq: int, start: int, data: bytes, expires: float) -> None:
        def add() -> None:
            if self._db.execute("UPDATE file SET expires = ? WHERE seq = ?", (expires, seq)).rowcount:
                self._db.execute("INSERT INTO piece (file, start, data) VALUES (?, ?, ?)", (seq, start, data))

        await self._commits.write(add)

    async def finish(self, seq: int, file_id: str, expires: float) -> None:
        """Give a file its id, unless another has that already."""

        def name() -> None:
            self._db.execute("DELETE FROM file WHERE id = ? AND expires <= ?", (file_id, clock.now()))
            update = "UPDATE OR IGNORE file SET id = ?, expires = ? WHERE seq = ?"
            self._db.execute(update, (file_id, expires, seq))

        await self._commits.write(name)

    async def drop_unfinished(self, seq: int) -> None:
        delete = "DELETE FROM file WHERE seq = ? AND id IS NULL"
        await self._commits.write(lambda: self._db.execute(delete, (seq,)))

    async def expire(self) -> None:
        """One file to a commit, so that mail passes in between."""
        delete = "DELETE FROM file WHERE seq = (SELECT seq FROM file WHERE expires <= ? LIMIT 1)"
        while await self._commits.write(lambda: self._db.execute(delete, (clock.now(),)).rowcount):
            pass
