"""The signed turns that a hosted room keeps for those who lack them, and the amendments to those."""

from collections.abc import Iterator
from contextlib import closing

import msgspec

from muretai_tui.store.database import Database, columns
from muretai_tui.wire.amendment import Amended


class Kept(msgspec.Struct, frozen=True):
    id: str
    author: str
    digest: str
    timestamp: int | float
    entry: str  # As JSON. A retracted turn's holds the retraction.
    target: str | None = None  # An amendment's.
    verb: str | None = None
    emoji: str = ""
    waits: int = 0  # It is an amendment whose target is not kept.
    retracted: int = 0


_SELECT = f"SELECT {columns(Kept)} FROM room_history"


def add(db: Database, room: str, kept: Kept) -> None:
    db.insert("room_history", {"me": room, **msgspec.structs.asdict(kept)})


def turn(db: Database, room: str, digest: str) -> Kept | None:
    return db.row(Kept, f"{_SELECT} WHERE me = ? AND digest = ? AND target IS NULL", room, digest)


def has_any(db: Database, room: str) -> bool:
    return bool(db.value("SELECT 1 FROM room_history WHERE me = ? LIMIT 1", room))


def last_turn_id(db: Database, room: str) -> str | None:
    sql = "SELECT id FROM room_history WHERE me = ? AND target IS NULL ORDER BY seq DESC LIMIT 1"
    turn_id: str | None = db.value(sql, room)
    return turn_id


def amendments(db: Database, room: str, target: str, author: str) -> list[Amended]:
    sql = f"SELECT {columns(Amended)} FROM room_history WHERE me = ? AND target = ? AND author = ?"
    return db.rows(Amended, sql, room, target, author)


def take_waiting(db: Database, room: str, target: str) -> list[Kept]:
    found = db.rows(Kept, f"{_SELECT} WHERE me = ? AND target = ? AND waits ORDER BY +seq", room, target)
    for each in found:
        remove(db, room, each.digest)
    return found


def retract(db: Database, room: str, digest: str, entry: str) -> None:
    db.run(
        "UPDATE room_history SET retracted = 1, entry = ? WHERE me = ? AND digest = ?", entry, room, digest
    )


def remove(db: Database, room: str, digest: str) -> None:
    db.run("DELETE FROM room_history WHERE me = ? AND digest = ?", room, digest)


def erase(db: Database, room: str) -> None:
    db.run("DELETE FROM room_history WHERE me = ?", room)


def trim_turns(db: Database, room: str, most: int) -> None:
    """Drop all but the latest turns, each with its amendments."""
    sql = (
        "SELECT digest FROM room_history WHERE me = ? AND target IS NULL ORDER BY seq DESC LIMIT -1 OFFSET ?"
    )
    for digest in db.column(sql, room, most):
        remove(db, room, digest)
        db.run("DELETE FROM room_history WHERE me = ? AND target = ?", room, digest)


def trim_waiting(db: Database, room: str, most: int) -> None:
    """Drop the oldest, but a retraction only if nothing else is left."""
    oldest = """SELECT seq FROM room_history WHERE me = ? AND waits
        ORDER BY verb = 'retract' DESC, seq DESC LIMIT -1 OFFSET ?"""
    db.run(f"DELETE FROM room_history WHERE seq IN ({oldest})", room, most)


def position(db: Database, room: str, digest: str | None) -> int:
    """Where the entry with this digest stands, or 0 if it is not kept."""
    return int(db.value("SELECT seq FROM room_history WHERE me = ? AND digest = ?", room, digest) or 0)


def shared_after(db: Database, room: str, seq: int) -> Iterator[tuple[str, str]]:
    """The digest and the entry of each. An edit that waits may be of a turn that was never shared."""
    sql = """SELECT digest, entry FROM room_history WHERE me = ? AND seq > ?
        AND (NOT waits OR verb = 'retract') ORDER BY seq"""
    with closing(db.run(sql, room, seq)) as rows:
        yield from rows
