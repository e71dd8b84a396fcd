"""The mailboxes."""

from itertools import accumulate

import msgspec

from muretai_tui.relay.settings import Settings
from muretai_tui.relay.storage.commits import GroupCommit
from muretai_tui.relay.storage.database import Database, Transaction, as_text
from muretai_tui.relay.storage.errors import Full
from muretai_tui.wire.canonical import Object
from muretai_tui.wire.deposit import Deposit

# Room for an item's `seq` and its share of the reply's punctuation, so that stored sizes bound a reply.
_FRAMING_BYTES = 48
_SWEPT_AT_ONCE = 1000
_ADDED_AT_ONCE = 64  # Each number of rows up to this is a statement that stays prepared.

_STANDING = """
    SELECT EXISTS (SELECT 1 FROM mail WHERE recipient = ? AND sender = ? AND id = ?),
           coalesce(items, 0), coalesce(bytes, 0), mail_bytes,
           EXISTS (SELECT 1 FROM mail WHERE received <= ?)
    FROM total LEFT JOIN mailbox ON did = ?"""
_INSERT = "INSERT INTO mail (recipient, sender, id, received, bytes, from_enc, sig, blob) VALUES "
_SIZES = "SELECT seq, bytes FROM mail WHERE recipient = ? AND received > ? ORDER BY seq LIMIT ?"
_PAGE = """SELECT seq, sender, from_enc, id, blob, sig FROM mail
           WHERE recipient = ? AND received > ? AND seq <= ? ORDER BY seq"""
_SWEEP = """DELETE FROM mail WHERE received <= (SELECT max(received) FROM
            (SELECT received FROM mail WHERE received <= ? ORDER BY received LIMIT ?) AS oldest)"""


class Mail:
    def __init__(self, db: Database, commits: GroupCommit, settings: Settings) -> None:
        self._db = db
        self._commits = commits
        self._settings = settings

    async def add(self, deposit: Deposit) -> None:
        """A repeat of a deposit that still waits changes nothing."""
        await self._commits.write_together(self._add_all, deposit)

    async def remove(self, did: str, seqs: list[int]) -> int:
        if not seqs:
            return 0
        # Without the range, PostgreSQL may test each item of a long mailbox against the list.
        delete = "DELETE FROM mail WHERE recipient = ? AND seq BETWEEN ? AND ? AND seq = ANY(?)"
        return await self._commits.write(lambda sql: sql.run(delete, did, min(seqs), max(seqs), seqs))

    async def expire(self) -> None:
        while await self._commits.write(self._sweep) >= _SWEPT_AT_ONCE:
            pass

    async def waiting(self, did: str) -> list[Object]:
        """The oldest items that fit in one reply, and at least one."""
        cutoff = self._cutoff()
        sizes = await self._db.rows(_SIZES, did, cutoff, self._settings.listen_items)
        if not sizes:
            return []
        fitting = sum(used <= self._settings.listen_bytes for used in accumulate(size for _, size in sizes))
        last, _ = sizes[max(fitting, 1) - 1]
        names = ("from", "from_enc", "id", "blob", "sig")
        return [
            dict(zip(names, map(as_text, fields), strict=True), seq=seq, to=did)
            for seq, *fields in await self._db.rows(_PAGE, did, cutoff, last)
        ]

    async def _add_all(self, sql: Transaction, deposits: list[Deposit]) -> list[Full | None]:
        outcomes = []
        for start in range(0, len(deposits), _ADDED_AT_ONCE):
            outcomes += await self._add_some(sql, deposits[start : start + _ADDED_AT_ONCE])
        return outcomes

    async def _add_some(self, sql: Transaction, deposits: list[Deposit]) -> list[Full | None]:
        """Add deposits with one read and one write. Quotas also count the earlier deposits of this batch."""
        cutoff = self._cutoff()
        asked = [(each.to, each.sender, each.id, cutoff, each.to) for each in deposits]
        standings = await sql.rows_for_each(_STANDING, asked)
        *_, some_have_expired = standings[0]
        if some_have_expired:
            await self._sweep(sql)
            standings = await sql.rows_for_each(_STANDING, asked)
        rows: dict[tuple[str, str, str], tuple[object, ...]] = {}
        mailboxes: dict[str, tuple[int, int]] = {}
        outcomes: list[Full | None] = []
        added_bytes = 0
        for deposit, (is_queued, items, used, total, _) in zip(deposits, standings, strict=True):
            key = (deposit.to, deposit.sender, deposit.id)
            size = len(msgspec.json.encode(deposit)) + _FRAMING_BYTES
            items, used = mailboxes.get(deposit.to, (items, used))
            if is_queued or key in rows:
                outcomes.append(None)
            elif items >= self._settings.mailbox_items or used + size > self._settings.mailbox_bytes:
                outcomes.append(Full("The recipient's mailbox is full."))
            elif total + added_bytes + size > self._settings.total_bytes:
                outcomes.append(Full("The relay holds as much mail as it may."))
            else:
                outcomes.append(None)
                rows[key] = (*key, self._db.now(), size, deposit.from_enc, deposit.sig, deposit.blob)
                mailboxes[deposit.to] = (items + 1, used + size)
                added_bytes += size
        if rows:
            places = ", ".join(["(?, ?, ?, ?, ?, ?, ?, ?)"] * len(rows))
            await sql.run(_INSERT + places, *(value for row in rows.values() for value in row))
        return outcomes

    async def _sweep(self, sql: Transaction) -> int:
        return await sql.run(_SWEEP, self._cutoff(), _SWEPT_AT_ONCE)

    def _cutoff(self) -> float:
        return self._db.now() - self._settings.mail_seconds
