"""Turns: storing them, paging through them, and finding them."""

from collections.abc import Collection
from typing import Any, Literal

import msgspec

from muretai_tui.store.database import Database, columns, dump
from muretai_tui.wire.binding import Binding
from muretai_tui.wire.proof import Trust

_END = 2**63 - 1


class Row(msgspec.Struct, frozen=True):
    seq: int
    conversation: int
    id: str
    kind: Literal["message", "notice"]
    author: str
    timestamp: int | float
    arrived: float
    trust: Trust
    envelope_id: str | None
    reply_to: str | None
    mentioned: int
    auto: int
    delivery: Literal["queued", "sent", "received", "failed"] | None
    copies: int  # How many deposits of it a relay has taken.
    note: str | None
    binding: Binding | None
    digest: str | None
    answers: str | None  # The digest of the turn that its block answers, if that was known on arrival.
    deal: str | None
    text: str
    coordination: str | None


class Threaded(Row, frozen=True):
    parent: int | None
    replies: int


def _first_with_id(name: str) -> str:
    """An id always means the first turn that had it. A foreign host's envelope id counts as well."""
    lookup = "(SELECT min(+seq) FROM turns p WHERE p.conversation = t.conversation AND p.{} = t.{})"
    return f"coalesce({lookup.format('id', name)}, {lookup.format('envelope_id', name)})"


_PARENT = f"CASE WHEN reply_to IS NOT NULL THEN nullif({_first_with_id('reply_to')}, seq) END"
_CHILDREN = """FROM turns c INDEXED BY turns_by_parent WHERE c.conversation = t.conversation
    AND c.reply_to IN (t.id, t.envelope_id) AND c.seq != t.seq"""
_REPLIES = f"CASE WHEN {_first_with_id('id')} = seq THEN (SELECT count(*) {_CHILDREN}) ELSE 0 END"
_SELECT = f"SELECT {columns(Row)} FROM turns"
_THREADED = f"SELECT {columns(Row)}, {_PARENT}, {_REPLIES} FROM turns t"


def add(db: Database, fields: dict[str, Any], folded: str) -> int:
    seq = db.insert("turns", fields)
    db.run("INSERT INTO search VALUES (?, ?)", seq, folded)
    unread = fields["kind"] == "message" and fields["delivery"] is None
    db.run(
        "UPDATE conversations SET last_seq = ?, unread = unread + ?, mentions = mentions + ?,"
        " hidden = hidden AND NOT ? WHERE key = ?",
        *(seq, unread, fields["mentioned"], fields["kind"] == "message", fields["conversation"]),
    )
    return seq


def replace(db: Database, seq: int, fields: dict[str, Any], folded: str) -> None:
    update(db, seq, **{name: value for name, value in fields.items() if name not in ("arrived", "mentioned")})
    db.run("UPDATE search SET folded = ? WHERE seq = ?", folded, seq)


def update(db: Database, seq: int, **fields: Any) -> None:
    db.update("turns", "seq", seq, fields)


def delete(db: Database, seq: int) -> None:
    db.run("DELETE FROM outbox WHERE turn = ?", seq)
    db.run("DELETE FROM turns WHERE seq = ?", seq)


def get(db: Database, seq: int) -> Threaded | None:
    return db.row(Threaded, f"{_THREADED} WHERE seq = ?", seq)


def some(db: Database, seqs: Collection[int]) -> list[Row]:
    return db.rows(Row, f"{_SELECT} WHERE seq IN (SELECT value FROM json_each(?))", dump(list(seqs)))


def by_author(db: Database, key: int, turn_id: str, author: str) -> Row | None:
    return db.row(Row, f"{_SELECT} WHERE conversation = ? AND id = ? AND author = ?", key, turn_id, author)


def first_with_id(db: Database, key: int, turn_id: str) -> Row | None:
    return db.row(Row, f"{_SELECT} WHERE conversation = ? AND id = ? ORDER BY +seq LIMIT 1", key, turn_id)


def signatures(db: Database, seq: int) -> tuple[str | None, str | None]:
    """As JSON, the author's signed record and the host's."""
    signed, envelope = db.tuples("SELECT signed, envelope FROM turns WHERE seq = ?", seq)[0]
    return signed, envelope


def page(db: Database, key: int, before: int | None, after: int | None, limit: int) -> list[Threaded]:
    order = "DESC" if after is None else "ASC"
    sql = f"{_THREADED} WHERE conversation = ? AND seq > ? AND seq < ? ORDER BY seq {order} LIMIT ?"
    rows = db.rows(Threaded, sql, key, after or 0, before or _END, limit)
    return rows[::-1] if after is None else rows


def since(db: Database, seq: int, limit: int) -> list[Threaded]:
    return db.rows(Threaded, f"{_THREADED} WHERE seq > ? ORDER BY seq LIMIT ?", seq, limit)


def children(db: Database, seq: int) -> list[Threaded]:
    named = f"SELECT c.seq FROM turns t CROSS JOIN {_CHILDREN.removeprefix('FROM')} AND t.seq = ?"
    rows = db.rows(Threaded, f"{_THREADED} WHERE seq IN ({named}) ORDER BY seq", seq)
    return [row for row in rows if row.parent == seq]


def with_blocks(db: Database, key: int) -> list[tuple[Row, str | None, bool]]:
    """Each such turn, the digest of the turn that it replies to, and whether it was first with its id."""
    sql = f"""SELECT {columns(Row)}, (SELECT digest FROM turns WHERE seq = ({_first_with_id("reply_to")})),
        {_first_with_id("id")} = seq FROM turns t INDEXED BY turns_with_blocks
        WHERE conversation = ? AND binding IS NOT NULL ORDER BY seq"""
    return [(Row(*row[:-2]), row[-2], bool(row[-1])) for row in db.tuples(sql, key)]


def count_after(db: Database, key: int, seq: int) -> int:
    return int(db.value("SELECT count(*) FROM turns WHERE conversation = ? AND seq > ?", key, seq))


def latest_seq(db: Database) -> int:
    return int(db.value("SELECT max(seq) FROM turns") or 0)


def mentions(db: Database, before: int | None, limit: int) -> list[Threaded]:
    sql = f"{_THREADED} WHERE mentioned AND seq < ? ORDER BY seq DESC LIMIT ?"
    return db.rows(Threaded, sql, before or _END, limit)


def failed(db: Database) -> list[Threaded]:
    return db.rows(Threaded, f"{_THREADED} WHERE delivery = 'failed' ORDER BY seq")


def arrivals(db: Database, after: int, up_to: int) -> list[tuple[int, int, int, int]]:
    """Others' messages in this range: conversation, whether they mention the user, count and latest seq."""
    return db.tuples(
        """SELECT conversation, mentioned, count(*), max(seq) FROM turns NOT INDEXED
        WHERE seq > ? AND seq <= ? AND kind = 'message' AND delivery IS NULL AND trust != 'invalid'
        GROUP BY conversation, mentioned""",
        *(after, up_to),
    )


def search(
    db: Database, words: list[str], key: int | None, authors: list[str] | None, before: int | None, limit: int
) -> list[Threaded]:
    tests = ["s.seq < ?", *["instr(folded, ?)"] * len(words)]
    values: list[Any] = [before or _END, *words]
    if key is not None:
        tests.append("conversation = ?")
        values.append(key)
    if authors is not None:
        tests.append("author IN (SELECT value FROM json_each(?))")
        values.append(dump(authors))
    # CROSS JOIN fixes the order: scan the narrow table, and read a turn only on a hit.
    hits = f"""SELECT s.seq FROM search s CROSS JOIN turns ON turns.seq = s.seq
        WHERE {" AND ".join(tests)} ORDER BY s.seq DESC LIMIT ?"""
    return db.rows(Threaded, f"{_THREADED} WHERE seq IN ({hits}) ORDER BY seq DESC", *values, limit)


def reported_overdue(db: Database) -> set[int]:
    return set(db.column("SELECT seq FROM overdue_reports"))


def report_overdue(db: Database, seq: int) -> None:
    db.run("INSERT OR IGNORE INTO overdue_reports VALUES (?)", seq)
