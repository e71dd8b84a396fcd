"""The handler for a room: who gets in, what each role may command, and what is passed on."""

import logging

from muretai_tui import clock
from muretai_tui.node import invites
from muretai_tui.node.handler import Mail
from muretai_tui.room import roster
from muretai_tui.room.roster import not_allowed
from muretai_tui.room.voice import Voice
from muretai_tui.store import conversations, hosting, outbox
from muretai_tui.store.database import Database
from muretai_tui.store.hosting import Person
from muretai_tui.store.outbox import Outgoing
from muretai_tui.wire import lenient, limits, rpc
from muretai_tui.wire.commands import COMMANDS, read_command, why_not
from muretai_tui.wire.errors import INTRODUCTION_REQUIRED, WireError
from muretai_tui.wire.group import ROLES
from muretai_tui.wire.keys import Identity

log = logging.getLogger(__name__)

_LAST_MAIL_SECONDS = 86_400  # How long a closed room keeps its key for members who cannot be reached.
# What is kept for one whose relay has taken no mail for a day, while the room went on.
_DEAD_SECONDS = 86_400
MOST_HELD = 10_000
MOST_HELD_CHARS = 32 << 20
_OUTSIDER_SECONDS = 30 * 86_400
_GAP = "Some of the room's turns are missing here: your relay took no mail for too long."


class Host:
    def __init__(self, db: Database, identity: Identity) -> None:
        self._db = db
        self._identity = identity

    def receive(self, mail: Mail) -> list[Outgoing]:
        voice = Voice(self._db, self._identity)
        try:
            _handle(voice, mail)
        except WireError as error:
            raise WireError(str(error), INTRODUCTION_REQUIRED if mail.claim else error.code) from error
        hosting.update(self._db, voice.did, active=clock.now())
        return voice.out

    def tidy(self) -> list[Outgoing]:
        voice = Voice(self._db, self._identity)
        room = hosting.get(self._db, voice.did)
        if room is None or room.type.lifetime != "ephemeral":
            return []
        idle = clock.now() - room.active
        if not room.closed and idle >= room.idle_seconds:
            roster.close(voice, "The room was idle, and is closed.")
        elif room.closed and (idle >= _LAST_MAIL_SECONDS or not roster.has_mail_to_send(voice)):
            hosting.erase(self._db, voice.did)
            conversations.forget_if_only_hosted(self._db, voice.did)
        return voice.out

    def delayed(self, row: outbox.Row, reason: str) -> None:
        """A relay may be dead for good. The oldest mail for it gives way to a notice that says so."""
        voice = Voice(self._db, self._identity)
        room = hosting.get(self._db, voice.did)
        if room is None or row.stuck_since is None:
            return
        dead = room.active - row.stuck_since > _DEAD_SECONDS
        if dead and outbox.trim(self._db, row, MOST_HELD, MOST_HELD_CHARS):
            log.warning("%s: the oldest mail for %s was dropped. %s", room.name, row.peer, reason)
            voice.tell([row.peer], _GAP, None)
            outbox.rewrite(self._db, row.seq, voice.out[0].body)
        person = hosting.person(self._db, voice.did, row.peer)
        if person is None or person.standing != "member":
            outbox.remove_older(self._db, voice.did, row.peer, clock.now() - _OUTSIDER_SECONDS)

    # A room asks nothing, fans nothing out and tracks no delivery.

    def answered(self, peer: str, response: rpc.Response) -> None:
        return

    def settled(self, row: outbox.Row, failure: str | None) -> None:
        return

    def copies(self, row: outbox.Row) -> list[Outgoing] | None:
        return []


def _handle(voice: Voice, mail: Mail) -> None:
    room, group = voice.room, mail.hints.group
    if room.closed:
        raise not_allowed("The room is closed.")
    if group and (group.room_id != voice.did or group.host not in (None, voice.did)):
        raise not_allowed("The turn names another room.")
    person = hosting.person(voice.db, voice.did, mail.signed.sender)
    word, rest = read_command(mail.signed.text) or ("", "")
    if mail.claim:
        issued = invites.redeem(
            voice.db, mail, mail.claim, belongs=bool(person and person.standing != "kicked")
        )
        _join(voice, mail, person, mail.claim.name, issued.serial)
    elif word == "/join":
        _join(voice, mail, person, lenient.label(rest), None)
    elif word == "/leave" and person and person.standing == "waiting":
        roster.turn_away(voice, person, "You withdrew your request to join.")
        voice.out.append(mail.received())
    elif person is None or person.standing != "member":
        raise not_allowed("You are not a member of this room.")
    else:
        if word:
            _obey(voice, mail, person, word, rest)
        elif room.type.host_can_read:
            voice.re_emit(mail)
        else:
            raise not_allowed("This room is member-only: its host takes no chat. Send each member a copy.")
        voice.out.append(mail.received())


def _join(voice: Voice, mail: Mail, person: Person | None, name: str, invite_serial: int | None) -> None:
    room, did = voice.room, mail.signed.sender
    if person and person.standing == "member":
        roster.rename(voice, person, name)
    elif person and person.standing == "kicked" and (invite_serial or 0) <= person.barred_serial:
        raise not_allowed("You were removed from this room. Ask an admin for a new invite.")
    elif did == room.owner or room.type.join == "open" or (room.type.join == "invite" and mail.claim):
        roster.add(voice, did, name)
    elif room.type.join == "request":
        result = {"accepted": True} if mail.claim else {"received": mail.signed.id}
        roster.hold_request(voice, did, name, mail.request_id, result)
        if not mail.claim:
            voice.tell([did], "Your request to join is with the room's admins.", None, mail.signed.id)
        return
    else:
        raise not_allowed("Joining this room takes an invite.")
    voice.out.append(mail.accepted() if mail.claim else mail.received())


def _obey(voice: Voice, mail: Mail, person: Person, word: str, rest: str) -> None:
    if reason := why_not(person.role, word):
        raise not_allowed(reason)

    def answer(text: str) -> None:
        voice.tell([person.did], text, voice.roster, mail.signed.id)

    match word, rest.split():
        case "/help", _:
            allowed = [usage for name, (_, usage) in COMMANDS.items() if not why_not(person.role, name)]
            answer("\n".join(["Commands:", *allowed]))
        case "/members", _:
            lines = (f"{member.name} ({member.role}) {member.did}" for member in voice.roster)
            answer("\n".join(" ".join(line.split()) for line in lines))  # No name may add a line.
        case "/leave", []:
            roster.leave(voice, person)
        case "/invite", numbers if len(numbers) <= 2 and all(map(_is_count, numbers)):
            uses, seconds, *_ = [*map(int, numbers), None, None]
            try:
                answer(voice.invite(uses, seconds))
            except WireError as error:
                raise not_allowed(str(error)) from error
        case "/kick", [did]:
            roster.kick(voice, person, did)
        case "/admit", [did]:
            roster.admit(voice, did)
        case "/refuse", [did]:
            roster.refuse(voice, did)
        case "/topic", _ if len(rest) <= limits.TOPIC_CHARS:
            hosting.update(voice.db, voice.did, topic=rest)
            voice.announce(
                f"{person.name} set the topic: {rest}" if rest else f"{person.name} cleared the topic."
            )
        case "/role", [did, role] if role in ROLES:
            roster.set_role(voice, person, did, role)
        case "/close", []:
            roster.close(voice, f"{person.name} closed the room.")
        case _:
            raise not_allowed(f"That is not how {word} is written. Use: {COMMANDS[word][1]}")


def _is_count(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) <= 12
