"""Erasing a retracted text from the places where whole messages wait, and from the write-ahead log."""

from collections.abc import Callable

from muretai_tui.store.database import Database

# The tables in which a message that has come is held whole, each with that column.
_HELD = (("early_copies", "message"), ("unreadable", "item"))
_PATIENCE_SECONDS = 0.2


def drop_held(db: Database, hints: list[str], is_retracted: Callable[[str], bool]) -> None:
    """Delete the held and set-aside messages that contain one of `hints`, and pass the test."""
    for table, column in _HELD:
        for hint in hints:
            for seq, message in db.tuples(
                f"SELECT seq, {column} FROM {table} WHERE instr({column}, ?)", hint
            ):
                if is_retracted(message):
                    db.run(f"DELETE FROM {table} WHERE seq = ?", seq)


def note_erasure(db: Database) -> None:
    """Remember that the log holds erased text. The note outlasts a kill, and a reader who is in the way."""
    db.run("INSERT INTO erasures DEFAULT VALUES")


def finish(db: Database) -> None:
    """Empty the log if it holds erased text. Call it outside any transaction."""
    latest = db.value("SELECT max(seq) FROM erasures")
    if latest and db.scrub(_PATIENCE_SECONDS):
        db.run("DELETE FROM erasures WHERE seq <= ?", latest)
