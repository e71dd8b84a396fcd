"""The changes of roster that a hosted room has yet to announce.

They are announced before the commit. They are rows all the same, so that a rollback takes them too.
"""

import msgspec

from muretai_tui.store.database import Database, columns


class Change(msgspec.Struct, frozen=True):
    did: str
    text: str
    joined: int
    outbox_seq: int  # The outbox's last row when the change was made.


def add(db: Database, room: str, change: Change) -> None:
    db.insert("room_news", {"room": room, **msgspec.structs.asdict(change)})


def is_about(db: Database, room: str, did: str) -> bool:
    return bool(db.value("SELECT 1 FROM room_news WHERE room = ? AND did = ?", room, did))


def take(db: Database, room: str) -> list[Change]:
    changes = db.rows(Change, f"SELECT {columns(Change)} FROM room_news WHERE room = ? ORDER BY rowid", room)
    if changes:
        db.run("DELETE FROM room_news WHERE room = ?", room)
    return changes
