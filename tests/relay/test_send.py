import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from muretai_tui.relay.settings import Settings
from muretai_tui.wire import box, limits
from tests.relay.client import ANN, BOB, CAT, answer, deposit
from tests.relay.databases import on_both

pytestmark = on_both

DAY = 86_400


def test_a_deposit_comes_out_as_it_went_in(relay):
    sent = deposit(id="群'; --\0", body=b"secret")
    assert relay.post("/send", sent | {"unknown": 1}).json == {"queued": True}
    [item] = relay.mail()
    assert item == sent | {"seq": 1}
    assert box.unseal(BOB, item["from_enc"], item["blob"]) == b"secret"
    assert relay.mail(CAT) == []


def test_a_repeat_changes_nothing_while_the_first_is_queued(relay):
    first = deposit(id="x", body=b"first")
    relay.post("/send", first)
    assert relay.send(id="x", body=b"second").json == {"queued": True}
    assert relay.mail() == [first | {"seq": 1}]


def test_one_id_serves_other_senders_and_recipients(relay):
    for sender, to in (ANN, BOB), (CAT, BOB), (ANN, CAT):
        relay.send(sender, to, "x")
    assert (relay.ids(BOB), relay.ids(CAT)) == (["x", "x"], ["x"])


@pytest.mark.parametrize(
    "change", [{"to": CAT.did}, {"from": CAT.did}, {"id": "y"}, {"blob": ""}, {"sig": ""}]
)
def test_a_changed_deposit_is_401(relay, change):
    assert relay.post("/send", deposit() | change).status == 401
    assert relay.mail(BOB) == relay.mail(CAT) == []


@pytest.mark.parametrize("path", ["/send", "/ack", "/card"])
def test_a_malformed_body_is_400_with_a_reason(relay, path):
    bodies = [
        b"",
        b"{",
        b"\xff\xfe\xfd",
        b"null",
        b"[]",
        b"NaN",
        b"[" * 100_000,
        b"9" * 5000,
        b'{"\\ud800":1}',
    ]
    for body in bodies:
        refusal = relay.post(path, body)
        assert (refusal.status, list(refusal.json)) == (400, ["error"]), body[:20]


def test_a_malformed_field_is_400(relay):
    for name in deposit():
        for value in None, 7, ["x"], "\ud800":
            assert relay.post("/send", deposit() | {name: value}).status == 400, (name, value)
    for change in {"to": "bob"}, {"id": ""}, {"id": "x" * 257}, {"from_enc": "abc"}:
        assert relay.post("/send", deposit() | change).status == 400, change


def test_the_largest_body_is_taken_and_one_byte_more_is_413(relay):
    body = json.dumps(deposit(id="x" * 256, body=bytes(limits.PLAINTEXT_BYTES))).encode()
    assert relay.post("/send", body.ljust(limits.BODY_BYTES)).status == 200
    assert relay.post("/send", body.ljust(limits.BODY_BYTES + 1)).status == 413


@pytest.mark.parametrize("path", ["/send", "/ack", "/card"])
def test_a_huge_declared_body_is_refused_unread(relay, path):
    refusal = answer(relay.begin("POST", path, headers={"Content-Length": str(10**12)}))
    assert (refusal.status, refusal.headers["Connection"]) == (413, "close")


def test_a_chunked_body_is_cut_off_at_the_limit(start):
    relay = start(body_bytes=1000)
    assert answer(relay.begin("POST", "/send", iter([json.dumps(deposit()).encode()]))).status == 200
    endless = relay.begin("POST", "/send", headers={"Transfer-Encoding": "chunked"})
    endless.send((b"1f4\r\n" + b" " * 500 + b"\r\n") * 3)
    refusal = answer(endless)
    assert (refusal.status, refusal.headers["Connection"]) == (413, "close")


def test_a_body_that_stalls_is_408(start):
    stalled = start(body_seconds=0.02).begin("POST", "/send", b"{", {"Content-Length": "10"})
    assert answer(stalled).status == 408


def test_a_sender_past_its_burst_is_429_until_retry_after(start, advance):
    relay = start(rate=0.5, burst_seconds=6)
    assert [relay.send().status for _ in range(4)] == [200, 200, 200, 429]
    assert relay.send().headers["Retry-After"] == "2"
    assert relay.send(CAT).status == 200
    advance(2)
    assert [relay.send().status for _ in range(2)] == [200, 429]
    assert len(relay.mail()) == 5


def test_a_clock_set_back_does_not_lock_a_sender_out(start, advance):
    relay = start(rate=1, burst_seconds=1)
    relay.send()
    advance(-DAY)
    assert relay.send().status == 429
    advance(1)
    assert relay.send().status == 200


def test_forgeries_do_not_use_up_the_named_senders_rate(start, advance):
    relay = start(rate=1, burst_seconds=1)
    assert relay.post("/send", deposit(CAT) | {"from": ANN.did}).status == 401
    assert relay.send(ANN).status == 200


def test_rate_zero_is_no_limit(start, advance):
    relay = start(rate=0)
    assert {relay.send().status for _ in range(5)} == {200}


def test_only_the_latest_senders_are_remembered(start, advance):
    relay = start(rate=1, burst_seconds=1, remembered=2)
    assert [relay.send(who).status for who in (ANN, BOB, CAT, CAT, ANN)] == [200, 200, 200, 429, 200]


def test_the_default_limits_leave_room_for_the_largest_room(db):
    settings, turn_with_full_roster = Settings(db=db), 50_000
    assert settings.rate * settings.burst_seconds >= 20 * limits.MEMBERS
    assert min(settings.mailbox_items, settings.mailbox_bytes // turn_with_full_roster) >= 20_000


@pytest.mark.parametrize("limit", [{"mailbox_items": 2}, {"mailbox_bytes": 1000}])
def test_a_full_mailbox_is_507_until_it_is_emptied(start, limit):
    relay = start(**limit)
    assert [relay.send(id=id).status for id in "abca"] == [200, 200, 507, 200]
    assert relay.send(to=CAT).status == 200
    relay.ack_all()
    assert relay.send(id="c").status == 200


def test_a_full_relay_is_507_for_everyone_until_mail_is_taken(start):
    relay = start(total_bytes=1000)
    assert [relay.send(to=to).status for to in (BOB, BOB, CAT)] == [200, 200, 507]
    relay.ack_all()
    assert relay.send(to=CAT).status == 200


def test_mail_is_kept_thirty_days_and_then_frees_its_place(start, advance):
    relay = start(mailbox_items=1)
    relay.send(id="old")
    advance(30 * DAY - 1)
    assert relay.ids() == ["old"]
    advance(2)
    assert relay.ids() == []
    assert relay.send(id="new").status == 200
    assert relay.ids() == ["new"]


def test_deposits_at_once_each_get_their_own_answer(start):
    relay = start(mailbox_items=25)
    with ThreadPoolExecutor(16) as pool:
        statuses = list(pool.map(lambda n: relay.send(id=str(n)).status, range(40)))
    assert sorted(statuses) == [200] * 25 + [507] * 15
    assert set(relay.ids()) == {str(n) for n, status in enumerate(statuses) if status == 200}
