"""Items that were set aside. The latest are kept whole; all are counted."""

import hashlib

import msgspec

from muretai_tui.store import strangers
from muretai_tui.store.database import Database

KEPT = 200

_OLDEST_OF_THE_LARGEST_SHARE = (
    "SELECT min(seq) FROM unreadable GROUP BY share ORDER BY count(*) DESC, 1 LIMIT 1"
)


class Item(msgspec.Struct, frozen=True):
    arrived: float
    reason: str


def set_aside(db: Database, me: str, sender: str, item: str, reason: str, now: float) -> None:
    """Keep an item, and past the limit drop the oldest of the largest share.

    Each contact has their own share. All fellow members have one together, and all strangers another.
    """
    digest = hashlib.sha256(item.encode()).hexdigest()
    if db.value("SELECT 1 FROM unreadable WHERE me = ? AND digest = ?", me, digest):
        return
    standing = strangers.standing(db, me, sender)
    share = sender if standing == "contact" else standing
    fields = {"me": me, "digest": digest, "arrived": now, "reason": reason, "item": item, "share": share}
    db.insert("unreadable", fields)
    while db.value("SELECT count(*) FROM unreadable") > KEPT:
        db.run(f"DELETE FROM unreadable WHERE seq = ({_OLDEST_OF_THE_LARGEST_SHARE})")


def count(db: Database) -> int:
    return int(db.value("SELECT seq FROM sqlite_sequence WHERE name = 'unreadable'") or 0)


def latest(db: Database, limit: int = KEPT) -> list[Item]:
    return db.rows(Item, "SELECT arrived, reason FROM unreadable ORDER BY seq DESC LIMIT ?", limit)
