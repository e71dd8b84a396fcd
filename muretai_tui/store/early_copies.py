"""Fanned-out turns that came before the news that their author is a member."""

import msgspec

from muretai_tui.store.database import Database, columns


class EarlyCopy(msgspec.Struct, frozen=True):
    room_id: str
    sender: str
    arrived: float
    signed: str
    message: str


def add(db: Database, copy: EarlyCopy) -> None:
    db.insert("early_copies", msgspec.structs.asdict(copy))


def count_by_sender(db: Database, room_id: str) -> dict[str, int]:
    return dict(db.tuples("SELECT sender, count(*) FROM early_copies WHERE room_id = ? GROUP BY 1", room_id))


def take_latest(db: Database, room_id: str, sender: str) -> EarlyCopy:
    seq = db.value("SELECT max(seq) FROM early_copies WHERE room_id = ? AND sender = ?", room_id, sender)
    (copy,) = db.rows(EarlyCopy, f"SELECT {columns(EarlyCopy)} FROM early_copies WHERE seq = ?", seq)
    remove(db, seq)
    return copy


def for_room(db: Database, room_id: str) -> list[tuple[int, EarlyCopy]]:
    sql = f"SELECT seq, {columns(EarlyCopy)} FROM early_copies WHERE room_id = ? ORDER BY seq"
    return [(row[0], EarlyCopy(*row[1:])) for row in db.tuples(sql, room_id)]


def remove(db: Database, seq: int) -> None:
    db.run("DELETE FROM early_copies WHERE seq = ?", seq)


def take_older(db: Database, moment: float) -> list[EarlyCopy]:
    old = db.rows(EarlyCopy, f"SELECT {columns(EarlyCopy)} FROM early_copies WHERE arrived < ?", moment)
    if old:
        db.run("DELETE FROM early_copies WHERE arrived < ?", moment)
    return old
