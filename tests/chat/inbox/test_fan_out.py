"""Turns that their authors copy to each member: member-only rooms, and groups with no host."""

import json
import threading

import pytest

from muretai_tui.chat.conversations import contacts, conversations
from muretai_tui.chat.inbox import copies
from muretai_tui.chat.rooms import rooms
from muretai_tui.chat.turns import history, unsent, writing
from muretai_tui.errors import Refused
from muretai_tui.node.outgoing import courier
from muretai_tui.store import peers, unreadable
from muretai_tui.wire.card import make_card
from muretai_tui.wire.roomtype import NAMED_TYPES, RoomInfo
from tests.world import accept, key_of, messages, notices, sync, texts

SECRET = NAMED_TYPES["secret"]


def copy(sender, to, room_id, text, **group):
    sender.say(to, text, group={"room_id": room_id, "host": None, "author": sender.me} | group)


@pytest.fixture
def mail_for(world, later):
    """What waits for someone at the relay, read with their key."""

    def take(name):
        later(61)  # By then the relay has forgotten their own listener.
        return json.dumps(world.foreigner(name).take())

    return take


@pytest.fixture
def secret(world):
    ann, bob, cy = map(world.person, ("ann", "bob", "cy"))
    return ann, bob, cy, world.room("launch", ann, bob, cy, room_type=SECRET)


def test_recipients_are_chosen_after_the_waiting_mail(secret, mail_for):
    ann, bob, cy, room = secret
    rooms.kick(ann, key_of(ann, room), cy.me)
    writing.send(ann, key_of(ann, room), "from the one who asked")
    sync(ann)
    writing.send(bob, key_of(bob, room), "from one who has not heard")
    sync(bob)
    mail = mail_for("cy")
    assert ("ann removed cy" in mail, "one who" in mail) == (True, False)
    sync(ann)
    assert len(texts(ann, room)) == len(texts(bob, room)) == 2


def test_a_copy_that_still_waits_never_goes_to_one_who_is_removed(world, link, secret):
    ann, bob, cy, room = secret
    peers.pin(bob.db, bob.me, cy.me, enc_pub=cy.identity.enc_pub, relay=link.url)
    link.answer = lambda request: (503, b"")
    turn = writing.send(bob, key_of(bob, room), "held up")
    sync(bob)
    with pytest.raises(Refused, match="already have"):
        unsent.discard(bob, turn.seq)
    rooms.kick(ann, key_of(ann, room), cy.me)
    sync(ann), sync(bob)
    link.mend()
    link.requests.clear()
    world.settle()
    assert (link.requests, history.turn(bob, turn.seq).delivery) == ([], "sent")


def test_last_words_go_before_the_leaving(world, link, secret, monkeypatch):
    monkeypatch.setattr(courier, "_COPIES_FIRST_SECONDS", 50)  # However slow this machine is.
    ann, bob, cy, room = secret
    peers.pin(bob.db, bob.me, room, relay=link.url)
    peers.pin(bob.db, bob.me, cy.me, enc_pub=cy.identity.enc_pub, relay=link.url)
    lines = [f"goodbye {place}" for place in range(5)]
    for line in lines:
        writing.send(bob, key_of(bob, room), line)
    rooms.leave(bob, key_of(bob, room))
    one_at_a_time = threading.Lock()

    def host_is_quick(request):
        with one_at_a_time:
            answer = link.forward(request)
            if json.loads(request.body)["to"] == room:
                sync(ann)
            return answer

    link.answer = host_is_quick
    sync(bob), sync(cy)
    assert (texts(cy, room), conversations.find(cy, room).member_count) == (lines, 2)


def test_one_who_comes_back_does_not_write_to_an_old_roster(world, secret, mail_for):
    ann, bob, cy, room = secret
    rooms.leave(bob, key_of(bob, room))
    rooms.kick(ann, key_of(ann, room), cy.me)
    world.settle()
    writing.send(bob, accept(bob, rooms.own_invite(ann, key_of(ann, room))), "back again")
    sync(bob), sync(ann), sync(bob), sync(ann)
    assert (mail_for("cy"), texts(ann, room)) == ("[]", ["back again"])


def test_a_turn_for_a_room_that_was_never_entered_has_failed(world):
    ann = world.person("ann")
    key = accept(ann, world.foreign_host("launch", room_type=SECRET).invite())
    turn = writing.send(ann, key, "anyone?")
    sync(ann)
    assert history.turn(ann, turn.seq).delivery == "queued"
    rooms.leave(ann, key)
    sync(ann)
    assert history.turn(ann, turn.seq).delivery == "failed"


def test_a_copy_waits_a_day_for_its_author_to_appear_on_the_roster(world, later, monkeypatch):
    monkeypatch.setattr(copies, "MOST_EARLY_FROM_ONE", 2)
    ann = world.person("ann")
    host = world.foreign_host("launch", ann, room_type=SECRET)
    sam, eve = world.foreigner("sam"), world.foreigner("eve")
    copy(eve, ann, host.me, "too early")
    sync(ann)
    later(86_401)
    for text in ("one", "two", "too many"):
        copy(sam, ann, host.me, text, members=[{"did": sam.me}, {"did": ann.me}], mentions=[ann.me])
    sync(ann)
    assert (texts(ann, host.me), conversations.find(ann, host.me).member_count) == ([], 1)
    host.member("sam"), host.member("eve")
    host.notice(ann, "Two joined.")
    copy(sam, ann, host.me, "as eve", author=eve.me)
    del host.roster[1]
    host.notice(ann, "One left.")
    copy(sam, ann, host.me, "after leaving")
    sync(ann)
    assert [(t.text, t.trust, t.mentioned) for t in messages(ann, host.me)] == [
        (text, "verified", True) for text in ("one", "two")
    ]
    assert unreadable.count(ann.db) == 4
    assert sam.take() == []


def test_a_member_without_a_card_is_named_and_the_others_get_their_copy(world):
    ann = world.person("ann")
    host = world.foreign_host("launch", ann, room_type=SECRET)
    sam, _ = host.member("sam"), host.member("eve")
    sam.publish_card()
    host.notice(ann, "Two joined.")
    writing.send(ann, key_of(ann, host.me), "hello")
    sync(ann)
    (turn,) = messages(ann, host.me)
    assert (turn.delivery, len(sam.take())) == ("sent", 1)
    assert turn.note.startswith("Not delivered to eve: ")


def test_a_relay_cannot_pass_off_another_card_as_a_members(world, link):
    ann, sam, eve = world.person("ann", relay=link.url), world.foreigner("sam"), world.foreigner("eve")
    card = make_card(eve.identity, "", link.url, 1)
    for served in (card, card | {"card": card["card"] | {"did": sam.me}}):
        link.answer = lambda r, served=served: (
            (200, served) if r.path.startswith("/card/") else link.forward(r)
        )
        writing.send(ann, contacts.start(ann, sam.me), "hello")
        sync(ann)
    assert ([turn.delivery for turn in messages(ann, sam.me)], link.asked("/send")) == (["failed"] * 2, [])


def test_a_stranger_cannot_catch_a_rooms_copies_by_taking_its_id_first(world):
    ann, eve, host = world.person("ann"), world.foreigner("eve"), world.foreigner("launch")
    card = make_card(eve.identity, "launch", world.url, 1, RoomInfo(SECRET, 2))
    members = [{"did": ann.me}, {"did": world.foreigner("sam").me}]
    eve.say(ann, "Welcome", group={"room_id": host.me, "host": eve.me, "members": members}, card=card)
    sync(ann)
    host = world.foreign_host("launch", ann, room_type=SECRET)
    sam = host.member("sam")
    host.notice(ann, "sam joined")
    copy(sam, ann, host.me, "hello")
    sync(ann)
    assert (texts(ann, host.me), texts(ann, eve.me)) == (["hello"], [])


def test_a_group_arrives_as_a_request_and_keeps_its_first_roster(world):
    ann, bob, cy = map(world.person, ("ann", "bob", "cy"))
    eve = world.foreigner("eve")
    world.befriend(ann, bob), world.befriend(ann, cy)
    contacts.rename(ann, key_of(ann, "bob"), "my landlord")
    with pytest.raises(Refused, match="not a contact"):
        rooms.create_group(ann, "trip", [bob.me, eve.me])
    key = rooms.create_group(ann, "trip", [bob.me, cy.me])
    first = writing.send(ann, key, "@cy where to?")
    world.settle()
    request = conversations.find(cy, "trip")
    assert (request.status, request.note, request.mentions) == ("request", "A new group, from ann.", 0)
    writing.send(bob, key_of(bob, "trip"), "North", first.id)
    members = [{"did": did} for did in (cy.me, eve.me)]
    copy(eve, cy, request.id, "let me in", members=members)
    copy(world.foreigner("ann"), cy, request.id, "eve is in", members=members)
    world.settle()
    assert texts(ann, "trip") == ["@cy where to?", "North"]
    assert sorted(texts(cy, "trip")) == ["@cy where to?", "North", "eve is in"]
    assert [member.name for member in conversations.members(cy, request.key)] == ["ann", "bob", "cy"]


@pytest.mark.parametrize("meanwhile", ["without us", "without us, with the new key", "empty"])
def test_a_reader_who_is_added_while_we_are_dropped_is_reported(world, meanwhile):
    ann = world.person("ann")
    host = world.foreign_host("launch", ann, room_type=SECRET)
    host.member("sam")
    host.notice(ann, "One joined.")
    host.member("eve")
    whole = host.roster
    host.roster = {"without us": whole[1:2], "without us, with the new key": whole[1:], "empty": []}[
        meanwhile
    ]
    host.notice(ann, "A moment.")
    host.roster = whole
    host.notice(ann, "As you were.")
    sync(ann)
    told = notices(ann, host.me)
    assert told[-1] == "eve joined."
    assert told.count("sam joined.") == (2 if meanwhile == "empty" else 1)
