"""The log of changes, and turns that are filled in among older ones."""

import pytest

from muretai_tui.chat.changes import Feed
from muretai_tui.chat.conversations import contacts, conversations
from muretai_tui.chat.rooms import rooms
from muretai_tui.chat.turns import history, unsent, writing
from tests.ui.scenes import Room
from tests.world import alerts, fill_in, identity_of, messages, sync, texts


@pytest.fixture
def room(world):
    room = Room(world)
    room.host.notice(room.ann, "bob joined.")
    return room.take()


def about_turns(feed):
    return [
        (change.kind, change.turn and change.turn.text)
        for change in feed.take()
        if change.kind not in ("conversation", "decision")
    ]


def test_a_turn_is_followed_through_its_life(room):
    ann, feed = room.ann, Feed(room.ann)
    writing.send(ann, room.key, "mine")
    assert about_turns(feed) == [("added", "mine")]
    sync(ann)
    assert about_turns(feed) == [("delivery", "mine")]
    unsent.discard(ann, writing.send(ann, room.key, "never mind").seq)
    conversations.mark_all_read(ann)
    assert about_turns(feed) == [("added", None), ("removed", None), ("read", None)]
    assert feed.take() == []


def test_a_replaced_turn_comes_again_unless_the_reader_never_saw_the_first(room):
    keen, late = Feed(room.ann), Feed(room.ann)
    room.say("invented", proof=None, turn_id="one")
    room.take()
    assert about_turns(keen) == [("added", "invented")]
    signed = room.bob.sign(room.host.me, "signed", message_id="one")
    room.say("signed", proof=lambda _: signed.record)
    room.take()
    assert (about_turns(keen), about_turns(late)) == ([("replaced", "signed")], [("added", "signed")])


def test_a_summary_says_how_little_must_be_read_again(room):
    ann, feed = room.ann, Feed(room.ann)
    conversations.save_draft(ann, room.key, "typing")
    conversations.mark_opened(ann, room.key)
    room.say("plain")
    room.take()
    changed = feed.summarize()
    assert (changed.with_changed_turns, changed.new_turns, changed.conversations) == ({room.key}, 1, False)
    assert feed.summarize().touched == set()
    room.offer()
    room.take()
    changed = feed.summarize()
    assert (changed.decisions, changed.conversations) == (True, False)
    for change in (
        lambda: (room.host.member("cy"), room.say("with a new roster"), room.take()),
        lambda: conversations.hide(ann, room.key),
        lambda: conversations.set_notify(ann, room.key, "all"),
        lambda: rooms.leave(ann, room.key),
    ):
        change()
        assert feed.summarize().conversations


def test_deleting_a_conversation_leaves_one_row_and_no_reader_behind(room):
    ann = room.ann
    key = contacts.start(ann, identity_of("sam").did)
    writing.send(ann, key, "hello")
    feed = Feed(ann)
    conversations.delete(ann, key)
    assert [(change.kind, change.conversation) for change in feed.take()] == [("conversation", key)]
    assert ann.db.value("SELECT count(*) FROM changes WHERE conversation = ?", key) == 1


def test_a_turn_that_is_filled_in_stands_in_its_place_read_and_silent(room):
    ann = room.ann
    conversations.set_notify(ann, room.key, "all")
    room.say("one"), room.say("three")
    one, three = messages(room.take().ann, "launch")
    fill_in(ann, room.bob, "two", before=three)
    mine = fill_in(ann, ann, "zero", before=one)
    assert texts(ann, "launch") == ["zero", "one", "two", "three"]
    assert [turn.text for turn in history.page(ann, room.key, before=three.place, limit=1)] == ["two"]
    assert (mine.own, mine.delivery, [alert.count for alert in alerts(ann)]) == (True, None, [2])
    here = conversations.get(ann, room.key)
    assert (here.unread, here.last_place, history.first_unread(ann, here)) == (2, three.place, one)
    conversations.mark_read(ann, room.key, one.place)
    assert history.first_unread(ann, conversations.get(ann, room.key)) == three


def test_a_host_cannot_make_a_turn_ones_own_by_naming_one(room):
    room.say("I owe you", room.ann, proof=None)
    (turn,) = messages(room.take().ann, "launch")
    assert (turn.author, turn.own, turn.news) == (room.ann.me, False, True)
