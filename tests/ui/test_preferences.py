"""What config.toml changes."""

import pytest

from muretai_tui.errors import Refused
from muretai_tui.ui.actions import ACTIONS
from muretai_tui.ui.app import ChatApp
from muretai_tui.ui.keys.keymap import Keymap
from tests.ui.driver import running
from tests.ui.scenes import configure

pytestmark = pytest.mark.usefixtures("patient_keys")


async def test_a_theme_is_remembered(room):
    async with running(room.ann) as app:
        await app.command("/theme muretai-light")
        assert (app.app.theme, app.main.look.dark) == ("muretai-light", False)
    assert ChatApp(room.ann.profile).theme == "muretai-light"


async def test_keys_and_the_time_format_are_the_users_own(room):
    room.say("hello")
    configure(room.take().ann, 'time_format = "at %Y"\n[keys]\ngo = "f5"\nreply = "q"')
    async with running(room.ann) as app:
        await app.sees("f5 go to", "bob  at 2")
        await app.press("ctrl+k")
        assert not app.in_dialog
        await app.press("up", "q")
        await app.sees("↱ bob: hello")
        await app.press("f5")
        await app.sees("╭─ Go to")


async def test_a_bad_theme_or_key_is_named_and_the_app_still_runs(room):
    configure(room.ann, 'theme = "[plaid]"\n[keys]\nfly = "f6"')
    async with running(room.ann) as app:
        await app.told('There is no theme "[plaid]"')
        await app.told('There is no action "fly"')


def test_a_config_that_cannot_be_read_names_its_line(room):
    configure(room.ann, "colour = 1")
    with pytest.raises(Refused, match=r"config.toml, line \d+: colour"):
        ChatApp(room.ann.profile)


@pytest.mark.parametrize(
    ("keys", "problem"),
    [
        ({"go": "ctrl-g"}, "is not a key"),
        ({"go": "g"}, "needed for typing"),
        ({"go": "f6", "help": "f6"}, "given to both"),
    ],
)
def test_a_key_that_cannot_work_is_explained(keys, problem):
    [said] = Keymap(ACTIONS, keys).problems
    assert problem in said


def test_a_key_that_the_user_gives_away_leaves_its_old_action():
    keymap = Keymap(ACTIONS, {"waiting": "Ctrl+K, F9"})
    assert keymap.action_for("ctrl+k", "composer").name == "waiting"
    assert (keymap.problems, keymap.hints()["go"]) == ([], "/go")


async def test_ascii_mode_draws_nothing_else(room):
    room.mention("@ann hello", reply_to=room.say("root", proof=None).id)
    room.offer()
    configure(room.take().ann, "ascii = true")
    async with running(room.ann) as app:
        await app.press("up", "r", "@")
        await app.sees("@bob")
        assert app.text().isascii()


def test_waitings_own_keys_give_way_only_to_actions_that_work_there():
    keys = Keymap(ACTIONS, {"thread": "g", "decline": "b"}).keys
    assert (keys["go-to-it"], keys["block-sender"]) == (["g"], [])
    assert Keymap(ACTIONS, {"go-to-it": "r"}).keys["reply"] == ["r"]
