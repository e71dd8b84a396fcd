import sqlite3
from contextlib import closing

import pytest

from muretai_tui import clock
from muretai_tui.errors import Refused
from muretai_tui.relay.storage import mail, sqlite, sqlite_file
from muretai_tui.wire import box
from muretai_tui.wire.card import read_card
from muretai_tui.wire.deposit import read_deposit
from muretai_tui.wire.invite import read_invite
from tests.relay.client import ANN, BOB, CAT, SEALED, invite
from tests.relay.databases import FORMATS, run_sql, select


def test_every_commit_is_synced(db):
    with closing(sqlite_file.open_database(db)) as connection:
        assert connection.execute("PRAGMA journal_mode").fetchone() == ("wal",)
        assert connection.execute("PRAGMA synchronous").fetchone() == (2,)


@pytest.mark.parametrize("existing", [False, True])
def test_the_files_are_their_owners_alone(start, db, existing):
    if existing:
        db.touch(0o644)
    start().send()
    modes = {file.name: file.stat().st_mode & 0o777 for file in db.parent.glob("relay.db*")}
    assert modes == {"relay.db": 0o600, "relay.db-wal": 0o600, "relay.db-shm": 0o600}


def test_a_locked_database_is_503_and_still_delivers(relay, db):
    relay.send(id="before")
    with closing(sqlite3.connect(db)) as other:
        other.execute("BEGIN IMMEDIATE")
        for refusal in relay.send(id="during"), relay.ack([1]):
            assert (refusal.status, refusal.headers["Retry-After"]) == (503, "1")
            assert "locked" in refusal.json["error"]
        assert relay.ids() == ["before"]
    relay.send(id="after")
    assert relay.ids() == ["before", "after"]


def test_a_page_is_read_in_order_from_an_index(db):
    with closing(sqlite_file.open_database(db)) as connection:
        for query in mail._SIZES, mail._PAGE:
            [(*_, plan)] = connection.execute(f"EXPLAIN QUERY PLAN {query}", ("", 0, 0))
            assert "mail_in_order" in plan


def test_a_full_disk_is_507_and_loses_nothing(start, monkeypatch):
    def on_a_small_disk(path):
        connection = sqlite_file.open_database(path)
        connection.execute("PRAGMA max_page_count = 50")
        return connection

    monkeypatch.setattr(sqlite, "open_database", on_a_small_disk)
    relay = start()
    assert relay.send(id="a", body=bytes(80_000)).status == 200
    refusal = relay.send(id="b", body=bytes(80_000))
    assert (refusal.status, refusal.json) == (507, {"error": "The relay's disk is full."})
    assert relay.ids() == ["a"]
    relay.ack_all()
    assert relay.send(id="b", body=bytes(80_000)).status == 200


def make_newer(db):
    run_sql(db, FORMATS[-1].read_text("utf-8") + "PRAGMA user_version = 999;")


def make_torn(db):
    run_sql(db, FORMATS[-1].read_text("utf-8"))
    db.write_bytes(db.read_bytes()[:-4096] + b"\xff" * 4096)


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (make_newer, "newer"),
        (make_torn, "damaged"),
        (lambda db: db.write_text("shopping list\n" * 100), "damaged"),
        (lambda db: run_sql(db, "CREATE TABLE other (x)"), "not a relay's"),
    ],
)
def test_an_unusable_file_is_named_and_left_untouched(start, db, make, reason):
    make(db)
    before = db.read_bytes(), db.stat().st_mode
    with pytest.raises(Refused, match=reason) as refusal:
        start()
    assert str(db) in str(refusal.value)
    assert (db.read_bytes(), db.stat().st_mode) == before


def test_a_folder_is_no_database(start, tmp_path):
    with pytest.raises(Refused, match="cannot be opened"):
        start(db=tmp_path)


def test_a_migration_is_all_or_nothing(start, db, monkeypatch):
    sqlite_file.open_database(db).close()
    current, step = sqlite_file.MIGRATIONS, "CREATE TABLE added (x);"
    monkeypatch.setattr(sqlite_file, "MIGRATIONS", (*current, step, "DROP TABLE missing;"))
    with pytest.raises(Refused):
        start()
    assert select(db, "PRAGMA user_version") == [(len(current),)]
    monkeypatch.setattr(sqlite_file, "MIGRATIONS", (*current, step))
    start()
    assert select(db, "PRAGMA user_version") == [(len(current) + 1,)]


def test_each_version_has_a_fixture():
    assert [path.stem for path in FORMATS] == [f"v{n + 1}" for n in range(len(sqlite_file.MIGRATIONS))]


@pytest.mark.parametrize("dump", FORMATS, ids=lambda path: path.stem)
def test_every_released_format_opens(start, db, advance, dump):
    run_sql(db, dump.read_text("utf-8"))
    relay = start(mailbox_items=2)
    [item] = relay.mail(BOB)
    assert read_deposit(item).is_signed()
    assert box.unseal(BOB, ANN.enc_pub, item["blob"]) == b"kept"
    assert read_card(relay.get(f"/card/{ANN.did}").json).enc_pub == ANN.enc_pub
    assert [read_card(each).did for each in relay.get("/rooms", q="cafe").json["rooms"]] == [CAT.did]
    assert [relay.send().status for _ in range(2)] == [200, 507]
    assert [item["seq"] for item in relay.mail()] == [1, 3]
    assert relay.upload(id="a" * 64).status == relay.download("a" * 64).status == 200
    card = invite(BOB)
    assert relay.get("/i/" + relay.post("/i", card).json["code"]).json == card
    assert select(db, "SELECT invites, invites_bytes FROM total") == select(
        db, "SELECT count(*), sum(length(card)) FROM invite"
    )


def test_a_short_link_of_version_2_still_works(start, db, advance):
    run_sql(db, FORMATS[1].read_text("utf-8"))
    [(code,)] = select(db, "SELECT code FROM invite")
    assert read_invite(start().get(f"/i/{code}").json, clock.now()).did == ANN.did


def test_a_file_of_version_3_is_still_served(start, db, advance):
    run_sql(db, FORMATS[2].read_text("utf-8"))
    assert start().download().body == SEALED
