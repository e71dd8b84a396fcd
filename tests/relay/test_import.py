"""`relay --import`: from an SQLite relay's file into PostgreSQL."""

import gc
import os
import subprocess

import pytest

from muretai_tui.relay.storage.errors import Unavailable
from muretai_tui.relay.storage.postgres_session import Session
from muretai_tui.relay.storage.sqlite_source import Source
from muretai_tui.wire.card import make_card
from tests.relay.client import ANN, CAT, SEALED, Client, invite, until
from tests.relay.databases import FORMATS, on_postgres, run_sql, select
from tests.relay.test_server import free_port, is_up, local_relay
from tests.shell import Shell

pytestmark = on_postgres


@pytest.fixture
def old(tmp_path):
    (tmp_path / "old ?#").mkdir()
    return tmp_path / "old ?#" / "relay.db"


@pytest.fixture
def run_import(db, old, tmp_path):
    shell = Shell(tmp_path / "home")
    return lambda code=0: shell.run("relay", "--db", db.secret, "--import", old, code=code).stderr


def contents(old):
    """But for the index of the write-ahead log, which any reader rebuilds."""
    return {file.name: file.read_bytes() for file in old.parent.iterdir() if not file.name.endswith("-shm")}


@pytest.mark.parametrize("dump", FORMATS, ids=lambda path: path.stem)
def test_every_released_format_is_served_as_before(start, db, old, run_import, advance, dump):
    run_sql(old, dump.read_text("utf-8"))
    before = contents(old)
    assert "Messages: 1. Cards: 2." in run_import()
    assert contents(old) == before
    relays = start(), start(db=old)
    paths = [
        f"/card/{ANN.did}",
        "/rooms",
        *(f"/i/{code}" for (code,) in select(old, "SELECT code FROM invite")),
    ]
    served = [(each.mail(), each.download().body, [each.get(path).body for path in paths]) for each in relays]
    assert served[0] == served[1]
    for table in "total", "mailbox":
        assert select(db, f"SELECT * FROM {table}") == select(old, f"SELECT * FROM {table}")
    assert relays[0].upload(id="a" * 64).status == 200


def test_a_seq_of_the_old_relay_acknowledges_no_other_mail(start, old, run_import):
    before = start(db=old)
    for id in "taken", "waiting\0", "taken too":
        before.send(id=id)
    before.ack([1, 3])
    before.thread.stop()
    after = start()
    poll = after.park()
    run_import()
    assert b"waiting" in poll.getresponse().read()
    poll.close()
    before.thread.start()
    before.send(id="by mistake")
    after.send(id="waiting\0")
    after.send(id="new")
    assert after.ack([1, 2, 3, 4]).json == {"acked": 1}
    assert after.ids() == ["new"]


def test_a_running_relay_is_refused_and_a_killed_one_loses_nothing(start, old, run_import):
    relay = Client(f"http://127.0.0.1:{(port := free_port())}")
    with subprocess.Popen(local_relay(port, old)) as child:
        try:
            until(lambda: is_up(relay))
            assert relay.send(id="x").status == relay.upload().status == 200
            assert "is in use" in run_import(1)
        finally:
            child.kill()
    before = contents(old)
    run_import()
    assert contents(old) == before
    after = start()
    assert (after.ids(), after.download().body) == (["x"], SEALED)


def test_a_file_that_changes_meanwhile_leaves_nothing_and_can_be_imported_again(
    db, old, run_import, monkeypatch
):
    run_sql(old, FORMATS[-1].read_text("utf-8"))
    with monkeypatch.context() as meanwhile:
        meanwhile.setattr(Source, "last_seq", lambda *_: os.utime(old, (0, 0)) or 0)
        assert "changed while it was read" in run_import(1)
    assert select(db, "SELECT * FROM total") == [(0, 0, 0, 0, 0)]
    run_import()


@pytest.mark.filterwarnings("error::pytest.PytestUnraisableExceptionWarning")
def test_a_failure_in_the_middle_of_a_table_is_one_line(old, run_import, monkeypatch):
    async def fail(session, table, columns, rows):
        next(rows)
        raise Unavailable("the connection was lost")

    run_sql(old, FORMATS[-1].read_text("utf-8"))
    monkeypatch.setattr(Session, "copy", fail)
    assert "did not finish" in run_import(1)
    gc.collect()


@pytest.mark.parametrize("use", ["import", "mail", "card", "invite", "file"])
def test_a_database_that_has_been_used_is_refused(start, db, old, run_import, use):
    start(db=old).thread.stop()
    relay = start()
    {
        "import": run_import,
        "mail": lambda: relay.send() and relay.ack_all(),
        "card": lambda: relay.post("/card", make_card(CAT, "", relay.url, 1)),
        "invite": lambda: relay.post("/i", invite()),
        "file": relay.upload,
    }[use]()
    assert "has been used" in run_import(1)


def test_only_a_relays_file_is_imported_and_only_into_postgresql(db, old, run_import, tmp_path):
    assert "cannot be read" in run_import(1)
    old.touch()
    assert "not a relay's" in run_import(1)
    run_sql(old, FORMATS[-1].read_text("utf-8") + "PRAGMA user_version = 999;")
    assert "newer" in run_import(1)
    old.write_text("shopping list\n" * 100)
    assert "cannot be read" in run_import(1)
    assert select(db, "SELECT * FROM pg_tables WHERE schemaname = 'public'") == []
    assert "needs --db" in Shell(tmp_path / "home").fails("relay", "--import", old)
