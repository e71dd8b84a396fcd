"""The files that each release wrote open whole, and go on working."""

import hashlib
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from muretai_tui import __version__, clock
from muretai_tui.chat.agents.prompts import Queue
from muretai_tui.chat.conversations import attention
from muretai_tui.chat.proposals import asking, proposals
from muretai_tui.chat.session import Chat, Profile
from muretai_tui.store.config import write_settings
from tests.shell import Shell, shell_of
from tests.store.test_formats import without_added_fields
from tests.world import accept, identity_of, key_of, messages, sync

FOLDER = Path(__file__).parent / "formats"
RELEASES = sorted(FOLDER.glob("release-*"))
ANN, BOB = identity_of("ann").did, identity_of("bob").did
ADDRESSES = """SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c
    WHERE t.type = 'table' AND c.name IN ('relay', 'url')"""

every_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
since_0_2_0 = pytest.mark.parametrize("release", RELEASES[1:], ids=lambda folder: folder.name)


@pytest.fixture
def facts(release, world, later):
    """What was known when the files were written. The clock and the relay's cards are as they were then."""
    facts = json.loads((release / "facts.json").read_text())
    later(facts["made"] + 60 - clock.now())
    for card in facts["cards"]:
        world.http.post(f"{world.url}/card", json=card).raise_for_status()
    return facts


@pytest.fixture
def ann(release, facts, world):
    """The restored profile, pointed at the test's relay."""
    profile = Profile()
    assert Shell(profile.home)("restore", release / "backup.zip") == ANN
    write_settings(profile.config_path, relay=world.url)
    with closing(sqlite3.connect(profile.database_path)) as db, db:
        for table, column in db.execute(ADDRESSES).fetchall():
            db.execute(f"UPDATE {table} SET {column} = ? WHERE {column} = ?", (world.url, facts["relay"]))
    with closing(Chat(profile)) as chat:
        yield chat


def heard_by(foreigner):
    return [body["params"]["message"]["parts"][0]["text"] for body in foreigner.take() if "params" in body]


def member_names(shell, room):
    (found,) = [each for each in shell.json("list") if each["name"] == room]
    return [member["name"] for member in found["members"]]


def test_this_release_has_its_files():
    assert FOLDER / f"release-{__version__}" in RELEASES


@every_release
def test_a_backup_holds_what_it_held(ann, facts):
    assert ann.db.faults() == []
    for command, before in facts["printed"].items():
        assert without_added_fields(shell_of(ann).json(*command.split()), before) == before


@every_release
def test_a_restored_profile_hosts_its_room_and_honours_its_invite(ann, facts, world):
    cy = world.foreigner("cy")
    cy.say(cy.claim(facts["links"]["launch"]), "Hello")
    assert sync(ann) == []
    assert member_names(shell_of(ann), "launch") == ["ann", "bob", "cy"]
    assert messages(ann, "launch")[-1].text == heard_by(world.foreigner("bob"))[-1] == "Hello"


@since_0_2_0
def test_a_restored_profile_keeps_amendments_checks_mutes_and_prompts(ann):
    lunch, retracted, log, *_ = messages(ann, "team")
    assert (lunch.body, list(lunch.reactions), retracted.retracted) == ("Lunch at noon?", ["👍"], True)
    assert (log.file.name, log.file.sha256) == ("build.log", hashlib.sha256(b"All green\n").hexdigest())
    assert (ann.config.approvers, attention.muted_in(ann, key_of(ann, "team"))) == ((BOB,), {BOB})
    assert [answer["checked"] for answer in shell_of(ann).json("proposals")[-1]["answers"]] == [True]
    with closing(Queue(ann, anyone=False)) as queue:
        assert [prompt.text for prompt in queue.waiting()] == ["@ann 明日の会議", "@ann run the tests"]


@since_0_2_0
def test_a_restored_profile_finishes_its_ask_and_its_upload(ann, world, tmp_path):
    ask = proposals.find(ann, shell_of(ann).json("proposals")[-1]["id"])
    assert sync(ann) == []
    assert asking.confirm(ann, ask.seq)
    assert sync(ann) == []
    heard = [text.partition("\n")[0] for text in heard_by(world.foreigner("bob"))]
    assert heard == ["Still in the outbox", "Confirmed: Deploy?"]
    shell_of(ann)("download", "bob", messages(ann, "bob")[-1].id, tmp_path / "saved")
    assert (tmp_path / "saved").read_text() == "All green\n"


@since_0_2_0
def test_a_revoked_invite_stays_revoked(ann, facts, world):
    cy = world.foreigner("cy")
    cy.claim(facts["links"]["team"])
    assert sync(ann) == []
    assert [body["error"]["message"] for body in cy.take()] == ["This invite was revoked. Ask for a new one."]


def imported(world, facts, file):
    server, copy = world.person("server"), world.folder / file.name
    copy.write_text(file.read_text("utf-8").replace(facts["relay"], world.url), "utf-8")
    shell_of(server)("room", "import", copy)
    return server


@every_release
def test_a_room_of_version_1_keeps_its_members_and_its_invite(release, facts, world):
    assert json.loads((release / "launch.room").read_bytes())["version"] == 1
    server, cy = imported(world, facts, release / "launch.room"), world.foreigner("cy")
    cy.say(cy.claim(facts["links"]["launch"]), "Hello")
    assert sync(server) == []
    assert heard_by(world.foreigner("bob")) == ["cy joined.", "Hello"]


@since_0_2_0
def test_a_room_of_version_2_gives_a_newcomer_its_history(release, facts, world):
    assert json.loads((release / "team.room").read_bytes())["version"] == 2
    server, cy = imported(world, facts, release / "team.room"), world.person("cy")
    accept(cy, shell_of(server)("invite", "--room", "team"))
    world.settle()

    def said(turns):
        fields = "id", "author", "current_text", "retracted", "reactions", "file"
        return [[turn[name] for name in fields] for turn in turns if turn["kind"] == "message"]

    assert said(shell_of(cy).json("log", "team")) == said(facts["printed"]["log team"])


@pytest.mark.parametrize(
    "file", sorted(FOLDER.glob("release-*/*.jsonl")), ids=lambda file: f"{file.parent.name}-{file.stem}"
)
def test_a_transcript_verifies_until_it_is_changed(file, tmp_path):
    shell, changed = Shell(tmp_path), tmp_path / "changed.jsonl"
    findings = shell("verify", file)
    decision = {"launch": "Outcome: approved", "team": "Proposal: Deploy?"}[file.stem]
    lines = f"all {len(file.read_bytes().splitlines())} lines"
    assert [words for words in (ANN, BOB, lines, decision) if words not in findings] == []
    changed.write_text(file.read_text("utf-8").replace("@ann", "@sam"), "utf-8")
    assert "does not match the text" in shell.fails("verify", changed)


@every_release
def test_a_receipt_verifies_until_it_is_changed(release, tmp_path):
    shell, file, changed = Shell(tmp_path), release / "receipt.json", tmp_path / "changed.json"
    findings = shell("verify", file)
    assert [words for words in (ANN, BOB, "One hour, paid") if words not in findings] == []
    changed.write_text(file.read_text("utf-8").replace("paid", "free"), "utf-8")
    shell.fails("verify", changed)


@every_release
def test_a_key_makes_the_same_profile(release, tmp_path):
    assert Shell(tmp_path)("init", "--name", "ann", "--key", release / "key.json") == ANN
