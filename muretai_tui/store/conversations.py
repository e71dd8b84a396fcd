"""Conversations, their drafts and their rosters."""

from collections.abc import Sequence
from functools import cache
from typing import Any, Literal

import msgspec

from muretai_tui.store.database import Database, columns
from muretai_tui.wire.group import Member
from muretai_tui.wire.roomtype import RoomType

Ending = Literal["left", "removed", "closed", "refused", "declined", "blocked"]


class Row(msgspec.Struct, frozen=True):
    key: int
    id: str
    kind: Literal["direct", "room"]
    route: Literal["relay", "door", "host", "group"]
    peer: str | None
    relay: str | None
    name: str
    status: Literal["active", "pending", "request", "closed"]
    alias: str | None
    topic: str
    room_type: str | None
    ending: Ending | None
    note: str | None
    invited: int  # It began with an invite from the peer, who may yet turn out to be a room.
    hidden: int
    notify: Literal["all", "mentions", "nothing"] | None
    read_seq: int
    last_seq: int
    unread: int
    mentions: int
    kept_alive: float
    revision: int

    @property
    def type(self) -> RoomType | None:
        return _room_type(self.room_type) if self.room_type else None

    @property
    def live(self) -> bool:
        """The user chose it, and it has not ended."""
        return self.status in ("active", "pending")

    @property
    def unaccepted(self) -> bool:
        return self.status == "request" or self.ending in ("declined", "blocked")

    @property
    def member_only(self) -> bool:
        return self.type is not None and not self.type.host_can_read


@cache
def _room_type(text: str) -> RoomType:
    return msgspec.json.decode(text, type=RoomType)


_SELECT = f"SELECT {columns(Row)} FROM conversations"


def add(db: Database, **fields: Any) -> Row:
    return db.rows(Row, f"{_SELECT} WHERE key = ?", db.insert("conversations", fields))[0]


def update(db: Database, key: int, **fields: Any) -> Row:
    db.update("conversations", "key", key, fields)
    return db.rows(Row, f"{_SELECT} WHERE key = ?", key)[0]


def get(db: Database, key: int) -> Row | None:
    return db.row(Row, f"{_SELECT} WHERE key = ?", key)


def every(db: Database) -> list[Row]:
    return db.rows(Row, f"{_SELECT} ORDER BY last_seq DESC, key DESC")


def with_peer(db: Database, did: str) -> list[Row]:
    return db.rows(Row, f"{_SELECT} WHERE peer = ? ORDER BY key", did)


def with_id(db: Database, conversation_id: str) -> list[Row]:
    return db.rows(Row, f"{_SELECT} WHERE id = ? ORDER BY key", conversation_id)


def count_requests(db: Database) -> int:
    return int(db.value("SELECT count(*) FROM conversations WHERE status = 'request'"))


def last_opened(db: Database) -> int | None:
    key: int | None = db.value(
        "SELECT key FROM conversations WHERE NOT hidden ORDER BY opened DESC, last_seq DESC LIMIT 1"
    )
    return key


def delete(db: Database, key: int) -> None:
    db.run("DELETE FROM deals WHERE conversation = ?", key)
    db.run("DELETE FROM outbox WHERE turn IN (SELECT seq FROM turns WHERE conversation = ?)", key)
    db.run("DELETE FROM conversations WHERE key = ?", key)


def forget_if_only_hosted(db: Database, room: str) -> None:
    """A profile that hosted a room without ever being in it has nothing of it to keep."""
    for row in with_peer(db, room):
        if not row.last_seq and not last_names(db, row.key):
            delete(db, row.key)


def mark_read(db: Database, key: int, seq: int) -> None:
    db.run(
        """UPDATE conversations SET read_seq = ?2, (unread, mentions) = (
            SELECT count(*), coalesce(sum(mentioned), 0) FROM turns
            WHERE conversation = ?1 AND seq > ?2 AND kind = 'message' AND delivery IS NULL
        ) WHERE key = ?1 AND read_seq < ?2""",
        *(key, seq),
    )


def draft(db: Database, key: int, form: str = "") -> str:
    return str(db.value("SELECT text FROM drafts WHERE conversation = ? AND form = ?", key, form) or "")


def save_draft(db: Database, key: int, text: str, form: str = "") -> None:
    db.run("REPLACE INTO drafts SELECT key, ?, ? FROM conversations WHERE key = ?", form, text, key)


def roster(db: Database, key: int) -> tuple[Member, ...]:
    sql = "SELECT did, name, role FROM members WHERE conversation = ? AND place IS NOT NULL ORDER BY place"
    return tuple(db.rows(Member, sql, key))


def set_roster(db: Database, key: int, members: Sequence[Member]) -> None:
    db.run("UPDATE members SET place = NULL WHERE conversation = ?", key)
    for place, member in enumerate(members):
        db.run(
            "REPLACE INTO members VALUES (?, ?, ?, ?, ?)", key, member.did, member.name, member.role, place
        )
        db.run("INSERT OR IGNORE INTO past_names VALUES (?, ?, ?)", key, member.did, member.name)


def last_names(db: Database, key: int) -> dict[str, str]:
    """Everyone who is or was a member."""
    return dict(db.tuples("SELECT did, name FROM members WHERE conversation = ?", key))


def past_names(db: Database, key: int) -> list[tuple[str, str]]:
    return db.tuples("SELECT did, name FROM past_names WHERE conversation = ?", key)


def rooms_shared_with(db: Database, did: str) -> list[Row]:
    shared = "SELECT conversation FROM members WHERE did = ? AND place IS NOT NULL"
    return db.rows(Row, f"{_SELECT} WHERE status = 'active' AND key IN ({shared}) ORDER BY key", did)


def names_revision(db: Database) -> int:
    return int(db.value("SELECT revision FROM names_revision"))
