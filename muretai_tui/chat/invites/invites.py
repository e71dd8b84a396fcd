"""Making an invite, previewing one, and accepting it."""

import base64
import json
import math
import re

from muretai_tui import clock
from muretai_tui.chat.conversations import commands, contacts, life, names
from muretai_tui.chat.model import Invitation
from muretai_tui.chat.profile import settings
from muretai_tui.chat.session import Chat
from muretai_tui.errors import Refused
from muretai_tui.node import invites
from muretai_tui.store import conversations, peers
from muretai_tui.store.conversations import ConversationRow
from muretai_tui.wire.address import base_url, is_loopback
from muretai_tui.wire.card import Card
from muretai_tui.wire.errors import WireError
from muretai_tui.wire.invite import NEVER, Invite, find_card, read_invite
from muretai_tui.wire.invite import holds_invite as holds_invite  # For the screen and the commands.
from muretai_tui.wire.roomtype import RoomInfo, RoomType

AS_IT_WAS = "The room may have changed since the invite was made."
RELAY_COULD_USE_IT = "The relay keeps a short link's invite, and so could use it."

_BARE_LINK = re.compile(
    r"(?:agent://invite\?|https://(?P<host>[a-z0-9.-]+)/(?:invitation|i)/?#)d=(?P<card>[\w-]+)={0,2}",
    re.ASCII,
)


def is_address(text: str) -> bool:
    return re.fullmatch(r"[<\"']?https?://\S+", text.strip(), re.IGNORECASE) is not None


def summary(link: str) -> str | None:
    """A few words that can stand for a link, if it is an invite that its maker signed, and nothing more."""
    bare = _BARE_LINK.fullmatch(link)
    if bare is None:
        return None
    try:
        json.loads(base64.urlsafe_b64decode(f"{bare['card']}=="))  # It fails if anything follows the card.
        invite = read_invite(find_card(link), -math.inf)
    except (WireError, ValueError, RecursionError):
        return None
    what = "Expired invite" if invite.expires <= clock.now() else "Invite"
    where = f" at {bare['host']}" if bare["host"] else ""
    whom = f"#{invite.name}" if invite.room else f"talk to {invite.name or 'someone'}"
    return f"{what}{where} to {whom}"


def create(chat: Chat, uses: int | None = None, seconds: int | None = None) -> str:
    with chat.db.transaction():
        relay = settings.give_out(chat)
        return invites.issue(chat.db, chat.identity, chat.config.name, relay, uses, seconds, chat.me)


def why_not_short(room_type: RoomType | None) -> str | None:
    if room_type and not room_type.host_can_read:
        return "A member-only room has no short links: the relay could use one, and so become a reader."
    return None


def _warnings(chat: Chat, did: str, name: str, address: str) -> tuple[str, ...]:
    if did == chat.me:
        raise Refused("This is your own invite. Give it to the one whom you want to talk to.")
    warnings = []
    if is_loopback(address):
        warnings.append("Its address is on this machine: it works only if its maker is on this machine too.")
    for row in conversations.every(chat.db):
        if row.status != "active":
            continue
        if row.peer == did:
            warnings.append(f"You already have this conversation, as {names.titles(chat)[row.key]}.")
        elif name and names.skeleton(row.alias or row.name) == names.skeleton(name):
            warnings.append(f"It has a name like {names.titles(chat)[row.key]}, but another key.")
    return tuple(warnings)


def preview(chat: Chat, invite: Invite) -> Invitation:
    if not invite.relay:
        raise Refused(
            "This invite names no relay. Its maker can be reached only by a direct connection, and could"
            " not reach this client, which takes mail only through a relay. Ask for an invite with one."
        )
    try:
        relay = base_url(invite.relay)
    except Refused as error:
        raise Refused(f"The invite's relay is refused: {error}") from error
    return Invitation(
        kind="room" if invite.room else "person",
        did=invite.did,
        name=invite.name,
        address=relay,
        room=invite.room,
        expires=None if invite.expires >= NEVER else invite.expires,
        warnings=_warnings(chat, invite.did, invite.name, relay),
        source=invite,
    )


def preview_card(chat: Chat, card: Card, relay: str | None = None) -> Invitation:
    """The invitation for a room whose card was found on `relay`, or for a door if there is no relay."""
    address = relay or card.url
    warnings = _warnings(chat, card.did, card.name, address)
    if address.lower().startswith("http:") and not relay and not is_loopback(address):
        warnings += ("The door has no TLS: what you say to it can be read on the way.",)
    room = card.room if relay else None
    return Invitation("room" if relay else "door", card.did, card.name, address, room, None, warnings, card)


def accept(chat: Chat, invitation: Invitation, stay: int | None = None) -> int:
    """Returns the conversation's key. `stay` asks a room's host for a seat for only so many seconds."""
    source, did = invitation.source, invitation.did
    with chat.db.transaction():
        if isinstance(source, Card) and invitation.kind == "door":
            return _add_door(chat, source).key
        relay = settings.give_out(chat, invitation.address)
        row = _conversation_for(chat, invitation)
        pinned = source.enc_pub or peers.get(chat.db, chat.me, did).enc_pub
        peers.pin(chat.db, chat.me, did, enc_pub=pinned, relay=relay)
        if isinstance(source, Card):
            commands.send_command(chat, row, f"/join {chat.config.name}")
        else:
            commands.send_claim(chat, row, source.nonce, stay)
        return row.key


def _add_door(chat: Chat, card: Card) -> ConversationRow:
    row = contacts.direct_row(chat, card.did) or contacts.add_direct(chat, card.did, card.url, "active")
    peers.pin(chat.db, chat.me, card.did, door=card.url)
    row = conversations.update(chat.db, row.key, route="door", name=card.name or card.url, relay=None)
    return life.advance(chat, row, "user_adds_door")


def _conversation_for(chat: Chat, invitation: Invitation) -> ConversationRow:
    did, room = invitation.did, invitation.room
    rows = conversations.with_peer(chat.db, did)
    row = next((row for row in rows if row.kind == "room"), rows[0] if rows else None)
    if row is None:
        row = contacts.add_direct(chat, did, invitation.address, "pending")
    if room and row.type and row.type.confidentiality != room.type.confidentiality:
        raise Refused(
            f"You know this room as {row.type.confidentiality}, but this says {room.type.confidentiality}."
            " That is fixed at joining. To join it anew, leave and delete the conversation first."
        )
    name = invitation.name or row.name
    row = conversations.update(
        chat.db, row.key, name=name, relay=invitation.address, invited=True, hidden=False
    )
    if room:
        row = conversations.update(
            chat.db, row.key, kind="room", route="host", room_type=room.type, topic=room.topic
        )
    elif row.route == "door":
        row = conversations.update(chat.db, row.key, route="relay")
    if life.allows(row, "user_asks_to_join"):
        conversations.set_roster(chat.db, row.key, ())  # An old one may hold members who are gone.
        row = conversations.update(chat.db, row.key, roster_asked=None)
    return life.advance(chat, row, "user_asks_to_join", f"Waiting for {_who_answers(room)}.")


def _who_answers(room: RoomInfo | None) -> str:
    if room is None:
        return "the inviter"
    return "an admin to admit you" if room.type.join == "request" else "the room's host"
