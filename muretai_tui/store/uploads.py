"""The sealed files that wait to be stored at a relay."""

from muretai_tui.store.database import Database


def progress(db: Database, turn: int) -> float | None:
    """How much of this turn's file has left, from 0 to 1. None unless it waits."""
    share: float | None = db.value("SELECT progress FROM uploads WHERE turn = ?", turn)
    return share


def remove(db: Database, turn: int) -> None:
    db.run("DELETE FROM uploads WHERE turn = ?", turn)
