"""A room's four axes, their named mixes, and the block in which a room describes itself."""

from typing import Any, Literal

import msgspec

from muretai_tui.wire import lenient, limits
from muretai_tui.wire.canonical import Object


class RoomType(msgspec.Struct, frozen=True):
    visibility: Literal["private", "public"] = "private"
    lifetime: Literal["persistent", "ephemeral"] = "persistent"
    join: Literal["invite", "request", "open"] = "invite"
    confidentiality: Literal["hub-trusted", "member-only"] = "hub-trusted"

    @property
    def host_can_read(self) -> bool:
        return self.confidentiality == "hub-trusted"


AXES = {
    "visibility": {
        "private": "Not listed anywhere",
        "public": "Listed on the relay, with its name and topic",
    },
    "lifetime": {
        "persistent": "Stays until its owner closes it",
        "ephemeral": "Closes when idle, and the host forgets it",
    },
    "join": {
        "invite": "Joining takes an invite",
        "request": "An admin admits those who ask",
        "open": "Anyone who finds it can join",
    },
    "confidentiality": {
        "hub-trusted": "The host can read",
        "member-only": "The host cannot read",
    },
}

NAMED_TYPES = {
    "default": RoomType(),
    "temporary": RoomType(lifetime="ephemeral"),
    "secret": RoomType(confidentiality="member-only"),
    "public": RoomType(visibility="public", join="open"),
}


class RoomInfo(msgspec.Struct, frozen=True):
    type: RoomType
    members: int
    topic: str = ""
    shares_history: bool = False  # Its host gives a new member the earlier turns.


def read_room_info(value: Any) -> RoomInfo | None:
    """Read a room's description of itself, or return None if it is not one.

    An unknown value reads as the axis's default, which promises no secrecy from the host.
    """
    fields = lenient.mapping(value)
    if fields.get("isRoom") is not True:
        return None
    known = {axis: fields[axis] for axis, values in AXES.items() if lenient.label(fields.get(axis)) in values}
    count = int(lenient.number(fields.get("members")) or 0)
    room_type, topic = RoomType(**known), lenient.label(fields.get("topic"), limits.TOPIC_CHARS)
    return RoomInfo(room_type, count, topic, room_type.host_can_read and fields.get("history") is True)


def write_room_info(info: RoomInfo, host: str) -> Object:
    fields = {"isRoom": True, **msgspec.structs.asdict(info.type), "members": info.members, "host": host}
    optional = {"topic": info.topic, "history": info.shares_history}
    return fields | {name: value for name, value in optional.items() if value}
