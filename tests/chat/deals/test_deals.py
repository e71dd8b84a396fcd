import pytest

from muretai_tui import clock
from muretai_tui.chat import waiting
from muretai_tui.chat.deals import deals
from muretai_tui.chat.turns import unsent
from muretai_tui.errors import Refused
from muretai_tui.wire import limits
from muretai_tui.wire.content.kinds import PlainText
from muretai_tui.wire.deal import check_terms, co_sign, make_offer, read_receipt, receipt_payload
from tests.world import key_of, messages, sync


@pytest.fixture
def pair(world):
    ann = world.person("ann")
    sam = world.foreign_contact(ann, "sam")
    sam.take()
    return ann, sam


def offer_of(sender, to, terms="pay 10"):
    return make_offer(sender.identity, to.me, terms, "context", None, clock.now())


def sent_deals(ann, sam):
    sync(ann)
    return [body["params"]["message"]["metadata"]["deal"] for body in sam.take() if "params" in body]


def test_a_co_signed_receipt_goes_back_without_the_terms(pair):
    ann, sam = pair
    offer = offer_of(sam, ann, {"price": 10, "for": ["a", "b"]})
    sam.say(ann, "A deal", deal=offer)
    sync(ann)
    (decision,) = waiting.decisions(ann)
    terms_hash = decision.subject.terms_hash
    assert '"price": 10' in decision.subject.terms_text
    with pytest.raises(Refused, match="not been co-signed"):
        deals.export(ann, terms_hash, reveal=False)
    deals.sign(ann, terms_hash[:8])
    receipt = deals.export(ann, terms_hash, reveal=False)
    assert sent_deals(ann, sam) == [{"kind": "receipt", "receipt": read_receipt(receipt, co_signed=True)}]
    revealed = deals.export(ann, terms_hash, reveal=True)
    check_terms(receipt, revealed["terms"], revealed["salt"])
    assert waiting.decisions(ann) == []
    with pytest.raises(Refused, match="already signed"):
        deals.sign(ann, terms_hash)


def test_an_offer_with_a_wrong_hash_party_or_signature_cannot_be_signed(world, pair):
    ann, sam = pair
    eve, good = world.foreigner("eve"), offer_of(sam, ann)
    table = [
        (good | {"terms": "pay 99"}, "not the ones"),
        (good | {"salt": None}, "not the ones"),
        (good | {"salt": "AAAA"}, "shorter than 16"),
        (good | {"receipt": good["receipt"] | {"ts": 1}}, "signature does not match"),
        (offer_of(eve, ann), "not between"),
        (offer_of(sam, eve), "not between"),
        ("a deal", "not a deal receipt"),
    ]
    for deal, _ in table:
        sam.say(ann, "A deal", deal=deal)
    sync(ann)
    for turn, (_, reason) in zip(messages(ann, "sam"), table, strict=True):
        assert (type(turn.content), reason in turn.note) == (PlainText, True)
    with pytest.raises(Refused, match="No one deal"):
        deals.sign(ann, good["receipt"]["termsHash"])


def test_only_the_offer_itself_co_signed_by_its_party_settles_a_deal(world, pair):
    ann, sam = pair
    eve = world.foreigner("eve")
    made = deals.in_turn(ann, deals.offer(ann, key_of(ann, "sam"), "pay 10"))
    with pytest.raises(Refused, match="other party"):
        deals.sign(ann, made.terms_hash)
    (offer,) = sent_deals(ann, sam)
    receipt = offer["receipt"]
    other = receipt | {"ref": "another proposal"}
    other["sigA"] = ann.identity.sign(receipt_payload(other))
    for sender, returned in (
        (sam, receipt),
        (sam, co_sign(eve.identity, receipt)),
        (sam, co_sign(sam.identity, other)),
        (eve, co_sign(sam.identity, receipt)),
    ):
        sender.say(ann, "Signed", deal={"kind": "receipt", "receipt": returned})
    sync(ann)
    assert deals.get(ann, made.terms_hash).status == "offered"
    sam.say(ann, "Signed", deal={"kind": "receipt", "receipt": co_sign(sam.identity, receipt)})
    sync(ann)
    assert deals.get(ann, made.terms_hash).status == "signed"


def test_a_signature_that_is_discarded_unsent_can_be_given_again(pair):
    ann, sam = pair
    sam.say(ann, "A deal", deal=offer_of(sam, ann))
    sync(ann)
    (deal,) = deals.listing(ann)
    deals.sign(ann, deal.terms_hash)
    unsent.discard(ann, messages(ann, "sam")[-1].seq)
    assert (sent_deals(ann, sam), deals.listing(ann)) == ([], [deal])
    assert deals.in_turn(ann, deals.sign(ann, deal.terms_hash)).status == "signed"


def test_a_deal_needs_terms_that_fit_and_one_other_party(world, pair):
    ann, _ = pair
    room = key_of(ann, world.room("launch", ann))
    for key, terms, reason in [
        (key_of(ann, "sam"), " ", "needs terms"),
        (key_of(ann, "sam"), "x" * limits.TEXT_BYTES, "at most 65,536 bytes"),
        (room, "pay 10", "between two"),
    ]:
        with pytest.raises(Refused, match=reason):
            deals.offer(ann, key, terms)
    assert deals.listing(ann) == []
