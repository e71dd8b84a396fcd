"""A change of name: telling rooms and contacts of the user's, and taking in another's."""

from msgspec.structs import replace

from muretai_tui import clock
from muretai_tui.chat.conversations import commands, names
from muretai_tui.chat.conversations import conversations as conversation_list
from muretai_tui.chat.model import Conversation
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns import writing
from muretai_tui.chat.turns.record import record_report
from muretai_tui.store import conversations, known_names
from muretai_tui.store.conversations import ConversationRow
from muretai_tui.wire.content import writer


def untold(chat: Chat) -> list[Conversation]:
    """The rooms and contacts that know the user by another name, and can be told."""
    return [
        each
        for each in conversation_list.listing(chat, hidden=True)
        if _can_be_told(each) and _name_given(chat, each) != chat.config.name
    ]


def _can_be_told(conversation: Conversation) -> bool:
    if conversation.kind == "room":  # From anyone but a member, the command that renames asks to join.
        return conversation.status == "active" and conversation.role is not None
    # It must not be what begins a request, or reopens one that was declined.
    return conversation.status == "active" and conversation.route == "relay" and not conversation.unanswered


def _name_given(chat: Chat, conversation: Conversation) -> str | None:
    if conversation.route == "group" and (known := known_names.get(chat.db, conversation.key, chat.me)):
        return known.name
    on_its_way = commands.name_on_its_way(chat, conversation.key)
    return on_its_way or names.known_as(chat, chat.row(conversation.key))


def in_words(told: list[Conversation]) -> str:
    """Such as "2 rooms and 1 contact"."""
    rooms = sum(each.kind == "room" for each in told)
    counts = {"room": rooms, "contact": len(told) - rooms}
    return " and ".join(f"{count} {noun}{'s' * (count != 1)}" for noun, count in counts.items() if count)


def tell_everyone(chat: Chat) -> list[Conversation]:
    """Queue the user's name for all who know another, and return those."""
    with chat.db.transaction():
        told = untold(chat)
        for each in told:
            row = chat.row(each.key)
            if row.route == "host":
                commands.send_name(chat, row)
            else:
                _announce(chat, row)
        return told


def _announce(chat: Chat, row: ConversationRow) -> None:
    name, last = chat.config.name, known_names.get(chat.db, row.key, chat.me)
    # The other side keeps the latest by its signed time, which is in whole seconds.
    signed = max(int(clock.now()), last.signed + 1 if last else 0)
    known_names.put(chat.db, row.key, chat.me, name, signed)
    if row.route == "group":
        _rename_in_group(chat, row, chat.me, name)
        if not row.last_place:  # Its members will learn of it, and of the name, from its first turn.
            return
    writing.post(chat, row.key, writer.new_name(name), at=signed)
    conversations.update(chat.db, row.key, hidden=bool(row.hidden))


def _rename_in_group(chat: Chat, row: ConversationRow, did: str, name: str) -> None:
    roster = conversations.roster(chat.db, row.key)
    renamed = [replace(member, name=name) if member.did == did else member for member in roster]
    conversations.set_roster(chat.db, row.key, renamed)


def take_name(chat: Chat, row: ConversationRow, did: str, name: str, signed: float) -> None:
    """Take the name that a contact or a member of a group has signed, unless they have signed a later one."""
    last = known_names.get(chat.db, row.key, did)
    if last and signed <= last.signed:
        return
    known_names.put(chat.db, row.key, did, name, signed)
    was, now = _own_name(chat, row, did), names.apart_from_others(chat, did, name)
    if name == was or now == was:
        return
    called = names.in_conversation(chat, row.key)[did]
    if row.kind == "room":
        _rename_in_group(chat, row, did, now)
    else:
        known_names.hold(chat.db, row.key, did, was)
        conversations.update(chat.db, row.key, name=now)
    record_report(chat, row, names.renamed_in_words(did, called, was, now))


def _own_name(chat: Chat, row: ConversationRow, did: str) -> str:
    return conversations.last_names(chat.db, row.key)[did] if row.kind == "room" else row.name


def take_claim(chat: Chat, row: ConversationRow, name: str, signed: float, invite_serial: int) -> None:
    """Take a claimant's name, and note the one that they read on the invite."""
    on_invite = known_names.on_invite(chat.db, invite_serial) or chat.config.name
    known_names.put(chat.db, row.key, chat.me, on_invite)
    if name and row.last_place:  # The user knows them already, and is told if it is another.
        take_name(chat, row, row.id, name, signed)
    elif name:
        conversations.update(chat.db, row.key, name=name)
