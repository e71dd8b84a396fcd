"""The outbox's rows. A lane is all that one identity has waiting for one peer, oldest first."""

from collections.abc import Callable
from typing import Literal, NamedTuple

import msgspec

from muretai_tui.store.database import Database, columns
from muretai_tui.wire.keys import new_id, timed_id

# A "fan-out" row stands for copies whose recipients are not chosen yet.
Kind = Literal["sealed", "door", "fan-out"]


class Outgoing(msgspec.Struct, frozen=True):
    peer: str
    body: bytes
    kind: Kind = "sealed"
    relay: str | None = None  # Where to look the peer up, if nothing is pinned.
    enc_pub: str | None = None  # Overrides the pin and its relay: an answer to a key that is not pinned.
    turn: int | None = None


class OutboxRow(msgspec.Struct, frozen=True):
    seq: int
    me: str
    peer: str
    kind: Kind
    deposit_id: str
    relay: str | None
    enc_pub: str | None
    turn: int | None
    attempts: int  # Tries that a door may have taken, though no reply was stored.
    stuck_since: float | None  # When a try first failed.
    body: str


class Lane(NamedTuple):
    me: str
    peer: str
    is_card: bool = False  # It holds only a card that waits to be published, and its peer is that relay.


Wanted = Callable[[Lane], bool]  # Picks the lanes that are to be sent.


def every_lane(lane: Lane) -> bool:
    return True


class Backlog(msgspec.Struct, frozen=True):
    me: str
    peer: str
    count: int
    oldest: float
    error: str | None


_SELECT = f"SELECT {columns(OutboxRow)} FROM outbox"
_CONVERSATION = "(SELECT conversation FROM turns WHERE turns.seq = outbox.turn)"


def add(db: Database, me: str, messages: list[Outgoing], now: float) -> None:
    for message in messages:
        fields = msgspec.structs.asdict(message) | {"body": message.body.decode()}
        db.insert("outbox", {"me": me, "deposit_id": timed_id(now), "queued": now, **fields})


def lanes(db: Database) -> list[Lane]:
    sql = """SELECT DISTINCT me, peer, 0 FROM outbox
        UNION ALL SELECT me, url, 1 FROM relays WHERE card IS NOT NULL"""
    return [Lane(me, peer, bool(is_card)) for me, peer, is_card in db.tuples(sql)]


def oldest(db: Database, me: str, peer: str, limit: int) -> list[OutboxRow]:
    return db.rows(OutboxRow, f"{_SELECT} WHERE me = ? AND peer = ? ORDER BY seq LIMIT ?", me, peer, limit)


def whole_lane(db: Database, me: str, peer: str) -> list[OutboxRow]:
    return oldest(db, me, peer, limit=-1)


def for_conversation(db: Database, conversation: int) -> list[OutboxRow]:
    """The rows that carry its turns, oldest first."""
    return db.rows(OutboxRow, f"{_SELECT} WHERE {_CONVERSATION} = ? ORDER BY seq", conversation)


def for_turn(db: Database, turn: int) -> list[OutboxRow]:
    return db.rows(OutboxRow, f"{_SELECT} WHERE turn = ?", turn)


def holds(db: Database, seq: int) -> bool:
    return bool(db.value("SELECT 1 FROM outbox WHERE seq = ?", seq))


def count_lane(db: Database, me: str, peer: str) -> int:
    return int(db.value("SELECT count(*) FROM outbox WHERE me = ? AND peer = ?", me, peer))


def count_turns(db: Database) -> int:
    return int(db.value("SELECT count(DISTINCT turn) FROM outbox"))


def holds_turn(db: Database, turn: int) -> bool:
    return bool(db.value("SELECT 1 FROM outbox WHERE turn = ? LIMIT 1", turn))


def copies_for(db: Database, peer: str, conversation: int) -> list[OutboxRow]:
    """The rows for `peer` that carry turns of this conversation."""
    return db.rows(OutboxRow, f"{_SELECT} WHERE peer = ? AND {_CONVERSATION} = ?", peer, conversation)


def remove(db: Database, seq: int) -> bool:
    return db.run("DELETE FROM outbox WHERE seq = ?", seq).rowcount == 1


def remove_turn(db: Database, turn: int) -> None:
    db.run("DELETE FROM outbox WHERE turn = ?", turn)


def containing(db: Database, me: str, part: str, peer: str | None = None) -> list[OutboxRow]:
    lane = "peer = ?3" if peer else "?3 IS NULL"
    sql = f"{_SELECT} WHERE me = ?1 AND {lane} AND instr(body, ?2) ORDER BY +seq"
    return db.rows(OutboxRow, sql, me, part, peer)


def last_seq(db: Database) -> int:
    return int(db.value("SELECT max(seq) FROM outbox") or 0)


def take_responses(db: Database, me: str, after: int) -> list[Outgoing]:
    """Remove the responses that lie behind the row `after`, so that they can be queued again, later."""
    those = "FROM outbox WHERE seq > ? AND +me = ? AND json_type(body, '$.method') IS NULL"
    sql = f"SELECT peer, CAST(body AS BLOB), kind, relay, enc_pub {those} ORDER BY seq"
    responses = db.rows(Outgoing, sql, after, me)
    db.run(f"DELETE {those}", after, me)
    return responses


def send_last(db: Database, seq: int, peer: str, kind: Kind) -> None:
    """Move a row to the end of this peer's lane."""
    kept = "me, deposit_id, relay, enc_pub, turn, queued, body"
    sql = f"INSERT INTO outbox (peer, kind, {kept}) SELECT ?, ?, {kept} FROM outbox WHERE seq = ?"
    db.run(sql, peer, kind, seq)
    remove(db, seq)


def remove_lane(db: Database, me: str, peer: str) -> None:
    db.run("DELETE FROM outbox WHERE me = ? AND peer = ?", me, peer)


def note_delay(db: Database, seq: int, error: str, now: float) -> None:
    sql = "UPDATE outbox SET error = ?, stuck_since = coalesce(stuck_since, ?) WHERE seq = ?"
    db.run(sql, error, now, seq)


def set_attempts(db: Database, seq: int, attempts: int) -> None:
    db.update("outbox", "seq", seq, {"attempts": attempts})


def trim(db: Database, head: OutboxRow, most_rows: int, most_chars: int) -> int:
    """Of the rows behind a lane's head, drop the oldest that do not fit. Returns how many that was."""
    sql = """DELETE FROM outbox WHERE seq IN (SELECT seq FROM (
        SELECT seq, count(*) OVER newer AS place, sum(length(body)) OVER newer AS size FROM outbox
        WHERE me = ? AND peer = ? AND seq > ? WINDOW newer AS (ORDER BY seq DESC)
    ) WHERE place > ? OR size > ?)"""
    return db.run(sql, head.me, head.peer, head.seq, most_rows, most_chars).rowcount


def rewrite(db: Database, seq: int, body: bytes) -> None:
    db.update("outbox", "seq", seq, {"body": body.decode(), "deposit_id": new_id()})


def remove_older(db: Database, me: str, peer: str, moment: float) -> None:
    db.run("DELETE FROM outbox WHERE me = ? AND peer = ? AND queued < ?", me, peer, moment)


def backlog(db: Database) -> list[Backlog]:
    sql = "SELECT me, peer, count(*), min(queued), max(error) FROM outbox GROUP BY me, peer"
    return db.rows(Backlog, sql)
