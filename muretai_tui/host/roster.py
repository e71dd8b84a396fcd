"""Changes to who is in a room, each announced to those it concerns within the same commit."""

import logging

from muretai_tui import clock
from muretai_tui.host.sender import RoomSender
from muretai_tui.node.invites import revoke_those
from muretai_tui.store import hosting, invites, outbox, room_history
from muretai_tui.store.database import dump, load
from muretai_tui.store.hosting import Person
from muretai_tui.store.outbox import Outgoing
from muretai_tui.wire import limits, rpc
from muretai_tui.wire.canonical import Object
from muretai_tui.wire.commands import RANK, JoinSignal
from muretai_tui.wire.errors import INTRODUCTION_REQUIRED, MEMBER_REQUIRED, WireError
from muretai_tui.wire.group import Member, Role

log = logging.getLogger(__name__)

MOST_WAITING = 200


def not_allowed(reason: str) -> WireError:
    return WireError(reason, MEMBER_REQUIRED)


def _logged(sender: RoomSender, text: str) -> str:
    log.info("%s: %s", sender.room.name, text)
    return text


def _called(person: Person | Member) -> str:
    return person.name or person.did


def add(sender: RoomSender, did: str, name: str, until: float | None) -> None:
    if hosting.count_members(sender.db, sender.did) >= limits.MEMBERS:
        raise not_allowed(f"The room is full: it has {limits.MEMBERS} members.")
    sender.before_changing(did)
    owns = did == sender.room.owner and all(member.role != "owner" for member in sender.roster)
    person = Person(did, name, "owner" if owns else "member", "member", until=until)
    hosting.put_person(sender.db, sender.did, person)
    sender.announce_later(did, _logged(sender, f"{_called(person)} joined."), joined=True)
    if owns:
        _pass_on_requests(sender, did)


def rename(sender: RoomSender, person: Person, name: str) -> None:
    if name and name != person.name:
        sender.before_changing(person.did)
        hosting.change_member(sender.db, sender.did, Member(person.did, name, person.role))
        sender.announce_later(person.did, _logged(sender, f"{_called(person)} is now called {name}."))
    else:
        sender.tell([person.did], "You are a member.", sender.roster)


def hold_request(
    sender: RoomSender, did: str, name: str, until: float | None, request_id: rpc.RequestId, result: Object
) -> None:
    """Put someone on the waiting list, and tell the admins.

    The response waits for an admin's decision, since a claim that is answered counts as accepted.
    """
    waiting = [person.did for person in hosting.waiting(sender.db, sender.did)]
    if did not in waiting and len(waiting) >= MOST_WAITING:
        raise not_allowed("Too many are waiting to join this room. Try again later.")
    person = Person(did, name, "member", "waiting", dump([request_id, result]), until=until)
    if did in waiting:
        hosting.renew_request(sender.db, sender.did, person)
    else:
        hosting.put_person(sender.db, sender.did, person)
        sender.signal(sender.admins, JoinSignal(did, name))


def _pass_on_requests(sender: RoomSender, admin: str) -> None:
    for person in hosting.waiting(sender.db, sender.did):
        sender.signal([admin], JoinSignal(person.did, person.name))


def admit(sender: RoomSender, did: str) -> None:
    person = hosting.person(sender.db, sender.did, did)
    if person is None or person.membership == "member":
        raise not_allowed("That DID is neither waiting to join nor removed.")
    add(sender, did, person.name, person.until)
    if person.request:
        sender.out.append(Outgoing(did, rpc.result_response(*load(person.request))))


def turn_away(sender: RoomSender, person: Person, reason: str) -> None:
    hosting.remove_person(sender.db, sender.did, person.did)
    request_id, result = load(person.request)
    code = INTRODUCTION_REQUIRED if "accepted" in result else MEMBER_REQUIRED
    sender.signal(sender.admins, JoinSignal(person.did, waiting=False))
    sender.out.append(Outgoing(person.did, rpc.error_response(request_id, code, reason)))


def refuse(sender: RoomSender, did: str) -> None:
    person = hosting.person(sender.db, sender.did, did)
    if person is None or person.membership != "waiting":
        raise not_allowed("That DID is not waiting to join.")
    turn_away(sender, person, "An admin refused the request to join.")


def _member(sender: RoomSender, did: str) -> Person:
    person = hosting.person(sender.db, sender.did, did)
    if person is None or person.membership != "member":
        raise not_allowed("That DID is not a member of the room.")
    return person


def kick(sender: RoomSender, by: Person, did: str) -> None:
    person = _member(sender, did)
    if RANK[person.role] >= RANK[by.role] and by.did != sender.did:
        raise not_allowed("You can remove only a member whose role is below yours.")
    sender.before_changing(did)
    _give_role(sender, person, "member")
    # Older versions did not record an invite's maker, so any of those may be this admin's.
    makers = {did} if person.role == "member" else {did, None}
    revoke_those(sender.db, sender.did, lambda invite: invite.maker in makers)
    barred = invites.latest_serial(sender.db, sender.did)
    hosting.put_person(sender.db, sender.did, Person(did, person.name, "member", "kicked", None, barred))
    sender.see_off(did, _logged(sender, f"{_called(by)} removed {_called(person)}."))


def leave(sender: RoomSender, person: Person) -> None:
    if person.role == "owner" and hosting.count_members(sender.db, sender.did) == 1:
        close(sender, "Its owner left, so the room is closed.")
        return
    sender.before_changing(person.did)
    if person.role == "owner":  # It changes the heir too.
        sender.announce_changes()
    hosting.remove_person(sender.db, sender.did, person.did)
    if person.role == "owner":  # The longest-standing admin inherits the room, or else such a member.
        _give_role(sender, max(sender.roster, key=lambda member: RANK[member.role]), "owner")
    sender.see_off(person.did, _logged(sender, f"{_called(person)} left."))


def drop_those_out_of_time(sender: RoomSender) -> None:
    """Take back the seats that were asked for only for a time, such as that of a script that was killed."""
    for person in hosting.out_of_time(sender.db, sender.did, clock.now()):
        if person.membership == "member":
            leave(sender, person)
        else:
            turn_away(sender, person, "No admin answered the request in time.")


def _give_role(sender: RoomSender, member: Person | Member, role: Role) -> None:
    hosting.change_member(sender.db, sender.did, Member(member.did, member.name, role))
    if role == "owner":
        hosting.update(sender.db, sender.did, owner=member.did)
    elif member.did == sender.room.owner:  # Or they could walk in again as the owner, with no invite.
        hosting.update(sender.db, sender.did, owner="")
    if member.role == "member" and role != "member":
        _pass_on_requests(sender, member.did)


def set_role(sender: RoomSender, by: Person, did: str, role: Role) -> None:
    person = _member(sender, did)
    if did == by.did:
        raise not_allowed("To stop being the owner, make another member the owner.")
    sender.announce_changes()
    for member in sender.roster:
        if role == member.role == "owner":
            _give_role(sender, member, "admin")
    _give_role(sender, person, role)
    sender.announce(_logged(sender, f"{_called(person)} is now {'a' if role == 'member' else 'an'} {role}."))


def close(sender: RoomSender, text: str) -> None:
    sender.announce_changes()
    for person in hosting.waiting(sender.db, sender.did):
        turn_away(sender, person, "The room is closed.")
    members = [member.did for member in sender.roster]
    for did in members:
        hosting.remove_person(sender.db, sender.did, did)
    hosting.update(sender.db, sender.did, closed=True, active=clock.now())
    room_history.erase(sender.db, sender.did)
    sender.note_change()
    sender.tell(members, _logged(sender, text), ())


def has_mail_to_send(sender: RoomSender) -> bool:
    return any(lane.me == sender.did for lane in outbox.lanes(sender.db))
