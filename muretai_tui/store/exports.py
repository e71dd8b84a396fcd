"""Rooms that are no longer hosted here, each kept as its file until that is known to be on disk."""

from muretai_tui.store.database import Database


def keep(db: Database, room: str, file: bytes) -> None:
    db.insert("exports", {"room": room, "file": file}, "REPLACE")


def kept(db: Database, room: str) -> bytes | None:
    file: bytes | None = db.value("SELECT file FROM exports WHERE room = ?", room)
    return file


def unfinished(db: Database) -> list[str]:
    return db.column("SELECT room FROM exports")


def forget(db: Database, room: str) -> None:
    db.run("DELETE FROM exports WHERE room = ?", room)
