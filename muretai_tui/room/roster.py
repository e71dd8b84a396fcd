"""Changes to who is in a room, each announced to those it concerns."""

import logging

from muretai_tui import clock
from muretai_tui.room.voice import Voice
from muretai_tui.store import hosting, invites, outbox
from muretai_tui.store.database import dump, load
from muretai_tui.store.hosting import Person
from muretai_tui.store.outbox import Outgoing
from muretai_tui.wire import limits, rpc
from muretai_tui.wire.canonical import Object
from muretai_tui.wire.commands import RANK
from muretai_tui.wire.errors import INTRODUCTION_REQUIRED, MEMBER_REQUIRED, WireError
from muretai_tui.wire.group import Member, Role

log = logging.getLogger(__name__)

MOST_WAITING = 200


def not_allowed(reason: str) -> WireError:
    return WireError(reason, MEMBER_REQUIRED)


def _announce(voice: Voice, text: str, also: str | None = None) -> None:
    log.info("%s: %s", voice.room.name, text)
    voice.announce(text, also)


def _called(person: Person | Member) -> str:
    return person.name or person.did


def add(voice: Voice, did: str, name: str) -> None:
    roster = voice.roster
    if len(roster) >= limits.MEMBERS:
        raise not_allowed(f"The room is full: it has {limits.MEMBERS} members.")
    owns = did == voice.room.owner and all(member.role != "owner" for member in roster)
    person = Person(did, name, "owner" if owns else "member", "member")
    hosting.put_person(voice.db, voice.did, person)
    _announce(voice, f"{_called(person)} joined.")
    if owns:
        _pass_on_requests(voice, did)


def rename(voice: Voice, person: Person, name: str) -> None:
    hosting.change_member(voice.db, voice.did, Member(person.did, name or person.name, person.role))
    if name and name != person.name:
        _announce(voice, f"{_called(person)} is now called {name}.")
    else:
        voice.tell([person.did], "You are a member.", voice.roster)


def hold_request(voice: Voice, did: str, name: str, request_id: rpc.RequestId, result: Object) -> None:
    """The response waits for an admin's decision, since a claim that is answered counts as accepted."""
    waiting = [person.did for person in hosting.waiting(voice.db, voice.did)]
    if did not in waiting and len(waiting) >= MOST_WAITING:
        raise not_allowed("Too many are waiting to join this room. Try again later.")
    hosting.put_person(
        voice.db, voice.did, Person(did, name, "member", "waiting", dump([request_id, result]))
    )
    if did not in waiting:
        voice.signal(voice.admins, f"/join {did} {name}")


def _pass_on_requests(voice: Voice, admin: str) -> None:
    for person in hosting.waiting(voice.db, voice.did):
        voice.signal([admin], f"/join {person.did} {person.name}")


def admit(voice: Voice, did: str) -> None:
    person = hosting.person(voice.db, voice.did, did)
    if person is None or person.standing == "member":
        raise not_allowed("That DID is neither waiting to join nor removed.")
    add(voice, did, person.name)
    if person.request:
        voice.out.append(Outgoing(did, rpc.result_response(*load(person.request))))


def turn_away(voice: Voice, person: Person, reason: str) -> None:
    hosting.remove_person(voice.db, voice.did, person.did)
    request_id, result = load(person.request)
    code = INTRODUCTION_REQUIRED if "accepted" in result else MEMBER_REQUIRED
    voice.out.append(Outgoing(person.did, rpc.error_response(request_id, code, reason)))
    voice.signal(voice.admins, f"/refuse {person.did}")


def refuse(voice: Voice, did: str) -> None:
    person = hosting.person(voice.db, voice.did, did)
    if person is None or person.standing != "waiting":
        raise not_allowed("That DID is not waiting to join.")
    turn_away(voice, person, "An admin refused the request to join.")


def _member(voice: Voice, did: str) -> Person:
    person = hosting.person(voice.db, voice.did, did)
    if person is None or person.standing != "member":
        raise not_allowed("That DID is not a member of the room.")
    return person


def kick(voice: Voice, by: Person, did: str) -> None:
    person = _member(voice, did)
    if RANK[person.role] >= RANK[by.role]:
        raise not_allowed("You can remove only a member whose role is below yours.")
    barred = invites.latest_serial(voice.db, voice.did)
    hosting.put_person(voice.db, voice.did, Person(did, person.name, "member", "kicked", None, barred))
    _announce(voice, f"{_called(by)} removed {_called(person)}.", also=did)


def leave(voice: Voice, person: Person) -> None:
    others = [member for member in voice.roster if member.did != person.did]
    if person.role == "owner" and not others:
        close(voice, "Its owner left, so the room is closed.")
        return
    hosting.remove_person(voice.db, voice.did, person.did)
    if person.role == "owner":  # The longest-standing admin inherits the room, or else such a member.
        _give_role(voice, max(others, key=lambda member: RANK[member.role]), "owner")
    _announce(voice, f"{_called(person)} left.", also=person.did)


def _give_role(voice: Voice, member: Person | Member, role: Role) -> None:
    hosting.change_member(voice.db, voice.did, Member(member.did, member.name, role))
    if role == "owner":
        hosting.update(voice.db, voice.did, owner=member.did)
    if member.role == "member" and role != "member":
        _pass_on_requests(voice, member.did)


def set_role(voice: Voice, owner: Person, did: str, role: Role) -> None:
    person = _member(voice, did)
    if did == owner.did:
        raise not_allowed("To stop being the owner, make another member the owner.")
    if role == "owner":
        _give_role(voice, owner, "admin")
    _give_role(voice, person, role)
    _announce(voice, f"{_called(person)} is now {'a' if role == 'member' else 'an'} {role}.")


def close(voice: Voice, text: str) -> None:
    for person in hosting.waiting(voice.db, voice.did):
        turn_away(voice, person, "The room is closed.")
    members = [member.did for member in voice.roster]
    for did in members:
        hosting.remove_person(voice.db, voice.did, did)
    hosting.update(voice.db, voice.did, closed=1, active=clock.now())
    voice.renew_card()
    voice.tell(members, text, ())
    log.info("%s: %s", voice.room.name, text)


def has_mail_to_send(voice: Voice) -> bool:
    return any(me == voice.did for me, _ in outbox.lanes(voice.db))
