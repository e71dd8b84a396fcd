"""The right-hand pane of a wide screen."""

import pytest
from textual import events

from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.turns import history
from tests.ui.dialogs.reading import closed, own_steps, reads
from tests.ui.driver import running
from tests.ui.scenes import Room

pytestmark = pytest.mark.usefixtures("no_pauses")

WIDE = (150, 30)
EDGE = 84


def left(app):
    return "\n".join(line[:EDGE] for line in painted(app))


def right(app):
    return "\n".join(line[EDGE:] for line in painted(app))


def painted(app):
    """The main screen, which shows through a dialog that stands beside it."""
    return [strip.text for strip in app.strips(app.main)]


async def test_a_thread_stands_beside_the_conversation_and_the_composer_under_the_one_written_to(room):
    room.say("aside"), room.say("the root")
    async with running(room.take().ann, WIDE) as app:
        await app.press("up", "t")
        await app.until(lambda: "the root" in right(app) and "aside" in left(app))
        assert "Reply" in right(app)
        room.say("meanwhile")
        await app.until(lambda: "meanwhile" in left(app))
        await app.until(lambda: conversations.get(room.ann, room.key).unread == 0)
        await app.command("in the thread")
        await app.press("f6")
        assert "Message #launch" in left(app)
        await app.command("to all")
        await app.click("in the thread")
        assert app.main.thread
        await app.resize(100, 30)
        assert "aside" not in app.text()
        await app.press("escape")
        await app.sees("aside", "to all")
    *_, one, other = history.whole(room.ann, room.key)
    assert (one.parent.line, other.parent) == ("the root", None)


async def test_waiting_stays_open_while_one_writes_and_takes_no_key_meanwhile(world, room):
    other = Room(world, "other", room.ann)
    other.offer()
    conversations.mark_opened(room.take().ann, room.key)
    async with running(room.ann, WIDE) as app:
        await app.press("f2")
        await reads(app, "Kick-off slot")
        assert app.app.screen.frame.region == (EDGE, 1, 150 - EDGE, 28)
        room.say("still live")
        await app.until(lambda: "still live" in left(app))
        await app.press("f6", *"a day", "enter")
        await app.until(lambda: "not picked up" in left(app))
        await app.press("ctrl+k", *"other", "enter", *"draft")
        assert (app.main.conversation.key, app.draft) == (other.key, "draft")
        await app.press("f3")
        await reads(app, "Members of #other")
        await app.press("f2")
        assert len(app.app.screen_stack) == 2
        await app.press("f6")
        await app.resize(100, 30)
        await closed(app)
        assert await own_steps(app) == []


@pytest.mark.parametrize("leave", ["key", "click"])
async def test_leaving_the_reader_calls_its_approval_off(room, slow_approval, timers, leave):
    room.fill(30).ask(brief="rm -rf build")
    async with running(room.take().ann, WIDE) as app:
        await app.press("up", "enter")
        await reads(app, "rm -rf build", "a approve")
        room.say("still live")
        await app.until(lambda: "still live" in left(app))
        await app.press("a")
        await reads(app, "Any key cancels")
        await (app.press("f6") if leave == "key" else app.mouse((events.MouseDown, events.MouseUp), 40, 5))
        await reads(app, "Cancelled. Nothing was sent.")
        timers.advance(10)
        assert app.main.side.parked
        assert await own_steps(app) == []


async def test_the_mouse_reaches_the_conversation_beside_the_members(world, room):
    other = Room(world, "other", room.ann)
    conversations.mark_opened(room.fill(40).ann, room.key)
    async with running(room.ann, WIDE) as app:
        await app.press("f3")
        await reads(app, "copy DID")
        await app.mouse([events.MouseScrollUp], 40, 10)
        await app.until(lambda: "line 39" not in left(app))
        row = next(y for y, line in enumerate(painted(app)) if "# other" in line)
        for _ in ("brings the keys", "presses"):
            assert app.main.conversation.key == room.key
            await app.mouse((events.MouseDown, events.MouseUp), 4, row)
        await closed(app)
        assert app.main.conversation.key == other.key


async def test_no_drag_approves_and_a_click_on_the_composer_types_there(room, slow_approval):
    room.offer()
    async with running(room.take().ann, WIDE) as app:
        await app.press("up", "f3")
        await reads(app, "copy DID")
        y, line = next((y, line) for y, line in enumerate(painted(app)) if "a approve" in line)
        for _ in ("with the keys in the dialog", "and in the conversation"):
            await app.mouse([events.MouseDown], 40 if app.main.side.parked else 120, 20)
            await app.mouse([events.MouseUp], line.index("a approve"), y)
            assert not app.main.approval.pending
            app.main.side.park(True)
        await app.press("escape", "up")
        await app.mouse((events.MouseDown, events.MouseUp), 40, 27)
        await app.press("a")
        assert (app.draft, app.main.approval.pending) == ("a", False)


async def test_a_thread_under_a_dialog_is_not_on_screen(room):
    root = room.say("the root")
    async with running(room.fill(40).take().ann, WIDE) as app:
        app.main.open_thread(history.with_id(room.ann, room.key, root.id).seq)
        await app.press("f6", "pageup", "f2")
        await reads(app, "Nothing waits")
        room.mention("@ann unseen", reply_to=root.id)
        await app.told("unseen")
