"""The sealed files of the user's turns that have not left. A trigger drops each once its turn is sent."""

from typing import NamedTuple

from muretai_tui.store.database import Database


class Upload(NamedTuple):
    id: str  # At the relay.
    sealed: bytes


def add(db: Database, turn: int, upload: Upload) -> None:
    db.run("INSERT INTO uploads (turn, id, progress) VALUES (?, ?, 0)", turn, upload.id)
    db.run("INSERT INTO upload_bytes VALUES (?, ?)", turn, upload.sealed)


def get(db: Database, turn: int) -> Upload | None:
    return db.row(
        Upload, "SELECT id, sealed FROM uploads JOIN upload_bytes USING (turn) WHERE turn = ?", turn
    )


def progress(db: Database, turn: int) -> float | None:
    """How much of this turn's file has left, from 0 to 1. None unless it waits."""
    sql = "SELECT progress FROM uploads JOIN turns ON seq = turn WHERE turn = ? AND delivery = 'queued'"
    share: float | None = db.value(sql, turn)
    return share


def waits(db: Database, turn: int | None) -> bool:
    return turn is not None and progress(db, turn) is not None


def set_progress(db: Database, turn: int, share: float) -> None:
    db.run("UPDATE uploads SET progress = ? WHERE turn = ?", share, turn)


def remove(db: Database, turn: int) -> None:
    db.run("DELETE FROM uploads WHERE turn = ?", turn)
