"""The two seconds before an approval or an acceptance, on a clock that the test advances."""

import pytest

from muretai_tui.chat.conversations import conversations
from muretai_tui.ui import keyboard
from tests.ui.dialogs.reading import own_steps, reads
from tests.ui.driver import running

pytestmark = pytest.mark.usefixtures("patient_keys")

PLACES = {"the timeline": "up", "Waiting": "f2"}
CALLING_OFF = {
    "escape": lambda app: app.press("escape"),
    "a letter": lambda app: app.press("x"),
    "a paste": lambda app: app.paste("x"),
    "a click": lambda app: app.click("Kick-off slot"),
}


async def start_approving(app, place):
    await app.press(PLACES[place])
    await app.press("a")
    await app.sees('Approving "Fri 10:00"')


async def after(app, timers, seconds):
    """The steps that have been sent once this much more time has passed."""
    timers.advance(seconds)
    await app.idle()
    return [step["type"] for step in await own_steps(app)]


@pytest.mark.parametrize("place", PLACES)
async def test_it_goes_after_two_seconds_and_only_once(room, timers, place):
    room.offer()
    async with running(room.take().ann) as app:
        await start_approving(app, place)
        assert await after(app, timers, 1.9) == []
        assert await after(app, timers, 0.2) == ["accept"]
        assert await after(app, timers, 60) == ["accept"]


@pytest.mark.parametrize("how", CALLING_OFF)
@pytest.mark.parametrize("place", PLACES)
async def test_once_called_off_it_never_goes(room, timers, place, how):
    room.offer()
    async with running(room.take().ann) as app:
        await start_approving(app, place)
        assert await after(app, timers, 1.9) == []
        await CALLING_OFF[how](app)
        assert await after(app, timers, 60) == []


async def test_a_second_try_gets_its_own_two_seconds(room, timers, monkeypatch):
    monkeypatch.setattr(keyboard, "_WORD_GAP", 0)
    room.offer()
    async with running(room.take().ann) as app:
        await start_approving(app, "the timeline")
        timers.advance(1.5)
        await app.press("escape")
        await start_approving(app, "the timeline")
        assert await after(app, timers, 1.9) == []
        assert await after(app, timers, 0.2) == ["accept"]


@pytest.mark.parametrize(("key", "status"), [("escape", "request"), (None, "active")])
async def test_accepting_a_request_counts_down_too(world, room, timers, key, status):
    sam = world.foreigner("sam")
    sam.say(room.ann, "Got a minute?")
    async with running(room.take().ann) as app:
        await app.press("f2", "a")
        await reads(app, "Accepting")
        await app.press(*filter(None, [key]))
        await after(app, timers, 2.1)
        assert (await app.session.run(conversations.find, sam.me)).status == status
