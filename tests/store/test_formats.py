"""A profile of every released format opens whole, and goes on working."""

import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from muretai_tui.chat import waiting
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.conversations.commands import being_removed
from muretai_tui.chat.deals import deals
from muretai_tui.chat.proposals import answers, proposals
from muretai_tui.chat.rooms import rooms
from muretai_tui.chat.session import Chat, Profile
from muretai_tui.chat.turns import history, search, unsent
from muretai_tui.errors import Refused
from muretai_tui.store import database, outbox, schema, turns, unreadable
from muretai_tui.store.database import load
from muretai_tui.wire.binding import digest
from muretai_tui.wire.deal import check_terms, read_offer, read_receipt
from muretai_tui.wire.signed import verify
from tests.shell import shell_of
from tests.store.formats.make import RELAY
from tests.world import identity_of, key_of, messages, sync

FORMATS = sorted((Path(__file__).parent / "formats").glob("v*"))


def unpack(folder, world, then=""):
    """The stored profile, not yet opened. `then` is SQL in that version's terms."""

    def text(name):
        return (folder / name).read_text("utf-8").replace(RELAY, world.url)

    profile = Profile()
    profile.make_folders()
    profile.key_path.write_text(text("key.json"))
    profile.config_path.write_text(text("config.toml"))
    with closing(sqlite3.connect(profile.database_path)) as connection:
        connection.executescript(f"PRAGMA journal_mode = WAL; {text('history.sql')} {then}")
    return profile


@pytest.fixture(params=FORMATS, ids=lambda folder: folder.name)
def folder(request):
    return request.param


@pytest.fixture
def ann(folder, world):
    with closing(Chat(unpack(folder, world))) as chat:
        yield chat


def test_each_version_has_a_fixture():
    assert {folder.name for folder in FORMATS} == {f"v{n + 1}" for n in range(len(schema.MIGRATIONS))}


def test_it_ends_up_with_the_schema_of_a_new_profile(world, ann):
    """If this fails, a released entry of MIGRATIONS was edited, where one should have been added."""
    query = "SELECT name, sql FROM sqlite_master ORDER BY name"
    assert ann.db.tuples(query) == world.person("new").db.tuples(query)


def test_everything_in_it_is_still_there(ann):
    assert (ann.me, ann.config.name, ann.db.faults()) == (identity_of("ann").did, "ann", [])
    room = conversations.find(ann, "launch")
    assert (room.hosting, room.role, room.topic, room.member_count) == (True, "owner", "Ship it", 2)
    assert (room.unread, room.mentions, conversations.draft(ann, key_of(ann, "Robert"))) == (2, 1, "A draft")
    proposed, reply, _, unsent = messages(ann, "launch")
    assert (reply.author_name, reply.parent.seq, unsent.delivery) == ("Robert", proposed.seq, "queued")
    assert search.find(ann, search.Query(words=["会議"])) == [reply]
    assert verify(load(turns.signatures(ann.db, reply.seq)[0])).text == reply.text
    proposal = proposals.find(ann, proposed.id)
    assert (proposal.state, proposal.choice.id, proposal.binding) == ("agreed", "15:00", "signed")
    receipt = deals.export(ann, proposal.deal.terms_hash, reveal=True)
    check_terms(read_receipt(receipt, co_signed=True), "One hour, paid", receipt["salt"])
    kinds = [type(decision.subject).__name__ for decision in waiting.decisions(ann)]
    assert (kinds, unreadable.count(ann.db)) == (["Proposal", "JoinRequest", "Conversation"], 1)


def test_its_outbox_leaves_and_its_room_is_hosted(world, ann):
    (request,) = rooms.join_requests(ann)
    rooms.admit(ann, request.conversation, request.did)
    answers.answer(ann, proposals.listing(ann)[0].next)
    assert sync(ann) == []
    heard = [body["params"]["message"]["parts"][0]["text"] for body in world.foreigner("bob").take()]
    assert [text.partition("\n")[0] for text in heard] == [
        "Still in the outbox",
        "cy joined.",
        "Confirmed: Slot",
    ]


def without_added_fields(now, before):
    if isinstance(before, list):
        return [without_added_fields(new, old) for new, old in zip(now, before, strict=True)]
    if isinstance(before, dict):
        return {name: without_added_fields(now[name], old) for name, old in before.items()}
    return now


def test_scripts_read_what_they_read_before(folder, ann):
    for command, before in json.loads((folder / "printed.json").read_text()).items():
        now = shell_of(ann).json(*command.split())
        assert without_added_fields(now, before) == before


def test_only_others_messages_count_as_unread(ann):
    room = conversations.find(ann, "launch")
    assert [turn.news for turn in history.whole(ann, room.key)] == [False] * 4 + [True, True, False]
    conversations.mark_read(ann, room.key, history.first_unread(ann, room).place)
    assert conversations.get(ann, room.key).unread == 1


def test_version_1s_failed_offer_is_sent_again_whole(world):
    unsent_offer = """UPDATE turns SET delivery = 'failed' WHERE seq = 8; DELETE FROM turns WHERE seq = 10;
        UPDATE deals SET receipt = json_set(receipt, '$.sigB', NULL);"""
    with closing(Chat(unpack(FORMATS[0], world, unsent_offer))) as ann:
        unsent.retry(ann, 8)
        assert sync(ann) == []
    bob = world.foreigner("bob")
    metadata = [body["params"]["message"]["metadata"] for body in bob.take()]
    (offer,) = [each["deal"] for each in metadata if "deal" in each]
    assert (read_offer(offer, ann.me, bob.me), offer["terms"]) == (offer["receipt"], "One hour, paid")


def test_version_1s_turn_with_a_step_and_a_deal_keeps_both(world):
    both = "UPDATE turns SET coordination = (SELECT coordination FROM turns WHERE seq = 3) WHERE seq = 10;"
    with closing(Chat(unpack(FORMATS[0], world, both))) as ann:
        turn = history.turn(ann, 10)
        assert (deals.in_turn(ann, turn).status, turn.content.rest.block.goal) == ("signed", "Slot")


def test_version_1s_missed_copy_and_open_command_are_still_known(world):
    missed = "Not delivered to eve: no card"
    waiting = f"""UPDATE turns SET note = '{missed}' WHERE seq = 11;
        INSERT INTO asks VALUES ('id', 2, '/kick did:key:x', 0);"""
    with closing(Chat(unpack(FORMATS[0], world, waiting))) as ann:
        assert sync(ann) == []
        assert (history.turn(ann, 11).note, being_removed(ann, 2)) == (missed, {"did:key:x"})


def test_no_upgrade_happens_under_a_running_older_version(world, monkeypatch):
    monkeypatch.setattr(database, "_UPGRADE_PATIENCE_MILLISECONDS", 50)
    profile = unpack(FORMATS[0], world)
    with closing(sqlite3.connect(profile.database_path)) as older:
        older.execute("SELECT count(*) FROM turns").fetchall()
        with pytest.raises(Refused, match="an older muretai-tui"):
            Chat(profile)
        assert older.execute("SELECT count(*) FROM asks").fetchone() == (0,)
    Chat(profile).close()


def test_several_processes_may_find_an_old_profile_at_once(world):
    profile = unpack(FORMATS[0], world)

    def count(_):
        with closing(Chat(profile)) as chat:
            return len(conversations.listing(chat))

    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(count, range(6))) == [3] * 6


def test_a_second_process_waits_out_an_upgrade_however_long(world, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.01)
    profile, migrate = unpack(FORMATS[0], world), database.Database._migrate
    with ThreadPoolExecutor(1) as pool:
        second = []

        def slowly(db, version):
            second.append(pool.submit(lambda: Chat(profile).close()))
            wait(second, 0.3)
            migrate(db, version)

        monkeypatch.setattr(database.Database, "_migrate", slowly)
        Chat(profile).close()
        assert [each.exception(30) for each in second] == [None]


def test_an_upgrade_finds_the_agents_and_since_when_each_room_was_joined(world):
    by_machines = "UPDATE turns SET auto = 1 WHERE text LIKE '@ann%' OR text LIKE 'A stranger%';"
    with closing(Chat(unpack(FORMATS[0], world, then=by_machines))) as ann:
        assert [each.id for each in conversations.listing(ann) if each.agent] == [identity_of("sam").did]
        room = key_of(ann, "launch")
        assert ann.row(room).joined == next(history.whole(ann, room)).arrived


def test_a_turn_from_before_the_upgrade_can_be_amended(world, folder):
    with_a_nul = "UPDATE turns SET text = 'a' || char(0) || 'é' WHERE text = 'A stranger writes';"
    with closing(Chat(unpack(folder, world, with_a_nul if folder.name < "v7" else ""))) as ann:
        sam = world.foreigner("sam")
        (turn,) = messages(ann, sam.me)
        sam.say(ann, f"Edited\n[edit:{digest(sam.me, turn.id, turn.text)}]")
        sync(ann)
        assert [each.body for each in messages(ann, sam.me)] == ["Edited"]


def test_turns_from_before_the_upgrade_are_found_by_every_filter(ann):
    room = key_of(ann, "launch")
    turns = list(history.whole(ann, room))
    by_bob = [turn for turn in turns if turn.author == identity_of("bob").did]
    days = {date.fromtimestamp(turn.timestamp) for turn in by_bob}

    def found(**filters):
        return search.find(ann, search.Query(keys=[room], **filters))[::-1]

    assert found() == turns
    assert found(authors={by_bob[0].author: "bob"}, on=days.pop()) == by_bob
    assert found(decisions=True) == [turn for turn in turns if turn.proposal] != []


@pytest.mark.parametrize("is_upgraded", [True, False])
def test_a_database_shrinks_again(world, is_upgraded):
    profile = unpack(FORMATS[0], world) if is_upgraded else world.person("ann").profile

    def size():
        return sum(path.stat().st_size for path in profile.folder.glob(f"{profile.database_path.name}*"))

    with closing(Chat(profile)) as ann:
        with ann.db.transaction():
            outbox.add(ann.db, ann.me, [outbox.Outgoing("peer", b"x" * 100_000)] * 200, 0)
        assert size() > 40e6
        outbox.remove_lane(ann.db, ann.me, "peer")
        outbox.add(ann.db, ann.me, [outbox.Outgoing("peer", b"The next write cuts the log short.")], 0)
        assert size() < 10e6


def test_a_command_does_not_write_the_database_anew_in_memory(world, monkeypatch):
    run, places = database.Database.run, []

    def note_the_place(db, sql, *values):
        if sql == "VACUUM":
            places.append(db.value("PRAGMA temp_store"))
        return run(db, sql, *values)

    monkeypatch.setattr(database.Database, "run", note_the_place)
    Chat(unpack(FORMATS[0], world), or_read_only=True).close()
    assert places == [1]  # In a file.


def test_a_database_with_no_room_for_a_copy_is_upgraded_all_the_same(world, monkeypatch):
    run, logged = database.Database.run, []

    def full_for_a_copy(db, sql, *values):
        if sql == "VACUUM":
            db._connection.executescript("BEGIN; CREATE TABLE half AS SELECT zeroblob(4000000); ROLLBACK")
            raise database._Unwritable("The disk is full.")
        if sql == "BEGIN IMMEDIATE":
            logged.append(Path(f"{db.path}-wal").stat().st_size)
        return run(db, sql, *values)

    monkeypatch.setattr(database.Database, "run", full_for_a_copy)
    with closing(Chat(unpack(FORMATS[0], world))) as ann:
        assert len(conversations.listing(ann)) == 3
    assert logged[0] == 0  # The half-written copy has given its room back.
