"""The main screens as pictures. After a wanted change: pytest tests/ui/test_snapshots.py --snapshot-update"""

import time
from datetime import UTC, datetime

import pytest
from msgspec.structs import replace

from muretai_tui import clock
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.turns import writing
from muretai_tui.ui.app import ChatApp
from tests.ui.driver import Driver
from tests.ui.scenes import SLOTS, Room, configure
from tests.world import sync

MORNING = datetime(2031, 3, 25, 9, 14, tzinfo=UTC).timestamp()


@pytest.fixture(autouse=True)
def fixed_clock(monkeypatch):
    monkeypatch.setattr(clock, "now", lambda: MORNING)
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "UTC")
        time.tzset()
        yield
    time.tzset()


@pytest.fixture
def ann(world, later):
    ann = world.person("ann")
    design, launch = Room(world, "design", ann), Room(world, "launch", ann)
    world.befriend(ann, sam := world.person("sam"))
    writing.send(sam, 1, "Lunch?")
    sync(sam)
    design.say("New mock-ups are in.")
    design.mention("@ann what do you think?")
    planner, reviewer, courier = map(launch.host.member, ("planner", "reviewer", "courier"))
    root = launch.say("Kick-off moves to **Friday**. The plan is at https://example.org/plan", planner)
    launch.say("Works for me.", reviewer, reply_to=root.id)
    launch.say("Same here.", courier, reply_to=root.id, proof=None)
    launch.say("The budget is `1,200`.", planner, host_text="The budget is 12,000.")
    launch.take()
    conversations.mark_read(ann, launch.key, ann.row(launch.key).last_place)
    conversations.mark_opened(ann, launch.key)
    later(60)
    launch.mention("@ann can you pick the slot?", reviewer, reply_to=root.id)
    launch.offer(replace(SLOTS, due=MORNING + 7260), planner)
    launch.take()
    return ann


SCREENS = {
    "dark": ((110, 44), "", [], "Kick-off slot"),
    "light": ((110, 44), 'theme = "muretai-light"', ["up", "2"], "esc back"),
    "80x24": ((80, 24), "", [*"Thanks @"], "@courier"),
    "thread": ((80, 24), "", ["up", "up", "t", "end"], "thread"),
    "ascii-60x20": ((60, 20), "ascii = true", [], "Kick-off slot"),
}


@pytest.mark.parametrize("name", SCREENS)
def test_screen(ann, snap_compare, name):
    size, config, keys, expected = SCREENS[name]
    configure(ann, config)

    async def reach(pilot):
        app = Driver(pilot.app, pilot)
        await app.until(lambda: app.main.header.connection.state == "online")
        await app.press(*keys)
        await app.sees(expected)

    assert snap_compare(ChatApp(ann.profile), terminal_size=size, run_before=reach)
