"""The edits, retractions and reactions that count, or wait for their turn.

Each is also a row of `turns`, of the kind "amendment", so that it is sent and exported as any turn is.
"""

from collections.abc import Collection

from muretai_tui.store.database import Database, columns, dump
from muretai_tui.wire.amendment import Amended
from muretai_tui.wire.content.kinds import Amendment


class AmendmentRow(Amended, frozen=True):
    seq: int
    conversation: int
    target: str  # The digest of the turn that it amends.
    mentions: int  # It names the user.
    recalled: int


_COLUMNS = columns(AmendmentRow, conversation="a.conversation")
_SELECT = f"SELECT {_COLUMNS} FROM amendments a CROSS JOIN turns USING (seq)"


def add(db: Database, seq: int, key: int, content: Amendment, mentions: bool) -> AmendmentRow:
    values = seq, key, content.target, content.verb, content.emoji, mentions
    db.run("INSERT INTO amendments VALUES (?, ?, ?, ?, ?, ?)", *values)
    return db.rows(AmendmentRow, f"{_SELECT} WHERE seq = ?", seq)[0]


def get(db: Database, seq: int) -> AmendmentRow | None:
    return db.row(AmendmentRow, f"{_SELECT} WHERE seq = ?", seq)


def of_turn(db: Database, key: int, target: str) -> list[AmendmentRow]:
    return db.rows(AmendmentRow, f"{_SELECT} WHERE a.conversation = ? AND target = ?", key, target)


def of_turns(db: Database, key: int, targets: Collection[str]) -> list[AmendmentRow]:
    sql = f"{_SELECT} WHERE a.conversation = ? AND target IN (SELECT value FROM json_each(?))"
    return db.rows(AmendmentRow, sql, key, dump(list(targets)))


def retracted_at(db: Database, key: int, author: str, turn_id: str) -> float | None:
    """The signed time of the author's retraction that came as a reply to this id."""
    sql = """SELECT timestamp FROM turns t CROSS JOIN amendments USING (seq)
        WHERE t.conversation = ? AND reply_to = ? AND author = ? AND verb = 'retract'"""
    time: float | None = db.value(sql, key, turn_id, author)
    return time


def remove(db: Database, seq: int) -> None:
    db.run("DELETE FROM amendments WHERE seq = ?", seq)
