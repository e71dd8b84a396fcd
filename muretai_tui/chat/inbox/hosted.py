"""Mail from a room's host: turns that it passes on, its notices and its card."""

from muretai_tui import clock
from muretai_tui.chat.backups import rosters
from muretai_tui.chat.inbox import recalled, requests, roster
from muretai_tui.chat.inbox.content import take_turn
from muretai_tui.chat.rooms import catching_up
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns.record import Relayed, record_notice, record_report
from muretai_tui.node.handler import Mail
from muretai_tui.node.incoming.keystates import current_keystate
from muretai_tui.store import commands, conversations
from muretai_tui.store.conversations import ConversationRow, NewConversation
from muretai_tui.wire import lenient
from muretai_tui.wire.card import Card, attached_card
from muretai_tui.wire.commands import read_join_signal
from muretai_tui.wire.errors import WireError
from muretai_tui.wire.group import Group
from muretai_tui.wire.keys import is_did
from muretai_tui.wire.proof import judge


def receive(chat: Chat, mail: Mail, group: Group, with_sender: list[ConversationRow]) -> None:
    host = mail.signed.sender
    if group.host != host:
        raise WireError("The turn names another host than the one who signed it.")
    row = next((row for row in with_sender if row.kind == "room" and row.id == group.room_id), None)
    row = row or _new_room(chat, mail, group, with_sender)
    if group.author in (None, host):
        take_notice(chat, row, mail, group)
        return
    if row.member_only:
        raise WireError("The host of a member-only room passed on a turn, which only its members may send.")
    row = requests.admit_turn(chat, row)
    row, _ = roster.follow(chat, row, group, mail.signed.timestamp)
    if row.status == "closed":
        raise WireError("The turn is for a room that you are no longer in.")
    author = group.author or host
    proof = group.author_proof
    offered = lenient.mapping(proof).get("keystate")
    keystate = None if mail.proof and offered is None else current_keystate(chat.db, chat.me, author, offered)
    verdict = judge(mail.signed, author, mail.proof or proof, keystate, clock.now())
    take_turn(chat, row, mail.signed, mail.hints, Relayed(author, verdict))
    catching_up.follow_turn(chat, row, mail.hints.follows)


def _new_room(chat: Chat, mail: Mail, group: Group, with_sender: list[ConversationRow]) -> ConversationRow:
    """Make the conversation for a room that is not known yet.

    If its host invited the user, that conversation becomes the room. Otherwise the room is a request.
    """
    host = mail.signed.sender
    rivals = conversations.with_id(chat.db, group.room_id)
    claimed = any(row.peer != host and row.fans_out for row in rivals)
    if claimed or (is_did(group.room_id) and group.room_id != host and rivals):
        raise WireError("The turn names another host's room.")
    if any(row.state == "blocked" for row in with_sender):
        raise requests.turned_away()
    for row in with_sender:
        unbound = row.id == host and not conversations.last_names(chat.db, row.key)
        if row.invited and unbound:
            return conversations.update(chat.db, row.key, id=group.room_id, kind="room", route="host")
    if group.members is not None and all(member.did != chat.me for member in group.members):
        raise WireError("The turn is for a room that you are not in.")
    requests.make_room_for_request(chat, host)
    new = NewConversation(
        id=group.room_id,
        kind="room",
        route="host",
        peer=host,
        relay=mail.relay,
        name=group.name,
        status="request",
        note="A room has added you without an invite.",
    )
    return conversations.add(chat.db, new)


def take_notice(chat: Chat, row: ConversationRow, mail: Mail, group: Group | None) -> None:
    if row.state == "left":
        return
    if mail.hints.history:
        row, _ = roster.follow(chat, requests.admit_turn(chat, row), group, mail.signed.timestamp)
        recalled.take_page(chat, row, mail.signed, mail.hints.history)
        return
    before = row
    card = attached_card(mail.hints.card, mail.signed.sender)
    if rosters.is_outdated(row, card):
        group = card = None
    row = _follow_card(chat, requests.admit_turn(chat, row), card)
    row, reported = roster.follow(chat, row, group, mail.signed.timestamp)
    catching_up.follow_notice(chat, before, row)
    if signal := read_join_signal(mail.signed.text):
        roster.follow_join_signal(chat, row, signal)
        return
    answered = commands.get(chat.db, mail.hints.reply_to or "")
    if group and group.members is not None:
        rosters.take_roster(chat, row, answered, card)
    if answered and (answered.conversation, answered.text, answered.answered) == (row.key, "/invites", None):
        commands.extend_answer(chat.db, answered.id, mail.signed.text + "\n")
    if not reported and row.status != "closed" and not (answered and answered.quiet):
        record_notice(chat, row.key, mail.signed, mail.hints.reply_to)


def _follow_card(chat: Chat, row: ConversationRow, card: Card | None) -> ConversationRow:
    if card is None or card.room is None:
        return row
    if row.type and row.type.confidentiality != card.room.type.confidentiality:
        claimed, fixed = card.room.type.confidentiality, row.type.confidentiality
        record_report(chat, row, f"The host now calls this room {claimed}. It stays {fixed}.")
        return row
    name = card.name or row.name
    if name != row.name:
        row = conversations.update(chat.db, row.key, name=name)
    if (listed := " ".join(card.commands)) != row.host_commands:
        row = conversations.update(chat.db, row.key, host_commands=listed)
    if (card.room.type, card.room.topic) != (row.type, row.topic):
        row = conversations.update(chat.db, row.key, room_type=card.room.type, topic=card.room.topic)
    if card.room.shares_history != bool(row.shares_history):
        row = conversations.update(chat.db, row.key, shares_history=card.room.shares_history)
    return row
