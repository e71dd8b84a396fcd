"""The bounds on what others can make a profile hold before the user has accepted it.

Strangers share one set of slots and fellow members another, and a key takes one slot. Contacts need none.
"""

from collections import Counter

from muretai_tui.chat.conversations import life
from muretai_tui.chat.session import Chat
from muretai_tui.node.handler import NoRoom
from muretai_tui.store import conversations, requests, strangers, turns
from muretai_tui.store.conversations import ConversationRow
from muretai_tui.store.strangers import Standing
from muretai_tui.wire.errors import INTRODUCTION_REQUIRED, WireError

SLOTS = 100
MOST_FROM_ONE: dict[Standing, int] = {"stranger": 1, "fellow": 3, "contact": 20}
MOST_HELD_TURNS = 100
MOST_DECLINED = 100


def turned_away() -> WireError:
    return WireError("This recipient takes no messages from you without an invite.", INTRODUCTION_REQUIRED)


def _standing(chat: Chat, did: str) -> Standing:
    return "contact" if did in chat.config.approvers else strangers.standing(chat.db, chat.me, did)


def make_room_for_request(chat: Chat, opener: str) -> None:
    """Refuse a new request if there is no room for it. Otherwise delete the oldest declined ones."""
    _refuse_if_full(chat, opener)
    declined = [key for key, did in requests.declined(chat.db) if _standing(chat, did) != "contact"]
    for key in declined[MOST_DECLINED:]:
        conversations.delete(chat.db, key)


def _refuse_if_full(chat: Chat, opener: str) -> None:
    standing = _standing(chat, opener)
    waiting = requests.waiting_by_opener(chat.db)
    if waiting.get(opener, 0) >= MOST_FROM_ONE[standing]:
        raise NoRoom("An earlier request of yours has not been accepted yet. Wait for an answer.")
    if standing == "contact" or opener in waiting:
        return
    taken = Counter(_standing(chat, did) for did in waiting)
    # A fellow member who leaves becomes a stranger, and must not free a slot by that again and again.
    if taken[standing] >= SLOTS or taken["stranger"] + taken["fellow"] >= 2 * SLOTS:
        raise NoRoom("Too many requests are waiting here. Ask for an invite.")


def admit_turn(chat: Chat, row: ConversationRow, member: str | None = None) -> ConversationRow:
    """Refuse a message for a blocked or overfull request, and reopen one that was declined.

    `member` is the sender of a fanned-out copy.
    """
    if not row.unaccepted:
        return row
    if row.state == "blocked":
        raise turned_away()
    contact = member if member and _standing(chat, member) == "contact" else None
    if life.allows(row, "peer_asks_again"):
        _refuse_if_full(chat, contact or requests.opener(chat.db, row.key))
        row = life.advance(chat, row, "peer_asks_again")
    if contact:  # The others in a group cannot use up a contact's share of it.
        held = turns.count_by(chat.db, row.key, contact)
    else:  # A message may leave many turns, such as a roster's reports, or none but still change the room.
        held = max(turns.count(chat.db, row.key), requests.count_message(chat.db, row.key) - 1)
    if held >= MOST_HELD_TURNS:
        raise NoRoom("Your request has not been accepted yet. Wait for an answer.")
    return row
