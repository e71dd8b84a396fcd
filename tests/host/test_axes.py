"""Every mix of the four axes, and what each value changes."""

import itertools
import json

import pytest

from muretai_tui.chat import waiting
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.invites import invites
from muretai_tui.chat.model import Draft
from muretai_tui.chat.proposals import answers, offers, proposals
from muretai_tui.chat.rooms import rooms
from muretai_tui.chat.turns import writing
from muretai_tui.errors import Refused
from muretai_tui.store import hosting
from muretai_tui.wire import box, errors
from muretai_tui.wire.card import make_card
from muretai_tui.wire.keys import Identity
from muretai_tui.wire.roomtype import AXES, NAMED_TYPES, RoomInfo, RoomType
from tests.world import accept, key_of, messages, notices, sync, texts, with_client

DAY = 86_400
SECRET = NAMED_TYPES["secret"]
# Any two values of two axes meet in at least one of these.
MIXES = [
    RoomType("private", "persistent", "invite", "hub-trusted"),
    RoomType("public", "ephemeral", "invite", "member-only"),
    RoomType("private", "ephemeral", "request", "hub-trusted"),
    RoomType("public", "persistent", "request", "member-only"),
    RoomType("private", "ephemeral", "open", "member-only"),
    RoomType("public", "persistent", "open", "hub-trusted"),
]


def directory(chat, query=""):
    return with_client(chat, lambda client: client.find_rooms(query))


def stored(folder, pattern="**/*.db*"):
    return b"".join(path.read_bytes() for path in folder.glob(pattern))


def test_the_mixes_hold_every_pair_of_values():
    for one, other in itertools.combinations(AXES, 2):
        met = {(getattr(mix, one), getattr(mix, other)) for mix in MIXES}
        assert met == set(itertools.product(AXES[one], AXES[other]))


@pytest.mark.parametrize("mix", MIXES, ids=lambda mix: f"{mix.visibility} {mix.join}")
def test_a_room_of_three(world, later, mix):
    ann, bob, cy = map(world.person, ("ann", "bob", "cy"))
    key = rooms.create(ann, "launch", mix, "Ship it")
    room = conversations.get(ann, key).id
    sync(ann)
    found = directory(cy, "ship")
    assert [(each.did, each.room.members) for each in found] == [(room, 1)] * (mix.visibility == "public")

    link = rooms.own_invite(ann, key)
    accept(bob, link)
    if found and mix.join != "invite":
        invites.accept(cy, found[0])
    else:
        accept(cy, rooms.own_invite(ann, key) if mix.join == "invite" else link)
    world.settle(bob, cy, ann)
    if mix.join == "request":
        assert conversations.find(cy, room).status == "pending"
        with pytest.raises(Refused, match="not admitted"):
            writing.send(cy, key_of(cy, room), "let me in")
        for decision in waiting.decisions(ann):
            rooms.admit(ann, key, decision.subject.did)
        world.settle()

    asked = writing.send(bob, key_of(bob, room), "@cy which day?")
    world.settle()
    writing.send(cy, key_of(cy, room), "Friday", asked.id)
    world.settle(cy, ann, bob)
    for who in (ann, bob, cy):
        view = conversations.find(who, room)
        assert (view.status, view.member_count, view.room_type, view.topic) == ("active", 3, mix, "Ship it")
        assert ("the host can read" in conversations.describe(view)) == mix.host_can_read
        first, reply = messages(who, room)
        assert (first.author_name, first.trust, first.mentioned) == ("bob", "verified", who is cy)
        assert (reply.author_name, reply.trust, reply.parent.seq) == ("cy", "verified", first.seq)

    later(DAY + 1)
    world.settle()
    closed = mix.lifetime == "ephemeral"
    assert {conversations.find(who, room).status for who in (ann, bob, cy)} == {
        "closed" if closed else "active"
    }
    assert (hosting.get(ann.db, room) is None) == closed
    assert len(directory(cy)) == (mix.visibility == "public" and not closed)
    assert texts(cy, room) == ["@cy which day?", "Friday"]


def test_a_public_room_that_takes_an_invite_refuses_a_bare_join(world):
    ann, bob = world.person("ann"), world.person("bob")
    room = world.room("launch", ann, room_type=RoomType("public"))
    invites.accept(bob, with_client(bob, lambda client: client.find_room(room)))
    world.settle()
    assert conversations.find(bob, room).note == "Joining this room takes an invite."
    assert conversations.find(ann, room).member_count == 1


def test_a_private_rooms_name_and_topic_never_reach_the_relay(world, link):
    ann, bob = (world.person(name, relay=link.url) for name in ("annabel", "roberto"))
    room = world.room("Nightjar", ann, bob, room_type=RoomType(join="open"), topic="Kestrel")
    rooms.set_topic(ann, key_of(ann, room), "Goshawk")
    world.settle()
    assert conversations.find(bob, room).topic == "Goshawk"
    rooms.close(ann, key_of(ann, room))
    world.settle()
    seen = stored(world.folder, "relay.db*") + b"".join(r.path.encode() + r.body for r in link.requests)
    assert room.encode() in seen
    assert [
        word for word in (b"Nightjar", b"Kestrel", b"Goshawk", b"annabel", b"roberto") if word in seen
    ] == []


def test_a_closed_ephemeral_room_leaves_nothing_with_its_host(world):
    server, ann = world.person("server"), world.person("annabel")
    key = rooms.create(server, "Nightjar", NAMED_TYPES["temporary"], owner=ann.me)
    room = hosting.get(server.db, conversations.get(server, key).id)
    accept(ann, rooms.own_invite(server, key))
    world.settle()
    writing.send(ann, key_of(ann, room.me), "last words")
    rooms.close(ann, key_of(ann, room.me))
    world.settle()
    left = stored(server.profile.folder)
    assert [word for word in (room.seed, "annabel", "Nightjar", "last words") if word.encode() in left] == []
    assert conversations.listing(server) == []
    with pytest.raises(Refused, match="closed"):
        writing.send(ann, key_of(ann, room.me), "more")
    assert texts(ann, room.me) == ["last words"]
    conversations.delete(ann, key_of(ann, room.me))
    assert b"last words" not in stored(ann.profile.folder)


def test_chat_that_the_host_cannot_see_keeps_an_ephemeral_room_open(world, later):
    ann, bob = world.person("ann"), world.person("bob")
    room = world.room(
        "launch", ann, bob, room_type=RoomType(lifetime="ephemeral", confidentiality="member-only")
    )
    later(DAY - 60)
    writing.send(bob, key_of(bob, room), "still here")
    world.settle()
    later(120)
    world.settle()
    assert (conversations.find(bob, room).status, notices(bob, room)) == ("active", ["You joined."])


def test_neither_host_nor_relay_gets_the_plaintext_of_a_member_only_room(world, link):
    server, ann, bob, cy = (world.person(name, relay=link.url) for name in ("server", "ann", "bob", "cy"))
    key = rooms.create(server, "launch", SECRET, owner=ann.me)
    room = hosting.get(server.db, conversations.get(server, key).id)
    for member in (ann, bob, cy):
        accept(member, rooms.own_invite(server, key))
    writing.send(cy, key_of(cy, room.me), "@bob Nightjar, written while joining")
    world.settle()
    proposed = offers.propose(ann, key_of(ann, room.me), Draft("Nightjar", options=("Nightjar 1",)))
    world.settle()
    answers.answer(bob, proposals.find(bob, proposed.id).next)
    world.settle()
    for member in (ann, bob, cy):
        proposal = proposals.find(member, proposed.id)
        assert (proposal.state, proposal.binding, len(texts(member, room.me))) == ("agreed", "signed", 3)

    deposits = [json.loads(request.body) for request in link.asked("/send")]
    keys = (server.identity, Identity(bytes.fromhex(room.seed)))
    boxes = [
        (key, pub, d["blob"])
        for d in deposits
        for key in keys
        for pub in {d["from_enc"], ann.identity.enc_pub}
    ]
    opened = b"".join(filter(None, itertools.starmap(box.unseal, boxes)))
    sent = b"".join(request.path.encode() + request.body for request in link.requests)
    assert b"onboard/claim" in opened
    assert b"Nightjar" in stored(bob.profile.folder)
    assert b"Nightjar" not in opened + sent + stored(server.profile.folder) + stored(
        world.folder, "relay.db*"
    )


def test_the_host_of_a_member_only_room_refuses_chat(world):
    ann, sam = world.person("ann"), world.foreigner("sam")
    room = world.room("launch", ann, room_type=SECRET)
    sam.say(sam.claim(rooms.own_invite(ann, key_of(ann, room))), "hello all")
    world.settle()
    assert sam.take()[-1]["error"]["code"] == errors.MEMBER_REQUIRED
    assert texts(ann, room) == []


def test_a_host_cannot_make_a_member_only_room_readable(world):
    ann = world.person("ann")
    host = world.foreign_host("launch", ann, room_type=SECRET)
    sam, key = host.member("sam"), key_of(ann, host.me)
    sam.publish_card()
    host.notice(
        ann, "All is open now", card=make_card(host.identity, "launch", world.url, 9, RoomInfo(RoomType(), 2))
    )
    host.emit(ann, sam, "through the host")
    sync(ann)
    host.room_type = RoomType()
    with pytest.raises(Refused, match="fixed at joining"):
        accept(ann, host.invite())
    host.take()
    writing.send(ann, key, "for members")
    sync(ann)
    assert (host.take(), len(sam.take()), texts(ann, host.me)) == ([], 1, ["for members"])
    assert "The host now calls this room hub-trusted. It stays member-only." in notices(ann, host.me)
