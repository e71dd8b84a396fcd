"""Those who ask to join a room in which this profile is an admin."""

from muretai_tui.store.database import Database


def add(db: Database, key: int, did: str, name: str) -> None:
    db.run("REPLACE INTO join_requests VALUES (?, ?, ?)", key, did, name)


def every(db: Database) -> list[tuple[int, str, str]]:
    """The conversation, the DID and the name of each, oldest first."""
    return db.tuples("SELECT conversation, did, name FROM join_requests ORDER BY rowid")


def remove(db: Database, key: int, did: str) -> None:
    db.run("DELETE FROM join_requests WHERE conversation = ? AND did = ?", key, did)
