"""The log of changes: a numbered row for everything that a reader may have to redo. Triggers write it."""

from typing import Literal

import msgspec

from muretai_tui.store.database import Database, columns

Kind = Literal[
    "added",  # A new turn.
    "replaced",  # A turn says something else now, or has another verdict.
    "amended",  # A turn was edited, retracted or reacted to.
    "mentioned",  # An edit has made a turn mention the user.
    "delivery",  # One's own turn got further, or was held up.
    "removed",  # A turn was discarded.
    "read",  # The read mark moved.
    "decision",  # A proposal, a deal or a request to join.
    "conversation",  # Its state, name, members or settings.
]


class ChangeRow(msgspec.Struct, frozen=True):
    serial: int
    kind: Kind
    conversation: int
    turn: int | None


def latest(db: Database) -> int:
    return int(db.value("SELECT max(serial) FROM changes") or 0)


def after(db: Database, serial: int, limit: int) -> list[ChangeRow]:
    sql = f"SELECT {columns(ChangeRow)} FROM changes WHERE serial > ? ORDER BY serial LIMIT ?"
    return db.rows(ChangeRow, sql, serial, limit)


def counts(db: Database, after: int, up_to: int) -> list[tuple[Kind, int, int]]:
    """Each kind and conversation in this stretch of the log, and how often it occurs."""
    sql = "SELECT kind, conversation, count(*) FROM changes WHERE serial > ? AND serial <= ? GROUP BY 1, 2"
    return db.tuples(sql, after, up_to)


def turns_moved(db: Database, key: int, after: int, up_to: int) -> list[tuple[Kind, int]]:
    """The changes in this stretch that can alter which turn answers which, each with its turn."""
    sql = """SELECT kind, turn FROM changes WHERE serial > ? AND serial <= ? AND conversation = ?
        AND kind IN ('added', 'replaced', 'removed') ORDER BY serial"""
    return db.tuples(sql, after, up_to, key)


def news(db: Database, after: int, up_to: int) -> list[tuple[int, int, int, int]]:
    """The new turns in this stretch that may ring, grouped by conversation and by whether they mention us.

    Each group is: conversation, mentioned, count, and the latest seq.
    """
    sql = """SELECT turns.conversation, mentioned, count(DISTINCT seq), max(seq)
        FROM changes CROSS JOIN turns ON seq = turn
        WHERE serial > ? AND serial <= ? AND trust != 'invalid' AND NOT retracted
            AND (changes.kind = 'mentioned' OR (changes.kind = 'added' AND news))
        GROUP BY 1, 2 ORDER BY 1, 2"""
    return db.tuples(sql, after, up_to)


def note(db: Database, kind: Kind, key: int, turn: int | None = None) -> None:
    """Log a change that no trigger can tell from one row, such as a whole new roster."""
    db.run("INSERT INTO changes VALUES (NULL, ?, ?, ?)", kind, key, turn)
