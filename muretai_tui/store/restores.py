"""Detecting that an identity was restored from a stale backup.

An identity's *stamp* is the time, in milliseconds, of the last change that a restore must not undo. Its card
takes that to the relay, where it outlasts the machine.
"""

import msgspec

from muretai_tui.store.database import Database, columns


class Restore(msgspec.Struct, frozen=True):
    """An identity as it was restored, kept until it is found current or, if it is a stale room, resumed."""

    changed: int  # Its stamp.
    serial: int  # Of its last invite.
    published: int  # The relay had been given its card.


def stamp(db: Database, me: str) -> int:
    return int(db.value("SELECT changed FROM stamps WHERE me = ?", me) or 0)


def advance_stamp(db: Database, me: str, now: float, beyond: int = 0) -> None:
    db.run("REPLACE INTO stamps VALUES (?, ?)", me, max(int(now * 1000), stamp(db, me) + 1, beyond + 1))


def mark(db: Database, me: str | None = None) -> None:
    """Note that this identity, or else every one, has come from a file. An earlier such note stays."""
    sql = """INSERT OR IGNORE INTO restores (me, url, changed, serial, published)
        SELECT me, url, coalesce(changed, 0),
            (SELECT coalesce(max(serial), 0) FROM invites WHERE invites.me = relays.me), card IS NULL
        FROM relays LEFT JOIN stamps USING (me) WHERE me = coalesce(?, me)"""
    db.run(sql, me)


def get(db: Database, me: str, url: str) -> Restore | None:
    return db.row(Restore, f"SELECT {columns(Restore)} FROM restores WHERE me = ? AND url = ?", me, url)


def set_stale(db: Database, me: str) -> None:
    db.run("UPDATE restores SET stale = 1 WHERE me = ?", me)


def is_stale(db: Database, me: str) -> bool:
    return bool(db.value("SELECT 1 FROM restores WHERE me = ? AND stale", me))


def paused_rooms(db: Database) -> list[tuple[str, str]]:
    """The DID and the name of each."""
    return db.tuples(
        "SELECT DISTINCT me, name FROM rooms JOIN restores USING (me) WHERE stale AND NOT closed"
    )


def remove(db: Database, me: str, url: str) -> None:
    db.run("DELETE FROM restores WHERE me = ? AND url = ?", me, url)
