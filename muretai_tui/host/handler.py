"""The handler for a room: who gets in, what each role may command, and what is passed on."""

import logging
from collections.abc import Callable

from muretai_tui import clock
from muretai_tui.host import commands, roster
from muretai_tui.host.passing_on import pass_on
from muretai_tui.host.roster import not_allowed
from muretai_tui.host.sender import RoomSender
from muretai_tui.node import invites
from muretai_tui.node.handler import Mail
from muretai_tui.store import conversations, hosting, outbox
from muretai_tui.store.database import Database
from muretai_tui.store.hosting import Person
from muretai_tui.store.outbox import OutboxRow, Outgoing
from muretai_tui.wire import lenient, rpc
from muretai_tui.wire.commands import read_command
from muretai_tui.wire.errors import INTRODUCTION_REQUIRED, WireError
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
    """The node's handler for one hosted room."""

    def __init__(self, db: Database, identity: Identity) -> None:
        self._db = db
        self._identity = identity

    def receive(self, mail: Mail) -> list[Outgoing]:
        sender = RoomSender(self._db, self._identity)
        try:
            _handle(sender, mail)
        except WireError as error:
            raise WireError(str(error), INTRODUCTION_REQUIRED if mail.claim else error.code) from error
        hosting.update(self._db, sender.did, active=clock.now())
        return sender.out

    def was_received(self, mail: Mail) -> bool:
        signed = mail.signed
        word, _ = read_command(signed.text) or ("", "")
        if word == "/join":  # For anyone but a member, its response may still wait for an admin.
            person = hosting.person(self._db, signed.to, signed.sender)
            return person is not None and person.membership == "member"
        return bool(word) or hosting.has_turn_id(self._db, signed.to, signed.id)

    def before_commit(self, relay: str | None) -> None:
        RoomSender(self._db, self._identity).queue()

    def tidy(self) -> list[Outgoing]:
        sender = RoomSender(self._db, self._identity)
        roster.drop_those_out_of_time(sender)
        sender.announce_changes()
        room = hosting.get(self._db, sender.did)
        if room is None or room.type.lifetime != "ephemeral":
            return sender.out
        idle = clock.now() - room.active
        if not room.closed and idle >= room.idle_seconds:
            roster.close(sender, "The room was idle, and is closed.")
        elif room.closed and (idle >= _LAST_MAIL_SECONDS or not roster.has_mail_to_send(sender)):
            hosting.erase(self._db, sender.did)
            conversations.forget_if_only_hosted(self._db, sender.did)
        return sender.out

    def delayed(self, row: OutboxRow, reason: str) -> None:
        """Limit the mail held for a relay that may be dead for good.

        The oldest is dropped, and replaced by a notice that says so.
        """
        sender = RoomSender(self._db, self._identity)
        room = hosting.get(self._db, sender.did)
        if room is None or row.stuck_since is None:
            return
        dead = room.active - row.stuck_since > _DEAD_SECONDS
        if dead and outbox.trim(self._db, row, MOST_HELD, MOST_HELD_CHARS):
            log.warning("%s: the oldest mail for %s was dropped. %s", room.name, row.peer, reason)
            sender.tell([row.peer], _GAP, None)
            outbox.rewrite(self._db, row.seq, sender.out[0].body)
        person = hosting.person(self._db, sender.did, row.peer)
        if person is None or person.membership != "member":
            outbox.remove_older(self._db, sender.did, row.peer, clock.now() - _OUTSIDER_SECONDS)

    # A room asks nothing, fans nothing out and tracks no delivery.

    def when_emptied(self, relay: str) -> Callable[[], None] | None:
        return None

    def answered(self, peer: str, response: rpc.Response) -> None:
        return

    def settled(self, row: OutboxRow, failure: str | None) -> None:
        return

    def copies(self, row: OutboxRow) -> list[Outgoing] | None:
        return []


def _handle(sender: RoomSender, mail: Mail) -> None:
    room = sender.room
    group = mail.hints.group
    if room.closed:
        raise not_allowed("The room is closed.")
    if group and (group.room_id != sender.did or group.host not in (None, sender.did)):
        raise not_allowed("The turn names another room.")
    person = hosting.person(sender.db, sender.did, mail.signed.sender)
    word, rest = read_command(mail.signed.text) or ("", "")
    if mail.claim:
        belongs = person is not None and person.membership != "kicked"
        issued = invites.redeem(sender.db, mail, mail.claim, belongs=belongs)
        sender.note_change()
        _join(sender, mail, person, mail.claim.name, issued.serial)
    elif word == "/join" and (group is None or (person and person.membership == "member")):
        # A /join with a `group` is a change of name, so it must not let a former member back in.
        _join(sender, mail, person, lenient.label(rest), None)
    elif word == "/leave" and person and person.membership == "waiting":
        roster.turn_away(sender, person, "You withdrew your request to join.")
        sender.out.append(mail.received())
    elif person is None or person.membership != "member":
        raise not_allowed("You are not a member of this room.")
    elif word:
        commands.obey(sender, person, word, rest, mail.signed.id)
        sender.out.append(mail.received())
    elif room.type.host_can_read:
        pass_on(sender, mail, person)
    else:
        raise not_allowed("This room is member-only: its host takes no chat. Send each member a copy.")


def _join(
    sender: RoomSender, mail: Mail, person: Person | None, name: str, invite_serial: int | None
) -> None:
    room = sender.room
    did = mail.signed.sender
    until = clock.now() + mail.claim.stay if mail.claim and mail.claim.stay else None
    if person and person.membership == "member":
        roster.rename(sender, person, name)
    elif person and person.membership == "kicked" and (invite_serial or 0) <= person.barred_serial:
        raise not_allowed("You were removed from this room. Ask an admin for a new invite.")
    elif did == room.owner or room.type.join == "open" or (room.type.join == "invite" and mail.claim):
        roster.add(sender, did, name, until)
    elif room.type.join == "request":
        result = {"accepted": True} if mail.claim else {"received": mail.signed.id}
        roster.hold_request(sender, did, name, until, mail.request_id, result)
        if not mail.claim:
            sender.tell([did], "Your request to join is with the room's admins.", None, mail.signed.id)
        return
    else:
        raise not_allowed("Joining this room takes an invite.")
    sender.out.append(mail.accepted() if mail.claim else mail.received())
