"""Turns that their authors fan out: in member-only rooms, and in groups with no host."""

from muretai_tui import clock
from muretai_tui.chat.conversations import contacts, names
from muretai_tui.chat.inbox import requests
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns.record import record_turn
from muretai_tui.node.handler import Mail
from muretai_tui.store import conversations, pending, unreadable
from muretai_tui.store.conversations import Row
from muretai_tui.store.database import dump, load
from muretai_tui.wire import rpc
from muretai_tui.wire.errors import WireError
from muretai_tui.wire.group import Group
from muretai_tui.wire.keys import is_did
from muretai_tui.wire.keystate import KeyState
from muretai_tui.wire.signed import verify

_WAIT_SECONDS = 86_400
MOST_EARLY_FROM_ONE = 500
MOST_EARLY = 2000


def receive(chat: Chat, mail: Mail, group: Group) -> None:
    sender = mail.signed.sender
    if group.author not in (None, sender):
        raise WireError("A fanned-out turn must be signed by its author.")
    rows = conversations.with_id(chat.db, group.room_id)
    fanned = [row for row in rows if row.route == "group" or row.member_only]
    # Any host can give its room another room's id, but not that room's key.
    row = max(fanned, key=lambda row: (row.peer == row.id, row.status == "active"), default=None)
    if row is None and rows:
        raise WireError("The turn names a room whose turns come only through its host.")
    if row is None and is_did(group.room_id):
        raise WireError("The turn is for a room that you are not in.")
    row = row or _new_group(chat, mail, group)
    if row.status == "closed" and row.ending != "declined":
        raise WireError("The turn is for a room that you are no longer in.")
    if any(member.did == sender for member in conversations.roster(chat.db, row.key)):
        record_turn(chat, requests.admit_turn(chat, row), mail.signed, mail.hints)
    elif row.route == "group" or (
        row.status != "pending" and sender in conversations.last_names(chat.db, row.key)
    ):
        raise WireError("The turn's author is not a member of the room.")
    else:
        _hold(chat, mail, row)


def _new_group(chat: Chat, mail: Mail, group: Group) -> Row:
    sender, members = mail.signed.sender, group.members or ()
    contact = contacts.direct_row(chat, sender)
    if not {chat.me, sender} <= {member.did for member in members} or (
        contact and contact.ending == "blocked"
    ):
        raise WireError("The turn is for a group that you are not in.")
    requests.make_room_for_request(chat)
    whom = names.titles(chat)[contact.key] if contact and contact.status == "active" else "a stranger"
    row = conversations.add(
        chat.db,
        id=group.room_id,
        kind="room",
        route="group",
        relay=mail.relay,
        name=group.name,
        status="request",
        note=f"A new group, from {whom}.",
    )
    conversations.set_roster(chat.db, row.key, members)
    return row


def _hold(chat: Chat, mail: Mail, row: Row) -> None:
    """A new member's first turn can overtake the host's notice that they joined."""
    from_sender, in_all = pending.count_copies(chat.db, mail.signed.sender)
    if from_sender >= MOST_EARLY_FROM_ONE or in_all >= MOST_EARLY:
        raise WireError("Too many turns are waiting for their authors to appear on a roster.")
    hints = rpc.Hints(mail.hints.reply_to, None, mail.hints.coordination, auto=mail.hints.auto)
    message = rpc.write_message(mail.signed, hints)
    message["metadata"]["group"] = {
        "room_id": row.id,
        "mentions": mail.hints.group.mentions if mail.hints.group else (),
    }
    held = pending.EarlyCopy(
        row.id, mail.signed.sender, clock.now(), dump(mail.signed.record) or "", dump(message) or ""
    )
    pending.hold_copy(chat.db, held)


def release(chat: Chat, row: Row) -> None:
    """Take the held turns of those who are now on the roster."""
    held = pending.copies(chat.db, row.id) if row.member_only else []
    members = {member.did for member in conversations.roster(chat.db, row.key)} if held else set()
    for seq, copy in held:
        if copy.sender in members and copy.arrived + _WAIT_SECONDS > clock.now():
            record = load(copy.signed)
            keystate = KeyState(record["keystate"]) if "keystate" in record else None
            record_turn(
                chat, row, verify(record, keystate, copy.arrived), rpc.read_message(load(copy.message)).hints
            )
            pending.remove_copy(chat.db, seq)


def drop_stale(chat: Chat) -> None:
    for copy in pending.take_copies_before(chat.db, clock.now() - _WAIT_SECONDS):
        unreadable.set_aside(
            chat.db, chat.me, copy.message, "The turn's author never appeared on the roster.", clock.now()
        )
