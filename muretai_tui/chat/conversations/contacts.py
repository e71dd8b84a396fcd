"""Contacts, and requests from those who would become one."""

from typing import Literal

from muretai_tui.chat.conversations import conversations as conversation_list
from muretai_tui.chat.conversations import life, names
from muretai_tui.chat.model import Conversation
from muretai_tui.chat.profile import settings
from muretai_tui.chat.session import Chat
from muretai_tui.errors import Refused
from muretai_tui.store import conversations, known_names
from muretai_tui.store.config import checked_name
from muretai_tui.store.conversations import ConversationRow, NewConversation
from muretai_tui.wire.keys import decode_did


def listing(chat: Chat) -> list[Conversation]:
    everyone = conversation_list.listing(chat, hidden=True)
    return [each for each in everyone if each.kind == "direct" and each.status == "active"]


def direct_row(chat: Chat, did: str) -> ConversationRow | None:
    return next((row for row in conversations.with_peer(chat.db, did) if row.kind == "direct"), None)


def add_direct(
    chat: Chat,
    did: str,
    relay: str | None,
    status: Literal["active", "pending", "request"],
    via: int | None = None,
) -> ConversationRow:
    """Add a direct conversation.

    A fellow member keeps their name from the room that we share, with any piece of DID that it has there.
    So does the user.
    """
    rooms = conversations.rooms_shared_with(chat.db, did)
    room = next((row for row in rooms if row.key == via), rooms[0] if rooms else None)
    name = names.in_conversation(chat, room.key).get(did, "") if room else ""
    whence = f"a fellow member of #{names.titles(chat)[room.key]}" if room else "a stranger"
    new = NewConversation(
        id=did,
        kind="direct",
        route="relay",
        peer=did,
        relay=relay or (room.relay if room else None) or settings.current_relay(chat),
        name=name,
        status=status,
        note=f"A request from {whence}." if status == "request" else None,
    )
    row = conversations.add(chat.db, new)
    known_names.put(chat.db, row.key, chat.me, (room and names.known_as(chat, room)) or chat.config.name)
    return row


def start(chat: Chat, did: str, via: int | None = None) -> int:
    """Find or add the direct conversation with a DID, and return its key.

    The peer's encryption key is looked up on the relay when the first turn leaves.
    """
    decode_did(did)
    if did == chat.me:
        raise Refused("That is your own DID.")
    with chat.db.transaction():
        return (direct_row(chat, did) or add_direct(chat, did, None, "active", via)).key


def reach(chat: Chat, target: str) -> Conversation:
    """The conversation that `target` names, or a new one if it is a DID that has none."""
    target = target.strip()
    # A stranger's room may have anyone's DID as its id.
    joined = any(row.live or row.invited for row in conversations.with_id(chat.db, target))
    known = joined or conversations.with_peer(chat.db, target)
    if target.startswith("did:") and not known:
        return conversation_list.get(chat, start(chat, target))
    return conversation_list.find(chat, target)


def waits_as_request(conversation: Conversation) -> str:
    """The note for a user who writes to someone without an invite."""
    return f"You are writing first, so it waits as a request until {conversation.name} accepts it."


def accept(chat: Chat, key: int) -> None:
    with chat.db.transaction():
        if life.advance(chat, chat.row(key), "user_accepts").state != "active":
            raise Refused("This conversation is not a request.")


def decline(chat: Chat, key: int) -> None:
    """Decline a request, and hide it with its history. A later message is a new request."""
    with chat.db.transaction():
        row = chat.row(key)
        if not life.allows(row, "user_declines"):
            raise Refused("This conversation is not a request.")
        life.advance(chat, row, "user_declines")


def block(chat: Chat, key: int) -> None:
    with chat.db.transaction():
        row = chat.row(key)
        if row.kind == "room" and row.state not in ("request", "declined"):
            raise Refused("A room cannot be blocked. Leave it instead.")
        life.advance(chat, row, "user_blocks")


def rename(chat: Chat, key: int, name: str) -> None:
    conversations.update(chat.db, chat.row(key).key, alias=checked_name(name))
