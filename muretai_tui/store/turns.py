"""Turns: storing them, and paging through them."""

from collections.abc import Collection
from typing import Literal

import msgspec

from muretai_tui.store import outbox
from muretai_tui.store.database import Database, columns, dump
from muretai_tui.wire.binding import Binding
from muretai_tui.wire.proof import Trust

Delivery = Literal["queued", "sent", "received", "failed"]
Passage = Literal["joined", "left"]
Kind = Literal["message", "notice", "amendment"]  # An amendment is not shown: see `amendments`.

_END = 2**63 - 1
PLACE = "coalesce(place, seq)"  # As the index `turns_in_order` spells it.
AUTHOR_END = slice(-6, None)  # What `search` holds of a DID. A whole one would make it half as large again.


class NewTurn(msgspec.Struct, frozen=True, kw_only=True):
    conversation: int
    id: str
    kind: Kind
    author: str
    timestamp: int | float
    arrived: float
    trust: Trust
    text: str
    attached: str | None = None  # As JSON, like the two signed records.
    signed: str | None = None  # The author's six fields and signature.
    envelope: str | None = None  # The host's, for a turn that came through one.
    envelope_id: str | None = None
    reply_to: str | None = None
    mentioned: bool = False
    in_passing: bool = False  # It mentions the user only by @all or by an edit.
    auto: bool = False
    retracted: bool = False
    recalled: bool = False  # It came from the host's history.
    news: bool = False  # It counts as unread, and may ring.
    place: float | None = None  # None puts it last. A number between two turns' places puts it there.
    delivery: Delivery | None = None
    copies: int = 0
    note: str | None = None
    binding: Binding | None = None
    digest: str | None = None
    answers: str | None = None
    deal: str | None = None
    passage: Passage | None = None  # For a report that `member` joined or left.
    member: str | None = None


class TurnRow(msgspec.Struct, frozen=True):
    seq: int  # Its identity, given in the order of storing.
    place: float  # Its order in the conversation.
    conversation: int
    id: str
    kind: Kind
    author: str
    timestamp: int | float
    arrived: float
    trust: Trust
    reply_to: str | None
    mentioned: int
    in_passing: int
    auto: int
    retracted: int
    recalled: int
    news: int
    delivery: Delivery | None
    copies: int  # How many deposits of it a relay has taken.
    may_have_left: int
    note: str | None
    missed: str | None
    binding: Binding | None
    digest: str | None
    answers: str | None  # The digest of the turn that its block answers.
    proposal: int | None  # The seq of the `propose` at the top of that chain.
    passage: Passage | None
    member: str | None
    deal: str | None  # The hash of the deal in it, if that checked out.
    text: str
    attached: str | None

    @property
    def only_keeps_a_place(self) -> bool:
        """Whether it stands for a turn that was retracted before it came."""
        return bool(self.retracted) and self.digest is None

    @property
    def is_verified(self) -> bool:
        return self.trust == "verified" and not self.only_keeps_a_place


class ThreadedRow(TurnRow, frozen=True):
    parent: int | None
    replies: int


def _first_with_id(name: str) -> str:
    """SQL for the seq of the turn that the id in the column `name` refers to.

    An id always means the first turn that had it. A foreign host's envelope id counts as well.
    """
    lookup = """(SELECT min(+seq) FROM turns p WHERE p.conversation = t.conversation AND p.{} = t.{}
        AND p.kind != 'amendment')"""
    return f"coalesce({lookup.format('id', name)}, {lookup.format('envelope_id', name)})"


PARENT = f"CASE WHEN reply_to IS NOT NULL THEN nullif({_first_with_id('reply_to')}, seq) END"
CHILDREN = """turns c INDEXED BY turns_by_parent WHERE c.conversation = t.conversation
    AND c.reply_to IN (t.id, t.envelope_id) AND c.seq != t.seq AND c.kind != 'amendment'"""
_REPLIES = f"CASE WHEN {_first_with_id('id')} = seq THEN (SELECT count(*) FROM {CHILDREN}) ELSE 0 END"
_COLUMNS = columns(TurnRow, place=PLACE, may_have_left="may_have_left OR copies")
_SELECT = f"SELECT {_COLUMNS} FROM turns"
THREADED = f"SELECT {_COLUMNS}, {PARENT}, {_REPLIES} FROM turns t"
_INSERT = f"INSERT INTO turns ({columns(NewTurn)}) VALUES ({', '.join('?' * len(NewTurn.__struct_fields__))})"
# What a replaced turn keeps: where it stands, and how it was counted.
_KEPT_ON_REPLACING = ("arrived", "place", "news", "mentioned", "in_passing", "recalled")


def add(db: Database, turn: NewTurn, searchable: str) -> int:
    seq = db.run(_INSERT, *msgspec.structs.astuple(turn)).lastrowid or 0
    if turn.kind != "amendment":
        _list(db, seq, seq if turn.place is None else turn.place, turn, searchable)
    return seq


def show(db: Database, amendment: TurnRow, searchable: str, *, news: bool, mentioned: bool) -> None:
    """Turn an amendment that cannot count into an ordinary, visible message."""
    changes = {"kind": "message", "news": news, "mentioned": mentioned}
    db.update("turns", "seq", amendment.seq, changes)
    _list(db, amendment.seq, amendment.place, msgspec.structs.replace(amendment, **changes), searchable)


def _list(db: Database, seq: int, place: float, turn: NewTurn | TurnRow, searchable: str) -> None:
    """Add a turn to the search table, and to its conversation's counts."""
    _file_for_search(db, seq, turn, searchable)
    sql = """UPDATE conversations SET last_place = max(last_place, ?2),
            unread = unread + (?3 AND read_place < ?2), mentions = mentions + (?4 AND read_place < ?2),
            hidden = hidden AND NOT ?5
        WHERE key = ?1"""
    db.run(sql, turn.conversation, place, turn.news, turn.news and turn.mentioned, turn.kind == "message")


def replace(db: Database, seq: int, turn: NewTurn, searchable: str) -> None:
    values = msgspec.structs.asdict(turn)
    for name in _KEPT_ON_REPLACING:
        del values[name]
    db.update("turns", "seq", seq, values)
    _file_for_search(db, seq, turn, searchable)


def _file_for_search(db: Database, seq: int, turn: NewTurn | TurnRow, searchable: str) -> None:
    may_decide = bool(turn.binding or turn.answers or turn.deal)
    values = seq, searchable, turn.author[AUTHOR_END], turn.conversation, turn.timestamp, may_decide
    db.run("REPLACE INTO search VALUES (?, ?, ?, ?, ?, ?)", *values)


def set_searchable(db: Database, seq: int, searchable: str) -> None:
    db.run("UPDATE search SET folded = ? WHERE seq = ?", searchable, seq)


def erase(db: Database, seq: int) -> None:
    """Blank a retracted turn, keeping its author and time. An unsent one loses its delivery state."""
    sql = """UPDATE turns SET retracted = 1, text = '', attached = NULL, signed = NULL, envelope = NULL,
        mentioned = 0, note = NULL, missed = NULL,
        delivery = CASE WHEN delivery IN ('sent', 'received') THEN delivery WHEN copies THEN 'sent' END
        WHERE seq = ?"""
    db.run(sql, seq)
    set_searchable(db, seq, "")


def add_mention(db: Database, turn: TurnRow) -> None:
    """Note that an edit has made a turn mention the user."""
    db.run("UPDATE turns SET mentioned = 1, in_passing = 1 WHERE seq = ?", turn.seq)
    sql = "UPDATE conversations SET mentions = mentions + 1 WHERE key = ? AND read_place < ? AND ?"
    db.run(sql, turn.conversation, turn.place, turn.news)


def set_delivery(db: Database, seq: int, delivery: Delivery, note: str | None) -> None:
    db.run("UPDATE turns SET delivery = ?, note = ? WHERE seq = ?", delivery, note, seq)


def set_envelope_id(db: Database, seq: int, envelope_id: str) -> None:
    db.run("UPDATE turns SET envelope_id = ? WHERE seq = ?", envelope_id, seq)


def id_as_sent(db: Database, key: int, turn_id: str) -> str:
    """The id under which a door has the turn, which is not its own if it had to be sent under a new one."""
    sql = "SELECT envelope_id FROM turns WHERE conversation = ? AND id = ? ORDER BY +seq LIMIT 1"
    return str(db.value(sql, key, turn_id) or turn_id)


def set_note(db: Database, seq: int, note: str) -> None:
    db.run("UPDATE turns SET note = ? WHERE seq = ?", note, seq)


def count_copy(db: Database, seq: int) -> None:
    db.run("UPDATE turns SET copies = copies + 1 WHERE seq = ?", seq)


def set_may_have_left(db: Database, seq: int, may_have_left: bool) -> None:
    db.run("UPDATE turns SET may_have_left = ? WHERE seq = ?", may_have_left, seq)


def stop_being_news(db: Database, seq: int) -> None:
    sql = f"""UPDATE conversations SET unread = max(0, unread - 1),
            mentions = max(0, mentions - (SELECT mentioned FROM turns WHERE seq = ?1))
        WHERE key = (SELECT conversation FROM turns WHERE seq = ?1 AND news)
            AND read_place < (SELECT {PLACE} FROM turns WHERE seq = ?1)"""
    db.run(sql, seq)
    db.run("UPDATE turns SET news = 0, mentioned = 0 WHERE seq = ? AND news", seq)


def set_missed(db: Database, seq: int, missed: str) -> None:
    db.run("UPDATE turns SET missed = ? WHERE seq = ?", missed, seq)


def delete(db: Database, seq: int) -> None:
    outbox.remove_turn(db, seq)
    db.run("DELETE FROM turns WHERE seq = ?", seq)


def get(db: Database, seq: int) -> ThreadedRow | None:
    return db.row(ThreadedRow, f"{THREADED} WHERE seq = ?", seq)


def some(db: Database, seqs: Collection[int]) -> list[TurnRow]:
    return db.rows(TurnRow, f"{_SELECT} WHERE seq IN (SELECT value FROM json_each(?))", dump(list(seqs)))


def row(db: Database, seq: int) -> TurnRow | None:
    return db.row(TurnRow, f"{_SELECT} WHERE seq = ?", seq)


def by_author(db: Database, key: int, turn_id: str, author: str) -> TurnRow | None:
    sql = f"{_SELECT} WHERE conversation = ? AND id = ? AND author = ?"
    return db.row(TurnRow, sql, key, turn_id, author)


def first_with_id(db: Database, key: int, turn_id: str) -> TurnRow | None:
    return db.row(TurnRow, f"{_SELECT} WHERE conversation = ? AND id = ? ORDER BY +seq LIMIT 1", key, turn_id)


def has_id(db: Database, key: int, turn_id: str) -> bool:
    return bool(db.value("SELECT 1 FROM turns WHERE conversation = ? AND id = ?", key, turn_id))


def with_digest(db: Database, key: int, digest: str) -> TurnRow | None:
    sql = f"{_SELECT} WHERE conversation = ? AND digest = ? AND kind = 'message'"
    return db.row(TurnRow, sql, key, digest)


def latest_by(db: Database, key: int, author: str, limit: int) -> list[int]:
    """The seqs of the author's among the conversation's last `limit` messages, latest first."""
    sql = f"""SELECT seq FROM (SELECT seq, author FROM turns WHERE conversation = ? AND kind = 'message'
        ORDER BY {PLACE} DESC LIMIT ?) WHERE author = ?"""
    return db.column(sql, key, limit, author)


def signatures(db: Database, seq: int) -> tuple[str | None, str | None]:
    """The author's signed record and the host's, each as JSON."""
    signed, envelope = db.tuples("SELECT signed, envelope FROM turns WHERE seq = ?", seq)[0]
    return signed, envelope


def place_of(db: Database, seq: int) -> float:
    """A turn's place in its conversation. For a discarded turn, it is the place that it had."""
    return float(db.value(f"SELECT {PLACE} FROM turns WHERE seq = ?", seq) or seq)


def page(
    db: Database, key: int, before: float | None, after: float | None, limit: int, *, amendments: bool = False
) -> list[ThreadedRow]:
    order = "DESC" if after is None else "ASC"
    sql = f"""{THREADED} WHERE conversation = ? AND {PLACE} > ? AND {PLACE} < ?
        AND (? OR kind != 'amendment') ORDER BY {PLACE} {order} LIMIT ?"""
    rows = db.rows(ThreadedRow, sql, key, after or 0, before or _END, amendments, limit)
    return rows[::-1] if after is None else rows


def first_news(db: Database, key: int, after: float) -> ThreadedRow | None:
    sql = f"{THREADED} WHERE conversation = ? AND {PLACE} > ? AND news ORDER BY {PLACE} LIMIT 1"
    return db.row(ThreadedRow, sql, key, after)


def some_threaded(db: Database, seqs: Collection[int]) -> list[ThreadedRow]:
    sql = f"{THREADED} WHERE seq IN (SELECT value FROM json_each(?))"
    return db.rows(ThreadedRow, sql, dump(list(seqs)))


def of_proposal(db: Database, seq: int) -> list[TurnRow]:
    return db.rows(TurnRow, f"{_SELECT} WHERE proposal = ? ORDER BY seq", seq)


def count(db: Database, key: int) -> int:
    return int(db.value("SELECT count(*) FROM turns WHERE conversation = ?", key))


def count_by(db: Database, key: int, author: str) -> int:
    return int(db.value("SELECT count(*) FROM turns WHERE conversation = ? AND author = ?", key, author))


def mentions(db: Database, before: int | None, limit: int) -> list[ThreadedRow]:
    sql = f"{THREADED} WHERE mentioned AND seq < ? ORDER BY seq DESC LIMIT ?"
    return db.rows(ThreadedRow, sql, before or _END, limit)


def incoming(db: Database, after: int | None, limit: int) -> list[int]:
    """The seqs of others' messages in active conversations: those after this seq, or else the unread ones."""
    rest = "key = conversation AND status = 'active' AND news AND turns.kind = 'message' ORDER BY seq LIMIT ?"
    if after is not None:
        return db.column(
            f"SELECT seq FROM turns CROSS JOIN conversations WHERE seq > ? AND {rest}", after, limit
        )
    sql = f"SELECT seq FROM conversations CROSS JOIN turns WHERE unread AND {PLACE} > read_place AND {rest}"
    return db.column(sql, limit)


def failed(db: Database) -> list[ThreadedRow]:
    return db.rows(ThreadedRow, f"{THREADED} WHERE delivery = 'failed' ORDER BY seq")


def reported_overdue(db: Database, seq: int) -> bool:
    return bool(db.value("SELECT 1 FROM overdue_reports WHERE seq = ?", seq))


def report_overdue(db: Database, seq: int) -> None:
    db.run("INSERT OR IGNORE INTO overdue_reports VALUES (?)", seq)
