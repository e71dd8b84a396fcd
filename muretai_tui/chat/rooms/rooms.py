"""Creating rooms and groups, and running a room: its members, topic, history and invites."""

from collections.abc import Sequence

import msgspec

from muretai_tui import clock
from muretai_tui.chat.conversations import commands, contacts, life, names
from muretai_tui.chat.conversations import conversations as conversation_list
from muretai_tui.chat.model import JoinRequest
from muretai_tui.chat.profile import settings
from muretai_tui.chat.rooms import commanding
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns import history
from muretai_tui.chat.turns.record import record_report
from muretai_tui.errors import Refused
from muretai_tui.host import resuming
from muretai_tui.host.commands import NO_HISTORY
from muretai_tui.host.sender import RoomSender
from muretai_tui.node.invites import check_terms
from muretai_tui.store import commands as stored_commands
from muretai_tui.store import conversations, hosting, peers
from muretai_tui.store import join_requests as stored_requests
from muretai_tui.store.config import checked_name
from muretai_tui.store.conversations import ConversationRow, NewConversation
from muretai_tui.wire import lenient, limits
from muretai_tui.wire.commands import COMMANDS, RANK
from muretai_tui.wire.group import Member, Role
from muretai_tui.wire.invite import DEFAULT_SECONDS, holds_invite, is_invite_alone
from muretai_tui.wire.keys import Identity, decode_did, new_id
from muretai_tui.wire.roomtype import AXES, RoomType

IDLE_SECONDS = 86_400
_SHORTEST_IDLE_SECONDS = 3600


def describe_type(room_type: RoomType, *, shares_history: bool = False) -> str:
    phrases = [AXES[axis][value] for axis, value in msgspec.structs.asdict(room_type).items()]
    return ". ".join([*phrases, "New members can read its history"] if shares_history else phrases) + "."


def _checked_topic(text: str) -> str:
    if lenient.label(text.strip(), limits.TOPIC_CHARS) != text.strip():
        raise Refused(f"A topic is text of at most {limits.TOPIC_CHARS} characters.")
    return text.strip()


def _room_name(text: str) -> str:
    return checked_name(text.strip().removeprefix("#"))


def list_hosted(chat: Chat, room: hosting.Room) -> ConversationRow:
    """Add a room that this profile hosts to its conversations, whether or not it is a member."""
    new = NewConversation(
        id=room.me,
        kind="room",
        route="host",
        peer=room.me,
        relay=room.relay,
        name=room.name,
        status="active",
        topic=room.topic,
        room_type=room.type,
    )
    return conversations.update(
        chat.db,
        conversations.add(chat.db, new).key,
        joined=clock.now(),
        shares_history=hosting.shares_history(chat.db, room.me),
        host_commands=" ".join(COMMANDS),
    )


def create(
    chat: Chat,
    name: str,
    room_type: RoomType,
    topic: str = "",
    *,
    owner: str | None = None,
    idle_seconds: int = IDLE_SECONDS,
    share_history: bool = False,
) -> int:
    """Create a room that this profile hosts, and return its key.

    With another `owner`, the profile is not a member.
    """
    owner = owner.strip() if owner else chat.me
    decode_did(owner)
    if idle_seconds < _SHORTEST_IDLE_SECONDS:
        raise Refused("A room's idle time is at least an hour.")
    if share_history and not room_type.host_can_read:
        raise Refused(NO_HISTORY)
    identity = Identity.generate()
    name = _room_name(name)
    topic = _checked_topic(topic)
    with chat.db.transaction():
        relay = settings.give_out(chat)
        room = hosting.Room(
            identity.did, identity.seed.hex(), name, topic, room_type, relay, owner, idle_seconds, clock.now()
        )
        hosting.add(chat.db, room)
        hosting.set_sharing(chat.db, room.me, share_history)
        row = list_hosted(chat, room)
        if owner == chat.me:
            hosting.put_person(chat.db, room.me, hosting.Person(owner, chat.config.name, "owner", "member"))
            peers.pin(chat.db, room.me, owner, enc_pub=chat.identity.enc_pub, relay=relay)
            peers.pin(chat.db, owner, room.me, enc_pub=identity.enc_pub, relay=relay)
            conversations.set_roster(chat.db, row.key, hosting.roster(chat.db, room.me))
        RoomSender(chat.db, identity).note_change()
        return row.key


def create_group(chat: Chat, name: str, member_dids: Sequence[str]) -> int:
    """Create a group with no host, and return its key. Its members learn of it from its first turn."""
    with chat.db.transaction():
        roster = [Member(chat.me, chat.config.name, "owner")]
        for did in dict.fromkeys(member_dids):
            row = contacts.direct_row(chat, did)
            if row is None or row.status != "active" or row.route == "door":
                who = row.name if row and row.name else did
                raise Refused(f"{who} is not a contact who can be in a group.")
            # The name that they gave, never the one that the user keeps for them in private.
            roster.append(Member(did, row.name.removesuffix(names.suffix_of(did)), "member"))
            relay = row.relay
        if not 2 <= len(roster) <= limits.MEMBERS:
            raise Refused(f"A group has 2 to {limits.MEMBERS} members, you included.")
        new = NewConversation(
            id=new_id(),
            kind="room",
            route="group",
            relay=relay,
            name=_room_name(name),
            status="active",
        )
        group = conversations.add(chat.db, new)
        conversations.set_roster(chat.db, group.key, roster)
        return group.key


def leave(chat: Chat, key: int) -> None:
    with chat.db.transaction():
        row = chat.row(key)
        if row.kind != "room" or not life.allows(row, "user_leaves"):
            raise Refused("This is not a room that you are in.")
        if row.route == "host" and row.status == "active":
            commanding.send(chat, key, "/leave")
        elif row.route == "host":
            # The refusal of a request that was withdrawn is no news.
            stored_commands.remove_all(chat.db, key)
            commands.send_command(chat, row, "/leave", quiet=True)
        life.advance(chat, row, "user_leaves")
        record_report(chat, row, "You left.")


def close(chat: Chat, key: int) -> None:
    with chat.db.transaction():
        if commanding.is_paused(chat, key):  # Closing lets its mail leave, as resuming does.
            resuming.drop_unchecked_mail(chat.db, chat.row(key).peer or "")
        commanding.give(chat, key, "/close")


def resume(chat: Chat, key: int) -> None:
    """Let a paused room go on, with the members that it has now."""
    with chat.db.transaction():
        room = commanding.hosted_room(chat, key)
        if room is None or not commanding.is_paused(chat, key):
            raise Refused("This profile hosts no such room that is paused. After a restore, run sync first.")
        resuming.resume(chat.db, room)


def set_topic(chat: Chat, key: int, text: str) -> None:
    commanding.give(chat, key, "/topic", _checked_topic(text))


def check_sharing(chat: Chat, key: int) -> None:
    """Refuse unless the user can turn this room's history on and off."""
    if chat.row(key).member_only:
        raise Refused(NO_HISTORY)
    if not commanding.acts_as_host(chat, key):
        commanding.check_role(chat, key, "/share-history")


def share_history(chat: Chat, key: int, shares: bool) -> None:
    check_sharing(chat, key)
    commanding.give(chat, key, "/share-history", "on" if shares else "off")


def _role_of(chat: Chat, key: int, did: str) -> Role:
    roles = {member.did: member.role for member in conversation_list.members(chat, key)}
    if did not in roles:
        raise Refused("That is not a member of this room.")
    return roles[did]


def kick(chat: Chat, key: int, did: str) -> None:
    with chat.db.transaction():
        by_mail = not commanding.acts_as_host(chat, key)
        commanding.give(chat, key, "/kick", did)
        if by_mail and RANK[_role_of(chat, key, did)] >= RANK[_role_of(chat, key, chat.me)]:
            raise Refused("You can remove only a member whose role is below yours.")


def set_role(chat: Chat, key: int, did: str, role: Role) -> None:
    with chat.db.transaction():
        by_mail = not commanding.acts_as_host(chat, key)
        commanding.give(chat, key, "/role", did, role)
        if by_mail and _role_of(chat, key, did) == "owner":
            raise Refused("To stop being the owner, make another member the owner.")


def _decide(chat: Chat, key: int, word: str, did: str) -> None:
    decode_did(did)
    with chat.db.transaction():
        commanding.give(chat, key, word, did)
        stored_requests.remove(chat.db, key, did)


def admit(chat: Chat, key: int, did: str) -> None:
    _decide(chat, key, "/admit", did)


def refuse(chat: Chat, key: int, did: str) -> None:
    _decide(chat, key, "/refuse", did)


def join_requests(chat: Chat, key: int | None = None) -> list[JoinRequest]:
    """Those who wait for the user's decision: as their room's host, or else as one of its admins."""
    hosted = hosting.waiting_anywhere(chat.db)
    told = [
        (room, did, name)
        for room, did, name in stored_requests.every(chat.db)
        if conversation_list.get(chat, room).role in ("owner", "admin")
        and not commanding.acts_as_host(chat, room)
    ]
    return [
        JoinRequest(room, did, names.newcomer(chat, room, did, name))
        for room, did, name in [*told, *(each for each in hosted if commanding.acts_as_host(chat, each[0]))]
        if key in (None, room)
    ]


def find_person(chat: Chat, key: int, target: str) -> str:
    """The DID of a member, of one who asks to join, or of a former member."""
    called = names.in_conversation(chat, key)
    asking = tuple(Member(request.did, request.name, "member") for request in join_requests(chat, key))
    try:
        return conversation_list.find_member(chat, key, target, asking)
    except Refused:
        former = tuple(Member(did, called[did], "member") for did in conversations.last_names(chat.db, key))
        removed = tuple(hosting.removed(chat.db, chat.row(key).peer or ""))
        return conversation_list.find_member(chat, key, target, asking + (former or removed))


def own_invite(chat: Chat, key: int, uses: int | None = None, seconds: int | None = None) -> str | None:
    """Issue a link to a room that this profile hosts. Returns None if it is hosted elsewhere."""
    with chat.db.transaction():
        room = commanding.hosted_room(chat, key)
        if room is None:
            return None
        if room.closed:
            raise Refused("The room is closed.")
        return RoomSender.of(chat.db, room).invite(uses, seconds, chat.me)


class InviteRequest(msgspec.Struct, frozen=True):
    """An /invite that was sent to a room's host."""

    command_id: str
    conversation: int
    after_place: float  # Its answer is among the turns behind this place.


def request_invite(chat: Chat, key: int, uses: int | None, seconds: int | None) -> InviteRequest:
    check_terms(uses, seconds)
    terms = [uses or 1, seconds or DEFAULT_SECONDS] if uses or seconds else []
    with chat.db.transaction():
        return InviteRequest(commanding.send(chat, key, "/invite", *terms), key, chat.row(key).last_place)


def requested_invite(chat: Chat, request: InviteRequest) -> str | None:
    """The link that the host sent in answer, or None until it comes. Raises Refused if the host said no."""
    for turn in history.whole(chat, request.conversation, after=request.after_place):
        named_answer = turn.reply_to == request.command_id and holds_invite(turn.text)
        # Another host's answer may not name the command, but a link in a name or a topic is no answer.
        bare_link = turn.reply_to is None and is_invite_alone(turn.text)
        if turn.kind == "notice" and (named_answer or bare_link):
            return turn.text
    commands.answered(chat, request.command_id)  # Raises if the host refused.
    return None
