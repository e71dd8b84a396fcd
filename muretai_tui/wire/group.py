"""The `group` block of a room's turn. All of it is an unsigned hint, except the proof."""

from typing import Any, Literal, get_args

import msgspec

from muretai_tui.wire import lenient, limits
from muretai_tui.wire.canonical import short_hash
from muretai_tui.wire.keys import is_did

Role = Literal["owner", "admin", "member"]
ROLES: tuple[Role, ...] = get_args(Role)
MOST_ON_A_COPY = 50  # A longer roster on each copy would make a turn's cost grow with its square.


class Member(msgspec.Struct, frozen=True):
    did: str
    name: str
    role: Role


class Group(msgspec.Struct, frozen=True):
    room_id: str
    name: str = ""
    host: str | None = None
    author: str | None = None
    members: tuple[Member, ...] | None = None
    mentions: tuple[str, ...] = ()
    author_proof: Any = None
    members_hash: str | None = None  # In place of a long roster.


def hash_roster(roster: tuple[Member, ...]) -> str:
    return short_hash(msgspec.to_builtins(roster))


def for_copies(group: Group, roster: tuple[Member, ...]) -> Group:
    """The block on a turn's copies. It never lists only some members, which would read as removals."""
    if len(roster) > MOST_ON_A_COPY:
        return msgspec.structs.replace(group, members=None, members_hash=hash_roster(roster))
    return msgspec.structs.replace(group, members=roster)


def read_group(value: Any) -> Group | None:
    fields = lenient.mapping(value)
    room_id = lenient.identifier(fields.get("room_id"))
    if room_id is None:
        return None
    return Group(
        room_id=room_id,
        name=lenient.label(fields.get("name")),
        host=lenient.identifier(fields.get("host"), limits.DID_CHARS),
        author=lenient.identifier(fields.get("author"), limits.DID_CHARS),
        members=_roster_of(fields.get("members")),
        mentions=tuple(filter(is_did, lenient.sequence(fields.get("mentions"))[: limits.MENTIONS])),
        author_proof=fields.get("author_proof"),
        members_hash=lenient.identifier(fields.get("members_hash")),
    )


def write_group(group: Group) -> dict[str, Any]:
    fields: dict[str, Any] = msgspec.to_builtins(group)
    # A null host is how fan-out is told from a hosted turn.
    return {name: value for name, value in fields.items() if value is not None or name == "host"}


_latest_roster: list[tuple[Any, tuple[Member, ...] | None]] = [(None, None)]


def _roster_of(value: Any) -> tuple[Member, ...] | None:
    """Read a roster, reusing the last one if it is the same.

    Every turn of a small room repeats its roster, and comparing it costs far less than reading it.
    """
    written, roster = _latest_roster[0]
    if value != written:
        roster = _read_roster(value)
        _latest_roster[0] = (value, roster) if roster else (None, None)
    return roster


def _read_roster(value: Any) -> tuple[Member, ...] | None:
    """The members, or None if any entry is bad. Dropping that entry would read as someone's removal."""
    if not isinstance(value, list) or len(value) > limits.MEMBERS:
        return None
    members = {}
    for entry in map(lenient.mapping, value):
        did, role = entry.get("did"), entry.get("role")
        if not is_did(did):
            return None
        members[did] = Member(did, lenient.label(entry.get("name")), role if role in ROLES else "member")
    return tuple(members.values())
