"""Threads, muting and marking unread."""

import pytest

from muretai_tui.chat.conversations import attention, conversations
from muretai_tui.chat.turns import threads, writing
from muretai_tui.errors import Refused
from muretai_tui.wire.coordination import Block
from tests.ui.scenes import Room
from tests.world import messages


def counts(room):
    here = conversations.get(room.take().ann, room.key)
    return here.unread, here.mentions


def test_threads_are_found_through_any_depth_and_a_ring_and_steps_make_none(world, monkeypatch):
    room = Room(world)
    reply = root = room.say("root")
    for number in range(4):
        reply = room.say(f"link {number}", reply_to=reply.id)
    room.say("one", turn_id="one", reply_to="other"), room.say("other", turn_id="other", reply_to="one")
    room.say("orphan", reply_to="lost")
    room.step(Block("cancel"), room.offer())
    room.mention("late", reply_to=root.id)
    monkeypatch.setattr(threads, "REPLIES_READ", 6)
    seqs = {turn.text: turn.seq for turn in messages(room.take().ann, "launch")}
    chain, ring = threads.listing(room.ann, room.key, seqs["link 1"], {seqs["link 3"]})
    assert (chain.root.text, chain.latest.text, chain.replies, chain.mentioned) == ("root", "late", 5, True)
    assert chain.unread == (seqs["link 2"], seqs["late"])
    assert (ring.replies, len(ring.unread), ring.mentioned) == (1, 2, False)


def test_a_muted_members_chat_is_kept_and_is_no_news_but_their_ask_is(world):
    room = Room(world)
    elsewhere = Room(world, "elsewhere", room.ann)
    room.mention("before"), room.say("by another", room.host.member("cyd")), room.ask()
    assert counts(room) == (3, 2)
    attention.set_muted(room.ann, room.key, room.bob.me, True)
    room.mention("while muted"), room.ask("Another"), elsewhere.say("here too", room.bob)
    assert (counts(room), counts(elsewhere)) == ((3, 2), (1, 0))
    attention.set_muted(room.ann, room.key, room.bob.me, False)
    room.say("after")
    assert counts(room) == (6, 4)
    assert len(messages(room.ann, "launch")) == 6
    with pytest.raises(Refused, match="yourself"):
        attention.set_muted(room.ann, room.key, room.ann.me, True)


def test_marking_unread_only_moves_the_mark_back(world):
    room = Room(world)
    room.say("one"), room.say("two")
    one, two = messages(room.take().ann, "launch")
    mine = writing.send(room.ann, room.key, "mine")
    conversations.mark_all_read(room.ann)
    with pytest.raises(Refused, match="your own"):
        attention.mark_unread(room.ann, mine)
    for turn, unread in ((two, 1), (one, 2), (two, 2)):
        attention.mark_unread(room.ann, turn)
        assert counts(room) == (unread, 0)
