"""What a relay, and anyone on the way to it, sees and can do. Its operator edits its real database."""

import base64
import json
import re

import pytest

from muretai_tui import clock
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.model import Draft
from muretai_tui.chat.proposals import answers, offers, proposals
from muretai_tui.chat.rooms import rooms
from muretai_tui.chat.turns import history, writing
from muretai_tui.store import unreadable
from muretai_tui.wire import box
from muretai_tui.wire.keys import new_id
from muretai_tui.wire.roomtype import NAMED_TYPES
from tests.security.evidence import deposits, in_relay, on_disk, opened
from tests.security.pages import numbers_in, passages
from tests.shell import shell_of
from tests.world import key_of, messages, notices, sync, texts, with_client


@pytest.fixture
def contacts(world, link):
    """Ann and Bob, who reach the relay over the link, and her key for their conversation."""
    ann, bob = (world.person(name, relay=link.url) for name in ("ann", "bob"))
    return ann, bob, world.befriend(ann, bob)[0]


def say(who, key, *lines):
    turns = [writing.send(who, key, line) for line in lines]
    sync(who)
    return turns


def waiting_for(world, who):
    return [
        seq for (seq,) in in_relay(world, "SELECT seq FROM mail WHERE recipient = ? ORDER BY seq", who.me)
    ]


def test_recorded_mail_opens_with_either_key_for_good(link, contacts, later):
    ann, bob, key = contacts
    link.requests.clear()
    say(ann, key, "Nightjar")
    later(5 * 365 * 86_400)
    say(ann, key, "Nightjar, years on")
    assert len(deposits(link)) == 2
    for deposit in deposits(link):
        for stolen, other in ((ann, bob), (bob, ann)):
            assert b"Nightjar" in opened(deposit["blob"], stolen.identity, other.identity.enc_pub)


def test_the_relays_disk_shows_who_when_and_how_much_but_no_words(world, contacts):
    ann, bob, key = contacts
    say(ann, key, "Nightjar", "Nightjar" + "x" * 3000)
    short, long = in_relay(world, "SELECT sender, recipient, received, bytes, blob FROM mail ORDER BY seq")
    assert short[:3] == (ann.me, bob.me, pytest.approx(clock.now(), abs=60))
    assert long[3] - short[3] == pytest.approx(3000 * 4 / 3, abs=4)

    held = on_disk(world.folder, "relay.db*") + base64.b64decode(short[4])
    secrets = [secret for who in (ann, bob) for secret in (who.identity.seed, who.identity.box_key)]
    assert [each for each in (b"Nightjar", *secrets) if each in held or each.hex().encode() in held] == []
    assert b"Nightjar" in opened(short[4], bob.identity, ann.identity.enc_pub)


def test_the_relay_lists_a_public_room_and_the_traffic_shows_who_is_in_any(world, link):
    ann, bob, cy = (world.person(name, relay=link.url) for name in ("ann", "bob", "cy"))
    public = world.room("Lobby", ann, bob, room_type=NAMED_TYPES["public"], topic="Say hello")
    secret = world.room("Board", ann, cy, room_type=NAMED_TYPES["secret"])
    ((envelope,),) = in_relay(world, "SELECT envelope FROM card WHERE did = ?", public)
    card = json.loads(envelope)["card"]
    listed = card["muretai"]["room"]
    assert (card["name"], listed["topic"], listed["members"]) == ("Lobby", "Say hello", 2)
    for room, members in ((public, {ann.me, bob.me}), (secret, {ann.me, cy.me})):
        assert {deposit["to"] for deposit in deposits(link) if deposit["from"] == room} == members


def test_the_relay_can_hide_a_public_room_or_serve_its_older_card(world):
    ann, bob = world.person("ann"), world.person("bob")
    room = world.room("Lobby", ann, room_type=NAMED_TYPES["public"], topic="Old")
    ((older,),) = in_relay(world, "SELECT envelope FROM card WHERE did = ?", room)
    rooms.set_topic(ann, key_of(ann, room), "New")
    world.settle(ann)

    def topics():
        return [found.room.topic for found in with_client(bob, lambda client: client.find_rooms(""))]

    assert topics() == ["New"]
    in_relay(world, "UPDATE card SET envelope = ? WHERE did = ?", older, room)
    assert topics() == ["Old"]
    in_relay(world, "UPDATE card SET listing = NULL")
    assert topics() == []


def test_the_relay_can_read_and_use_a_shortened_invite(world):
    ann, operator = world.person("ann"), world.person("operator")
    world.room("Nightjar", ann, topic="Layoffs")
    shell_of(ann)("invite", "--room", "Nightjar", "--short")
    ((code, card),) = in_relay(world, "SELECT code, card FROM invite")
    assert b"Nightjar" in card
    shell_of(operator)("accept", f"{world.url}/i/{code}")
    world.settle()
    assert conversations.find(operator, "Nightjar").status == "active"


def test_the_relay_sees_when_a_private_rooms_members_change(world):
    ann, bob = world.person("ann"), world.person("bob")
    room = world.room("team", ann, bob)

    def changed():
        return world.http.get(f"{world.url}/card/{room}").json()["card"]["changed"]

    before = changed()
    rooms.kick(ann, key_of(ann, room), bob.me)
    world.settle()
    assert changed() > before


def test_only_its_sender_can_tell_that_the_relay_dropped_a_turn(world, contacts):
    ann, bob, key = contacts
    before = notices(bob, "ann")
    sent = say(ann, key, "delayed", "first", "dropped")
    delayed, _, dropped = waiting_for(world, bob)
    in_relay(world, "DELETE FROM mail WHERE seq = ?", dropped)
    in_relay(world, "UPDATE mail SET seq = ? WHERE seq = ?", dropped + 1, delayed)
    world.settle()
    shown = [(turn.text, turn.trust, turn.note) for turn in messages(bob, "ann")]
    assert shown == [("first", "verified", None), ("delayed", "verified", None)]
    assert (notices(bob, "ann"), unreadable.count(bob.db)) == (before, 0)
    assert [history.turn(ann, turn.seq).delivery for turn in sent] == ["received", "received", "sent"]


def test_the_relay_can_withhold_a_decline_until_the_confirm_has_gone(world, contacts):
    ann, bob, key = contacts
    proposed = offers.propose(ann, key, Draft("Deploy?")).id
    world.settle()
    answers.answer(bob, proposals.find(bob, proposed).next)
    sync(bob)
    answers.answer(bob, proposals.find(bob, proposed).cancel)
    sync(bob)
    decline = waiting_for(world, ann)[-1]
    in_relay(world, "UPDATE mail SET recipient = 'held back' WHERE seq = ?", decline)
    sync(ann)
    answers.answer(ann, proposals.find(ann, proposed).next)
    sync(ann)
    in_relay(world, "UPDATE mail SET recipient = ? WHERE seq = ?", ann.me, decline)
    world.settle()
    for who in (ann, bob):
        proposal = proposals.find(who, proposed)
        lapses = [event.lapse for event in proposal.events if event.lapse]
        assert (proposal.state, lapses) == ("confirmed", ["too late"])


def test_the_relay_can_neither_forge_a_turn_nor_change_one(world, contacts):
    ann, bob, key = contacts
    say(ann, key, "pay 10", "pay 20", "pay 30")
    swapped, changed, _ = waiting_for(world, bob)
    relay = world.foreigner("relay")
    forged = relay.request(relay.sign(bob.me, "pay 99"), **{"from": ann.me})
    blob = box.seal(relay.identity, bob.identity.enc_pub, json.dumps(forged).encode())
    swap = "UPDATE mail SET blob = ?, from_enc = ? WHERE seq = ?"
    in_relay(world, swap, blob, relay.identity.enc_pub, swapped)
    in_relay(world, "UPDATE mail SET blob = 'AAAA' || substr(blob, 5) WHERE seq = ?", changed)
    sync(bob)
    assert (texts(bob, "ann"), unreadable.count(bob.db)) == (["pay 30"], 2)


def test_the_relay_cannot_make_a_repeat_count_twice_under_a_new_deposit_id(world, link, contacts):
    ann, bob, key = contacts
    say(ann, key, "pay 10")
    deposit = link.asked("/send")[-1]
    sync(bob)
    conversations.delete(bob, key_of(bob, "ann"))
    link.forward(deposit)
    in_relay(world, "UPDATE mail SET id = ? WHERE recipient = ?", new_id(), bob.me)
    assert len(waiting_for(world, bob)) == 1
    sync(bob)
    assert (waiting_for(world, bob), conversations.listing(bob)) == ([], [])


def test_a_token_seen_on_plain_http_deletes_mail_for_the_stated_time(world, link, contacts, monkeypatch):
    (seconds,) = numbers_in(re.search("for up to (.*?) can use your token", passages()["The relay"])[1])
    ann, bob, key = contacts
    minute = clock.now() // 60 * 60
    monkeypatch.setattr(clock, "now", lambda: minute + 0.5)
    sync(bob)
    say(ann, key, "one", "two")
    assert (deposits(link)[-1]["from"], deposits(link)[-1]["to"]) == (ann.me, bob.me)
    overheard = {"Authorization": link.asked(f"/listen?did={bob.me}")[-1].headers["Authorization"]}
    for seq, moment in zip(waiting_for(world, bob), (seconds - 1, seconds), strict=True):
        monkeypatch.setattr(clock, "now", lambda moment=moment: minute + moment)
        world.http.post(world.url + "/ack", json={"did": bob.me, "seqs": [seq]}, headers=overheard)
    sync(bob)
    assert texts(bob, "ann") == ["two"]


def test_the_token_that_one_relay_is_given_is_no_good_at_another(world, site):
    other = site(lambda request: (200, {"messages": []}))
    ann = world.person("ann", relay=other.url)
    sync(ann)
    world.foreigner("sam").say(ann, "hello")
    stolen = {"Authorization": other.asked("/listen")[-1].headers["Authorization"]}
    (seq,) = waiting_for(world, ann)
    listened = world.http.get(world.url + "/listen", params={"did": ann.me, "wait": 0}, headers=stolen)
    deleted = world.http.post(world.url + "/ack", json={"did": ann.me, "seqs": [seq]}, headers=stolen)
    assert (listened.status_code, deleted.status_code, waiting_for(world, ann)) == (401, 401, [seq])
