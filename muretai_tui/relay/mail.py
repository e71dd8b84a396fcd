"""The mailboxes on disk."""

import sqlite3
from collections.abc import Iterable
from contextlib import closing

import msgspec

from muretai_tui import clock
from muretai_tui.relay.commits import GroupCommit
from muretai_tui.relay.replies import Rejection
from muretai_tui.relay.settings import Settings
from muretai_tui.wire.canonical import Object
from muretai_tui.wire.deposit import Deposit

# Room for an item's `seq` and its share of the reply's punctuation, so that stored sizes bound a reply.
_FRAMING_BYTES = 48
_SWEPT_AT_ONCE = 1000


class Mail:
    def __init__(self, db: sqlite3.Connection, commits: GroupCommit, settings: Settings) -> None:
        self._db = db
        self._commits = commits
        self._settings = settings

    async def add(self, deposit: Deposit) -> None:
        await self._commits.write(lambda: self._add(deposit))

    async def remove(self, did: str, seqs: Iterable[int]) -> int:
        delete = "DELETE FROM mail WHERE seq = ? AND recipient = ?"
        rows = [(seq, did) for seq in seqs]
        if not rows:
            return 0
        return await self._commits.write(lambda: self._db.executemany(delete, rows).rowcount)

    async def expire(self) -> None:
        while await self._commits.write(self._sweep) == _SWEPT_AT_ONCE:
            pass

    def waiting(self, did: str) -> list[Object]:
        """The oldest items that fit in one reply."""
        query = """SELECT bytes, seq, sender, from_enc, id, blob, sig FROM mail INDEXED BY mail_in_order
                   WHERE recipient = ? AND received > ? ORDER BY seq LIMIT ?"""
        items: list[Object] = []
        room = self._settings.listen_bytes
        with closing(self._db.execute(query, (did, self._cutoff(), self._settings.listen_items))) as rows:
            for size, *fields in rows:
                room -= size
                if room < 0 and items:
                    break
                named = zip(("seq", "from", "from_enc", "id", "blob", "sig"), fields, strict=True)
                items.append(dict(named, to=did))
        return items

    def _add(self, deposit: Deposit) -> None:
        self._sweep()
        key = (deposit.to, deposit.sender, deposit.id)
        if self._db.execute("SELECT 1 FROM mail WHERE (recipient, sender, id) = (?, ?, ?)", key).fetchone():
            return
        size = len(msgspec.json.encode(deposit)) + _FRAMING_BYTES
        self._check_room(deposit.to, size)
        self._db.execute(
            """INSERT INTO mail (recipient, sender, id, received, bytes, from_enc, sig, blob)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?)""",
            (*key, clock.now(), size, deposit.from_enc, deposit.sig, deposit.blob),
        )

    def _check_room(self, did: str, size: int) -> None:
        mailbox = self._db.execute("SELECT items, bytes FROM mailbox WHERE did = ?", (did,)).fetchone()
        items, used = mailbox or (0, 0)
        if items >= self._settings.mailbox_items or used + size > self._settings.mailbox_bytes:
            raise Rejection(507, "The recipient's mailbox is full.")
        (total,) = self._db.execute("SELECT mail_bytes FROM total").fetchone()
        if total + size > self._settings.total_bytes:
            raise Rejection(507, "The relay holds as much mail as it may.")

    def _sweep(self) -> int:
        delete = "DELETE FROM mail WHERE seq IN (SELECT seq FROM mail WHERE received <= ? LIMIT ?)"
        return self._db.execute(delete, (self._cutoff(), _SWEPT_AT_ONCE)).rowcount

    def _cutoff(self) -> float:
        return clock.now() - self._settings.mail_seconds
