import pytest

from muretai_tui.wire.errors import WireError
from muretai_tui.wire.keys import decode_did
from muretai_tui.wire.keystate import newer, read_keystate
from muretai_tui.wire.proof import judge, make_proof
from muretai_tui.wire.signed import sign, verify
from tests.wire.samples import ANN, BOB, HOST, NOW, OP1, OP2, keystate, record


def pin(**changes):
    return read_keystate(keystate(**changes), ANN.did, NOW)


def signers(pinned, now=NOW):
    """The keys that may sign as Ann."""

    def verifies(signer):
        try:
            return verify(record(signer), pinned, now).sender == ANN.did
        except WireError:
            return False

    return [signer for signer in (ANN, OP1, OP2, BOB) if verifies(signer)]


def test_a_message_verifies_under_the_root_or_the_pinned_key():
    assert signers(None) == [ANN]
    assert signers(pin()) == [ANN, OP1]
    assert pin().enc_pub == OP1.enc_pub


@pytest.mark.parametrize(
    "change",
    [
        {"signer": OP1},
        {"signer": BOB, "rootKey": decode_did(BOB.did)[1].hex()},
        {"rootKey": decode_did(BOB.did)[1].hex()},
        {"rootDid": BOB.did},
        {"typ": "muretai/keystate/2"},
        *({"epoch": epoch} for epoch in (-1, 2**31, 1.5, True, "1", None)),
        {"notBefore": NOW + 1},
        {"notAfter": NOW - 1},
        {"notAfter": 0},
        {"notAfter": "never"},
    ],
)
def test_an_invalid_record_is_ignored(change):
    assert pin(**change) is None


def test_the_bounds_are_inclusive():
    assert pin(epoch=0, notBefore=NOW, notAfter=NOW).epoch == 0
    assert pin(epoch=2**31 - 1, notBefore=None).epoch == 2**31 - 1


def test_the_post_quantum_hash_is_signed_when_present():
    assert pin(encPubPqHash="ab")
    assert read_keystate(keystate() | {"encPubPqHash": None}, ANN.did, NOW) is None
    assert read_keystate(keystate() | {"guardiansHash": None, "unknown": 1}, ANN.did, NOW)


def test_a_pin_never_rolls_back():
    first, second, rival = pin(), pin(epoch=2, opDid=OP2.did), pin(epoch=2)
    assert newer(None, first) is first
    assert (
        newer(first, second) is newer(second, first) is newer(second, rival) is newer(second, None) is second
    )
    assert signers(newer(second, first)) == [ANN, OP2]


def test_a_revoked_key_is_refused():
    assert signers(pin(revokedOps=[OP1.did])) == [ANN]


def test_a_pin_that_has_run_out_leaves_only_the_root():
    assert signers(pin(notAfter=NOW + 10), NOW + 11) == [ANN]


def test_one_identitys_record_does_not_sign_for_another():
    with pytest.raises(WireError):
        verify(record(OP1, **{"from": BOB.did}), pin(), NOW)


def test_a_proof_carries_the_record_that_it_needs():
    proof = make_proof(verify(record(OP1), pin(), NOW))
    envelope, carried = sign(HOST, BOB.did, "pay 10", NOW), read_keystate(proof["keystate"], ANN.did, NOW)
    assert judge(envelope, ANN.did, proof, carried, NOW).trust == "verified"
    assert (
        judge(envelope, ANN.did, proof, newer(pin(epoch=2, opDid=OP2.did), carried), NOW).trust == "invalid"
    )
