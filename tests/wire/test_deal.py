import hashlib

import pytest

from muretai_tui.wire import deal
from muretai_tui.wire.errors import WireError
from muretai_tui.wire.keys import to_base64
from tests.wire.samples import ANN, BOB, CAT, NOW


def offer(terms="10 for the logo", peer=BOB):
    return deal.make_offer(ANN, peer.did, terms, "context", "proposal", NOW)


def signed_again(receipt, **changes):
    changed = receipt | changes
    return changed | {"sigA": ANN.sign(deal.receipt_payload(changed))}


def test_an_offer_becomes_a_receipt_that_anyone_can_check():
    offered = offer({"price": 10.0})
    returned = deal.co_sign(BOB, deal.read_offer(offered, ANN.did, BOB.did))
    receipt = deal.read_receipt(returned | {"unknown": 1}, co_signed=True)
    deal.check_returned(receipt, offered["receipt"])
    deal.check_terms(receipt, {"price": 10}, offered["salt"])
    assert receipt == offered["receipt"] | {"sigB": returned["sigB"]}


def test_the_hash_covers_the_terms_and_then_the_raw_salt():
    salt = bytes(range(16))
    assert (
        deal.terms_hash("群", to_base64(salt)) == hashlib.sha256('{"terms":"群"}'.encode() + salt).hexdigest()
    )
    assert offer()["receipt"]["termsHash"] != offer()["receipt"]["termsHash"]


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"terms": "99 for the logo"}, "terms"),
        ({"salt": to_base64(bytes(16))}, "terms"),
        ({"salt": None}, "terms"),
        ({"salt": to_base64(bytes(15))}, "shorter"),
        ({"salt": "?"}, "base64"),
        ({"receipt": None}, "not a deal receipt"),
    ],
)
def test_a_changed_offer_cannot_be_co_signed(change, reason):
    with pytest.raises(WireError, match=reason):
        deal.read_offer(offer() | change, ANN.did, BOB.did)


@pytest.mark.parametrize(("sender", "recipient"), [(CAT, BOB), (ANN, CAT), (BOB, ANN)])
def test_an_offer_is_between_its_sender_and_its_reader(sender, recipient):
    with pytest.raises(WireError, match="not between"):
        deal.read_offer(offer(), sender.did, recipient.did)


def test_no_one_deals_with_themselves():
    with pytest.raises(WireError, match="two parties"):
        deal.read_offer(offer(peer=ANN), ANN.did, ANN.did)


@pytest.mark.parametrize("change", [{"ref": {"a": 1}}, {"contextId": [1]}, {"ts": [1]}, {"ts": 10**30}])
def test_a_malformed_field_is_refused_though_signed(change):
    with pytest.raises(WireError, match="malformed"):
        deal.read_receipt(signed_again(offer()["receipt"], **change), co_signed=False)


def test_only_party_b_can_co_sign():
    receipt = offer()["receipt"]
    for returned in receipt, deal.co_sign(ANN, receipt), deal.co_sign(CAT, receipt):
        with pytest.raises(WireError, match="co-sign"):
            deal.read_receipt(returned, co_signed=True)
    assert deal.read_receipt(receipt | {"sigB": "planted"}, co_signed=False)["sigB"] is None


def test_a_returned_receipt_must_equal_the_offer():
    receipt = offer()["receipt"]
    with pytest.raises(WireError, match="differs"):
        deal.check_returned(deal.co_sign(BOB, signed_again(receipt, ref="another")), receipt)


@pytest.mark.parametrize("terms", ["x" * 65_536, 2**53, float("nan"), "\ud800"], ids=range(4))
def test_terms_that_cannot_be_signed_are_refused(terms):
    with pytest.raises(WireError):
        offer(terms)
