"""Who is a stranger to an identity. Keys cost nothing to make, so only the latest strangers are remembered.

Triggers take a key off the list for good once it is a contact or a member.
"""

from collections.abc import Collection
from typing import Literal

from muretai_tui.store.database import Database, dump

# A contact is the other side of a conversation that the user chose. To a room, its members are fellows.
Standing = Literal["contact", "fellow", "stranger"]

REMEMBERED = 500

# The tables that hold something of a peer, each with the column that names them.
_TRACES = {
    "strangers": "did", "peers": "did", "keystates": "did", "revoked_keys": "did", "seen": "sender",
    "forgettable": "sender", "forgotten": "sender", "outbox": "peer",
}  # fmt: skip

_STANDING = """SELECT CASE
    WHEN EXISTS (SELECT 1 FROM rooms WHERE me = ?1) THEN CASE WHEN EXISTS (
        SELECT 1 FROM room_people WHERE me = ?1 AND did = ?2 AND standing = 'member'
    ) THEN 'fellow' END
    WHEN EXISTS (
        SELECT 1 FROM conversations WHERE peer = ?2 AND status IN ('active', 'pending')
    ) THEN 'contact'
    WHEN EXISTS (
        SELECT 1 FROM conversations CROSS JOIN members
        WHERE status = 'active' AND conversation = key AND did = ?2 AND place IS NOT NULL
    ) THEN 'fellow'
END"""

_MET_BEFORE = """SELECT EXISTS (SELECT 1 FROM strangers WHERE me = ?1 AND did = ?2)
    OR EXISTS (SELECT 1 FROM peers WHERE me = ?1 AND did = ?2)
    OR EXISTS (SELECT 1 FROM keystates WHERE me = ?1 AND did = ?2)
    OR EXISTS (SELECT 1 FROM relays WHERE me = ?2)  -- It is this profile, or one of its rooms.
    OR EXISTS (
        SELECT 1 FROM conversations CROSS JOIN members WHERE conversation = key AND did = ?2
            AND coalesce(ending, status) NOT IN ('request', 'declined', 'blocked')
            AND ?1 NOT IN (SELECT me FROM rooms)
    )"""

# A stranger with a conversation, a row in a room or an early copy is kept. Those have their own limits.
_SURPLUS = """SELECT did FROM strangers WHERE me = ?1
    AND did NOT IN (
        SELECT peer FROM conversations WHERE peer IS NOT NULL
        UNION ALL SELECT did FROM room_people WHERE me = ?1
        UNION ALL SELECT sender FROM early_copies
    ) ORDER BY seq DESC LIMIT -1 OFFSET ?2"""


def standing(db: Database, me: str, did: str) -> Standing:
    """What `did` is to `me` at present."""
    found: Standing | None = db.value(_STANDING, me, did)
    return found or "stranger"


def meet(db: Database, me: str, did: str) -> None:
    """Call this before anything is first stored of a key. A new stranger takes the place of the oldest."""
    if db.value(_MET_BEFORE, me, did) or standing(db, me, did) != "stranger":
        return
    db.insert("strangers", {"me": me, "did": did})
    for oldest in db.column(_SURPLUS, me, REMEMBERED):
        for table, column in _TRACES.items():
            db.run(f"DELETE FROM {table} WHERE me = ? AND {column} = ?", me, oldest)


def holds(db: Database, me: str, did: str) -> bool:
    return bool(db.value("SELECT 1 FROM strangers WHERE me = ? AND did = ?", me, did))


def among(db: Database, me: str, dids: Collection[str]) -> set[str]:
    sql = "SELECT did FROM strangers WHERE me = ? AND did IN (SELECT value FROM json_each(?))"
    return set(db.column(sql, me, dump(list(dids))))
