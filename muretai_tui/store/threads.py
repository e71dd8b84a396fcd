"""Which turn answers which, read without the turns' texts."""

from collections.abc import Collection

import msgspec

from muretai_tui.store.database import Database, dump
from muretai_tui.store.turns import CHILDREN, PARENT, PLACE
from muretai_tui.wire.proof import Trust


class Link(msgspec.Struct, frozen=True):
    seq: int
    parent: int | None
    place: float
    news: int
    mentioned: int
    proposal: int | None
    author: str
    trust: Trust


_SELECT = f"SELECT seq, {PARENT}, {PLACE}, news, mentioned, proposal, author, trust FROM turns t"


def latest_replies(db: Database, key: int, limit: int) -> list[Link]:
    seqs = """SELECT seq FROM turns INDEXED BY turns_by_parent
        WHERE conversation = ? AND reply_to IS NOT NULL AND kind = 'message' ORDER BY +seq DESC LIMIT ?"""
    return db.rows(Link, f"{_SELECT} WHERE seq IN ({seqs})", key, limit)


def some(db: Database, seqs: Collection[int]) -> list[Link]:
    return db.rows(Link, f"{_SELECT} WHERE seq IN (SELECT value FROM json_each(?))", dump(list(seqs)))


def replies_to(db: Database, seqs: Collection[int]) -> list[Link]:
    named = f"SELECT c.seq FROM json_each(?) CROSS JOIN turns t CROSS JOIN {CHILDREN} AND t.seq = value"
    found = db.rows(Link, f"{_SELECT} WHERE seq IN ({named})", dump(list(seqs)))
    return [link for link in found if link.parent in seqs]  # An id means only the first turn that had it.
