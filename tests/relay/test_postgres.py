"""Several relays on one PostgreSQL database, and what can go wrong between them and it."""

import asyncio
import json
import logging
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from muretai_tui.errors import Refused
from muretai_tui.relay.database_url import PostgresUrl
from muretai_tui.relay.storage import postgres, postgres_schema, postgres_session
from muretai_tui.relay.storage.mail import Mail
from muretai_tui.relay.storage.storage import Storage
from muretai_tui.wire.card import make_card
from tests.relay.cable import Cable
from tests.relay.client import ANN, BOB, CAT, SEALED, answer, deposit, invite, until
from tests.relay.databases import on_postgres, run_sql, select

pytestmark = on_postgres

TABLES = "SELECT tablename FROM pg_tables WHERE schemaname = 'public' ORDER BY 1"
WAITING_FOR_THE_LOCK = "SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND NOT granted"


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    monkeypatch.setattr(postgres, "RETRY_SECONDS", 0.02)


@pytest.fixture
def no_expiry(monkeypatch):
    """A relay expires what is old as it starts. Without that, only the test's requests use the database."""
    monkeypatch.setattr(Storage, "expire", lambda _: asyncio.sleep(0))


@pytest.fixture
def cable(cluster):
    with closing(Cable(cluster)) as made:
        yield made


def ids_in(poll):
    return [item["id"] for item in answer(poll).json["messages"]]


def begin_send(relay, **fields):
    return relay.begin("POST", "/send", json.dumps(deposit(**fields)))


def is_healthy(relay):
    return relay.get("/health").status == 200


def test_what_one_relay_takes_another_serves(start):
    one, other = start(), start()
    card, link = make_card(ANN, "", one.url, 2), invite()
    assert one.post("/card", card).status == one.upload().status == 200
    assert other.get(f"/card/{ANN.did}").json == card
    assert other.post("/card", make_card(ANN, "", one.url, 1)).status == 409
    assert other.download().body == SEALED
    assert other.get("/i/" + one.post("/i", link).json["code"]).json == link
    poll = other.park()
    one.send(id="x")
    assert ids_in(poll) == ["x"]
    assert other.ack([1]).json == {"acked": 1}
    assert one.mail() == []


def test_a_greater_epoch_ends_a_poll_that_is_parked_at_another_relay(start):
    one, other = start(), start()
    old = one.park(epoch=9)
    assert other.listen(epoch=10).status == 200
    assert answer(old).status == one.listen(epoch=9).status == 409


def test_a_poll_that_waits_for_another_of_its_listener_is_answered(relay, db):
    relay.listen()
    run_sql(db, "BEGIN; UPDATE listener SET seen = seen")
    poll = relay.poll()
    until(lambda: select(db, "SELECT FROM pg_locks WHERE locktype = 'transactionid' AND NOT granted"))
    run_sql(db, "COMMIT")
    assert ids_in(poll) == []


def test_mail_that_comes_between_a_polls_look_and_its_parking_wakes_it(start, monkeypatch):
    one, other, look = start(), start(), Mail.waiting
    one.listen()
    witness = one.park()

    async def look_and_be_overtaken(mail, did):
        monkeypatch.setattr(Mail, "waiting", look)
        found = await look(mail, did)
        await asyncio.to_thread(other.send, id="x")
        await asyncio.to_thread(answer, witness)  # So the notification has come and gone.
        return found

    monkeypatch.setattr(Mail, "waiting", look_and_be_overtaken)
    assert ids_in(one.poll(wait=25)) == ["x"]


@pytest.mark.usefixtures("no_expiry")
def test_later_mail_is_not_seen_before_earlier_and_no_quota_is_raced(start, db, cable):
    slow, quick = start(db=PostgresUrl(cable.url), mailbox_items=2), start(mailbox_items=2)
    cable.fault = "hold"
    sends = [begin_send(slow, id="first")]
    assert cable.holding.wait(20)
    sends += begin_send(quick, id="first"), begin_send(quick, id="second"), begin_send(quick, id="third")
    until(lambda: select(db, WAITING_FOR_THE_LOCK) == [(1,)])
    assert quick.ids() == []
    cable.release.set()
    assert sorted(answer(send).status for send in sends) == [200, 200, 200, 507]
    assert quick.ids() in (["first", "second"], ["first", "third"])


def test_relays_that_write_to_the_same_mailboxes_at_once_keep_the_totals(start, db):
    relays, people = [start(total_bytes=20_000) for _ in range(2)], [ANN, BOB, CAT]
    with ThreadPoolExecutor(12) as pool:
        statuses = list(pool.map(lambda n: relays[n % 2].send(to=people[n % 3]).status, range(60)))
    [(items, size)] = select(db, "SELECT count(*), sum(bytes) FROM mail")
    assert sorted(statuses) == [200] * items + [507] * (60 - items)
    assert size <= 20_000 < size + size / items
    assert select(db, "SELECT sum(items), (SELECT mail_bytes FROM total) FROM mailbox") == [(items, size)]


def test_a_relay_that_hangs_in_a_transaction_loses_the_lock(start, cable, monkeypatch):
    other = start()
    other.send(id="before")
    monkeypatch.setitem(postgres_session.SETTINGS, "idle_in_transaction_session_timeout", "500ms")
    cable.fault = "hold"
    hung = begin_send(start(db=PostgresUrl(cable.url)), id="hung")
    assert cable.holding.wait(20)
    assert other.send(id="after").status == 200
    assert answer(hung).status == 503
    assert other.ids() == ["before", "after"]


def test_a_commit_whose_answer_was_lost_is_stored_once_when_tried_at_another_relay(start, cable):
    one, other = start(db=PostgresUrl(cable.url)), start()
    cable.fault = "lose the answer"
    send = begin_send(one, id="x")
    until(lambda: other.ids() == ["x"])
    cable.unplug()
    assert answer(send).status == 503
    assert other.send(id="x").status == 200
    assert other.ids() == ["x"]


def test_no_poll_stays_parked_while_notifications_cannot_come(start, db, monkeypatch):
    monkeypatch.setattr(postgres, "HEARTBEAT_SECONDS", 600)
    relay = start()
    relay.listen()  # A listener's first poll looks twice.
    poll = relay.park()
    run_sql(db, "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE query LIKE 'LISTEN%'")
    assert answer(poll).status == 503
    until(lambda: is_healthy(relay))
    poll = relay.park()
    start().send(id="x")
    assert ids_in(poll) == ["x"]


@pytest.mark.usefixtures("no_expiry")
def test_connections_that_die_in_silence_are_replaced(start, cable, monkeypatch, caplog):
    monkeypatch.setattr(postgres, "HEARTBEAT_SECONDS", 0.05)
    relay = start(db=PostgresUrl(cable.url))
    relay.send(id="before")
    assert relay.ids() == ["before"]
    cable.is_plugged_in = False  # So that the short limit cuts off no new connection.
    with monkeypatch.context() as briefly:
        briefly.setattr(postgres_session, "ANSWER_SECONDS", 0.2)
        cable.fall_silent()
        until(lambda: not is_healthy(relay))
    cable.is_plugged_in = True
    until(lambda: is_healthy(relay))
    assert relay.send(id="after").status == 200
    assert relay.ids() == ["before", "after"]
    assert caplog.messages == ["The relay's database failed: it does not answer."]


@pytest.mark.usefixtures("no_expiry")
def test_a_request_that_the_relay_cuts_off_is_told_the_cause(start, db, monkeypatch):
    monkeypatch.setattr(postgres, "HEARTBEAT_SECONDS", 0.02)
    relay = start()
    run_sql(db, f"SELECT pg_advisory_lock({postgres_session.WRITE_LOCK})")
    try:
        send = begin_send(relay)
        until(lambda: select(db, WAITING_FOR_THE_LOCK) == [(1,)])
        run_sql(db, "UPDATE muretai_relay SET version = 9")
        assert "written by a newer" in answer(send).json["error"]
    finally:
        run_sql(db, "SELECT pg_advisory_unlock_all()")


@pytest.mark.parametrize("from_the_start", [True, False])
def test_a_database_that_is_down_is_503_and_one_line_until_it_is_back(start, cable, caplog, from_the_start):
    caplog.set_level(logging.INFO, "muretai_tui.relay")
    cable.is_plugged_in = not from_the_start
    relay = start(db=PostgresUrl(cable.url))
    cable.unplug()
    until(lambda: not is_healthy(relay))
    refusals = [relay.send(), relay.listen(), relay.ack([1]), relay.upload(), relay.download()]
    refusals += relay.get("/health"), relay.get("/rooms"), relay.get("/i/x"), relay.get(f"/card/{ANN.did}")
    assert {(each.status, each.headers["Retry-After"]) for each in refusals} == {(503, "1")}
    cable.is_plugged_in = True
    until(lambda: is_healthy(relay))
    assert relay.send().status == 200
    assert [(each.levelname, each.exc_info) for each in caplog.records] == [("WARNING", None), ("INFO", None)]


def test_a_full_disk_is_507(relay, db):
    full = "CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END'"
    run_sql(db, f"{full}; CREATE TRIGGER no_room BEFORE INSERT ON mail EXECUTE FUNCTION no_room()")
    assert relay.send().json == {"error": "The relay's disk is full."}
    run_sql(db, "DROP TRIGGER no_room ON mail")
    assert relay.send().status == 200


def test_relays_that_start_at_once_make_the_tables_once(start, db):
    run_sql(db, f"SELECT pg_advisory_lock({postgres_session.WRITE_LOCK})")
    with ThreadPoolExecutor() as pool:
        starting = [pool.submit(start) for _ in range(3)]
        try:
            until(lambda: select(db, WAITING_FOR_THE_LOCK) == [(3,)])
        finally:
            run_sql(db, "SELECT pg_advisory_unlock_all()")
    assert [each.result().send().status for each in starting] == [200] * 3


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ("CREATE TABLE shopping ()", "another program"),
        ("CREATE TABLE muretai_relay AS SELECT 9 AS version", "newer"),
    ],
)
def test_a_foreign_or_newer_database_is_refused_untouched(start, db, script, reason):
    run_sql(db, script)
    before = select(db, TABLES)
    with pytest.raises(Refused, match=reason):
        start()
    assert select(db, TABLES) == before


def test_a_relay_stops_serving_once_a_newer_one_has_upgraded_the_tables(start, db, monkeypatch):
    monkeypatch.setattr(postgres, "HEARTBEAT_SECONDS", 0.02)
    relay = start()
    run_sql(db, "UPDATE muretai_relay SET version = 9")
    until(lambda: "newer" in relay.send().json.get("error", ""))


def test_a_migration_is_all_or_nothing(start, db, monkeypatch):
    start().thread.stop()
    current, step = postgres_schema.MIGRATIONS, "CREATE TABLE added ();"
    monkeypatch.setattr(postgres_schema, "MIGRATIONS", (*current, step, "DROP TABLE missing;"))
    failed = start()
    assert not is_healthy(failed)
    failed.thread.stop()
    monkeypatch.setattr(postgres_schema, "MIGRATIONS", (*current, step))
    assert is_healthy(start())
    assert select(db, "SELECT version FROM muretai_relay") == [(len(current) + 1,)]


@pytest.mark.parametrize(("asked", "used"), [("off", "on"), ("remote_apply", "remote_apply")])
async def test_a_commit_waits_for_the_disk_whatever_the_server_says(db, asked, used):
    with closing(postgres_session.Session(PostgresUrl(f"{db.secret}?synchronous_commit={asked}"))) as session:
        await session.open()
        assert [setting for (setting,) in await session.rows("SHOW synchronous_commit")] == [used]


def test_the_databases_encoding_does_not_matter(start, cluster):
    cluster.run("CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0")
    relay = start(db=PostgresUrl(cluster.url("latin")))
    assert relay.send(id="群").status == relay.get("/rooms", q="群").status == 200
    assert relay.ids() == ["群"]


def test_a_relay_whose_clock_is_wrong_expires_nothing(start, monkeypatch):
    relay, real = start(), time.time
    relay.send(id="x")
    relay.upload()
    relay.listen(epoch=2)
    relay.thread.stop()
    monkeypatch.setattr(time, "time", lambda: real() + 31 * 86_400)
    ahead = start()
    assert ahead.send(id="y").status == ahead.download().status == 200
    assert ahead.listen(epoch=1).status == 409
    assert [item["id"] for item in ahead.listen(epoch=2).json["messages"]] == ["x", "y"]
