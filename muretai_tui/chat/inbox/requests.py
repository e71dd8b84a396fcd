"""The bounds on what strangers can make a profile hold."""

from muretai_tui.chat.session import Chat
from muretai_tui.store import conversations, turns
from muretai_tui.store.conversations import Row
from muretai_tui.wire.errors import INTRODUCTION_REQUIRED, WireError

MOST_REQUESTS = 100
MOST_HELD_TURNS = 100


def turned_away() -> WireError:
    return WireError("This recipient takes no messages from you without an invite.", INTRODUCTION_REQUIRED)


def make_room_for_request(chat: Chat) -> None:
    if conversations.count_requests(chat.db) >= MOST_REQUESTS:
        raise WireError("Too many requests are waiting here. Ask for an invite.", INTRODUCTION_REQUIRED)


def admit_turn(chat: Chat, row: Row) -> Row:
    """Refuse a turn for a blocked or overfull request, and reopen one that was declined."""
    if row.ending == "blocked":
        raise turned_away()
    if row.ending == "declined":
        make_room_for_request(chat)
        row = conversations.update(
            chat.db, row.key, status="request", ending=None, note="A request that you declined before."
        )
    if row.status == "request" and turns.count_after(chat.db, row.key, 0) >= MOST_HELD_TURNS:
        raise WireError("Your request has not been accepted yet. Wait for an answer.", INTRODUCTION_REQUIRED)
    return row
