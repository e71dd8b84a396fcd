"""The bounds on what strangers can make a profile hold."""

from muretai_tui.chat.conversations import life
from muretai_tui.chat.session import Chat
from muretai_tui.store import conversations, turns
from muretai_tui.store.conversations import ConversationRow
from muretai_tui.wire.errors import INTRODUCTION_REQUIRED, WireError

MOST_REQUESTS = 100
MOST_HELD_TURNS = 100


def turned_away() -> WireError:
    return WireError("This recipient takes no messages from you without an invite.", INTRODUCTION_REQUIRED)


def make_room_for_request(chat: Chat) -> None:
    if conversations.count_requests(chat.db) >= MOST_REQUESTS:
        raise WireError("Too many requests are waiting here. Ask for an invite.", INTRODUCTION_REQUIRED)


def admit_turn(chat: Chat, row: ConversationRow) -> ConversationRow:
    """Refuse a turn for a blocked or overfull request, and reopen one that was declined."""
    if row.state == "blocked":
        raise turned_away()
    if life.allows(row, "peer_asks_again"):
        make_room_for_request(chat)
        row = life.advance(chat, row, "peer_asks_again")
    if row.state == "request" and turns.count(chat.db, row.key) >= MOST_HELD_TURNS:
        raise WireError("Your request has not been accepted yet. Wait for an answer.", INTRODUCTION_REQUIRED)
    return row
