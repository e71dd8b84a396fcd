"""Turns that their authors fan out: in member-only rooms, and in groups with no host."""

from msgspec.structs import replace

from muretai_tui import clock
from muretai_tui.chat.conversations import contacts, names
from muretai_tui.chat.inbox import requests
from muretai_tui.chat.inbox.content import take_turn
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns import retracted
from muretai_tui.node.handler import Mail
from muretai_tui.node.incoming.keystates import is_revoked
from muretai_tui.store import conversations, early_copies, strangers, unreadable
from muretai_tui.store.conversations import ConversationRow, NewConversation
from muretai_tui.store.database import dump, load
from muretai_tui.wire import rpc
from muretai_tui.wire.content.kinds import Amendment
from muretai_tui.wire.content.parser import read_content
from muretai_tui.wire.errors import WireError
from muretai_tui.wire.group import Group
from muretai_tui.wire.keys import is_did
from muretai_tui.wire.keystate import KeyState
from muretai_tui.wire.retraction import Retraction
from muretai_tui.wire.signed import verify

_WAIT_SECONDS = 86_400
MOST_EARLY_FROM_ONE = 500
MOST_EARLY = 2000  # For one room.
_TOO_MANY = "Too many turns are waiting for their authors to appear on a roster."


def receive(chat: Chat, mail: Mail, group: Group) -> None:
    sender = mail.signed.sender
    if group.author not in (None, sender):
        raise WireError("A fanned-out turn must be signed by its author.")
    rows = conversations.with_id(chat.db, group.room_id)
    fanned = [row for row in rows if row.fans_out]
    # Any host can give its room another room's id, but not that room's key.
    row = max(fanned, key=lambda row: (row.peer == row.id, row.status == "active"), default=None)
    if row is None and rows:
        raise WireError("The turn names a room whose turns come only through its host.")
    if row is None and is_did(group.room_id):
        raise WireError("The turn is for a room that you are not in.")
    row = row or _new_group(chat, mail, group)
    if row.status == "closed" and row.state != "declined":
        raise WireError("The turn is for a room that you are no longer in.")
    if any(member.did == sender for member in conversations.roster(chat.db, row.key)):
        take_turn(chat, requests.admit_turn(chat, row, sender), mail.signed, mail.hints)
    elif row.route == "group" or _has_left(chat, row, sender):
        raise WireError("The turn's author is not a member of the room.")
    else:
        _hold(chat, row, mail, group)


def _has_left(chat: Chat, row: ConversationRow, did: str) -> bool:
    """Whether `did` is a former member.

    It is False while we wait to rejoin: our roster is too old to tell.
    """
    return row.state != "pending" and did in conversations.last_names(chat.db, row.key)


def _new_group(chat: Chat, mail: Mail, group: Group) -> ConversationRow:
    sender = mail.signed.sender
    members = group.members or ()
    contact = contacts.direct_row(chat, sender)
    lists_us_both = {chat.me, sender} <= {member.did for member in members}
    if not lists_us_both or (contact and contact.state == "blocked"):
        raise WireError("The turn is for a group that you are not in.")
    requests.make_room_for_request(chat, sender)
    whom = names.titles(chat)[contact.key] if contact and contact.status == "active" else "a stranger"
    new = NewConversation(
        id=group.room_id,
        kind="room",
        route="group",
        relay=mail.relay,
        name=group.name,
        status="request",
        note=f"A new group, from {whom}.",
    )
    row = conversations.add(chat.db, new)
    conversations.set_roster(chat.db, row.key, members)
    return row


def _hold(chat: Chat, row: ConversationRow, mail: Mail, group: Group) -> None:
    """Keep a turn until its author is on the roster.

    A new member's first turn can overtake the host's notice that they joined.
    """
    _make_room(chat, row, mail.signed.sender)
    content = read_content(mail.signed.text)
    if isinstance(content, Amendment) and content.verb == "retract":  # Its author may never be let in.
        retracted.erase_held(chat, Retraction(mail.signed.sender, content.target, mail.hints.reply_to))
    # A roster, a proof or a card counts for nothing on a copy, and could be most of what is held.
    hints = replace(mail.hints, group=replace(group, members=None, author_proof=None), card=None)
    held = early_copies.EarlyCopy(
        room_id=group.room_id,
        sender=mail.signed.sender,
        arrived=clock.now(),
        signed=dump(mail.signed.record) or "",
        message=dump(rpc.write_message(mail.signed, hints)) or "",
    )
    early_copies.add(chat.db, held)


def _make_room(chat: Chat, row: ConversationRow, sender: str) -> None:
    """If the room's held copies are at their limit, set aside the latest of the sender who has the most.

    A contact's copies are taken beyond that limit, and are never set aside.
    """

    def is_contact(did: str) -> bool:
        return strangers.standing(chat.db, chat.me, did) == "contact"

    counts = early_copies.count_by_sender(chat.db, row.id)
    own = counts.get(sender, 0)
    if own >= MOST_EARLY_FROM_ONE:
        raise WireError(_TOO_MANY)
    most = MOST_EARLY if row.live else requests.MOST_HELD_TURNS
    if sum(counts.values()) < most or is_contact(sender):
        return
    holding_more = (did for did in sorted(counts, key=lambda did: -counts[did]) if counts[did] > own + 1)
    greediest = next((did for did in holding_more if not is_contact(did)), None)
    if greediest is None:
        raise WireError(_TOO_MANY)
    _set_aside(chat, early_copies.take_latest(chat.db, row.id, greediest), _TOO_MANY)


def _set_aside(chat: Chat, copy: early_copies.EarlyCopy, reason: str) -> None:
    unreadable.set_aside(chat.db, chat.me, copy.sender, copy.message, reason, clock.now())


def release(chat: Chat, row: ConversationRow) -> None:
    """Take the held turns of those who are now on the roster."""
    held = early_copies.for_room(chat.db, row.id) if row.member_only else []
    members = {member.did for member in conversations.roster(chat.db, row.key)} if held else set()
    for seq, copy in held:
        if copy.sender in members and copy.arrived + _WAIT_SECONDS > clock.now():
            record = load(copy.signed)
            keystate = KeyState(record["keystate"]) if "keystate" in record else None
            if keystate and is_revoked(chat.db, chat.me, copy.sender, keystate.named_did or ""):
                _set_aside(chat, copy, "The key that signed the turn was revoked while the turn was held.")
            else:
                hints = rpc.read_message(load(copy.message)).hints
                take_turn(chat, row, verify(record, keystate, copy.arrived), hints)
            early_copies.remove(chat.db, seq)


def drop_stale(chat: Chat) -> None:
    for copy in early_copies.take_older(chat.db, clock.now() - _WAIT_SECONDS):
        _set_aside(chat, copy, "The turn's author never appeared on the roster.")
