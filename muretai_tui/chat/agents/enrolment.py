"""Making a profile for an agent, and bringing it in as its approver's contact and fellow member."""

from contextlib import closing

from muretai_tui.chat.client import Client
from muretai_tui.chat.conversations import contacts, conversations
from muretai_tui.chat.invites import invites
from muretai_tui.chat.model import Conversation, Invitation
from muretai_tui.chat.profile import settings
from muretai_tui.chat.rooms import rooms
from muretai_tui.chat.session import Chat, Profile, create_profile
from muretai_tui.errors import Refused
from muretai_tui.store import agents

_ANSWER_SECONDS = 10


async def add_agent(client: Client, profile: Profile, room: Conversation | None) -> tuple[str, list[str]]:
    """Returns the agent's DID, and what still waits for someone else. Run again, it does what is left."""
    chat = client.chat
    if chat.config.approvers:
        raise Refused(f"The profile {chat.profile.name} is an agent's. Run this as yourself.")
    did = _own_agent(chat, profile) if profile.exists() else None
    await client.check_relay(settings.current_relay(chat))
    async with client.running():
        way_in = await _way_in(client, room) if room and not _is_member(chat, room.key, did) else None
        did = did or create_profile(
            profile, profile.name, chat.config.relay, approvers=(chat.me,), proxy=chat.config.proxy
        )
        async with Client(profile) as agent, agent.running():
            notes = [await _befriend(client, agent)]
            if room and way_in:
                notes.append(await _bring_in(client, agent, room, way_in))
    return did, [note for note in notes if note]


def _own_agent(chat: Chat, profile: Profile) -> str:
    with closing(Chat(profile)) as other:
        if chat.me not in other.config.approvers:
            raise Refused(f"The profile {profile.name} exists, and is not your agent. Choose another name.")
        return other.me


def _is_member(chat: Chat, key: int, did: str | None) -> bool:
    return any(member.did == did for member in conversations.members(chat, key))


async def _way_in(client: Client, room: Conversation) -> Invitation:
    if room.route != "host":
        raise Refused(f"{room.label} is not a room with a host, so no one can be brought into it.")
    if room.role is None:
        raise Refused(f"You are not a member of {room.label}, so you could not approve anything there.")
    is_public = room.room_type is not None and room.room_type.visibility == "public"
    if is_public and room.role == "member" and not room.hosting:
        return await client.find_room(room.peer or "")
    return await client.look_up(await client.room_invite(room.key, uses=1))


async def _befriend(client: Client, agent: Client) -> str | None:
    chat, did = client.chat, agent.chat.me

    def are_contacts() -> bool:
        rows = contacts.direct_row(chat, did), contacts.direct_row(agent.chat, chat.me)
        return all(row and row.status == "active" for row in rows)

    if not are_contacts():
        agent.write(invites.accept, await agent.look_up(client.write(invites.create)))
    if not await agent.wait_for(are_contacts, _ANSWER_SECONDS):
        return "It becomes your contact when both profiles have next run."
    client.write(_mark, did)
    return None


def _mark(chat: Chat, did: str) -> None:
    agents.mark(chat.db, contacts.start(chat, did), did)


async def _bring_in(client: Client, agent: Client, room: Conversation, way_in: Invitation) -> str | None:
    chat, did = client.chat, agent.chat.me
    key = agent.write(invites.accept, way_in)

    def asks_to_join() -> bool:
        return any(request.did == did for request in rooms.join_requests(chat, room.key))

    def has_answer() -> bool:
        there = conversations.get(agent.chat, key)
        return there.status == "closed" or there.role is not None

    has_waiting_list = room.room_type is not None and room.room_type.join == "request"
    if has_waiting_list and room.role == "member":
        return f"It has asked to join {room.label}, and waits for an admin to admit it."
    if has_waiting_list and await client.wait_for(asks_to_join, _ANSWER_SECONDS):
        client.write(rooms.admit, room.key, did)
    if not await agent.wait_for(has_answer, _ANSWER_SECONDS):
        return f"The host of {room.label} has not answered yet."
    there = conversations.get(agent.chat, key)
    if there.status == "closed":
        raise Refused(f"The profile is ready, but could not join {room.label}. {there.note}")
    await client.wait_for(lambda: _is_member(chat, room.key, did), _ANSWER_SECONDS)
    return None
