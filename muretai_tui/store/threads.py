"""Which turn answers which, read without the turns' texts."""

from collections.abc import Collection

import msgspec

from muretai_tui.store.database import Database, dump
from muretai_tui.store.turns import PARENT


class Link(msgspec.Struct, frozen=True):
    seq: int
    parent: int | None
    place: float
    news: int
    mentioned: int
    proposal: int | None


_SELECT = f"SELECT seq, {PARENT}, coalesce(place, seq), news, mentioned, proposal FROM turns t"


def latest_replies(db: Database, key: int, limit: int) -> list[Link]:
    seqs = """SELECT seq FROM turns INDEXED BY turns_by_parent
        WHERE conversation = ? AND reply_to IS NOT NULL AND kind = 'message' ORDER BY +seq DESC LIMIT ?"""
    return db.rows(Link, f"{_SELECT} WHERE seq IN ({seqs})", key, limit)


def some(db: Database, seqs: Collection[int]) -> list[Link]:
    return db.rows(Link, f"{_SELECT} WHERE seq IN (SELECT value FROM json_each(?))", dump(list(seqs)))
