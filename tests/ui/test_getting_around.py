"""The list, the switcher, the palette and the help."""

import re
from pathlib import Path

import pytest

from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.rooms import rooms
from muretai_tui.ui.actions import ACTIONS
from muretai_tui.ui.dialogs.kit import dialog
from muretai_tui.ui.keys.keymap import Keymap
from muretai_tui.wire.roomtype import RoomType
from tests.ui.driver import running
from tests.ui.scenes import Room

pytestmark = pytest.mark.usefixtures("patient_keys")


@pytest.fixture
def three(world):
    """alpha is open, beta has two unread turns, and gamma has a mention."""
    alpha = Room(world, "alpha")
    beta, gamma = Room(world, "beta", alpha.ann), Room(world, "gamma", alpha.ann)
    beta.say("one")
    beta.say("two")
    gamma.mention("@ann three")
    conversations.mark_opened(alpha.take().ann, alpha.key)
    return alpha.ann


def here(app):
    return app.main.conversation.name


async def test_the_list_counts_and_next_goes_to_mentions_first(three):
    async with running(three) as app:
        assert app.line_with("# beta")[:20].split() == ["#", "beta", "2"]
        assert app.line_with("# gamma")[:19].split() == ["#", "gamma", "🔔", "1"]
        for expected in ("gamma", "beta", "beta"):
            await app.press("ctrl+n")
            assert here(app) == expected
        await app.told("Nothing is unread")


async def test_each_way_to_another_conversation(three):
    async with running(three) as app:
        await app.press("alt+up")
        assert here(app) == "gamma"
        await app.press("alt+down")
        assert here(app) == "alpha"
        await app.click("# beta")
        assert here(app) == "beta"
        await app.press("ctrl+k", *"gx", "backspace", *"ma", "enter", *"typed ahead")
        assert (here(app), app.draft) == ("gamma", "typed ahead")


async def test_mark_all_read_and_the_list_of_mentions(three):
    async with running(three) as app:
        await app.command("/read-all")
        await app.no_longer_sees("🔔")
        assert [each.unread for each in conversations.listing(three)] == [0, 0, 0]
        await app.command("/mentions")
        await app.sees("@ann three")
        await app.press("enter")
        assert (here(app), app.selected.text) == ("gamma", "@ann three")


async def test_a_conversation_is_hidden_found_again_left_and_deleted(three, monkeypatch):
    monkeypatch.setattr(dialog, "FIRST_PAUSE", 0)
    async with running(three) as app:
        await app.command("/hide")
        assert "# alpha" not in app.text()
        await app.press("ctrl+k", *"alpha", "enter")
        assert here(app) == "alpha"
        await app.press(*"/leave", "enter", "enter")
        await app.sees("/delete")
        await app.press(*"/delete", "enter", "enter")
        await app.no_longer_sees("# alpha")
        assert here(app) in ("beta", "gamma")
    assert sorted(each.name for each in conversations.listing(three, hidden=True)) == ["beta", "gamma"]


async def test_a_long_list_keeps_the_open_conversation_in_view(world):
    ann = world.person("ann")
    for number in range(24):
        rooms.create(ann, f"room {number:02}", RoomType(), "")
    async with running(ann, (80, 20)) as app:
        await app.command("/go room 23")
        await app.sees("▌# room 23", " more")
        await app.press("alt+down")
        await app.sees("▌# room 00")


async def test_the_function_keys_and_the_palette(room):
    async with running(room.ann) as app:
        for key, title in {"f1": "Help", "f2": "Waiting", "f3": "Members", "ctrl+p": "Commands"}.items():
            await app.press(key)
            await app.sees(f"╭─ {title}")
            await app.press("escape")
        await app.press(*"half a thought", "ctrl+p", *"members", "enter")
        await app.sees("╭─ Members")
        assert app.draft == "half a thought"


async def test_keys_typed_ahead_keep_their_order_through_the_palette(room):
    async with running(room.ann) as app:
        await app.press("ctrl+p", *"quitxx", "enter", "escape", "ctrl+p", *"search", "enter", *"hello")
        await app.sees("Search everywhere")
        assert (app.app.screen.input.value, app.draft) == ("hello", "")


COMMANDS = Keymap(ACTIONS, {}).commands


async def test_every_action_is_in_the_help_and_the_palette(room):
    async with running(room.ann, (110, 160)) as app:
        await app.press("f1")
        assert set(re.findall(r" /([\w-]+)", app.text())) >= set(COMMANDS)
        assert all(f" {name} " in app.text() for name in ACTIONS.keys() - COMMANDS.keys())
        await app.press("escape", "ctrl+p")
        assert [row.item for row in app.app.screen.rows.rows] == list(COMMANDS)


LEAVES = {"quit": None, "demo": "demo", "profile work": "work"}


@pytest.mark.parametrize("place", ["nowhere", "a room"])
async def test_every_command_runs_or_says_why_not(world, place):
    ann = world.person("ann")
    if place == "a room":
        room = Room(world, ann=ann)
        room.offer(reply_to=room.say("https://example.org").id)
        room.take()
    async with running(ann, (60, 20)) as app:
        for name in sorted(COMMANDS.keys() - {"quit", "demo", "hide", "newline", "attach"}):
            app.app.clear_notifications()
            app.main.composer.set_draft(f"/{name}")
            await app.press("enter", "escape", "escape")
            assert not app.in_dialog, name
            # A command that is refused is given back, with the reason.
            assert app.draft == "" or (app.draft == f"/{name}" and app.toasts), name


@pytest.mark.parametrize("command", LEAVES)
async def test_leaving_says_where_to(room, command):
    async with running(room.ann, demo=True) as app:
        assert "demo" in app.lines()[0]
        await app.command(f"/{command}")
        await app.until(lambda: app.app._exit)
    wish = app.app.return_value
    assert getattr(wish, "name", wish) == LEAVES[command]


def test_the_manual_lists_the_real_actions():
    manual = (Path(__file__).parents[2] / "docs" / "app.md").read_text(encoding="utf-8")
    keymap = Keymap(ACTIONS, {})
    real = []
    for name, action in ACTIONS.items():
        called = action.usage if name in COMMANDS else name
        real.append(f"| `{called}` | {' '.join(keymap.spelled(name))} | {action.title} |")
    assert [line for line in manual.splitlines() if line.startswith("| `")] == real
