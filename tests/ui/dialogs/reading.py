"""Reading a dialog as a person does: inside its frame, and whatever way its lines wrap."""

import asyncio
import time
from contextlib import asynccontextmanager

from muretai_tui.chat.engine import Engine
from muretai_tui.ui.dialogs.kit.dialog import Dialog
from tests.ui.driver import DEADLINE
from tests.world import block_of, turns_since


def dialog_lines(app):
    screen = app.app.screen
    if not isinstance(screen, Dialog):
        return []
    frame = screen.frame.region
    return [strip.crop(frame.x, frame.right).text for strip in app.strips()[frame.y : frame.bottom]]


def dialog_text(app):
    return " ".join(word for line in dialog_lines(app) for word in line[1:-2].split())


async def reads(app, *texts):
    """Waits for a dialog that shows these texts, and is ready for a key."""

    def ready():
        return all(map(dialog_text(app).__contains__, texts)) and not app.app.screen._busy

    await app.until(ready, f"a dialog with {texts}")
    await app.idle()


async def closed(app):
    await app.until(lambda: not app.in_dialog, "closing the dialog")
    await app.idle()


async def on_the_card(app, *keys):
    """Selects the latest turn, and then presses these keys one by one."""
    for key in ("up", *keys):
        await app.press(key)


async def own_steps(app):
    """The blocks that the user has sent, once the engine has done all that it was asked to."""
    await app.idle()
    turns = await app.session.run(turns_since)
    return [block_of(turn) for turn in turns if turn.own and block_of(turn)]


async def synced_until(app, people, check):
    """Syncs people whose app is not running, until `check` gives a true value."""
    deadline = time.monotonic() + DEADLINE
    while not (value := check()):
        assert time.monotonic() < deadline, f"the mail did not come:\n{app.text()}"
        await asyncio.sleep(0.05)
        await app.sync(*people)
    return value


@asynccontextmanager
async def serving(person):
    """Runs a person's mail and rooms, with no screen."""
    engine = Engine(person.profile, lambda: None)
    engine.start()
    try:
        yield
    finally:
        engine.stop()
