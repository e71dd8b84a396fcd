"""Edits, retractions and reactions, as the user makes them and as others see them."""

import sqlite3
from contextlib import closing

import pytest

from muretai_tui.chat.agents.prompts import Queue
from muretai_tui.chat.conversations import attention, conversations
from muretai_tui.chat.deals import deals
from muretai_tui.chat.model import Draft
from muretai_tui.chat.proposals import offers, proposals
from muretai_tui.chat.rooms import rooms
from muretai_tui.chat.turns import amending, drafts, history, search, threads, unsent, writing
from muretai_tui.chat.turns.tree import Tree
from muretai_tui.errors import Refused
from muretai_tui.wire.roomtype import NAMED_TYPES
from tests.chat.files.sharing import attach, set_quota
from tests.security.evidence import holds
from tests.world import accept, alerts, key_of, messages, sync, texts, with_client

ZEROS = "0" * 32


@pytest.fixture
def ann(world):
    return world.person("ann")


@pytest.fixture
def bob(world):
    return world.person("bob")


@pytest.fixture(params=["direct", "default", "secret", "group"])
def place(request, world, ann, bob):
    """What each of the two calls a conversation of theirs, of each kind."""
    if request.param in ("direct", "group"):
        world.befriend(ann, bob)
    if request.param == "direct":
        return {ann: bob.me, bob: ann.me}
    if request.param == "group":
        writing.send(ann, rooms.create_group(ann, "team", [bob.me]), "Hello")
        world.settle()
        writing.send(bob, key_of(bob, "team"), "Hello")
        world.settle()
    else:
        world.room("team", ann, bob, room_type=NAMED_TYPES[request.param])
    return {ann: "team", bob: "team"}


@pytest.fixture
def team(world, ann, bob):
    cy = world.person("cy")
    world.room("team", cy, ann, bob)
    return cy


def say(who, text, target="team", reply_to=None):
    return writing.send(who, key_of(who, target), text, reply_to)


def last(who, target="team"):
    return messages(who, target)[-1]


def found(who, words):
    return [turn.id for turn in search.find(who, search.Query(words=search.words_of(words)))]


def test_each_kind_of_conversation_carries_all_three(world, ann, bob, place):
    kept, gone = say(ann, "Lunch at nooon", place[ann]), say(ann, "hunter2", place[ann])
    world.settle()
    conversations.mark_all_read(ann)
    conversations.mark_all_read(bob)
    before = len(messages(bob, place[bob]))
    amending.edit(ann, kept.seq, "Lunch at twelve")
    amending.edit(ann, gone.seq, "hunter3")
    amending.react(bob, messages(bob, place[bob])[-2].seq, ":+1:")
    world.settle()
    amending.retract(ann, gone.seq)
    world.settle()
    for who in (ann, bob):
        *_, edited, retracted = seen = messages(who, place[who])
        assert (edited.text, edited.body, edited.edited) == ("Lunch at nooon", "Lunch at twelve", True)
        assert (edited.reactions, edited.replies) == ({"👍": {bob.me: "bob"}}, 0)
        assert (retracted.id, retracted.text, retracted.retracted, retracted.edited) == (
            gone.id,
            "",
            True,
            False,
        )
        assert (found(who, "twelve"), found(who, "nooon"), found(who, "hunter")) == ([kept.id], [], [])
        assert (len(seen), conversations.find(who, place[who]).unread) == (before, 0)
        assert not holds(who, "hunter")


def test_the_last_of_several_in_one_second_stands(world, ann, bob, team):
    turn = say(ann, "0")
    for number in range(1, 9):
        amending.edit(ann, turn.seq, str(number))
        amending.react(ann, turn.seq, "🎉", remove=number % 2 == 1)
        assert (last(ann).body, bool(last(ann).reactions)) == (str(number), number % 2 == 0)
    world.settle()
    assert (last(bob).body, list(last(bob).reactions)) == ("8", ["🎉"])


def test_a_retraction_empties_the_outboxes_and_leaves_a_line_in_the_turns_place(world, ann, bob, team):
    at_the_host = say(ann, "hunter1", reply_to="earlier")
    amending.edit(ann, at_the_host.seq, "hunter2")
    sync(ann)
    at_home = say(ann, "hunter3", reply_to=at_the_host.id)
    amending.edit(ann, at_home.seq, "hunter4")
    later = say(ann, "Later")
    amending.retract(ann, at_the_host.seq)
    with_client(ann, lambda client: _write(client, amending.retract, at_home.seq))
    assert not holds(ann, "hunter")
    sync(ann)
    with closing(sqlite3.connect(bob.profile.database_path, isolation_level=None)) as spy:
        spy.executescript(
            """CREATE TABLE ever (text);
            CREATE TRIGGER spy AFTER INSERT ON turns BEGIN INSERT INTO ever VALUES (new.text); END"""
        )
        world.settle()
        assert "hunter" not in str(spy.execute("SELECT text FROM ever").fetchall())
    for who in (ann, bob, team):
        seen = [(turn.id, turn.retracted, turn.reply_to) for turn in messages(who, "team")]
        assert seen == [
            (at_the_host.id, True, "earlier"),
            (at_home.id, True, at_the_host.id),
            (later.id, False, None),
        ]
        assert not holds(who, "hunter")


async def _write(client, change, *arguments):
    return client.write(change, *arguments)


def test_a_host_that_is_no_member_erases_its_log_too(world, ann):
    server = world.person("server")
    key = rooms.create(server, "team", NAMED_TYPES["default"], owner=ann.me, share_history=True)
    accept(ann, rooms.own_invite(server, key))
    world.settle()
    turn = say(ann, "hunter2")
    world.settle()
    assert holds(server, "hunter2")
    amending.retract(ann, turn.seq)
    world.settle()
    assert not holds(server, "hunter2")


def test_for_older_clients_all_lists_every_member_but_the_agents(world, ann):
    host = world.foreign_host("team", ann)
    bob, bot = host.member("bob"), host.member("bot")
    host.emit(ann, bot, "Ready", auto=True)
    sync(ann), host.take()
    say(ann, "@all lunch")
    sync(ann)
    (post,) = host.take()
    assert post["params"]["message"]["metadata"]["group"]["mentions"] == [bob.me]


def test_a_reader_in_the_way_only_delays_the_erasing(world, ann, bob, team):
    turn = say(ann, "hunter2")
    world.settle()
    amending.retract(ann, turn.seq)
    with closing(sqlite3.connect(bob.profile.database_path, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT count(*) FROM turns")
        for who in (ann, team, bob):
            sync(who)
        assert last(bob).retracted
        assert holds(bob, "hunter2")
    sync(bob)
    assert not holds(bob, "hunter2")


def test_only_an_edit_that_adds_a_mention_rings_and_only_once(world, ann, bob, team):
    turn = say(ann, "Anyone?")
    world.settle()
    amending.react(ann, turn.seq, "👀")
    amending.edit(ann, turn.seq, "Anyone at all?")
    world.settle()
    assert alerts(bob) == []
    amending.edit(ann, turn.seq, "@bob?")
    amending.edit(ann, turn.seq, "@bob, please?")
    world.settle()
    ((alert),) = alerts(bob)
    room = conversations.find(bob, "team")
    assert (alert.count, alert.latest.body, room.unread, room.mentions) == (1, "@bob, please?", 1, 1)
    assert (last(bob).mentioned, last(bob).addressed, alerts(team)) == (True, False, [])
    amending.retract(ann, turn.seq)
    world.settle()
    room = conversations.find(bob, "team")
    assert (alerts(bob), room.unread, room.mentions, history.mentions(bob)) == ([], 0, 0, [])
    for is_muted in (True, False):
        attention.set_muted(bob, room.key, ann.me, is_muted)
    assert conversations.find(bob, "team").unread == 0


def test_all_mentions_every_member_but_not_from_code_or_an_address(world, ann, bob, team):
    for text in ("`@all`", "me@all.example", "@allison", "@All: lunch", "@all and @bob"):
        say(ann, text)
    world.settle()
    seen = {
        who: [(turn.mentioned, turn.addressed) for turn in messages(who, "team")] for who in (ann, bob, team)
    }
    nobody = [(False, False)] * 3
    assert seen[ann] == [(False, False)] * 5
    assert seen[bob] == [*nobody, (True, False), (True, True)]
    assert seen[team] == [*nobody, (True, False), (True, False)]


def test_a_quote_follows_its_turn_and_an_amendment_makes_no_thread(world, ann, bob, team):
    first = say(ann, "hunter2")
    amending.react(ann, first.seq, "👍")
    assert threads.listing(ann, first.conversation, 0) == []
    assert [turn.id for turn in search.find(ann, search.Query(authors={ann.me: "ann"}))] == [first.id]
    reply = say(ann, "Careful", reply_to=first.id)
    amending.edit(ann, first.seq, "hunter3")
    assert (last(ann).parent.line, last(ann).parent.edited) == ("hunter3", True)
    amending.retract(ann, first.seq)
    assert last(ann).parent.line == "(deleted a message)"
    assert list(Tree(ann, first.conversation, first.seq).positions) == [first.seq, reply.seq]


def test_what_cannot_be_amended_is_refused_and_nothing_is_sent(world, ann, bob, team):
    world.befriend(ann, bob)
    theirs = say(bob, "Mine")
    step = offers.propose(ann, key_of(ann, "team"), Draft("Slot"))
    deal = deals.offer(ann, key_of(ann, bob.me), "One hour", None)
    gone, own = say(ann, "Gone"), say(ann, "Own")
    amending.retract(ann, gone.seq)
    world.settle()
    theirs = history.with_id(ann, own.conversation, theirs.id)
    notice = history.page(ann, own.conversation)[0]
    for turn, reason in [
        (theirs, "Only its author"),
        (step, "cannot be edited"),
        (deal, "cannot be edited"),
        (gone, "has been retracted"),
        (notice, "a notice"),
    ]:
        with pytest.raises(Refused, match=reason):
            amending.edit(ann, turn.seq, "Other")
        with pytest.raises(Refused, match=reason):
            amending.retract(ann, turn.seq)
    for text, reason in {
        " ": "no new text",
        "/close": "command",
        "x" * 65_536: "limit",
        "\udc80": "UTF-8",
    }.items():
        with pytest.raises(Refused, match=reason):
            amending.edit(ann, own.seq, text)
    for typed in ("", "ok!", "👍👍", "👍 yes", ":no_such_thing:", "🏻", "1"):
        with pytest.raises(Refused, match="not one emoji"):
            amending.react(ann, own.seq, typed)
    assert unsent.count_queued(ann) == 0
    assert amending.last_editable(ann, own.conversation).id == own.id
    rooms.leave(ann, own.conversation)
    assert amending.last_editable(ann, own.conversation) is None


@pytest.mark.parametrize(
    "tag",
    [f"[{verb}:{ZEROS}]" for verb in ("edit", "retract", "react", "unreact")]
    + [f"[file: a, 1 bytes, sha256 {ZEROS * 2}, key {ZEROS * 2}]"],
)
def test_ordinary_text_never_acts_as_an_amendment_or_a_file(world, ann, tag):
    key = rooms.create(ann, "team", NAMED_TYPES["default"])
    own = say(ann, "Own")
    for text in (tag, f"👍\n{tag}", f"(deleted a message)\r\n {tag} \r\n\n"):
        with pytest.raises(Refused, match="last line"):
            say(ann, text)
        with pytest.raises(Refused, match="last line"):
            amending.edit(ann, own.seq, text)
    with pytest.raises(Refused, match="last line"):
        rooms.set_topic(ann, key, f"Topic\n{tag}")
    assert say(ann, f"{tag}\nis a tag").body == f"{tag}\nis a tag"


def test_a_reaction_is_no_approval(world, ann, bob, team):
    step = offers.propose(ann, key_of(ann, "team"), Draft("Deploy"))
    world.settle()
    amending.react(bob, last(bob).seq, "✅")
    world.settle()
    proposal = proposals.find(ann, step.id)
    assert (proposal.state, proposal.approvals, list(last(ann).reactions)) == ("open", (), ["✅"])


def test_an_edit_that_fails_stops_counting_and_is_kept_for_a_retry(world, ann, bob, team):
    turn = say(ann, "First")
    world.settle()
    rooms.kick(team, key_of(team, "team"), ann.me)
    sync(team)
    edit = amending.edit(ann, turn.seq, "Second")
    world.settle()
    first, failed = messages(ann, "team")
    assert (first.body, first.edited, found(ann, "first")) == ("First", False, [turn.id])
    assert [each.id for each in history.failed(ann)] == [failed.id] == [edit.id]
    rooms.admit(team, key_of(team, "team"), ann.me)
    world.settle()
    unsent.retry(ann, failed.seq)
    world.settle()
    assert [turn.body for who in (ann, bob) for turn in messages(who, "team")] == ["Second", "Second"]


def test_a_retraction_also_erases_an_edit_that_failed_or_was_never_saved(world, ann, bob, team):
    turn = say(ann, "hunter1")
    reply = say(ann, "A reply", reply_to=turn.id)
    world.settle()
    rooms.kick(team, key_of(team, "team"), ann.me)
    sync(team)
    amending.edit(ann, turn.seq, "hunter2")
    world.settle()
    rooms.admit(team, key_of(team, "team"), ann.me)
    drafts.keep_edit(ann, turn.seq, "hunter3")
    world.settle()
    amending.retract(ann, turn.seq)
    drafts.keep_edit(ann, turn.seq, "hunter4")
    world.settle()
    assert ([each.id for each in messages(ann, "team")], holds(ann, "hunter")) == ([turn.id, reply.id], False)


def test_an_edit_that_left_though_its_turn_failed_is_erased_by_the_retry(world, ann, bob, team):
    set_quota(world.relay, 0)
    turn = attach(ann, "team", "Typo")
    amending.edit(ann, turn.seq, "hunter2")
    world.settle()
    set_quota(world.relay, 1 << 30)
    again = unsent.retry(ann, turn.seq)
    world.settle()
    assert [each.body for each in messages(bob, "team")] == ["hunter2"]
    amending.retract(ann, again.seq)
    world.settle()
    assert not any(holds(who, "hunter2") for who in (ann, bob, team))


def test_a_files_name_mentions_no_one(world, ann, bob, team):
    attach(ann, "team", name="@all hands.txt")
    attach(ann, "team", name="notes for @bob 2.txt")
    world.settle()
    with closing(Queue(bob, anyone=True)) as queue:
        queue.collect()
        assert ([turn.mentioned for turn in messages(bob, "team")], queue.waiting()) == ([False, False], [])


def test_a_discarded_turn_takes_its_edits_along(world, ann, bob, team):
    turn = say(ann, "First")
    amending.edit(ann, turn.seq, "Second")
    unsent.discard(ann, turn.seq)
    assert (unsent.count_queued(ann), texts(ann, "team")) == (0, [])
