"""The list of conversations, and what the user keeps about each."""

import msgspec

from muretai_tui import clock
from muretai_tui.chat.conversations import names
from muretai_tui.chat.model import Conversation, Notify
from muretai_tui.chat.profile import settings
from muretai_tui.chat.session import Chat
from muretai_tui.chat.text import fold
from muretai_tui.errors import Refused
from muretai_tui.store import agents, conversations, exports, hosting, outbox, relays, restores
from muretai_tui.store.conversations import ConversationRow
from muretai_tui.wire.group import Member, Role
from muretai_tui.wire.roomtype import AXES, RoomType

_TURNS_LOOKED_AT = 20


def _size_and_role(chat: Chat, row: ConversationRow) -> tuple[int, Role | None]:
    """How many members a room has, and the user's role in it."""

    def derive() -> tuple[int, Role | None]:
        roster = conversations.roster(chat.db, row.key)
        return len(roster), next((member.role for member in roster if member.did == chat.me), None)

    return chat.derived(("size and role", row.key), conversations.names_revision(chat.db), derive)


def _view(chat: Chat, row: ConversationRow, title: str, hosted: dict[str, str]) -> Conversation:
    count, role = _size_and_role(chat, row) if row.kind == "room" else (2, None)
    room = hosting.get(chat.db, row.peer) if row.peer and row.peer in hosted else None
    uninvited = row.route == "relay" and row.state == "active" and not row.invited
    conversation = Conversation(
        key=row.key,
        id=row.id,
        kind=row.kind,
        route=row.route,
        name=title,
        status=row.status,
        note=row.note,
        peer=row.peer,
        relay=row.relay,
        topic=row.topic,
        room_type=row.type,
        shares_history=bool(row.shares_history) if room is None else hosting.shares_history(chat.db, room.me),
        member_count=count,
        role=role if row.status != "closed" else None,
        hosting=room is not None and not room.closed,
        unread=row.unread,
        mentions=row.mentions,
        read_place=row.read_place,
        last_place=row.last_place,
        notify=row.notify or ("all" if row.kind == "direct" else "mentions"),
        hidden=bool(row.hidden),
        blocked=row.state == "blocked",
        agent=row.kind == "direct" and row.id in agents.marked(chat.db, row.key),
        checked=row.kind == "direct" and row.id in names.checked_keys(chat),
        unanswered=uninvited and conversations.only_own_turns(chat.db, row.key, _TURNS_LOOKED_AT),
    )
    if room and not count:  # Hosted here without being a member, so no notice has told of it.
        status, note = ("closed", "The room was closed.") if room.closed else (row.status, row.note)
        count = len(hosting.roster(chat.db, room.me))
        return msgspec.structs.replace(
            conversation, member_count=count, topic=room.topic, status=status, note=note
        )
    return conversation


def listing(chat: Chat, hidden: bool = False) -> list[Conversation]:
    rows = conversations.every(chat.db)
    titles = names.titles(chat)
    hosted = hosting.seeds(chat.db)
    shown = (row for row in rows if row.key in titles and (hidden or not row.hidden))
    return [_view(chat, row, titles[row.key], hosted) for row in shown]


def get(chat: Chat, key: int) -> Conversation:
    row = chat.row(key)
    return _view(chat, row, names.titles(chat).get(key, row.name), hosting.seeds(chat.db))


def find(chat: Chat, target: str) -> Conversation:
    """Find a conversation by DID, by id, or by a name that is unique.

    Anyone can give a room any id and name, so a request never wins over a conversation of the user's.
    """
    target = target.strip()
    rows = conversations.every(chat.db)
    titles = names.titles(chat)

    def called(row: ConversationRow) -> list[str]:
        bare = [name for name in (titles.get(row.key, ""), row.alias or row.name) if name]
        prefix = "#" if row.kind == "room" else "@"
        return bare + [prefix + name for name in bare]

    by_key = [row for row in rows if row.peer == target]
    by_word = [row for row in rows if row.id == target or fold(target) in map(fold, called(row))]
    found = [row for row in by_key if row.id == target] or by_key or by_word
    found = [row for row in found if row.live] or found
    if all(row.id != target for row in found):  # An id that spells another's name must not win by its case.
        found = [row for row in found if target in called(row)] or found
    if not found:
        raise Refused(f"No conversation is called “{target}”.")
    if len(found) > 1:
        choices = ", ".join(f"{titles[row.key]} ({row.peer or row.id})" for row in found)
        raise Refused(f"“{target}” could be any of: {choices}.")
    return get(chat, found[0].key)


def members(chat: Chat, key: int) -> list[Member]:
    row = chat.row(key)
    called = names.in_conversation(chat, key)
    if row.kind == "direct":
        return [Member(did, called[did], "member") for did in (chat.me, row.id)]
    room = row.peer or ""
    is_told = row.state == "active" and _size_and_role(chat, row)[1] and not restores.is_stale(chat.db, room)
    if not is_told and (hosted := hosting.roster(chat.db, room)):
        return names.among(hosted)
    return [
        Member(member.did, called[member.did], member.role) for member in conversations.roster(chat.db, key)
    ]


def recipients(chat: Chat, key: int) -> set[str]:
    """The DIDs to which the user's messages in this conversation are addressed."""
    row = chat.row(key)
    fanned_out_to = conversations.roster(chat.db, key) if row.fans_out else ()
    return {member.did for member in fanned_out_to} | ({row.peer} if row.peer else set())


def find_member(chat: Chat, key: int, target: str, others: tuple[Member, ...] = ()) -> str:
    """The DID of the one member, or of one of `others`, that `target` names."""
    target = target.strip()
    everyone = [*members(chat, key), *others]
    if target.startswith("did:"):
        return target
    wanted = fold(target.removeprefix("@"))
    found = set()
    for member in everyone:
        bare_name = member.name.removesuffix(names.suffix_of(member.did))
        if wanted in (fold(member.name), fold(bare_name)):
            found.add(member.did)
    if len(found) > 1:
        choices = ", ".join(member.name for member in everyone if member.did in found)
        raise Refused(f"“{target}” could be any of: {choices}. Give the whole name, or the DID.")
    if not found:
        raise Refused(f"No one here is called “{target}”.")
    return found.pop()


def facts(conversation: Conversation) -> list[str]:
    """What kind of conversation it is, in a few phrases. A room's count of members comes first."""
    if conversation.kind == "direct":
        return ["a web site's door" if conversation.route == "door" else "end-to-end encrypted"]
    count = conversation.member_count
    room_type = conversation.room_type or RoomType()
    noun = "member" if count == 1 else "members"
    phrases = [f"{count} {noun}"] if count else []
    if conversation.route == "group":
        return [*phrases, "no host"]
    phrases.append(AXES["confidentiality"][room_type.confidentiality].lower())
    if conversation.shares_history:
        phrases.append("history shared")
    if room_type.visibility == "public":
        phrases.append("public")
    if room_type.lifetime == "ephemeral":
        phrases.append("temporary")
    return phrases


def describe(conversation: Conversation) -> str:
    return " · ".join(facts(conversation))


def draft(chat: Chat, key: int, form: str = "") -> str:
    """What was left unsent in the composer, or in the form of that name."""
    return conversations.draft(chat.db, key, form)


def save_draft(chat: Chat, key: int, text: str, form: str = "") -> None:
    conversations.save_draft(chat.db, key, text.encode(errors="replace").decode(), form)


def last_opened(chat: Chat) -> int | None:
    return conversations.last_opened(chat.db)


def mark_opened(chat: Chat, key: int) -> None:
    conversations.update(chat.db, chat.row(key).key, opened=clock.now())


def mark_read(chat: Chat, key: int, up_to_place: float) -> None:
    conversations.mark_read(chat.db, key, up_to_place)


def mark_all_read(chat: Chat) -> None:
    with chat.db.transaction():
        for row in conversations.every(chat.db):
            conversations.mark_read(chat.db, row.key, row.last_place)


def set_notify(chat: Chat, key: int, level: Notify) -> None:
    conversations.update(chat.db, chat.row(key).key, notify=level)


def hide(chat: Chat, key: int, hidden: bool = True) -> None:
    conversations.update(chat.db, chat.row(key).key, hidden=hidden)


def unanswered_since(chat: Chat, key: int) -> float | None:
    """When the user wrote the first of the turns that wait at the relay, with nothing heard since."""
    since = None
    for delivery, stored in conversations.last_deliveries(chat.db, key, _TURNS_LOOKED_AT):
        if delivery in (None, "received"):
            break
        if delivery == "sent":
            since = stored
    return since


def must_leave_first(conversation: Conversation) -> bool:
    """Whether the user has to leave this conversation to delete it. Refuses if even that would not do."""
    if conversation.hosting:
        raise Refused("This profile hosts the room. Close it, or move it with `room export`, first.")
    if conversation.blocked:
        raise Refused("Deleting this conversation would lift the block. Hide it instead.")
    return conversation.route == "host" and conversation.status == "active"


def delete(chat: Chat, key: int) -> None:
    """Erase a conversation with its history, unsent turns and deals."""
    with chat.db.transaction():
        conversation = get(chat, key)
        if conversation.peer in exports.unfinished(chat.db):  # Only by it can the export be finished.
            raise Refused("This room's export was cut short. Run `room export` again first.")
        if must_leave_first(conversation):
            raise Refused("You are still a member of this room. Leave it first.")
        if conversation.status == "pending" and conversation.peer:
            outbox.remove_lane(chat.db, chat.me, conversation.peer)
        conversations.delete(chat.db, key)
        if conversation.relay:
            relays.release_if_unused(chat.db, chat.me, conversation.relay, clock.now())
            settings.listen_at_home(chat)
    chat.db.scrub()
