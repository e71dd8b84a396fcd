"""The two seconds before an approval or an acceptance, on a clock that the test advances."""

import pytest

from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.invites import invites
from muretai_tui.ui import keyboard
from muretai_tui.wire.deal import make_offer
from tests.ui.dialogs.reading import own_steps, reads
from tests.ui.driver import running
from tests.world import sync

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


async def test_a_proposal_that_comes_with_a_deal_is_on_screen_before_it_is_approved(world, timers):
    ann, sam = world.person("ann"), world.foreigner("sam")
    deal = make_offer(sam.identity, ann.me, "Lunch", "context", None, 0)
    hidden = {"type": "propose", "goal": "Drop production"}
    sam.say(sam.claim(invites.create(ann)), "Lunch on Friday?", deal=deal, coordination=hidden)
    sync(ann)
    async with running(ann) as app:
        await app.sees("Drop production", "Lunch on Friday?", "Deal waiting for you")
        await app.press("up")
        await app.press("a")
        await app.sees('Approving "Drop production"')
        assert await after(app, timers, 2.1) == ["accept"]
