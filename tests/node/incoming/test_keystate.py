"""Peers that sign with an operational key."""

import pytest

from muretai_tui import clock
from muretai_tui.chat.invites import invites
from muretai_tui.chat.rooms import rooms
from muretai_tui.chat.turns import inspector, writing
from muretai_tui.store import peers
from muretai_tui.wire.signed import signing_payload
from tests.node.incoming.test_bad_mail import sealed_with
from tests.wire.samples import ANN, CAT, OP1, OP2, keystate
from tests.world import accept, key_of, messages, sync, texts

FIRST, SECOND = keystate(), keystate(epoch=2, opDid=OP2.did, encPub=OP2.enc_pub, revokedOps=[OP1.did])
# The text, its signer, the record that it offers, and whether it counts.
LIFE = [
    ("no record yet", OP1, None, False),
    ("a record by another root", OP1, keystate(CAT), False),
    ("first key", OP1, FIRST, True),
    ("pinned", OP1, None, True),
    ("same epoch, another key", OP2, keystate(opDid=OP2.did), False),
    ("second key", OP2, SECOND, True),
    ("rolled back", OP1, FIRST, False),
    ("revoked", OP1, keystate(epoch=3, revokedOps=[OP1.did]), False),
    ("the root", ANN, None, True),
]


@pytest.fixture
def sam(world):
    sam = world.foreigner("sam")
    sam.identity, sam.me = ANN, ANN.did
    return sam


def request(sam, to, text, signer, record):
    signed = sam.sign(to, text)
    return sam.request(signed, sig=signer.sign(signing_payload(signed.record)), keystate=record)


@pytest.mark.parametrize("place", ["one-to-one", "room"])
def test_only_the_current_key_gets_its_check_mark(world, sam, place):
    ann = world.person("ann")
    if place == "room":
        owner = world.person("bob")
        link = rooms.own_invite(owner, key_of(owner, world.room("sam", owner, ann)))
    address = sam.claim(link if place == "room" else invites.create(ann))
    for text, signer, record, _ in LIFE:
        sam.deposit(address, request(sam, address[0], text, signer, record))
    world.settle()
    turns = messages(ann, "sam")
    assert [(t.text, t.trust, t.author) for t in turns] == [
        (text, "verified", sam.me) for text, *_, ok in LIFE if ok
    ]
    assert "Operational key" in [finding.heading for finding in inspector.explain(ann, turns[0].seq)]


def test_a_host_cannot_roll_a_key_back(world, sam):
    ann = world.person("ann")
    host = world.foreign_host("launch", ann)
    for text, signer, record, _ in LIFE:

        def proof(honest, signer=signer, record=record):
            return honest | {"sig": signer.sign(signing_payload(honest)), "keystate": record}

        host.emit(ann, sam, text, proof=proof)
    sync(ann)
    assert [turn.trust for turn in messages(ann, "launch")] == [
        "verified" if ok else "invalid" for *_, ok in LIFE
    ]


def test_a_record_that_has_run_out_vouches_for_nothing(world, sam, later):
    ann = world.person("ann")
    accept(ann, sam.invite())
    record = keystate(notAfter=clock.now() + 600)
    for text in ("in time", "too late"):
        sam.deposit(ann, request(sam, ann.me, text, OP1, record))
        sync(ann)
        later(601)
    assert texts(ann, "sam") == ["in time"]


def test_a_valid_record_moves_the_pinned_box_key_but_never_back(world, sam):
    ann = world.person("ann")
    key = accept(ann, sam.invite())
    sealed_with(world, sam, OP2, ann, request(sam, ann.me, "new box", OP2, SECOND))
    sealed_with(world, sam, OP1, ann, request(sam, ann.me, "old box", ANN, FIRST))
    writing.send(ann, key, "hello")
    sync(ann)
    assert (texts(ann, "sam"), peers.get(ann.db, ann.me, sam.me).enc_pub) == (
        ["hello", "new box"],
        OP2.enc_pub,
    )
