"""The list of threads, muting, marking unread, and what the screen says of a room."""

import pytest

from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.turns import history
from muretai_tui.wire import rpc
from tests.ui.dialogs.reading import closed, dialog_text, reads
from tests.ui.driver import running
from tests.ui.scenes import Room
from tests.world import key_of

pytestmark = pytest.mark.usefixtures("no_pauses")


def unread(room):
    return conversations.get(room.ann, room.key).unread


async def test_a_thread_is_unread_until_its_turns_have_been_on_screen(room):
    quiet, loud = room.say("quiet one"), room.say("loud one")
    room.mention("@ann look", reply_to=loud.id)
    room.say("a", reply_to=quiet.id), room.say("b", reply_to=quiet.id)
    conversations.mark_read(room.take().ann, room.key, history.with_id(room.ann, room.key, quiet.id).place)
    for number in range(25):
        room.say(f"chatter {number}")
    async with running(room.take().ann, (80, 24)) as app:
        await app.until(lambda: unread(room) == 0)
        await app.press("up", "r", "ctrl+t")  # This reply must not take what is written in the thread.
        await reads(app, "loud one 🔔 all new · 1 reply", "quiet one 2 new · 2 replies")
        await app.press("enter")
        await app.sees("· thread", "@ann look")
        await app.command("on it")
        await app.sees("└ ann")
        await app.press("ctrl+t")
        await reads(app, "loud one 2 replies")
        assert dialog_text(app).index("quiet one 2 new") < dialog_text(app).index("loud one")


async def test_a_muted_member_is_one_line_and_can_still_be_read(room):
    bot = room.host.member("bot")
    for number in range(3):
        room.say(f"build {number}", bot)
    async with running(room.take().ann) as app:
        await app.press("up", "!")
        await app.sees("3 muted turns by bot")
        room.mention("@ann build 3", bot)
        await app.sees("4 muted turns by bot")
        assert (app.bells, "build" in app.text()) == (0, False)
        await app.press("up", "e")
        await app.sees("build 0", "build 3")
        await app.press("escape")
        room.say("build 4", bot), room.offer(author=bot)
        await app.sees("1 muted turn by bot", "Kick-off slot")
        await app.command("/mute bot")
        await app.sees("build 4")


async def test_what_is_marked_unread_stays_so_until_one_comes_back(world, room):
    other = Room(world, "other", room.ann)
    room.say("one"), room.mention("two"), room.say("three")
    conversations.mark_opened(room.take().ann, room.key)
    async with running(room.ann) as app:
        await app.until(lambda: unread(room) == 0)
        await app.press("up", "up", "u")
        await app.sees("🔔 2")
        room.say("four")
        await app.sees("🔔 3")
        app.main.open(other.key)
        await app.session.run(lambda chat: None)
        assert unread(room) == 3
        await app.press("ctrl+n")
        await app.until(lambda: unread(room) == 0)
        assert app.text().index("one") < app.text().index(" new ") < app.text().index("two")


async def test_the_top_line_says_that_the_host_is_away_until_it_answers(room, later):
    async with running(room.ann) as app:
        await app.until(lambda: app.session.engine.connection.live_since)
        await app.command("anyone?")
        await app.sees("not picked up yet", "● online")
        later(6)
        app.main.reload()
        await app.sees("○ the host is away")
        for body in room.host.take():
            room.host.deposit(room.ann, rpc.result_response(body["id"], {}))
        await app.sees("received", "● online")
        await app.command("lost on the way"), await app.command("and another")
        await app.until(lambda: app.text().count("→ sent") == 2)
        room.host.deposit(room.ann, rpc.result_response(room.host.take()[-1]["id"], {}))
        await app.until(lambda: app.text().count("→ sent") == 1)
        later(6)
        app.main.reload()
        await app.idle()
        assert "away" not in app.text()


async def test_deleting_a_room_that_one_is_in_leaves_it_first(world):
    ann, bob = world.person("ann"), world.person("bob")
    key = key_of(bob, world.room("launch", bob, ann))
    async with running(ann) as app:
        await app.command("/delete")
        await reads(app, "still a member", "enter leave and delete")
        await app.press("enter")
        await closed(app)
        await app.sees("No conversations yet")
    world.settle()
    assert [member.name for member in conversations.members(bob, key)] == ["bob"]
    assert conversations.listing(ann, hidden=True) == []
