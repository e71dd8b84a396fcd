"""A PostgreSQL database of every released format opens whole, and goes on working."""

from pathlib import Path

import pytest

from muretai_tui import clock
from muretai_tui.relay.storage.postgres_schema import MIGRATIONS
from muretai_tui.wire import box
from muretai_tui.wire.card import read_card
from muretai_tui.wire.deposit import read_deposit
from muretai_tui.wire.invite import read_invite
from tests.relay.client import ANN, BOB, CAT, SEALED, invite
from tests.relay.databases import on_postgres, run_sql, select

DUMPS = sorted((Path(__file__).parent / "formats" / "postgres").glob("v*.sql"))
SCHEMA = """
    SELECT concat_ws(' ', relname, relpersistence, attname, format_type(atttypid, atttypmod), attnotnull,
            attidentity, attstorage, attcollation)
        FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
        WHERE relnamespace = 'public'::regnamespace AND relkind = 'r' AND attnum > 0 AND NOT attisdropped
    UNION SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'
    UNION SELECT conname || pg_get_constraintdef(oid) FROM pg_constraint
        WHERE connamespace = 'public'::regnamespace
    UNION SELECT pg_get_triggerdef(oid) FROM pg_trigger WHERE NOT tgisinternal
    UNION SELECT pg_get_functiondef(oid) FROM pg_proc WHERE pronamespace = 'public'::regnamespace
"""


@pytest.fixture(params=DUMPS, ids=lambda path: path.stem)
def relay(request, start, db, advance):
    run_sql(db, request.param.read_text("utf-8"))
    return start(mailbox_items=2)


def test_each_version_has_a_fixture():
    assert {path.stem for path in DUMPS} == {f"v{n + 1}" for n in range(len(MIGRATIONS))}


@on_postgres
def test_it_ends_up_with_the_schema_of_a_new_database(relay, start, db):
    """If this fails, a released entry of MIGRATIONS was edited, where one should have been added."""
    upgraded = set(select(db, SCHEMA))
    relay.thread.stop()
    db.cluster.empty()
    start()
    assert upgraded == set(select(db, SCHEMA))


@on_postgres
def test_everything_in_it_is_still_served(relay, db):
    assert relay.listen(epoch=1).status == 409
    [item] = relay.listen(epoch=2).json["messages"]
    assert read_deposit(item).is_signed()
    assert box.unseal(BOB, ANN.enc_pub, item["blob"]) == b"kept"
    assert read_card(relay.get(f"/card/{ANN.did}").json).enc_pub == ANN.enc_pub
    assert [read_card(each).did for each in relay.get("/rooms", q="café").json["rooms"]] == [CAT.did]
    [(code,)] = select(db, "SELECT code FROM invite")
    assert read_invite(relay.get(f"/i/{code}").json, clock.now()).did == ANN.did
    assert relay.download().body == SEALED


@on_postgres
def test_it_goes_on_numbering_and_counting(relay, db):
    assert [relay.send().status for _ in range(2)] == [200, 507]
    assert [item["seq"] for item in relay.listen(epoch=2).json["messages"]] == [1, 3]
    assert relay.ack([1]).json == {"acked": 1}
    assert relay.upload(id="a" * 64).status == relay.download("a" * 64).status == 200
    assert relay.post("/i", invite(BOB)).status == 200
    counted = "SELECT (SELECT sum(bytes) FROM mail), count(*), sum(length(card)) FROM invite"
    assert select(db, "SELECT mail_bytes, invites, invites_bytes FROM total") == select(db, counted)
