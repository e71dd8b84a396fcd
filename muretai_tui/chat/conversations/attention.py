"""Muting a member, and marking turns as unread."""

from muretai_tui.chat.model import Turn
from muretai_tui.chat.session import Chat
from muretai_tui.errors import Refused
from muretai_tui.store import conversations, muted


def muted_in(chat: Chat, key: int) -> frozenset[str]:
    return muted.everyone(chat.db, key)


def set_muted(chat: Chat, key: int, did: str, is_muted: bool) -> None:
    """A muted member's chat is kept, but is never news. Their proposals, answers and deals still are."""
    with chat.db.transaction():
        row = chat.row(key)
        if row.kind != "room":
            raise Refused("Only a member of a room can be muted. Here, /notify nothing stops the ringing.")
        if did == chat.me:
            raise Refused("You cannot mute yourself.")
        muted.set_muted(chat.db, key, did, is_muted)
        conversations.set_read_mark(chat.db, key, row.read_place)


def mark_unread(chat: Chat, turn: Turn) -> None:
    """Move the read mark back to just above this turn."""
    with chat.db.transaction():
        key = turn.conversation
        place = min(conversations.place_above(chat.db, key, turn.place), chat.row(key).read_place)
        conversations.set_read_mark(chat.db, key, place)
        if not chat.row(key).unread:
            raise Refused("Nothing from here on can be unread: it is all your own, or muted.")
