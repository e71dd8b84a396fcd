"""The user's turns and commands that a relay has taken, kept as they left until their response comes."""

import msgspec

from muretai_tui.store.database import Database, columns
from muretai_tui.store.outbox import OutboxRow


class Awaited(msgspec.Struct, frozen=True):
    conversation: int
    id: str
    turn: int | None  # None for a command.
    repeats: int  # How often it has been sent again.
    body: str


def add(db: Database, key: int, message_id: str, row: OutboxRow, now: float) -> None:
    """Note a deposit, which may be a repeat of one that is awaited already."""
    sql = """INSERT INTO awaited (conversation, id, turn, place, sent, body) VALUES (?, ?, ?, ?, ?, ?)
        ON CONFLICT (id, conversation) DO UPDATE SET place = excluded.place"""
    db.run(sql, key, message_id, row.turn, row.seq, now, row.body)


def answer(db: Database, peer: str, message_id: str) -> None:
    """Stop awaiting this message, and mark those that were deposited before it as overtaken."""
    sql = """SELECT conversation, place FROM awaited
        WHERE id = ? AND (SELECT peer FROM conversations WHERE key = conversation) = ?"""
    for key, place in db.tuples(sql, message_id, peer):
        remove(db, key, message_id)
        sql = "UPDATE awaited SET overtaken = 1 WHERE conversation = ? AND place < ? AND NOT overtaken"
        db.run(sql, key, place)


def any_overtaken(db: Database) -> bool:
    return bool(db.value("SELECT 1 FROM awaited WHERE overtaken LIMIT 1"))


def take_overtaken(db: Database) -> list[Awaited]:
    """The overtaken ones in the order in which they left. Their marks are taken off."""
    found = db.rows(Awaited, f"SELECT {columns(Awaited)} FROM awaited WHERE overtaken ORDER BY place")
    db.run("UPDATE awaited SET overtaken = 0 WHERE overtaken")
    return found


def count_repeat(db: Database, key: int, message_id: str) -> None:
    sql = "UPDATE awaited SET repeats = repeats + 1, place = NULL WHERE conversation = ? AND id = ?"
    db.run(sql, key, message_id)


def remove(db: Database, key: int, message_id: str) -> None:
    db.run("DELETE FROM awaited WHERE conversation = ? AND id = ?", key, message_id)


def remove_turn(db: Database, turn: int) -> None:
    db.run(
        "DELETE FROM awaited WHERE (id, conversation) = (SELECT id, conversation FROM turns WHERE seq = ?1)"
        " AND turn = ?1",
        turn,
    )


def remove_sent_before(db: Database, moment: float) -> None:
    db.run("DELETE FROM awaited WHERE sent < ?", moment)


def later_commands(db: Database, key: int, command_id: str) -> list[str]:
    """The texts of the commands that were given after this one, and were not refused."""
    sql = """SELECT text FROM commands WHERE conversation = ? AND refusal IS NULL
        AND rowid > (SELECT rowid FROM commands WHERE id = ?)"""
    return db.column(sql, key, command_id)
