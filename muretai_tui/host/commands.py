"""Carrying out a room's commands, for a member or for the profile that hosts it."""

from muretai_tui.host import roster, sharing
from muretai_tui.host.roster import not_allowed
from muretai_tui.host.sender import RoomSender
from muretai_tui.node import invites
from muretai_tui.store import hosting
from muretai_tui.store import invites as stored_invites
from muretai_tui.store.database import Database
from muretai_tui.store.hosting import Person
from muretai_tui.wire import limits
from muretai_tui.wire.commands import COMMANDS, why_not
from muretai_tui.wire.errors import WireError
from muretai_tui.wire.group import ROLES
from muretai_tui.wire.history import is_digest

NO_HISTORY = "The host of a member-only room sees no turns, so it cannot share a history."

_INVITES_IN_A_NOTICE = 500  # So that it stays within a turn's text.
_LISTED_BYTES = 65_000  # Under a turn's limit, with room for a notice's prefix.


def obey_host(db: Database, room: hosting.Room, word: str, rest: str) -> None:
    """Carry out a command of the hosting profile's at once. It holds the room's key, so it outranks all."""
    if room.closed:
        raise not_allowed("The room is closed.")
    sender = RoomSender.of(db, room)
    obey(sender, Person(room.me, "The host", "owner", "member"), word, rest, None)
    sender.queue()


def obey(sender: RoomSender, person: Person, word: str, rest: str, command_id: str | None) -> None:
    if reason := why_not(person.role, word):
        raise not_allowed(reason)

    def answer(text: str) -> None:
        sender.tell([person.did], text, sender.roster, command_id)

    match word, rest.split():
        case "/help", _:
            allowed = [usage for name, (_, usage) in COMMANDS.items() if not why_not(person.role, name)]
            answer("\n".join(["Commands:", *allowed]))
        case "/members", _:
            lines = (f"{member.name} ({member.role}) {member.did}" for member in sender.roster)
            listed = "\n".join(" ".join(line.split()) for line in lines)  # No name may add a line.
            # Cut rather than refused: the member may need the roster that comes with this answer.
            answer(listed.encode()[:_LISTED_BYTES].decode(errors="ignore"))
        case "/history", after if len(after) <= 1 and all(map(is_digest, after)):
            sharing.answer(sender, person.did, next(iter(after), None), command_id)
        case "/leave", []:
            roster.leave(sender, person)
        case "/invite", numbers if len(numbers) <= 2 and all(map(_is_count, numbers)):
            uses = int(numbers[0]) if numbers else None
            seconds = int(numbers[1]) if len(numbers) == 2 else None
            try:
                answer(sender.invite(uses, seconds, person.did))
            except WireError as error:
                raise not_allowed(str(error)) from error
        case "/invites", []:
            live = [invite.line for invite in invites.listing(sender.db, sender.did)]
            for start in range(0, len(live) or 1, _INVITES_IN_A_NOTICE):
                answer("\n".join([f"Live invites: {len(live)}", *live[start : start + _INVITES_IN_A_NOTICE]]))
        case "/revoke", [invite_id]:
            _revoke(sender, invite_id)
        case "/kick", [did]:
            roster.kick(sender, person, did)
        case "/admit", [did]:
            roster.admit(sender, did)
        case "/refuse", [did]:
            roster.refuse(sender, did)
        case "/topic", _ if len(rest) <= limits.TOPIC_CHARS:
            hosting.update(sender.db, sender.did, topic=rest)
            change = f"set the topic: {rest}" if rest else "cleared the topic."
            sender.announce(f"{person.name} {change}")
        case "/share-history", ["on" | "off" as setting]:
            _share_history(sender, person, shares=setting == "on")
        case "/role", [did, role] if role in ROLES:
            roster.set_role(sender, person, did, role)
        case "/close", []:
            roster.close(sender, f"{person.name} closed the room.")
        case _:
            raise not_allowed(f"That is not how {word} is written. Use: {COMMANDS[word][1]}")


def _share_history(sender: RoomSender, person: Person, *, shares: bool) -> None:
    if not sender.room.type.host_can_read:
        raise not_allowed(NO_HISTORY)
    hosting.set_sharing(sender.db, sender.did, shares)
    change = "on: new members can read what is said from now on" if shares else "off"
    sender.announce(f"{person.name} turned the room's history {change}.")


def _revoke(sender: RoomSender, invite_id: str) -> None:
    nonce = invites.nonce_of(sender.db, sender.did, invite_id)
    if nonce is None:
        raise not_allowed("The room has no such invite.")
    stored_invites.revoke(sender.db, sender.did, nonce)
    sender.note_change()


def _is_count(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) <= 12
