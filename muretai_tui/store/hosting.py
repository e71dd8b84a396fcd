"""The rooms that this profile hosts."""

from typing import Literal, TypedDict, Unpack

import msgspec

from muretai_tui.errors import Refused
from muretai_tui.store import schema
from muretai_tui.store.database import Database, columns, dump
from muretai_tui.wire.group import Member, Role
from muretai_tui.wire.roomtype import RoomType

Membership = Literal["member", "waiting", "kicked"]
Tables = dict[str, list[dict[str, str | int | float | None]]]


class Room(msgspec.Struct, frozen=True):
    me: str
    seed: str
    name: str
    topic: str
    type: RoomType
    relay: str
    owner: str
    idle_seconds: int
    active: float  # When it last took a message.
    card_ts: int = 0
    closed: int = 0


class Person(msgspec.Struct, frozen=True):
    did: str
    name: str
    role: Role
    membership: Membership
    request: str | None = None  # As JSON, the request that a waiting person is owed an answer to.
    barred_serial: int = 0  # Invites up to this one do not let a kicked person back.
    until: float | None = None  # When they lose the seat, if they asked for one only for a time.


class RoomChanges(TypedDict, total=False):
    topic: str
    owner: str
    active: float
    card_ts: int
    closed: bool


_PERSON = columns(Person, membership="standing")  # Exported rooms fix the column's name.


def add(db: Database, room: Room) -> None:
    db.insert("rooms", msgspec.structs.asdict(room) | {"type": dump(room.type)})


def get(db: Database, did: str) -> Room | None:
    room = db.row(Room, f"SELECT {columns(Room)} FROM rooms WHERE me = ?", did)
    if room is None:
        return None
    return msgspec.structs.replace(room, type=msgspec.json.decode(str(room.type), type=RoomType))


def seeds(db: Database) -> dict[str, str]:
    return dict(db.tuples("SELECT me, seed FROM rooms"))


def update(db: Database, did: str, **changes: Unpack[RoomChanges]) -> None:
    db.update("rooms", "me", did, changes)


def person(db: Database, room: str, did: str) -> Person | None:
    return db.row(Person, f"SELECT {_PERSON} FROM room_people WHERE me = ? AND did = ?", room, did)


def removed(db: Database, room: str) -> list[Member]:
    return db.rows(
        Member, "SELECT did, name, role FROM room_people WHERE me = ? AND standing = 'kicked'", room
    )


def waiting(db: Database, room: str) -> list[Person]:
    sql = f"SELECT {_PERSON} FROM room_people WHERE me = ? AND standing = 'waiting' ORDER BY rowid"
    return db.rows(Person, sql, room)


def waiting_anywhere(db: Database) -> list[tuple[int, str, str]]:
    """The room's conversation, the DID and the name of everyone who waits to join, oldest first."""
    sql = """SELECT key, did, room_people.name FROM room_people JOIN conversations ON peer = me
        WHERE standing = 'waiting' AND kind = 'room' ORDER BY room_people.rowid"""
    return db.tuples(sql)


def out_of_time(db: Database, room: str, now: float) -> list[Person]:
    return db.rows(Person, f"SELECT {_PERSON} FROM room_people WHERE me = ? AND until <= ?", room, now)


def roster(db: Database, room: str) -> tuple[Member, ...]:
    """The room's members, in order of joining."""
    sql = "SELECT did, name, role FROM room_people WHERE me = ? AND standing = 'member' ORDER BY rowid"
    return tuple(db.rows(Member, sql, room))


def count_members(db: Database, room: str) -> int:
    return int(db.value("SELECT count(*) FROM room_people WHERE me = ? AND standing = 'member'", room))


def put_person(db: Database, room: str, someone: Person) -> None:
    sql = f"REPLACE INTO room_people (me, {_PERSON}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
    db.run(sql, room, *msgspec.structs.astuple(someone))


def renew_request(db: Database, room: str, someone: Person) -> None:
    """Unlike `put_person`, this adds nothing to the log of changes, however often someone asks."""
    sql = "UPDATE room_people SET name = ?, request = ?, until = ? WHERE me = ? AND did = ?"
    db.run(sql, someone.name, someone.request, someone.until, room, someone.did)


def change_member(db: Database, room: str, member: Member) -> None:
    sql = "UPDATE room_people SET name = ?, role = ? WHERE me = ? AND did = ?"
    db.run(sql, member.name, member.role, room, member.did)


def remove_person(db: Database, room: str, did: str) -> None:
    db.run("DELETE FROM room_people WHERE me = ? AND did = ?", room, did)


def reserve_turn_id(db: Database, room: str, turn_id: str) -> bool:
    return db.run("INSERT OR IGNORE INTO room_turn_ids VALUES (?, ?)", room, turn_id).rowcount == 1


def has_turn_id(db: Database, room: str, turn_id: str) -> bool:
    return bool(db.value("SELECT 1 FROM room_turn_ids WHERE me = ? AND id = ?", room, turn_id))


def shares_history(db: Database, room: str) -> bool:
    return bool(db.value("SELECT shares FROM rooms_sharing WHERE me = ?", room))


def set_sharing(db: Database, room: str, shares: bool) -> None:
    db.run("REPLACE INTO rooms_sharing VALUES (?, ?)", room, shares)


def erase(db: Database, did: str) -> None:
    for table in schema.IDENTITY_TABLES:
        db.run(f"DELETE FROM {table} WHERE me = ?", did)


def _portable_columns(db: Database, table: str) -> list[str]:
    sql = "SELECT name FROM pragma_table_info(?) WHERE name NOT IN ('me', 'seq', 'share')"
    return db.column(sql, table)


def export_tables(db: Database, did: str) -> Tables:
    tables: Tables = {}
    for table in schema.IDENTITY_TABLES:
        names = _portable_columns(db, table)
        # Rows go in the order they came where that order means something.
        order = "ORDER BY rowid" if table in ("outbox", "room_people", "room_history") else ""
        rows = db.tuples(f"SELECT {', '.join(names)} FROM {table} WHERE me = ? {order}", did)
        tables[table] = [dict(zip(names, row, strict=True)) for row in rows]
    for person in tables["room_people"]:
        if person["until"] is None:  # Versions that lack the column refuse a file that names it.
            del person["until"]
    return tables


def import_tables(db: Database, did: str, tables: Tables) -> None:
    for table in schema.IDENTITY_TABLES:
        names = set(_portable_columns(db, table))
        for row in tables.get(table, ()):
            if not row.keys() <= names:
                raise Refused("The room's file has fields that this version does not know. Upgrade.")
            db.insert(table, {"me": did, **row})
