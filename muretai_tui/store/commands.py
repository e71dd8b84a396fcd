"""The claims and room commands that this profile has sent, and how they were answered."""

import msgspec

from muretai_tui.store.database import Database, columns


class CommandRow(msgspec.Struct, frozen=True):
    id: str
    conversation: int
    text: str
    quiet: int = 0  # The user did not give it, so its answer is not shown.
    answered: float | None = None
    refusal: str | None = None
    answer: str = ""  # The text of the notices that answer it, for the commands that need it.


def add(db: Database, command: CommandRow) -> None:
    db.insert("commands", msgspec.structs.asdict(command))


def get(db: Database, command_id: str) -> CommandRow | None:
    return db.row(CommandRow, f"SELECT {columns(CommandRow)} FROM commands WHERE id = ?", command_id)


def unanswered_texts(db: Database, key: int) -> list[str]:
    sql = "SELECT text FROM commands WHERE conversation = ? AND answered IS NULL ORDER BY rowid"
    return db.column(sql, key)


def latest_starting(db: Database, key: int, word: str) -> CommandRow | None:
    sql = f"""SELECT {columns(CommandRow)} FROM commands WHERE conversation = ? AND instr(text, ?) = 1
        ORDER BY rowid DESC LIMIT 1"""
    return db.row(CommandRow, sql, key, word)


def set_answer(db: Database, command_id: str, refusal: str | None, now: float) -> None:
    db.run("UPDATE commands SET answered = ?, refusal = ? WHERE id = ?", now, refusal, command_id)


def extend_answer(db: Database, command_id: str, text: str) -> None:
    db.run("UPDATE commands SET answer = answer || ? WHERE id = ?", text, command_id)


def remove_saying(db: Database, key: int, text: str) -> None:
    db.run("DELETE FROM commands WHERE conversation = ? AND text = ?", key, text)


def remove_all(db: Database, key: int) -> None:
    db.run("DELETE FROM commands WHERE conversation = ?", key)


def remove_answered_before(db: Database, moment: float) -> None:
    db.run("DELETE FROM commands WHERE answered < ?", moment)
