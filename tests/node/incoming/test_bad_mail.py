"""Mail that is malformed, forged, misaddressed or too large is set aside, and holds up nothing."""

import json

import msgspec
import pytest

from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.inbox.handler import Inbox
from muretai_tui.chat.invites import invites
from muretai_tui.chat.turns import history, unsent, writing
from muretai_tui.node.faults import FAULT
from muretai_tui.node.incoming.node import Node
from muretai_tui.node.incoming.opener import Opener
from muretai_tui.store import outbox, peers, unreadable
from muretai_tui.wire import box, errors, limits, rpc
from muretai_tui.wire.card import sign_card
from muretai_tui.wire.deposit import Deposit, deposit_payload, make_deposit
from muretai_tui.wire.keys import new_id
from muretai_tui.wire.signed import signing_payload
from tests.wire import test_vectors
from tests.world import identity_of, key_of, messages, sync, texts


@pytest.fixture
def pair(world):
    """Ann, and a contact of hers that runs other software."""
    ann = world.person("ann")
    sam = world.foreign_contact(ann, "sam")
    assert [body["result"] for body in sam.take()] == [{"accepted": True}]
    return ann, sam


def hand_over(world, chat, *items):
    """As a dishonest relay would: the real one refuses these."""
    Node(chat.db, chat.identity, Inbox(chat)).take(msgspec.to_builtins(items), world.url, Opener())


def reasons(chat):
    return [item.reason for item in reversed(unreadable.latest(chat.db))]


def resigned(sender, to, **changes):
    """A request with fields that our own signer would refuse."""
    fields = sender.sign(to, "hello").record | changes
    metadata = {name: fields[name] for name in ("from", "to", "timestamp")}
    message = {
        "messageId": fields["messageId"],
        "contextId": fields["contextId"],
        "parts": [{"kind": "text", "text": fields["text"]}],
        "metadata": metadata | {"sig": sender.identity.sign(signing_payload(fields))},
    }
    return {"id": 7, "method": rpc.SEND, "params": {"message": message}}


def sealed_with(world, sender, key_owner, to, body):
    blob, deposit_id = box.seal(key_owner, to.identity.enc_pub, json.dumps(body).encode()), new_id()
    signature = sender.identity.sign(deposit_payload(to.me, sender.me, deposit_id, blob))
    deposit = Deposit(to.me, sender.me, key_owner.enc_pub, deposit_id, blob, signature)
    world.http.post(world.url + "/send", content=msgspec.json.encode(deposit)).raise_for_status()


def test_bad_mail_blocks_nothing_and_its_sender_learns_why(world, pair):
    ann, sam = pair
    eve = world.foreigner("eve")
    changed = sam.request(sam.sign(ann.me, "pay 10"))
    changed["params"]["message"]["parts"][0]["text"] = "pay 99"
    table = [
        (b"not json", None),
        (b"\xff\xfe\0", None),
        (b"[" * 100_000, None),
        ([], None),
        ({"method": "tasks/get"}, errors.UNKNOWN_METHOD),
        ({"method": rpc.SEND, "params": 5}, errors.BAD_SIGNATURE),
        (changed, errors.BAD_SIGNATURE),
        (sam.request(sam.sign(ann.me, "hello"), sig=None), errors.BAD_SIGNATURE),
        (eve.request(eve.sign(ann.me, "passed on")), errors.BAD_SIGNATURE),
        (sam.request(sam.sign(eve.me, "for eve")), errors.WRONG_RECIPIENT),
        (resigned(sam, ann.me, messageId=""), errors.BAD_SIGNATURE),
        (resigned(sam, ann.me, text="x" * (limits.TEXT_BYTES + 1)), errors.TOO_LARGE),
    ]
    for place, (body, _) in enumerate(table):
        sam.deposit(ann, body)
        sam.say(ann, f"after {place}")
    assert sync(ann) == []
    assert texts(ann, "sam") == [f"after {place}" for place in range(len(table))]
    assert len(conversations.listing(ann)) == 1
    assert len(reasons(ann)) == len(table)
    assert FAULT not in str(reasons(ann))
    refusals = [body["error"]["code"] for body in sam.take() if "error" in body]
    assert refusals == [code for _, code in table if code]


def test_what_older_and_looser_nodes_send_is_read(pair):
    ann, sam = pair
    sam.deposit(ann, resigned(sam, ann.me, timestamp=1_800_000_000.25, contextId=None))
    sam.deposit(ann, resigned(sam, ann.me, text="é" * (limits.TEXT_BYTES // 2)))
    sam.say(ann, "nulls", replyTo=None, group=None, coordination=None, deal=None, keystate=None, new=[1])
    sam.say(ann, "wrong shapes", replyTo=5, group="g", deal=[], card=1, keystate="k", auto="yes")
    parts = resigned(sam, ann.me, text="two\nparts", contextId="their-own")
    parts["params"]["message"]["parts"] = [
        {"kind": k, "text": t} for k, t in (("text", "two"), ("file", "x"), ("text", "parts"))
    ]
    sam.deposit(ann, parts)
    sync(ann)
    turns = messages(ann, "sam")
    assert [turn.trust for turn in turns] == ["verified"] * 5
    assert (turns[0].timestamp, turns[4].text) == (1_800_000_000.25, "two\nparts")
    writing.send(ann, key_of(ann, "sam"), "an echo")
    sync(ann)
    assert sam.take()[-1]["params"]["message"]["contextId"] == "their-own"


def test_what_only_a_dishonest_relay_can_hand_over(world, pair):
    ann, sam = pair
    eve = world.foreigner("eve")

    def deposit(sender, to=ann):
        return make_deposit(
            sender.identity,
            to.me,
            ann.identity.enc_pub,
            new_id(),
            rpc.send_request(sender.sign(ann.me, "hi"), rpc.Hints()),
        )

    replace = msgspec.structs.replace
    bad = [None, "x", {"seq": 1}, deposit(sam, eve), replace(deposit(eve), sig=deposit(eve).sig)]
    bad += [replace(deposit(sam), blob=blob) for blob in ("", "AAAA" * 9, "A" * (limits.BODY_BYTES + 4))]
    hand_over(world, ann, *bad, deposit(sam))
    assert (texts(ann, "sam"), len(reasons(ann)), len(conversations.listing(ann))) == (["hi"], len(bad), 1)
    assert FAULT not in str(reasons(ann))


def test_a_relay_cannot_fail_a_turn_by_handing_back_our_own_boxes(world, pair):
    ann, sam = pair
    turn = writing.send(ann, key_of(ann, "sam"), "I approve")
    (row,) = outbox.for_turn(ann.db, turn.seq)
    sync(ann)
    for body in (row.body.encode(), rpc.error_response(turn.id, errors.BAD_SIGNATURE, "no")):
        own = make_deposit(ann.identity, sam.me, sam.identity.enc_pub, new_id(), body)
        hand_over(world, ann, msgspec.structs.replace(own, to=ann.me, sender=sam.me))
    assert history.turn(ann, turn.seq).delivery == "sent"
    assert outbox.lanes(ann.db) == []


def test_a_response_counts_only_from_the_peer_under_its_pinned_key(world, pair):
    ann, sam = pair
    eve = world.foreigner("eve")
    eve.claim(invites.create(ann))
    turn = writing.send(ann, key_of(ann, "sam"), "hello")
    refusal = {"id": turn.id, "error": {"code": errors.RATE_LIMITED}}
    eve.deposit(ann, refusal)
    sealed_with(world, sam, identity_of("other"), ann, refusal)
    sync(ann)
    assert history.turn(ann, turn.seq).delivery == "sent"
    sam.deposit(ann, refusal)
    sync(ann)
    failed = history.turn(ann, turn.seq)
    assert (failed.delivery, failed.note) == ("failed", "too many messages; try again later")
    again = unsent.retry(ann, turn.seq)
    assert again.id != turn.id
    assert texts(ann, "sam") == ["hello"]


def test_a_pin_changes_only_by_something_signed(world, pair):
    ann, sam = pair
    new = identity_of("new box")
    sealed_with(world, sam, new, ann, sam.request(sam.sign(ann.me, "unsigned key")))
    sync(ann)
    assert (texts(ann, "sam"), peers.get(ann.db, ann.me, sam.me).enc_pub) == ([], sam.identity.enc_pub)
    card = sign_card(sam.identity, {"did": sam.me, "enc_pub": new.enc_pub}, 1)
    sealed_with(world, sam, new, ann, sam.request(sam.sign(ann.me, "signed key"), card=card))
    sync(ann)
    assert (texts(ann, "sam"), peers.get(ann.db, ann.me, sam.me).enc_pub) == (["signed key"], new.enc_pub)


def test_a_fault_in_this_client_undoes_only_its_own_item(world, pair, monkeypatch):
    ann, sam = pair
    receive = Inbox.receive

    def faulty(self, mail):
        answers = receive(self, mail)
        return 1 / 0 if mail.signed.text == "two" else answers

    monkeypatch.setattr(Inbox, "receive", faulty)
    for text in ("one", "two", "three"):
        sam.say(ann, text)
    assert sync(ann) == []
    assert texts(ann, "sam") == ["one", "three"]
    assert reasons(ann)[0].startswith(FAULT)


def test_only_the_latest_unreadable_items_are_kept_but_all_are_counted(world, pair):
    ann, _ = pair
    hand_over(world, ann, *range(unreadable.KEPT + 5))
    assert (unreadable.count(ann.db), len(unreadable.latest(ann.db, 1000))) == (205, 200)


def take_vector(world, pair, recipient, sender, body):
    """The vectors' keys are not published, so Ann's node answers to their DID, and knows their sender."""
    ann, sam = pair
    identity = identity_of("ann")
    identity.did = ann.me = recipient
    ann.identity = identity
    invites.create(ann)
    peers.pin(ann.db, recipient, sender, enc_pub=sam.identity.enc_pub, relay=world.url)
    before = peers.get(ann.db, recipient, sender), conversations.listing(ann)
    blob = box.seal(sam.identity, identity.enc_pub, json.dumps(body).encode())
    hand_over(world, ann, Deposit(recipient, sender, sam.identity.enc_pub, "id", blob, ""))
    assert (peers.get(ann.db, recipient, sender), conversations.listing(ann)) == before
    (reason,) = reasons(ann)
    return reason


@test_vectors.pytestmark
@test_vectors.each("reject", "claim")
def test_a_rejected_claim_of_the_vectors_writes_no_trust(world, pair, case):
    params = case["input"]
    body = {"id": 1, "method": params["method"], "params": params}
    reason = take_vector(world, pair, params["message"]["to"], params["message"]["from"], body)
    assert {"claim-unsigned": "signature", "claim-unknown-nonce": "not issued here"}[
        case["category"]
    ] in reason


@test_vectors.pytestmark
@test_vectors.each("reject", "message")
def test_a_rejected_message_of_the_vectors_is_never_stored(world, pair, case):
    fields = case["input"]
    body = {"id": 1, "method": rpc.SEND, "params": {"message": fields}}
    reason = take_vector(world, pair, case.get("recipientDid", fields["to"]), fields["from"], body)
    assert ("someone else" if "recipientDid" in case else "signature") in reason
