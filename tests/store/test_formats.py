"""A profile of every released format opens whole, and goes on working."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from muretai_tui.chat import waiting
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.deals import deals
from muretai_tui.chat.proposals import answers, proposals
from muretai_tui.chat.rooms import rooms
from muretai_tui.chat.session import Chat, Profile
from muretai_tui.chat.turns import history
from muretai_tui.store import schema, turns, unreadable
from muretai_tui.store.database import load
from muretai_tui.wire.deal import check_terms, read_receipt
from muretai_tui.wire.signed import verify
from tests.store.formats.make import RELAY
from tests.world import identity_of, key_of, messages, sync

FORMATS = sorted((Path(__file__).parent / "formats").glob("v*"))


@pytest.fixture(params=FORMATS, ids=lambda folder: folder.name)
def ann(request, world):
    def text(name):
        return (request.param / name).read_text("utf-8").replace(RELAY, world.url)

    profile = Profile()
    profile.make_folders()
    profile.key_path.write_text(text("key.json"))
    profile.config_path.write_text(text("config.toml"))
    with closing(sqlite3.connect(profile.database_path)) as connection:
        connection.executescript(text("history.sql"))
    with closing(Chat(profile)) as chat:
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
    assert history.search(ann, "会議") == [reply]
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
