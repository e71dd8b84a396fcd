"""The names that the user and their peers have given one another outside any host's roster."""

from typing import NamedTuple

from muretai_tui.store.database import Database


class Known(NamedTuple):
    name: str  # Empty if the message that announced it was discarded.
    signed: float  # The time on the message that announced it, or 0 if none did.


def get(db: Database, key: int, did: str) -> Known | None:
    return db.row(Known, "SELECT name, signed FROM known_names WHERE conversation = ? AND did = ?", key, did)


def put(db: Database, key: int, did: str, name: str, signed: float = 0) -> None:
    sql = """INSERT INTO known_names VALUES (?1, ?2, ?3, ?4)
        ON CONFLICT (conversation, did) DO UPDATE SET name = ?3, signed = max(signed, ?4)"""
    db.run(sql, key, did, name, signed)


def retire_own(db: Database, me: str, name: str) -> None:
    """Record the user's old name as the one that existing contacts and invites know, if none is recorded."""
    sql = "INSERT OR IGNORE INTO known_names SELECT key, ?, ?, 0 FROM conversations WHERE route = 'relay'"
    db.run(sql, me, name)
    sql = "INSERT INTO former_names SELECT ?2, coalesce(max(serial), 0) FROM invites WHERE me = ?1"
    db.run(sql, me, name)


def on_invite(db: Database, serial: int) -> str | None:
    """The user's name on an invite of theirs, if they have changed it since."""
    name: str | None = db.value("SELECT name FROM former_names WHERE last_invite >= ? ORDER BY rowid", serial)
    return name


def hold(db: Database, key: int, did: str, name: str) -> None:
    """Reserve a contact's former name, so that no one else can take it."""
    db.run("INSERT OR IGNORE INTO past_names VALUES (?, ?, ?)", key, did, name)


def held_by_others(db: Database, did: str) -> list[str]:
    """Every name that anyone else has or has had in this profile, the user and the rooms included.

    What the user never accepted holds none, or a stranger could take a name ahead of a contact.
    """
    sql = """WITH accepted AS (
            SELECT * FROM conversations WHERE coalesce(ending, status) NOT IN ('request', 'declined')
                AND NOT (ending IS 'blocked' AND EXISTS (SELECT 1 FROM strangers WHERE did = peer))
        )
        SELECT name FROM past_names WHERE did != ?1 AND conversation IN (SELECT key FROM accepted)
        UNION SELECT name FROM former_names
        UNION SELECT name FROM accepted WHERE peer IS NOT ?1
        UNION SELECT alias FROM conversations WHERE peer IS NOT ?1 AND alias IS NOT NULL"""
    return db.column(sql, did)
