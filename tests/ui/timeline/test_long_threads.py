"""A thread that is far longer than the screen."""

import pytest

from muretai_tui.chat.turns import history, unsent, writing
from muretai_tui.ui.timeline.window import ThreadWindow
from tests.ui.driver import running
from tests.ui.scenes import Room

pytestmark = pytest.mark.usefixtures("patient_keys")


def grow(room, parents):
    """Adds a turn of ann's for each number here, in answer to the turn with that number. Bob wrote turn 0."""
    turns = [room.say("the root")]
    with room.take().ann.db.transaction():
        for parent in parents:
            turns.append(writing.send(room.ann, room.key, f"turn {len(turns)}.", turns[parent].id))
        room.ann.db.run("DELETE FROM outbox")
    return turns


def test_a_run_of_it_is_laid_out_as_in_the_whole(world):
    room = Room(world)
    turns = grow(room, [0, 1, *range(2, 60), 2, *range(61, 120), 0])
    whole = ThreadWindow(room.ann, room.key, turns[1].seq)
    whole.cover(None, 1000)
    assert len(whole.rows) == len(turns)
    for number in (20, 59, 61, 100):
        run = ThreadWindow(room.ann, room.key, turns[1].seq)
        run.cover(turns[number].seq, 3)
        at = run.index(turns[number].seq)
        assert len(run.rows) < 40
        assert run.rows[at - 3 : at + 4] == whole.rows[number - 3 : number + 4]


async def test_it_scrolls_from_end_to_end_and_the_keys_reach_turns_that_are_not_held(world):
    room = Room(world)
    turns = grow(room, range(150))
    async with running(room.ann, (70, 20)) as app:
        await app.press("up", "t", "ctrl+end")
        await app.sees("· thread", "turn 150.")
        assert len(app.main.pane.rows) < 60
        room.say("a late answer", reply_to=turns[-1].id)
        await app.sees("a late answer")
        await app.command("to the root")
        await app.sees("└ ann")
        await app.press(*["pageup"] * 40)
        await app.sees("✓ bob", "turn 1.")
        await app.press("ctrl+r")
        assert app.draft == "to the root"
        assert app.main.thread
    assert history.page(room.ann, room.key, limit=1)[0].reply_to == turns[0].id


def test_a_turn_far_down_is_reached_though_its_time_lies_among_those_held(world):
    room = Room(world)
    turns = grow(room, [0, 0, *range(1, 119)])  # Two chains, written by turns.
    window = ThreadWindow(room.ann, room.key, turns[1].seq)
    window.cover(turns[61].seq, 3)
    assert turns[62].seq not in window
    window.cover(turns[62].seq, 3)
    assert turns[62].seq in window


async def test_a_reply_keeps_its_turn_and_a_jump_its_thread_however_far_the_view_is(world):
    room = Room(world)
    turns = grow(room, range(150))
    async with running(room.ann, (70, 20)) as app:
        await app.press("up", "t", "down", "up", "r")
        answered = app.main.replies.chosen
        await app.press(*["pageup"] * 12)
        assert answered.seq not in app.main.thread
        await app.command("to the last")
        await app.sees("to the last")
        app.main.jump_to(turns[5].seq)
        assert (app.selected.text, bool(app.main.thread)) == ("turn 5.", True)
    assert history.page(room.ann, room.key, limit=1)[0].reply_to == answered.id != turns[0].id


def test_the_view_stays_where_a_discarded_turn_was(world):
    room = Room(world)
    turns = grow(room, [0, 0, *range(1, 119)])
    leaf = writing.send(room.ann, room.key, "a leaf", turns[119].id)
    window = ThreadWindow(room.ann, room.key, turns[1].seq)
    window.cover(leaf.seq, 3)
    unsent.discard(room.ann, leaf.seq)
    for _ in range(2):
        window.expire()
        window.cover(leaf.seq, 3)
        assert window.rows[window.index(leaf.seq)].turn.seq == turns[2].seq
