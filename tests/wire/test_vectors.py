"""muretai's published wire vectors, read from the file that MURETAI_WIRE_VECTORS names."""

import json
import os
from datetime import datetime
from pathlib import Path

import pytest

from muretai_tui.wire import box, keys, rpc
from muretai_tui.wire.canonical import canonical, parse, portable
from muretai_tui.wire.card import card_payload, read_card
from muretai_tui.wire.deposit import deposit_payload, listen_payload, listen_token, origin_of, read_deposit
from muretai_tui.wire.errors import BAD_SIGNATURE, WireError
from muretai_tui.wire.invite import invite_payload, read_invite
from muretai_tui.wire.keys import Identity
from muretai_tui.wire.proof import judge
from muretai_tui.wire.signed import signing_payload, verify
from tests.wire.samples import HOST, record

PATH = os.environ.get("MURETAI_WIRE_VECTORS")
VECTORS = json.loads(Path(PATH).read_bytes()) if PATH else None
pytestmark = pytest.mark.skipif(not PATH, reason="MURETAI_WIRE_VECTORS does not name wire_vectors.json")


def each(*path):
    cases = VECTORS
    for name in path if PATH else ():
        cases = cases[name]
    assert cases or not PATH
    return pytest.mark.parametrize("case", cases or [{}], ids=lambda case: case.get("name"))


def identity(group, name):
    return Identity(bytes.fromhex(VECTORS[group][name]))


@each("canonical")
def test_canonical(case):
    assert canonical(case["payload"]) == canonical(portable(case["payload"])) == case["canonical"].encode()


@each("numberHazards")
def test_a_hazardous_number_verifies_as_it_came(case):
    assert canonical(parse(case["pythonCanonical"])).decode() == case["pythonCanonical"]


@each("numberHazards")
def test_a_hazardous_number_is_never_signed_as_it_is(case):
    try:
        written = canonical(portable(case["payload"])).decode()
    except WireError as refusal:
        assert "too large or too small" in str(refusal)
    else:
        assert written == case["javascriptWouldWrite"]
        assert json.loads(written) == case["payload"]


@each("did")
def test_did(case):
    codec, key = bytes.fromhex(case["multicodec"]), bytes.fromhex(case["publicHex"])
    assert keys.encode_did(key, codec) == case["did"]
    assert keys.decode_did(case["did"]) == (codec, key)


@each("envelope")
def test_envelope(case):
    assert signing_payload(case).decode() == case["signingPayload"]


@each("relay", "send")
def test_deposit(case):
    sender = identity("relay", "seedA")
    payload = deposit_payload(case["to"], case["from"], case["id"], case["blob"])
    assert payload.decode() == case["sendSigMsg"]
    assert (sender.did, sender.sign(payload)) == (case["from"], case["sig"])
    assert read_deposit(case | {"from_enc": sender.enc_pub}).is_signed()


@each("relay", "listen")
def test_listen_token(case):
    assert origin_of(case["relayUrl"]) == case["origin"]
    assert listen_payload(case["did"], case["minute"], case["origin"]).decode() == case["listenTokenMsg"]
    assert (
        listen_token(identity("relay", "seedA"), case["relayUrl"], case["minute"] * 60 + 59) == case["token"]
    )


@each("cryptobox", "open")
def test_box(case):
    sender, recipient = identity("cryptobox", "senderSeed"), identity("cryptobox", "recipientSeed")
    assert sender.enc_pub == VECTORS["cryptobox"]["senderEncPub"]
    assert recipient.enc_pub == VECTORS["cryptobox"]["recipientEncPub"]
    assert box.unseal(recipient, sender.enc_pub, case["blob"]).hex() == case["plaintextHex"]


@each("invite")
def test_invite(case):
    card = case["card"] | {"sig": case["sig"]}
    assert invite_payload(card).decode() == case["invitePayload"]
    invite = read_invite(card, 0)
    assert (invite.did, invite.nonce, invite.relay) == (card["did"], card["nonce"], card.get("relay"))


@each("cardpub")
def test_card(case):
    assert card_payload(case["card"], case["ts"]).decode() == case["envelopePayload"]
    card = read_card(case | {"v": 1, "typ": "agentcard"})
    assert (card.did, card.enc_pub, card.ts) == (case["card"]["did"], case["card"].get("enc_pub"), case["ts"])


@each("reject", "message")
def test_rejected_message(case):
    fields = case["input"]
    if "recipientDid" in case:
        # The signature holds, so it is the signed recipient that must give it away.
        assert verify(fields).to != case["recipientDid"]
    else:
        with pytest.raises(WireError) as refusal:
            verify(fields)
        assert refusal.value.code == BAD_SIGNATURE
    forwarded = verify(record(HOST, **{"from": HOST.did, "text": fields["text"]}))
    assert judge(forwarded, fields["from"], fields, None, 0).trust == "invalid"


@each("reject", "invite")
def test_rejected_invite(case):
    with pytest.raises(WireError, match=case["category"].removesuffix("-invite")):
        read_invite(case["input"], datetime.fromisoformat(case["checkNow"]).timestamp())


@each("reject", "claim")
def test_rejected_claim(case):
    request = rpc.read_body(canonical({"method": case["input"]["method"], "params": case["input"]}))
    assert request.claim.nonce == case["input"]["nonce"]
    if case["category"] == "claim-unsigned":
        with pytest.raises(WireError):
            verify(request.fields)
    else:
        # Only the inviter's records can refuse this one: the wire must read its flat form.
        assert verify(request.fields).text == rpc.CLAIM
