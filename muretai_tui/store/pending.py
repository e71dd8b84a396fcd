"""What waits on someone else: claims and commands, requests to join, and copies ahead of their roster."""

import msgspec

from muretai_tui.store.database import Database, columns


class Ask(msgspec.Struct, frozen=True):
    """A claim or a command that has had no response yet."""

    id: str
    conversation: int
    text: str
    quiet: int = 0


class EarlyCopy(msgspec.Struct, frozen=True):
    room_id: str
    sender: str
    arrived: float
    signed: str
    message: str


def add_ask(db: Database, ask: Ask) -> None:
    db.insert("asks", msgspec.structs.asdict(ask))


def ask(db: Database, ask_id: str) -> Ask | None:
    return db.row(Ask, f"SELECT {columns(Ask)} FROM asks WHERE id = ?", ask_id)


def asked_texts(db: Database, key: int) -> list[str]:
    return db.column("SELECT text FROM asks WHERE conversation = ?", key)


def remove_ask(db: Database, ask_id: str) -> None:
    db.run("DELETE FROM asks WHERE id = ?", ask_id)


def remove_asks(db: Database, key: int) -> None:
    db.run("DELETE FROM asks WHERE conversation = ?", key)


def add_join_request(db: Database, key: int, did: str, name: str) -> None:
    db.run("REPLACE INTO join_requests VALUES (?, ?, ?)", key, did, name)


def join_requests(db: Database) -> list[tuple[int, str, str]]:
    return db.tuples("SELECT conversation, did, name FROM join_requests ORDER BY rowid")


def remove_join_request(db: Database, key: int, did: str) -> None:
    db.run("DELETE FROM join_requests WHERE conversation = ? AND did = ?", key, did)


def hold_copy(db: Database, copy: EarlyCopy) -> None:
    db.insert("early_copies", msgspec.structs.asdict(copy))


def count_copies(db: Database, sender: str) -> tuple[int, int]:
    """How many are held from this sender, and in all."""
    own, total = db.tuples("SELECT total(sender = ?), count(*) FROM early_copies", sender)[0]
    return int(own), total


def copies(db: Database, room_id: str) -> list[tuple[int, EarlyCopy]]:
    sql = f"SELECT seq, {columns(EarlyCopy)} FROM early_copies WHERE room_id = ? ORDER BY seq"
    return [(row[0], EarlyCopy(*row[1:])) for row in db.tuples(sql, room_id)]


def remove_copy(db: Database, seq: int) -> None:
    db.run("DELETE FROM early_copies WHERE seq = ?", seq)


def take_copies_before(db: Database, moment: float) -> list[EarlyCopy]:
    old = db.rows(EarlyCopy, f"SELECT {columns(EarlyCopy)} FROM early_copies WHERE arrived < ?", moment)
    if old:
        db.run("DELETE FROM early_copies WHERE arrived < ?", moment)
    return old
