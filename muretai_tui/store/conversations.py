"""Conversations, their drafts and their rosters."""

from collections.abc import Sequence
from functools import cache
from typing import Literal, TypedDict, Unpack

import msgspec

from muretai_tui.store import changes
from muretai_tui.store.database import Database, columns, dump
from muretai_tui.store.turns import PLACE
from muretai_tui.wire.group import Member
from muretai_tui.wire.roomtype import RoomType

Kind = Literal["direct", "room"]
Route = Literal["relay", "door", "host", "group"]  # A group has no host.
Notify = Literal["all", "mentions", "nothing"]
Status = Literal["active", "pending", "request", "closed"]
# A status, or in place of "closed" the way in which the conversation ended.
State = Literal["active", "pending", "request", "left", "removed", "closed", "refused", "declined", "blocked"]


def _status_of(state: State) -> Status:
    match state:
        case "active" | "pending" | "request":
            return state
        case _:
            return "closed"


class Details(TypedDict, total=False):
    """The fields that `update` may set. A conversation's state changes only through `set_state`."""

    id: str
    kind: Kind
    route: Route
    relay: str | None
    name: str
    alias: str
    topic: str
    room_type: RoomType
    invited: bool
    hidden: bool
    notify: Notify
    opened: float
    kept_alive: float
    joined: float
    host_commands: str
    roster_asked: float | None
    card_floor: float
    shares_history: bool
    history_read: str | None
    history_asked: float | None


class NewConversation(msgspec.Struct, frozen=True, kw_only=True):
    id: str
    kind: Kind
    route: Route
    peer: str | None = None
    relay: str | None
    name: str
    status: Literal["active", "pending", "request"]
    note: str | None = None
    topic: str = ""
    room_type: RoomType | None = None


class ConversationRow(msgspec.Struct, frozen=True):
    key: int
    id: str
    kind: Kind
    route: Route
    peer: str | None
    relay: str | None
    name: str
    state: State
    alias: str | None
    topic: str
    room_type: str | None
    note: str | None
    invited: int  # It began with an invite from the peer, who may yet turn out to be a room.
    hidden: int
    notify: Notify | None
    read_place: float  # The read mark: turns up to this place have been read.
    last_place: float
    unread: int
    mentions: int
    kept_alive: float
    joined: float | None
    host_commands: str  # Those that the room's card lists, with spaces between.
    roster_asked: float | None  # While a restored roster is not confirmed: when the host was last asked.
    card_floor: float | None  # The time of the card that confirmed it.
    shares_history: int
    history_read: str | None  # The digest of the last entry that came from the host's history.
    history_asked: float | None  # While the rest is wanted: when the host was last asked.

    @property
    def status(self) -> Status:
        return _status_of(self.state)

    @property
    def type(self) -> RoomType | None:
        return _room_type(self.room_type) if self.room_type else None

    @property
    def live(self) -> bool:
        """Whether the user chose this conversation, and it has not ended."""
        return self.state in ("active", "pending")

    @property
    def unaccepted(self) -> bool:
        """Whether someone else began this conversation, and the user has not accepted it."""
        return self.state in ("request", "declined", "blocked")

    @property
    def member_only(self) -> bool:
        return self.type is not None and not self.type.host_can_read

    @property
    def fans_out(self) -> bool:
        """Whether each author sends a copy to every member, rather than a host."""
        return self.route == "group" or self.member_only


@cache
def _room_type(text: str) -> RoomType:
    return msgspec.json.decode(text, type=RoomType)


_COLUMNS = columns(ConversationRow, state="coalesce(ending, status)")
_SELECT = f"SELECT {_COLUMNS} FROM conversations"


def _existing(db: Database, key: int) -> ConversationRow:
    return db.rows(ConversationRow, f"{_SELECT} WHERE key = ?", key)[0]


def add(db: Database, new: NewConversation) -> ConversationRow:
    key = db.insert("conversations", msgspec.structs.asdict(new) | {"room_type": dump(new.room_type)})
    return _existing(db, key)


def update(db: Database, key: int, **details: Unpack[Details]) -> ConversationRow:
    values = dict(details)
    if "room_type" in details:
        values["room_type"] = dump(details["room_type"])
    db.update("conversations", "key", key, values)
    return _existing(db, key)


def set_state(db: Database, key: int, state: State, note: str | None) -> ConversationRow:
    """Store a new state. Call it only from `chat.conversations.life`, which knows the allowed changes."""
    status = _status_of(state)
    ending = state if status == "closed" else None
    db.update("conversations", "key", key, {"status": status, "ending": ending, "note": note})
    return _existing(db, key)


def clear_unread(db: Database, key: int) -> None:
    db.run("UPDATE conversations SET unread = 0, mentions = 0 WHERE key = ?", key)


def get(db: Database, key: int) -> ConversationRow | None:
    return db.row(ConversationRow, f"{_SELECT} WHERE key = ?", key)


def every(db: Database) -> list[ConversationRow]:
    return db.rows(ConversationRow, f"{_SELECT} ORDER BY last_place DESC, key DESC")


def with_peer(db: Database, did: str) -> list[ConversationRow]:
    return db.rows(ConversationRow, f"{_SELECT} WHERE peer = ? ORDER BY key", did)


def with_id(db: Database, conversation_id: str) -> list[ConversationRow]:
    return db.rows(ConversationRow, f"{_SELECT} WHERE id = ? ORDER BY key", conversation_id)


def awaiting_history(db: Database) -> list[ConversationRow]:
    return db.rows(ConversationRow, f"{_SELECT} WHERE history_asked IS NOT NULL AND status = 'active'")


def last_opened(db: Database) -> int | None:
    key: int | None = db.value(
        "SELECT key FROM conversations WHERE NOT hidden ORDER BY opened DESC, last_place DESC LIMIT 1"
    )
    return key


def delete(db: Database, key: int) -> None:
    db.run("DELETE FROM deals WHERE conversation = ?", key)
    db.run("DELETE FROM outbox WHERE turn IN (SELECT seq FROM turns WHERE conversation = ?)", key)
    db.run("DELETE FROM conversations WHERE key = ?", key)


def forget_if_only_hosted(db: Database, room: str) -> None:
    """Delete a room's conversation if this profile only hosted it, and so has no history of it to keep."""
    for row in with_peer(db, room):
        if not row.last_place and not last_names(db, row.key):
            delete(db, row.key)


_SET_READ_MARK = f"""UPDATE conversations SET read_place = ?2, (unread, mentions) = (
    SELECT count(*), coalesce(sum(mentioned), 0) FROM turns
    WHERE conversation = ?1 AND {PLACE} > ?2 AND news
) WHERE key = ?1"""


def set_read_mark(db: Database, key: int, place: float) -> None:
    """Put the read mark anywhere, and recount the unread turns after it."""
    db.run(_SET_READ_MARK, key, place)


def mark_read(db: Database, key: int, place: float) -> None:
    """As `set_read_mark`, but only forward."""
    db.run(f"{_SET_READ_MARK} AND read_place < ?2", key, place)


def place_above(db: Database, key: int, place: float) -> float:
    """The place of the turn above this one, or 0 if it is the first."""
    sql = f"SELECT {PLACE} FROM turns WHERE conversation = ? AND {PLACE} < ? ORDER BY {PLACE} DESC LIMIT 1"
    return float(db.value(sql, key, place) or 0)


def last_deliveries(db: Database, key: int, limit: int) -> list[tuple[str | None, float]]:
    """The delivery and the time of storing of the last turns, newest first. Reports are left out."""
    sql = f"""SELECT delivery, arrived FROM turns WHERE conversation = ?
        AND (kind = 'message' OR signed IS NOT NULL) ORDER BY {PLACE} DESC LIMIT ?"""
    return db.tuples(sql, key, limit)


def only_own_turns(db: Database, key: int, limit: int) -> bool:
    """Whether it holds fewer than `limit` turns, and all were sent from this profile."""
    sql = """SELECT count(*) = count(delivery) AND count(*) < ?2
        FROM (SELECT delivery FROM turns WHERE conversation = ?1 LIMIT ?2)"""
    return bool(db.value(sql, key, limit))


def draft(db: Database, key: int, form: str = "") -> str:
    return str(db.value("SELECT text FROM drafts WHERE conversation = ? AND form = ?", key, form) or "")


def save_draft(db: Database, key: int, text: str, form: str = "") -> None:
    db.run("REPLACE INTO drafts SELECT key, ?, ? FROM conversations WHERE key = ?", form, text, key)


def roster(db: Database, key: int) -> tuple[Member, ...]:
    sql = "SELECT did, name, role FROM members WHERE conversation = ? AND place IS NOT NULL ORDER BY place"
    return tuple(db.rows(Member, sql, key))


def set_roster(db: Database, key: int, members: Sequence[Member]) -> None:
    db.run("UPDATE members SET place = NULL WHERE conversation = ? AND place IS NOT NULL", key)
    for place, member in enumerate(members):
        sql = "REPLACE INTO members VALUES (?, ?, ?, ?, ?)"
        db.run(sql, key, member.did, member.name, member.role, place)
        db.run("INSERT OR IGNORE INTO past_names VALUES (?, ?, ?)", key, member.did, member.name)
    changes.note(db, "conversation", key)


def add_former_member(db: Database, key: int, did: str, name: str) -> None:
    """Note the author of a turn from the host's history, unless they are known."""
    if db.run("INSERT OR IGNORE INTO members VALUES (?, ?, ?, 'member', NULL)", key, did, name).rowcount:
        db.run("INSERT OR IGNORE INTO past_names VALUES (?, ?, ?)", key, did, name)
        changes.note(db, "conversation", key)


def last_names(db: Database, key: int) -> dict[str, str]:
    """The latest name of everyone who is or was a member, by DID."""
    return dict(db.tuples("SELECT did, name FROM members WHERE conversation = ?", key))


def past_names(db: Database, key: int) -> list[tuple[str, str]]:
    return db.tuples("SELECT did, name FROM past_names WHERE conversation = ?", key)


def rooms_shared_with(db: Database, did: str) -> list[ConversationRow]:
    shared = "SELECT conversation FROM members WHERE did = ? AND place IS NOT NULL"
    sql = f"{_SELECT} WHERE status = 'active' AND key IN ({shared}) ORDER BY key"
    return db.rows(ConversationRow, sql, did)


def names_revision(db: Database) -> int:
    return int(db.value("SELECT revision FROM names_revision"))
