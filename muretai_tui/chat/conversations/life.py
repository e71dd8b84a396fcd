"""A conversation's life. Every change of its state is a row of one table.

It begins as `active` (the user started it), `pending` (the user accepted an invite, and waits for the
answer) or `request` (someone else began it). The other states are the ways in which it can have ended.
"""

from typing import Literal, NamedTuple, get_args

from muretai_tui import clock
from muretai_tui.chat.session import Chat
from muretai_tui.store import conversations
from muretai_tui.store.conversations import ConversationRow, State

Happening = Literal[
    "user_accepts", "user_writes", "user_declines", "user_blocks", "user_leaves", "user_asks_to_join",
    "user_adds_door", "peer_claims_invite", "peer_writes", "peer_asks_again", "claim_accepted",
    "claim_refused", "roster_lists_us", "roster_drops_us", "roster_is_empty",
]  # fmt: skip


class Transition(NamedTuple):
    sources: set[State]
    target: State
    note: str | None = None  # Why it is in the new state, for a person.
    hidden: bool | None = None  # None leaves that as it is.
    joins: bool = False


_ANY: set[State] = set(get_args(State))

TRANSITIONS: dict[Happening, Transition] = {
    "user_accepts": Transition({"request", "declined", "blocked"}, "active", hidden=False, joins=True),
    "user_writes": Transition({"request", "declined"}, "active", joins=True),
    "user_declines": Transition({"request"}, "declined", "You declined it.", hidden=True),
    "user_blocks": Transition(_ANY, "blocked", "You blocked it.", hidden=True),
    "user_leaves": Transition({"active", "pending", "request"}, "left", "You left."),
    "user_asks_to_join": Transition(_ANY - {"active"}, "pending", hidden=False, joins=True),
    "user_adds_door": Transition(_ANY, "active", hidden=False),
    "peer_claims_invite": Transition(_ANY - {"blocked"}, "active", hidden=False),
    "peer_writes": Transition({"pending", "refused"}, "active"),  # Any word from an inviter is acceptance.
    "peer_asks_again": Transition({"declined"}, "request", "A request that you declined before."),
    "claim_accepted": Transition({"pending"}, "active"),
    "claim_refused": Transition({"pending"}, "refused"),
    "roster_lists_us": Transition({"pending", "refused", "removed", "closed"}, "active"),
    # A request does not end by a roster, or the next roster could bring it back as accepted.
    "roster_drops_us": Transition({"active"}, "removed", "You were removed from the room."),
    "roster_is_empty": Transition({"active", "pending"}, "closed", "The room was closed."),
}


def allows(row: ConversationRow, happening: Happening) -> bool:
    return row.state in TRANSITIONS[happening].sources


def advance(
    chat: Chat, row: ConversationRow, happening: Happening, note: str | None = None
) -> ConversationRow:
    """Apply the transition for `happening`, and return the new row. If none is allowed, nothing changes."""
    if not allows(row, happening):
        return row
    transition = TRANSITIONS[happening]
    if transition.hidden is not None:
        conversations.update(chat.db, row.key, hidden=transition.hidden)
    if transition.joins:
        conversations.update(chat.db, row.key, joined=clock.now())
    if transition.hidden:
        conversations.clear_unread(chat.db, row.key)
    return conversations.set_state(chat.db, row.key, transition.target, note or transition.note)
