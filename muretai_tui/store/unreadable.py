"""Items that were set aside. The latest are kept whole; all are counted."""

import hashlib

import msgspec

from muretai_tui.store.database import Database

KEPT = 200


class Item(msgspec.Struct, frozen=True):
    arrived: float
    reason: str


def set_aside(db: Database, me: str, item: str, reason: str, now: float) -> None:
    digest = hashlib.sha256(item.encode()).hexdigest()
    if db.value("SELECT 1 FROM unreadable WHERE me = ? AND digest = ?", me, digest):
        return
    fields = {"me": me, "digest": digest, "arrived": now, "reason": reason, "item": item}
    seq = db.insert("unreadable", fields)
    db.run("DELETE FROM unreadable WHERE seq <= ?", seq - KEPT)


def count(db: Database) -> int:
    return int(db.value("SELECT seq FROM sqlite_sequence WHERE name = 'unreadable'") or 0)


def latest(db: Database, limit: int = KEPT) -> list[Item]:
    return db.rows(Item, "SELECT arrived, reason FROM unreadable ORDER BY seq DESC LIMIT ?", limit)
