"""A profile's files: config as typed, and keys and databases that are damaged or newer."""

import json
import sqlite3
from contextlib import closing

import pytest

from muretai_tui.chat.profile import settings
from muretai_tui.chat.session import Chat, Profile, create_profile
from muretai_tui.errors import Refused
from muretai_tui.store import schema
from muretai_tui.store.config import read_config
from muretai_tui.store.database import Database
from muretai_tui.store.files import write_private
from tests.world import identity_of


@pytest.fixture
def profile():
    made = Profile()
    create_profile(made, "ann")
    return made


def run_sql(profile, sql):
    with closing(sqlite3.connect(profile.database_path)) as connection:
        return connection.execute(sql).fetchall()


@pytest.mark.parametrize(
    "data",
    [
        b'name = "ann"\r\nrelay = "https://relay.test"\r\n',
        b'\xef\xbb\xbfname = "ann"\nrelay = "https://relay.test/"',
        b'name = " ann "\nrelay = "Relay.test"',
    ],
    ids=["CRLF", "BOM and slash", "no scheme"],
)
def test_a_config_as_typed_works_and_keeps_its_comments(profile, data):
    profile.config_path.write_bytes(data + b"\n# mine\n")
    with closing(Chat(profile)) as chat:
        assert (chat.config.name, chat.config.relay) == ("ann", "https://relay.test")
        settings.set_value(chat, "name", "Ann B")
        assert (chat.config.name, chat.config.relay) == ("Ann B", "https://relay.test")
    assert "# mine" in profile.config_path.read_text()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"bel = true", "no such setting"),
        (b'bell = "yes"', "Expected `bool`"),
        (b'relay = "10.0.0.5:8765"', "has no scheme"),
        (b"relay = relay.test\n", "Invalid value"),
        (b'theme = "\xe9"', "not UTF-8"),
    ],
)
def test_a_bad_config_names_its_file_line_and_cause(profile, line, cause):
    profile.config_path.write_bytes(b'name = "ann"\r\n\r\n' + line)
    with pytest.raises(Refused, match=cause) as refusal:
        read_config(profile.config_path)
    assert str(profile.config_path) in str(refusal.value)
    assert "line 3" in str(refusal.value)


def test_key_and_history_are_their_owners_alone(profile):
    with closing(Chat(profile)) as chat:
        settings.set_value(chat, "relay", "relay.test")
        assert {path.stat().st_mode & 0o077 for path in (profile.folder, *profile.folder.iterdir())} == {0}
        assert chat.db.value("PRAGMA synchronous") == 2
        assert chat.db.value("PRAGMA fullfsync") == 1


def test_a_key_file_is_imported_only_if_its_did_matches(tmp_path):
    identity, path = identity_of("ann"), tmp_path / "key.json"
    path.write_text(json.dumps({"seed": identity.seed.hex(), "did": identity_of("bob").did}))
    with pytest.raises(Refused, match='its "did"'):
        create_profile(Profile(), "ann", key_file=path)
    assert not Profile().exists()
    path.write_text(json.dumps({"seed": identity.seed.hex(), "name": "ignored"}))
    assert create_profile(Profile(), "ann", key_file=path) == identity.did


@pytest.mark.parametrize("file", ["key_path", "database_path"])
@pytest.mark.parametrize("damage", ["empty", "noise", "cut short", "gone"])
def test_a_damaged_file_is_named_and_never_replaced(profile, file, damage):
    path = getattr(profile, file)
    data = {"empty": b"", "noise": b"\xa5" * 5000, "cut short": path.read_bytes()[:110], "gone": None}[damage]
    path.unlink() if data is None else path.write_bytes(data)
    with pytest.raises(Refused, match=path.name):
        Chat(profile)
    with pytest.raises(Refused):
        create_profile(profile, "ann")
    assert (path.read_bytes() if path.exists() else None) == data


def test_a_newer_database_is_refused_untouched(profile):
    run_sql(profile, f"PRAGMA user_version = {len(schema.MIGRATIONS) + 1}")
    before = profile.database_path.read_bytes()
    with pytest.raises(Refused, match="newer muretai-tui"):
        Chat(profile)
    assert profile.database_path.read_bytes() == before


def test_a_migration_is_all_or_nothing(profile, monkeypatch):
    current, step = schema.MIGRATIONS, "CREATE TABLE added (x);\n"
    monkeypatch.setattr(schema, "MIGRATIONS", [*current, step + "CREATE TABLE turns (x);\n"])
    with pytest.raises(Refused, match=r"cannot be upgraded.*already exists"):
        Database(profile.database_path)
    assert run_sql(profile, "PRAGMA user_version") == [(len(current),)]
    monkeypatch.setattr(schema, "MIGRATIONS", [*current, step])
    Database(profile.database_path).close()
    assert run_sql(profile, "SELECT count(*) FROM added") == [(0,)]


def test_a_file_is_written_once_where_there_are_no_hard_links(tmp_path, monkeypatch):
    def as_on_fat(*_):
        raise PermissionError(1, "Operation not permitted")

    monkeypatch.setattr("os.link", as_on_fat)
    write_private(tmp_path / "backup", b"first")
    with pytest.raises(Refused, match="never overwritten"):
        write_private(tmp_path / "backup", b"second")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"first"]
