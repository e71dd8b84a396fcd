from email.utils import parsedate_to_datetime

import pytest

from muretai_tui import clock
from muretai_tui.wire.keys import Identity
from tests.relay.client import ANN, BOB, CAT, answer, until
from tests.relay.databases import on_both

pytestmark = on_both


def test_mail_comes_oldest_first_and_again_until_acknowledged(relay):
    for id in "cab":
        relay.send(id=id)
    assert relay.ids() == relay.ids() == ["c", "a", "b"]
    assert relay.ack([1, 1, 3, 99]).json == {"acked": 2}
    assert relay.ack([1]).json == relay.ack([]).json == {"acked": 0}
    assert relay.ids() == ["a"]


def test_no_one_acknowledges_anothers_mail(relay):
    relay.send(id="x")
    assert relay.ack([1], CAT).json == {"acked": 0}
    assert relay.ack([1], BOB, relay.bearer(CAT)).status == 401
    assert relay.ids() == ["x"]


def test_a_malformed_acknowledgement_is_400(relay):
    for seqs in None, 1, ["1"], [True], [1.5], [-1], [2**63], [10**400], list(range(10_001)):
        assert relay.ack(seqs).status == 400, seqs
    for did in "bob", "\ud800":
        assert relay.post("/ack", {"did": did, "seqs": []}, relay.bearer(BOB)).status == 400


def test_a_reply_is_bounded_in_items(start):
    relay = start(listen_items=2)
    for id in "abc":
        relay.send(id=id)
    assert relay.ids() == ["a", "b"]
    relay.ack_all()
    assert relay.ids() == ["c"]


def test_a_reply_is_at_most_four_mebibytes(relay):
    for id in "abcde":
        relay.send(id=id, body=bytes(700_000))
    reply = relay.listen()
    assert [item["id"] for item in reply.json["messages"]] == list("abcd")
    assert len(reply.body) <= 4 << 20


def test_an_item_larger_than_a_reply_does_not_block_the_mailbox(start):
    relay = start(listen_bytes=10)
    for id in "ab":
        relay.send(id=id)
    assert relay.ids() == ["a"]


def test_a_deposit_wakes_its_recipient_and_no_one_else(relay):
    bob, cat = relay.park(BOB), relay.park(CAT)
    relay.send(to=BOB, id="for bob")
    assert [item["id"] for item in answer(bob).json["messages"]] == ["for bob"]
    relay.send(to=CAT, id="for cat")
    assert [item["id"] for item in answer(cat).json["messages"]] == ["for cat"]


@pytest.mark.parametrize("wait", ["", "0.01", "9999", "inf"])
def test_a_poll_ends_empty_after_the_longest_wait(start, wait):
    assert start(listen_seconds=0.02).listen(wait=wait).json == {"messages": []}


def test_malformed_parameters_are_400(relay):
    wrong = {"wait": ["-1", "nan", "soon"], "epoch": ["-1", "1.5", "٣", "9" * 5000], "did": ["", "bob"]}
    for name, values in wrong.items():
        for value in values:
            assert relay.listen(**{name: value}).status == 400, (name, value)


def test_a_token_holds_for_a_minute_either_way(relay, advance):
    statuses = [relay.listen(headers=relay.bearer(BOB, skew=s)).status for s in (-120, -60, 0, 60, 120)]
    assert statuses == [401, 200, 200, 200, 401]


def test_a_bad_token_is_401_with_the_relays_date(relay, advance):
    token = relay.bearer(BOB)["Authorization"].split()[1]
    values = ["", "Bearer", "Bearer é", f"Basic {token}", f"Bearer {token.rstrip('=')}"]
    for headers in {}, relay.bearer(CAT), *({"Authorization": value} for value in values):
        refusal = relay.listen(headers=headers)
        assert refusal.status == 401, headers
        assert parsedate_to_datetime(refusal.headers["Date"]).timestamp() == clock.now()


@pytest.mark.parametrize("name", ["127.0.0.1", "LOCALHOST", "[::1]"])
def test_the_default_origins_are_the_loopback_names_for_the_port(relay, name):
    port = relay.thread.settings.port
    assert relay.listen(headers=relay.bearer(BOB, f"http://{name}:{port}/")).status == 200
    assert relay.listen(headers=relay.bearer(BOB, f"http://{name}:{port - 1}/")).status == 401


def test_a_token_for_another_relay_fails_whatever_the_headers_say(relay):
    relay.send(id="x")
    replayed = relay.bearer(BOB, "http://other.example") | {
        "Host": "other.example",
        "Origin": "http://other.example",
        "X-Forwarded-Host": "other.example",
        "Forwarded": "host=other.example;proto=http",
    }
    assert relay.listen(headers=replayed).status == relay.ack([1], headers=replayed).status == 401
    assert relay.ids() == ["x"]


def test_stated_origins_replace_the_loopback_names(start):
    relay = start(origins=("HTTPS://Relay.Example:443/", "http://relay.example:81"))
    urls = ["https://relay.example", "http://relay.example:81", "http://relay.example", relay.url]
    assert [relay.listen(headers=relay.bearer(BOB, url)).status for url in urls] == [200, 200, 401, 401]


def test_a_greater_epoch_ends_the_parked_poll_of_a_lesser(relay):
    old = relay.park(epoch=9)
    new = relay.park(epoch=10)
    assert answer(old).status == relay.listen(epoch=9).status == 409
    relay.send()
    assert len(answer(new).json["messages"]) == 1
    assert relay.listen(CAT, epoch=1).status == 200


def test_two_polls_of_one_epoch_both_get_the_mail(relay):
    polls = [relay.park(epoch=5), relay.park(epoch=5)]
    assert relay.listen(epoch=5).json == {"messages": []}
    relay.send()
    assert [len(answer(poll).json["messages"]) for poll in polls] == [1, 1]


def test_an_epoch_is_forgotten_after_a_minute(relay, advance):
    relay.listen(epoch=2 * 10**18)
    advance(59)
    assert relay.listen(epoch=1).status == 409
    advance(2)
    assert relay.listen(epoch=1).status == 200


def test_an_epoch_without_a_valid_token_displaces_no_one(relay):
    assert relay.listen(headers=relay.bearer(ANN), epoch=99).status == 401
    assert relay.listen(epoch=1).status == 200


def test_parked_polls_are_bounded_and_a_hang_up_frees_a_place(start):
    relay = start(parked_polls=1)
    parked = relay.park(CAT)
    refusal = relay.listen(wait=25)
    assert (refusal.status, refusal.headers["Retry-After"]) == (503, "5")
    assert relay.listen(wait=0).status == 200
    parked.close()
    until(lambda: relay.listen(wait=0.001).status == 200)


def test_stopping_answers_every_parked_poll(relay):
    polls = [relay.park(Identity.generate()) for _ in range(20)]
    relay.thread.stop()
    assert [answer(poll).json for poll in polls] == [{"messages": []}] * 20
