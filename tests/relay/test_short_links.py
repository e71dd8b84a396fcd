import re

import base58

from muretai_tui.wire.canonical import canonical
from muretai_tui.wire.invite import invite_payload
from tests.relay.client import ANN, BOB, CAT, invite, until
from tests.relay.databases import on_both, select

pytestmark = on_both

DAY = 86_400


def statuses(relay, *cards):
    return [relay.post("/i", card).status for card in cards]


def stored(db):
    [counts] = select(db, "SELECT (SELECT count(*) FROM invite), invites, invites_bytes FROM total")
    return counts


def test_an_invite_comes_back_as_it_was_signed_also_after_a_restart(relay):
    card = invite(name="群") | {"extra": [1.0, None, 2**70]}
    card["sig"] = ANN.sign(invite_payload(card))
    made = relay.post("/i", card).json
    assert made == {"link": f"{relay.url}/i/{made['code']}", "code": made["code"]}
    relay.thread.stop()
    relay.thread.start()
    assert relay.get(f"/i/{made['code']}").body == canonical(card)


def test_a_code_is_128_random_bits_in_letters_and_digits(relay, start, tmp_path):
    card = invite()
    codes = [each.post("/i", card).json["code"] for each in (relay, start(db=tmp_path / "other.db"))]
    assert codes[0] != codes[1]
    assert all(re.fullmatch("[A-Za-z0-9]+", code) and len(base58.b58decode(code)) == 16 for code in codes)


def test_only_the_whole_code_finds_an_invite(relay):
    code = relay.post("/i", invite()).json["code"]
    for wrong in code[:-1], code + "x", code.swapcase(), "%25", "_", "%ff%00", "":
        assert relay.get(f"/i/{wrong}").status == 404
    assert relay.get("/i").status == 405


def test_the_link_names_an_origin_of_the_relay_whatever_the_request_says(start):
    relay = start(origins=("https://outside.example", "http://10.0.0.5:8765"))
    for named, origin in {
        "http://10.0.0.5:8765": "http://10.0.0.5:8765",
        "https://other.example": "https://outside.example",
    }.items():
        made = relay.post("/i", invite(relay=named), {"Host": "other.example"}).json
        assert made["link"] == f"{origin}/i/{made['code']}"


def test_only_a_signed_live_invite_of_a_cards_size_is_kept(relay, db):
    forged, stolen = invite() | {"name": "the bank"}, invite() | {"did": BOB.did}
    expired, large = invite(seconds=-1), invite(name="x" * 65_536)
    assert statuses(relay, forged, stolen, expired, large) == [401, 401, 400, 413]
    assert statuses(relay, [], {}, b"{", b'{"did": "\\ud800"}', b"[" * 5000) == [400] * 5
    assert stored(db) == (0, 0, 0)


def test_an_invite_that_would_outlive_its_link_is_refused(relay):
    assert statuses(relay, invite(seconds=90 * DAY + 60)) == [200]
    refusal = relay.post("/i", invite(seconds=91 * DAY))
    assert (refusal.status, "within 90 days" in refusal.json["error"]) == (400, True)


def test_a_link_dies_with_its_invite_and_leaves_the_disk(relay, db, advance):
    lasting = invite(seconds=DAY)
    codes = [relay.post("/i", card).json["code"] for card in (invite(seconds=60), lasting)]
    advance(60)
    assert [relay.get(f"/i/{code}").status for code in codes] == [404, 200]
    relay.thread.stop()
    relay.thread.start()
    until(lambda: stored(db) == (1, 1, len(canonical(lasting))), seconds=5)


def test_posting_an_invite_again_costs_its_maker_nothing(start, advance):
    relay, card = start(rate=1, burst_seconds=2, key_invites=2), invite()
    assert len({relay.post("/i", card).json["code"] for _ in range(4)}) == 1
    assert statuses(relay, invite() | {"name": "forged"}, invite(), invite(), invite(BOB)) == [
        401,
        200,
        429,
        200,
    ]


def test_one_key_and_all_keys_have_so_many_links_until_some_expire(start, advance):
    relay = start(key_invites=2, invites=3)
    assert statuses(relay, invite(), invite(), invite(), invite(BOB), invite(CAT)) == [
        200,
        200,
        507,
        200,
        507,
    ]
    advance(3600)
    assert statuses(relay, invite(), invite(CAT)) == [200, 200]


def test_one_key_and_all_keys_have_so_many_bytes(start):
    relay = start(key_invites_bytes=3000, invites_bytes=5000)
    cards = [invite(maker, name="x" * 1500) for maker in (ANN, ANN, BOB, CAT)]
    assert statuses(relay, *cards, invite(CAT)) == [200, 507, 200, 507, 200]
