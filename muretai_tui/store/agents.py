"""Who is an agent, and the prompts of a profile that is one."""

from typing import Literal

import msgspec

from muretai_tui.store.database import Database

PromptState = Literal["waiting", "started", "done"]


class PromptRow(msgspec.Struct, frozen=True):
    seq: int  # The turn that prompts.
    conversation: int
    thread: int  # The seq of the thread's first turn, or 0 in a direct conversation.


def mark(db: Database, key: int, did: str) -> None:
    db.run("INSERT OR IGNORE INTO agents VALUES (?, ?)", key, did)


def marked(db: Database, key: int) -> set[str]:
    return set(db.column("SELECT did FROM agents WHERE conversation = ?", key))


def marked_contacts(db: Database) -> set[str]:
    """Those that are marked in their own direct conversation, where no host has a say."""
    sql = """SELECT did FROM agents CROSS JOIN conversations ON key = conversation
        WHERE kind = 'direct' AND id = did"""
    return set(db.column(sql))


def position(db: Database) -> int | None:
    """How far the log of changes has been searched for prompts. None before the first search."""
    serial: int | None = db.value("SELECT serial FROM prompts_position")
    return serial


def set_position(db: Database, serial: int) -> None:
    db.run("UPDATE prompts_position SET serial = ?", serial)


def add_prompt(db: Database, prompt: PromptRow) -> None:
    db.run("INSERT OR IGNORE INTO prompts VALUES (?, ?, ?, 'waiting')", *msgspec.structs.astuple(prompt))


def set_prompt_state(db: Database, seq: int, state: PromptState) -> None:
    db.run("UPDATE prompts SET state = ? WHERE seq = ?", state, seq)


def drop_waiting_prompt(db: Database, seq: int) -> None:
    db.run("UPDATE prompts SET state = 'done' WHERE seq = ? AND state = 'waiting'", seq)


def unfinished(db: Database, state: Literal["waiting", "started"]) -> list[PromptRow]:
    sql = """SELECT seq, conversation, thread FROM prompts INDEXED BY prompts_unfinished
        WHERE state != 'done' AND state = ? ORDER BY seq"""
    return db.rows(PromptRow, sql, state)


def add_ask(db: Database, seq: int) -> None:
    db.run("INSERT OR IGNORE INTO prompts_asks VALUES (?)", seq)


def take_asks(db: Database) -> list[int]:
    seqs = db.column("SELECT seq FROM prompts_asks")
    db.run("DELETE FROM prompts_asks")
    return seqs


def thread_of(db: Database, seq: int) -> int | None:
    thread: int | None = db.value("SELECT thread FROM prompts WHERE seq = ?", seq)
    return thread
