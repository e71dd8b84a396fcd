"""An operational key that was once revoked stays revoked."""

import json
from contextlib import closing

import pytest

from muretai_tui.chat.conversations import contacts
from muretai_tui.chat.rooms import rooms, transfer
from muretai_tui.chat.session import Chat
from muretai_tui.node.incoming import keystates
from muretai_tui.store import unreadable
from muretai_tui.wire.roomtype import NAMED_TYPES
from muretai_tui.wire.signed import signing_payload
from tests.node.incoming.post import Post
from tests.node.incoming.test_keystate import request
from tests.store.test_formats import FORMATS, unpack
from tests.wire.samples import ANN, BOB, CAT, HOST, OP1, OP2, keystate
from tests.world import key_of, messages, sync, texts

REVOKING = keystate(epoch=2, opDid=OP2.did, revokedOps=[OP1.did])
AGAIN = keystate(epoch=9)
# The records that the root key offers first, and whether OP1 may sign once AGAIN has named it.
HISTORIES = {
    "never revoked": ([keystate(epoch=2, opDid=OP2.did)], True),
    "revoked": ([REVOKING], False),
    "left out since": ([REVOKING, keystate(epoch=3, opDid=OP2.did), keystate(epoch=4, opDid=CAT.did)], False),
    "by an older record that comes late": ([AGAIN, REVOKING], False),
    "by a rival of the same epoch": ([AGAIN, keystate(epoch=9, revokedOps=[OP1.did])], False),
    "by a record that has run out": ([keystate(revokedOps=[OP1.did], notAfter=1)], False),
    "by a record that has not begun": ([keystate(revokedOps=[OP1.did], notBefore=2**40)], True),
    "by another root": ([keystate(CAT, revokedOps=[OP1.did])], True),
    "by no DID": ([keystate(revokedOps=["*", {}, None])], True),
}


def say(post, sender, text, signer, record):
    post.take(post.wrap(sender, request(sender, post.me, text, signer, record)))


@pytest.fixture
def sam(world):
    sam = world.foreigner("sam")
    sam.identity, sam.me = ANN, ANN.did
    return sam


@pytest.fixture
def post(world):
    return Post(world, world.person("ann"))


@pytest.mark.parametrize(("records", "counts"), HISTORIES.values(), ids=HISTORIES)
def test_a_higher_epoch_cannot_bring_a_key_back(post, sam, records, counts):
    for record in records:
        say(post, sam, "root", ANN, record)
    for record in (AGAIN, None):
        say(post, sam, "again", OP1, record)
    say(post, sam, "new key", BOB, keystate(epoch=10, opDid=BOB.did))
    assert texts(post.chat, sam.me) == ["root"] * len(records) + ["again"] * 2 * counts + ["new key"]


def test_nor_can_it_in_a_hosts_proof(world, sam):
    ann = world.person("ann")
    host = world.foreign_host("launch", ann)
    for signer, record in ((OP2, REVOKING), (OP1, AGAIN)):

        def proof(honest, signer=signer, record=record):
            return honest | {"sig": signer.sign(signing_payload(honest)), "keystate": record}

        host.emit(ann, sam, "hello", proof=proof)
    sync(ann)
    assert [turn.trust for turn in messages(ann, "launch")] == ["verified", "invalid"]


@pytest.mark.parametrize("revoked", [True, False])
def test_a_held_copy_counts_only_if_its_key_was_not_revoked_meanwhile(world, post, sam, revoked):
    ann = post.chat
    host = world.foreign_host("launch", ann, room_type=NAMED_TYPES["secret"])
    early = request(sam, ann.me, "early", OP1, keystate())
    early["params"]["message"]["metadata"]["group"] = {"room_id": host.me}
    post.take(post.wrap(sam, early))
    say(post, sam, "rotated", OP2, REVOKING if revoked else keystate(epoch=2, opDid=OP2.did))
    members = [{"did": ann.me}, {"did": sam.me}]
    post.take(post.item(host, group={"room_id": host.me, "host": host.me, "members": members}))
    assert (texts(ann, "launch"), unreadable.count(ann.db)) == (([], 1) if revoked else (["early"], 0))


def test_a_room_takes_its_revocations_to_its_next_host(world, sam, tmp_path):
    ann, server = world.person("ann"), world.person("server")
    room = world.room("launch", ann)
    sam.claim(rooms.own_invite(ann, key_of(ann, room)))
    sync(ann)
    for record in (REVOKING, keystate(epoch=3, opDid=OP2.did)):
        say(Post(world, ann, room), sam, "before", OP2, record)
    transfer.export_room(ann, key_of(ann, room), tmp_path / "room.json")
    transfer.import_room(server, tmp_path / "room.json")
    say(Post(world, server, room), sam, "after", OP1, AGAIN)
    world.settle()
    assert texts(ann, room) == ["before"] * 2


def test_a_revocation_that_format_5_pinned_outlasts_its_record_and_a_restart(world, sam):
    padded = json.dumps(REVOKING | {"more": "padding"})
    pinned = f"INSERT INTO keystates VALUES ('{world.foreigner('ann').me}', '{sam.me}', '{padded}');"
    profile = unpack(FORMATS[4], world, pinned)
    for text, signer, record in (("pinned", OP2, None), ("root", ANN, AGAIN), ("again", OP1, AGAIN)):
        with closing(Chat(profile)) as ann:
            say(Post(world, ann), sam, text, signer, record)
            said, signatures = texts(ann, sam.me), ann.db.column("SELECT signed FROM turns")
    assert (said, "padding" in str(signatures)) == (["pinned", "root"], False)


@pytest.mark.parametrize("bound", ["MOST_REVOKED", "MOST_REVOKED_BY_STRANGER"])
def test_past_the_bound_only_the_root_key_signs(post, sam, monkeypatch, bound):
    monkeypatch.setattr(keystates, bound, 2)
    if bound == "MOST_REVOKED":
        contacts.start(post.chat, sam.me)
    for epoch, gone in enumerate((OP1, CAT, HOST, BOB)):
        say(post, sam, str(epoch), OP2, keystate(epoch=epoch, opDid=OP2.did, revokedOps=[gone.did]))
    say(post, sam, "again", OP1, AGAIN)
    say(post, sam, "root", ANN, None)
    assert (texts(post.chat, sam.me), post.rows()["revoked_keys"]) == (["0", "1", "root"], 1)


def test_a_strangers_record_that_is_too_large_to_pin_still_revokes_the_pinned_key(post, sam):
    large = keystate(epoch=2, opDid=OP2.did, revokedOps=[OP1.did, CAT.did], opNextHash="x" * 9000)
    for text, signer, record in (("first", OP1, keystate()), ("large", OP2, large), ("stolen", OP1, None)):
        say(post, sam, text, signer, record)
    assert (texts(post.chat, sam.me), post.rows()["revoked_keys"]) == (["first", "large"], 1)
