import string
import uuid

import pytest

from muretai_tui.wire import box
from muretai_tui.wire.errors import WireError
from muretai_tui.wire.keys import (
    P256,
    Identity,
    decode_did,
    encode_did,
    from_base64,
    is_did,
    signed_by,
    timed_id,
    to_base64,
)
from tests.wire.samples import ANN, BOB, CAT

PRIME = 2**255 - 19
GROUP_ORDER = 2**252 + 27742317777372353535851937790883648493
BASE64 = string.ascii_uppercase + string.ascii_lowercase + string.digits + "+/"


def little(number):
    return number.to_bytes(32, "little")


def test_a_signature_holds_for_one_key_and_one_payload():
    signature = ANN.sign(b"x")
    assert signed_by(ANN.did, b"x", signature)
    assert not signed_by(ANN.did, b"y", signature)
    assert not signed_by(BOB.did, b"x", signature)


def test_a_key_has_one_name():
    key = decode_did(ANN.did)[1]
    spellings = [ANN.did + " ", ANN.did + "\n", " " + ANN.did, ANN.did.replace(":z", ":z1"), ANN.did.upper()]
    wrong_keys = [
        encode_did(key[:31]),
        encode_did(key + b"\0"),
        encode_did(key, b"\xec\x01"),
        encode_did(key, P256),
    ]
    others = [ANN.did + "#key", "did:key:z" + "2" * 10**6, "did:key:z0é", "did:web:a.example", "", None, 7]
    assert is_did(ANN.did)
    assert [value for value in spellings + wrong_keys + others if is_did(value)] == []


def test_a_p256_did_is_a_name_that_signs_nothing():
    did = encode_did(decode_did(ANN.did)[1] + b"\0", P256)
    assert is_did(did)
    assert not signed_by(did, b"x", ANN.sign(b"x"))


@pytest.mark.parametrize("y", [1, PRIME - 1, 0, 2**255, PRIME, PRIME + 1])
def test_a_small_order_key_signs_nothing(y):
    """With R the neutral point and S zero, the bare equation holds for at least one payload in four."""
    forged = to_base64(little(1) + little(0))
    assert not any(signed_by(encode_did(little(y)), bytes([n]), forged) for n in range(64))


def test_a_signature_has_one_spelling():
    signature = ANN.sign(b"x")
    raw = from_base64(signature)
    spellings = [
        signature[:-3] + BASE64[BASE64.index(signature[-3]) + 1] + "==",
        signature.rstrip("="),
        signature + "=",
        signature + "\n",
        signature[:40] + "\n" + signature[40:],
        signature.encode(),
        to_base64(raw + b"x"),
        to_base64(raw[:32] + little(int.from_bytes(raw[32:], "little") + GROUP_ORDER)),
    ]
    assert [each for each in spellings if signed_by(ANN.did, b"x", each)] == []


def test_a_signature_cannot_borrow_the_start_of_the_payload():
    assert not signed_by(ANN.did, b"b", to_base64(from_base64(ANN.sign(b"ab")) + b"a"))


def test_a_seed_is_32_bytes():
    with pytest.raises(WireError, match="32 bytes"):
        Identity(bytes(31))


def test_a_box_opens_only_between_its_two_keys():
    blob = box.seal(ANN, BOB.enc_pub, b"secret")
    assert box.unseal(BOB, ANN.enc_pub, blob) == b"secret"
    assert box.unseal(CAT, ANN.enc_pub, blob) is box.unseal(BOB, CAT.enc_pub, blob) is None
    assert blob != box.seal(ANN, BOB.enc_pub, b"secret")


def test_a_changed_or_cut_box_does_not_open():
    raw = from_base64(box.seal(ANN, BOB.enc_pub, b"secret"))
    for at in range(len(raw)):
        for changed in raw[:at], raw[:at] + bytes([raw[at] ^ 1]) + raw[at + 1 :]:
            assert box.unseal(BOB, ANN.enc_pub, to_base64(changed)) is None


@pytest.mark.parametrize(
    "enc_pub", [little(0).hex(), little(1).hex(), little(PRIME - 1).hex(), "ab", "z" * 64]
)
def test_nothing_is_sealed_to_a_small_order_or_malformed_key(enc_pub):
    with pytest.raises(WireError, match="encryption key"):
        box.seal(ANN, enc_pub, b"secret")


def test_ids_are_uuids_that_sort_by_time_even_within_a_millisecond():
    ids = [timed_id(1_800_000_000 + step / 100_000) for step in range(300)]
    assert ids == sorted(ids)
    assert {uuid.UUID(each).version for each in ids} == {7}
    assert int(ids[150][:12], 16) == 1_800_000_000_001
    assert timed_id(1_800_000_000) != timed_id(1_800_000_000)
