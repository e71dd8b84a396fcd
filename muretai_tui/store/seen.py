"""The messages that an identity has had, so that no repeat counts.

Of a sender's refused messages, and of all a stranger's, only the latest are kept. The newest signed time
among the forgotten ones is recorded, and an unknown message that is no newer is refused.
"""

from collections.abc import Collection

import msgspec

from muretai_tui.store.database import Database, dump
from muretai_tui.wire.signed import Signed

KEPT_FROM_ONE = 200
_AHEAD_SECONDS = 3600  # A wrong clock, or a stolen operational key, shuts a sender out for no longer.

_SURPLUS = """SELECT id, timestamp FROM forgettable WHERE me = ? AND sender = ?
    ORDER BY refusal IS NULL DESC, timestamp DESC, id DESC LIMIT -1 OFFSET ?"""
# A held copy is bounded where it is held. Forgetting it would refuse others signed in that second.
_HELD = "SELECT count(*) FROM early_copies WHERE sender = ?"
_RAISE_MARK = """INSERT INTO forgotten VALUES (?, ?, ?)
    ON CONFLICT (me, sender) DO UPDATE SET up_to = max(up_to, excluded.up_to)"""


class Refusal(msgspec.Struct, frozen=True):
    reason: str
    code: int | None  # None if the sender is not told.


def first_sight(db: Database, message: Signed) -> bool:
    """Remember this message. False if it had been seen before."""
    sql = "INSERT OR IGNORE INTO seen VALUES (?, ?, ?)"
    return db.run(sql, message.to, message.sender, message.id).rowcount == 1


def keep_briefly(db: Database, message: Signed, refusal: Refusal | None, now: float) -> None:
    """Note that a message which was seen need not be kept for good, and forget any that is one too many."""
    me, sender = message.to, message.sender
    reason, code = (refusal.reason, refusal.code) if refusal else (None, None)
    sql = "REPLACE INTO forgettable VALUES (?, ?, ?, ?, ?, ?)"
    db.run(sql, me, sender, message.id, message.timestamp, reason, code)
    for old_id, timestamp in db.tuples(_SURPLUS, me, sender, KEPT_FROM_ONE + db.value(_HELD, sender)):
        db.run(_RAISE_MARK, me, sender, min(timestamp, now + _AHEAD_SECONDS))
        for table in ("forgettable", "seen"):
            db.run(f"DELETE FROM {table} WHERE me = ? AND sender = ? AND id = ?", me, sender, old_id)


def refusal_of(db: Database, message: Signed) -> Refusal | None:
    sql = "SELECT refusal, code FROM forgettable WHERE me = ? AND sender = ? AND id = ? AND refusal NOT NULL"
    return db.row(Refusal, sql, message.to, message.sender, message.id)


def may_be_forgotten(db: Database, message: Signed) -> bool:
    """Whether this message is not remembered, but is old enough to be one that has been forgotten."""
    sql = """SELECT 1 FROM forgotten WHERE me = ?1 AND sender = ?2 AND up_to >= ?4
        AND NOT EXISTS (SELECT 1 FROM seen WHERE me = ?1 AND sender = ?2 AND id = ?3)"""
    return bool(db.value(sql, message.to, message.sender, message.id, message.timestamp))


def partly_forgotten(db: Database, me: str, senders: Collection[str]) -> set[str]:
    sql = "SELECT sender FROM forgotten WHERE me = ? AND sender IN (SELECT value FROM json_each(?))"
    return set(db.column(sql, me, dump(list(senders))))
