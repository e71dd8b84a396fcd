import json

from muretai_tui.wire.card import make_card, read_card, sign_card
from muretai_tui.wire.keys import Identity
from muretai_tui.wire.roomtype import NAMED_TYPES, RoomInfo
from tests.relay.client import ANN, BOB, CAT
from tests.relay.databases import on_both

pytestmark = on_both

RELAY = "https://relay.example"


def card(who=ANN, ts=10, name=""):
    return make_card(who, name, RELAY, ts)


def room(name, topic="", type="public", who=None, ts=10):
    return make_card(who or Identity.generate(), name, RELAY, ts, RoomInfo(NAMED_TYPES[type], 3, topic))


def found(relay, words):
    return [read_card(envelope).name for envelope in relay.get("/rooms", q=words).json["rooms"]]


def test_a_card_comes_back_with_its_signed_values_untouched(relay):
    envelope = sign_card(ANN, {"did": ANN.did, "name": "群", "extra": [1.0, None, 2**70]}, 10.0)
    assert relay.post("/card", envelope | {"unsigned": "x"}).status == 200
    held = relay.get(f"/card/{ANN.did}").json
    assert held == envelope
    assert read_card(held).name == "群"
    assert relay.get("/card/" + ANN.did.replace(":", "%3A")).json == envelope


def test_a_missing_card_is_404(relay):
    for did in ANN.did, "nonsense", "%ff%00", "'%20OR%201":
        refusal = relay.get(f"/card/{did}")
        assert (refusal.status, list(refusal.json)) == (404, ["error"])


def test_an_older_card_is_409_and_one_as_old_replaces(relay):
    cards = [card(ts=10), card(ts=9, name="older"), card(ts=11), card(ts=11, name="as old")]
    assert [relay.post("/card", each).status for each in cards] == [200, 409, 200, 200]
    assert relay.get(f"/card/{ANN.did}").json == cards[-1]


def test_a_forged_card_is_401_and_a_large_one_413(relay):
    assert relay.post("/card", sign_card(BOB, card(ANN)["card"], 10)).status == 401
    assert relay.post("/card", card() | {"ts": 11}).status == 401
    assert relay.post("/card", card(name="x" * 65_536)).status == 413
    assert relay.get(f"/card/{ANN.did}").status == 404


def test_a_card_too_deep_for_readers_of_the_directory_is_400(relay):
    deep = room("deep", who=ANN)["card"] | {"extra": json.loads("[" * 500 + "]" * 500)}
    assert relay.post("/card", sign_card(ANN, deep, 10)).status == 400


def test_past_the_number_of_cards_only_known_dids_may_publish(start):
    relay = start(cards=2)
    cards = [card(ANN), card(BOB), card(CAT), card(ANN, 11)]
    assert [relay.post("/card", each).status for each in cards] == [200, 200, 507, 200]


def test_past_the_size_of_all_cards_one_may_still_shrink(start):
    relay = start(cards_bytes=1000)
    cards = [card(ANN, name="x" * 500), card(BOB), card(ANN, 11), card(BOB)]
    assert [relay.post("/card", each).status for each in cards] == [200, 507, 200, 200]


def test_new_cards_are_rate_limited_but_replays_cost_their_owner_nothing(start, advance):
    relay = start(rate=1, burst_seconds=2)
    assert [relay.post("/card", card(ts=ts)).status for ts in (1, 1, 1, 2, 3)] == [200, 200, 200, 200, 429]


def test_rooms_match_by_name_or_topic_literally_without_case_or_accents(relay):
    for envelope in room("Reunión", "plans"), room("Straße", "100% a_b"), room("東京", "明日の会議は"):
        relay.post("/card", envelope)
    assert found(relay, "") == ["Reunión", "Straße", "東京"]
    assert found(relay, "REUNION") == found(relay, " plâns ") == ["Reunión"]
    assert found(relay, "strasse") == found(relay, "%") == found(relay, "_") == ["Straße"]
    assert found(relay, "会議") == ["東京"]
    for words in "r%n", "pl_ns", "' OR 1 --", "reunion plans", "\0":
        assert found(relay, words) == [], words
    assert relay.get("/rooms", q="x" * 501).status == 400


def test_only_public_rooms_are_listed_and_closing_unlists(relay):
    for envelope in card(BOB, name="chess"), room("chess", type="default"), room("chess club", who=ANN):
        relay.post("/card", envelope)
    assert found(relay, "chess") == ["chess club"]
    relay.post("/card", room("chess club", type="default", who=ANN, ts=11))
    assert found(relay, "chess") == []


def test_the_directory_is_bounded_in_count_and_bytes(start):
    relay = start(rooms_found=3, rooms_bytes=2000)
    for envelope in room("a", "x" * 2000), room("b"), room("c"), room("d"):
        relay.post("/card", envelope)
    assert found(relay, "") == ["b", "c"]
