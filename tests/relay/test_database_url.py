"""`--db` and `MURETAI_RELAY_DB`, and that no password gets out."""

import subprocess
from pathlib import Path

import pytest

from muretai_tui.relay import server
from muretai_tui.relay.database_url import PostgresUrl, read_database
from muretai_tui.relay.settings import Settings
from muretai_tui.relay.storage import storage
from tests.postgres import GUARDED
from tests.relay.client import Client, until
from tests.relay.test_server import free_port, is_up, local_relay
from tests.shell import Shell


@pytest.fixture
def shell(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Shell(tmp_path / "home")


@pytest.fixture
def at_once(monkeypatch):
    """A relay that does start stops again."""

    async def no_wait(relay):
        relay._on_ready("its port")

    monkeypatch.setattr(server._Server, "_main", no_wait)
    monkeypatch.setattr(server.open_files, "allow", lambda wanted: None)


def test_a_file_is_still_a_file(shell):
    Path("a:b@c.db").touch()
    for name in "relay.db", "postgres.db", "postgres/relay.db", "me@home.db", r"C:\a@b\relay.db", "a:b@c.db":
        assert read_database(name) == Path(name)
    assert read_database("srv/host=a/relay.db") == Path("srv/host=a/relay.db")


def test_the_option_comes_before_the_variable(shell, monkeypatch):
    chosen = []
    monkeypatch.setattr(server, "serve", lambda settings, _: chosen.append(settings.db))
    for variable, options in ("postgres://a/b", ()), ("postgres://a/b", ("--db", "x.db")), ("", ()):
        monkeypatch.setenv("MURETAI_RELAY_DB", variable)
        shell("relay", *options)
    assert chosen == [PostgresUrl("postgresql://a/b"), Path("x.db"), shell.home / "relay-8765.db"]


def test_the_password_is_in_no_repr_and_not_in_the_help(shell, monkeypatch):
    url = "postgresql://ann:hunter2@host/relay"
    monkeypatch.setenv("MURETAI_RELAY_DB", url)
    assert "hunter2" not in f"{Settings(db=read_database(url))} {read_database(url)}" + shell(
        "relay", "--help"
    )


def test_a_mistyped_url_is_not_quoted_and_makes_no_file(shell, tmp_path, at_once):
    schemes = ["postgresq://", "postgresql:/", "postgresql//", "postgresql+asyncpg://", "'postgresql://", ""]
    urls = [f"{scheme}ann:hunter2@127.0.0.1/relay" for scheme in schemes]
    urls += [f"postgresql://ann:a{sign}hunter2@127.0.0.1/relay" for sign in "@/?#["]
    urls += ["postgresql://ann:hunter2/relay", "postgresql://127.0.0.1/relay?password=a&hunter2"]
    urls += ["host=127.0.0.1 password=hunter2", "postgre://127.0.0.1/relay?pasword=hunter2"]
    urls += ["host=127.0.0.1 dbname=relay", "'dbname = relay'", " "]
    for url in urls:
        said = shell.fails("relay", "--port", 0, "--db", url)
        assert ("malformed" in said, "hunter2" in said, said.count("\n")) == (True, False, 1), url
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("option", [(), ("--origin",), ("--port",), ("--import",)])
def test_a_misplaced_url_is_not_quoted(shell, option):
    assert "hunter2" not in shell.fails("relay", *option, "postgresql://ann:hunter2@host/relay", code=2)


def test_no_line_of_a_relay_holds_the_password(shell, cluster, fence, at_once):
    cluster.run(f"CREATE USER {GUARDED} SUPERUSER PASSWORD 'hunter2@/'")
    fence.allow(closed := free_port())
    right = f"{GUARDED}:hunter2%40%2F"
    outcomes = {
        cluster.url(user=right): (0, "with its mail in PostgreSQL"),
        cluster.url("postgres?password=hunter2@/", GUARDED): (0, "with its mail in PostgreSQL"),
        cluster.url(user=right, port=closed): (0, "Connection refused"),
        cluster.url(user=f"{GUARDED}:hunter2"): (1, "user and password"),
        cluster.url(user=f"{GUARDED};hunter2"): (1, "user and password"),
        cluster.url("postgres&hunter2"): (1, "no database"),
        cluster.url("postgres?hunter2=x"): (1, "parameter"),
    }
    for url, (code, words) in outcomes.items():
        said = shell.run("relay", "--port", 0, "--db", url, code=code).output
        assert (words in said, "hunter2" in said) == (True, False), said


def test_a_missing_certificate_is_named_as_the_reason(shell, fence, tmp_path, monkeypatch, at_once):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("PGSSLROOTCERT", raising=False)
    fence.allow(closed := free_port())
    url = f"postgresql://ann:hunter2@127.0.0.1:{closed}/relay?sslmode=verify-full"
    assert "sslrootcert=FILE" in shell.fails("relay", "--port", 0, "--db", url)
    assert "certificate" in shell.run("relay", "--port", 0, "--db", f"{url}&sslrootcert=absent").output


def test_without_the_extra_one_line_says_how_to_install_it(shell, monkeypatch):
    monkeypatch.setattr(storage, "find_spec", lambda name: None)
    for options in (), ("--import", "old.db"):
        [line] = shell.fails("relay", "--db", "postgresql://127.0.0.1/relay", *options).splitlines()
        assert "pip install '.[postgres]'" in line


def test_the_local_relay_ignores_the_variable(db, monkeypatch):
    monkeypatch.setenv("MURETAI_RELAY_DB", "postgresql://127.0.0.1:1/relay")
    relay = Client(f"http://127.0.0.1:{(port := free_port())}")
    with subprocess.Popen(local_relay(port, db)) as child:
        try:
            until(lambda: is_up(relay))
            assert (relay.send().status, db.exists()) == (200, True)
        finally:
            child.kill()
