import hashlib

import pytest

from muretai_tui.wire.binding import bind, digest, split_tag, weakest, with_tag
from muretai_tui.wire.proof import judge, make_proof
from muretai_tui.wire.signed import sign, verify
from tests.wire.samples import ANN, BOB, CAT, HOST, NOW, record

PROOF = make_proof(verify(record()))
BLOCK = {"type": "propose", "goal": "pay 10"}
TAGGED = with_tag("pay 10", BLOCK)


@pytest.mark.parametrize(
    ("hosts_text", "author", "proof", "trust"),
    [
        ("pay 10", ANN, PROOF, "verified"),
        ("[ann] pay 10 (via the room)", ANN, PROOF, "verified"),
        ("pay 100", ANN, PROOF, "verified"),
        ("pay 20", ANN, PROOF, "altered"),
        ("pay 10", ANN, None, "unverified"),
        ("pay 10", CAT, PROOF, "invalid"),
        ("pay 20", ANN, PROOF | {"text": "pay 20"}, "invalid"),
        ("pay 10", ANN, record(to=CAT.did), "invalid"),
        ("pay 10", ANN, record(signer=HOST), "invalid"),
        ("pay 10", ANN, {}, "invalid"),
        ("pay 10", ANN, "proof", "invalid"),
        ("pay 10", ANN, False, "invalid"),
    ],
)
def test_trust(hosts_text, author, proof, trust):
    verdict = judge(sign(HOST, BOB.did, hosts_text, NOW + 99), author.did, proof, None, NOW)
    assert verdict.trust == trust
    assert bool(verdict.reason) == (trust == "invalid")
    if trust in ("verified", "altered"):
        assert (verdict.proven.text, verdict.proven.id, verdict.proven.timestamp) == ("pay 10", "m1", NOW)
    else:
        assert verdict.proven is None


def test_an_envelope_from_the_author_is_its_own_proof():
    envelope = sign(ANN, BOB.did, "hello", NOW)
    verdict = judge(envelope, ANN.did, PROOF, None, NOW)
    assert (verdict.trust, verdict.proven) == ("verified", envelope)


@pytest.mark.parametrize(
    ("text", "block", "trust", "from_author", "binding"),
    [
        ("chat", None, "verified", True, None),
        ("chat", None, "invalid", False, None),
        (TAGGED, BLOCK, "invalid", False, "broken"),
        ("pay 10", BLOCK, "invalid", False, "broken"),
        (TAGGED, BLOCK | {"goal": "pay 99"}, "verified", False, "broken"),
        (TAGGED, BLOCK | {"unknown": None}, "verified", True, "broken"),
        (TAGGED, None, "verified", False, "broken"),
        (TAGGED, BLOCK, "verified", False, "signed"),
        (TAGGED, BLOCK, "verified", True, "signed"),
        ("pay 10", BLOCK, "verified", True, "sealed"),
        ("pay 10", BLOCK, "verified", False, "unsigned"),
        (TAGGED, BLOCK, "altered", False, "unsigned"),
        (TAGGED, BLOCK, "unverified", False, "unsigned"),
        (TAGGED + "\nquoted above", BLOCK, "verified", False, "unsigned"),
    ],
)
def test_binding(text, block, trust, from_author, binding):
    assert bind(text, block, trust, from_author=from_author) == binding


def test_the_tag_and_the_digest_are_short_hashes_of_canonical_json():
    tag = hashlib.sha256(b'{"goal":"pay 10","type":"propose"}').hexdigest()[:32]
    assert with_tag("pay 10", BLOCK) == f"pay 10\n[coord:{tag}]"
    assert split_tag(TAGGED) == ("pay 10", tag)
    assert split_tag(f"see [coord:{tag}]") == (f"see [coord:{tag}]", None)
    assert (
        digest("a", "b", "c") == hashlib.sha256(b'{"from":"a","messageId":"b","text":"c"}').hexdigest()[:32]
    )


def test_the_weakest_binding():
    bindings = ["broken", "unsigned", "sealed", "signed"]
    assert [weakest(reversed(bindings[n:])) for n in range(4)] == bindings
