"""What the user has typed as a turn's new text, and neither saved nor cancelled."""

from muretai_tui.store.database import Database


def put(db: Database, seq: int, text: str) -> None:
    """Save the text, unless its turn has been retracted since it was typed."""
    db.run(
        "REPLACE INTO unfinished_edits SELECT seq, ? FROM turns WHERE seq = ? AND NOT retracted", text, seq
    )


def remove(db: Database, seq: int) -> None:
    db.run("DELETE FROM unfinished_edits WHERE seq = ?", seq)


def one_in(db: Database, key: int) -> tuple[int, str] | None:
    """The seq of its turn, and its text."""
    sql = "SELECT seq, e.text FROM unfinished_edits e CROSS JOIN turns USING (seq) WHERE conversation = ?"
    return next(iter(db.tuples(sql, key)), None)
