"""The invites that are out: listing and revoking them, for the user or for a room."""

import math
from typing import Any

from msgspec.structs import replace

from muretai_tui.chat.conversations import names
from muretai_tui.chat.conversations.conversations import members
from muretai_tui.chat.profile import settings
from muretai_tui.chat.rooms import commanding
from muretai_tui.chat.session import Chat
from muretai_tui.chat.text import short_did
from muretai_tui.chat.when import local_time
from muretai_tui.errors import Refused
from muretai_tui.host.commands import obey_host
from muretai_tui.node import invites
from muretai_tui.store import commands, conversations, hosting
from muretai_tui.store import invites as stored
from muretai_tui.wire.invite import read_invite
from muretai_tui.wire.live_invites import LiveInvite, invite_id, read_lines


def own(chat: Chat) -> list[LiveInvite]:
    return [replace(each, by=chat.me) for each in invites.listing(chat.db, chat.me)]


def of_hosted_room(chat: Chat, key: int) -> list[LiveInvite] | None:
    """A room's live invites, or None if it is hosted elsewhere."""
    room = commanding.hosted_room(chat, key)
    if room and room.closed:
        raise Refused("The room is closed.")
    return invites.listing(chat.db, room.me) if room else None


def in_words(chat: Chat, key: int | None, invite: LiveInvite) -> list[str]:
    """Phrases for an invite's uses left, its expiry and, for a room, its maker."""
    left, expires = invite.uses_left, invite.expires
    uses = "no limit of uses" if left is None else f"{left:,} {'use' if left == 1 else 'uses'} left"
    ends = "never expires" if expires is None else f"until {local_time(expires, '%Y-%m-%d %H:%M')}"
    if key is None or invite.by is None:
        return [uses, ends]
    called = names.in_conversation(chat, key) | {each.did: each.name for each in members(chat, key)}
    return [uses, ends, f"by {called.get(invite.by) or short_did(invite.by)}"]


def listed_in(command: commands.CommandRow) -> list[LiveInvite]:
    if not command.answer:
        raise Refused("The host's answer was lost on the way. Try again.")
    return read_lines(command.answer)


def identify(chat: Chat, card: Any, key: int | None) -> tuple[str, int | None]:
    """A link's id, and the room that it is to. The room is None if the link is to the user."""
    invite = read_invite(card, -math.inf)
    rooms = _rooms_of(chat, invite.did)
    if key is not None and key not in rooms:
        raise Refused("This invite is not to that room.")
    if not rooms and invite.did != chat.me:
        raise Refused("This invite is neither yours, nor to a room of yours.")
    return invite_id(invite.nonce), key or (rooms[0] if rooms else None)


def room_with(chat: Chat, wanted_id: str, otherwise: int | None) -> int | None:
    """The room hosted here that has an invite with this id, or None if it is the user's own."""
    if invites.nonce_of(chat.db, chat.me, wanted_id):
        return None
    for did in hosting.seeds(chat.db):
        # A closed room stays hosted after its conversation is deleted.
        if invites.nonce_of(chat.db, did, wanted_id) and (keys := _rooms_of(chat, did)):
            return keys[0]
    return otherwise


def _rooms_of(chat: Chat, did: str) -> list[int]:
    return [row.key for row in conversations.with_peer(chat.db, did) if row.kind == "room"]


def revoke_own(chat: Chat, wanted_id: str) -> None:
    with chat.db.transaction():
        invite = stored.get(chat.db, chat.me, invites.nonce_of(chat.db, chat.me, wanted_id) or "")
        if invite is None:
            raise Refused("You have no such invite. If it is to a room, name that with --room.")
        stored.revoke(chat.db, chat.me, invite.nonce)
        settings.note_ended_invite(chat, invite.relay)


def revoke_in_hosted_room(chat: Chat, key: int, wanted_id: str) -> bool:
    """Returns False if the room is hosted elsewhere."""
    with chat.db.transaction():
        if room := commanding.hosted_room(chat, key):
            obey_host(chat.db, room, "/revoke", wanted_id)
        return room is not None
