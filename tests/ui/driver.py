"""Runs the real app on a `world` person, presses its keys, and reads its screen as text.

    async with running(ann) as app:
        await app.command("/go launch")
        await app.type("hello")
        await app.press("enter")
        await app.sees("hello", "received")

A running app takes its own mail, so sync only the others: `await app.sync(bob)`.
"""

import asyncio
import time
from contextlib import asynccontextmanager

from rich.cells import cell_len
from textual import events
from textual._context import visible_screen_stack
from textual.keys import _character_to_key

from muretai_tui.ui.app import ChatApp
from tests.world import sync

DEADLINE = 20


@asynccontextmanager
async def running(person, size=(100, 30), demo=False):
    """`person` is a Chat, or a Profile that need not exist yet."""
    app = ChatApp(getattr(person, "profile", person), demo)
    try:
        async with app.run_test(size=size, notifications=True) as pilot:
            driver = Driver(app, pilot)
            await driver.idle()
            yield driver
    finally:
        app.close()


class Driver:
    def __init__(self, app, pilot):
        self.app = app
        self.pilot = pilot
        self.bells = 0
        app.bell = self._ring

    def _ring(self):
        self.bells += 1

    @property
    def main(self):
        return self.app.main

    @property
    def session(self):
        return self.main.session

    @property
    def draft(self):
        return self.main.composer.text

    @property
    def selected(self):
        """The selected turn, or None."""
        return self.main.pane.selection and self.main.pane.selection.turn

    @property
    def in_dialog(self):
        return self.app.screen is not self.main

    @property
    def toasts(self):
        return [toast.message for toast in self.app._notifications]

    def strips(self, screen=None):
        """A screen as it is painted: by default the top one."""
        with self.app._context():
            # As Textual does before it paints. By an older stack, two dialogs could be each other's backdrop.
            visible_screen_stack.set([] if screen else self.app._background_screens)
            return (screen or self.app.screen)._compositor.render_strips()

    def lines(self):
        return [strip.text for strip in self.strips()]

    def text(self):
        return "\n".join(line.rstrip() for line in self.lines())

    def line_with(self, text):
        return next(line for line in self.lines() if text in line)

    def svg(self):
        with self.app._context():
            return self.app.export_screenshot(simplify=True)

    async def until(self, check, what=""):
        """The first true value that `check` gives."""
        deadline = time.monotonic() + DEADLINE
        while not (value := check()):
            if self.app._exception:
                raise self.app._exception
            assert time.monotonic() < deadline, f"{what or 'it'} did not happen:\n{self.text()}"
            await asyncio.sleep(0.025)
        return value

    async def sees(self, *texts):
        await self.until(lambda: all(map(self.text().__contains__, texts)), f"seeing {texts}")

    async def no_longer_sees(self, text):
        await self.until(lambda: text not in self.text(), f"losing sight of {text!r}")

    async def told(self, text):
        """Waits for a toast, however it wraps."""
        await self.until(lambda: any(text in toast for toast in self.toasts), f"being told {text!r}")

    async def idle(self):
        """Until every key has been handled, and what it changed is laid out."""
        app = self.app
        for _ in range(2):
            handled = asyncio.Event()
            if app.call_later(handled.set):
                await asyncio.wait_for(handled.wait(), DEADLINE)
            await self.until(lambda: app._exit or not (app._typeahead._waiting or app._typeahead._holds))
            if app._exit:
                return
            await self.pilot._wait_for_screen()
        with app._context():
            app.screen._on_timer_update()

    async def post(self, *inputs):
        """All at once, as a terminal delivers fast typing."""
        for event in inputs:
            self.app.post_message(event)
        await self.idle()

    async def press(self, *keys):
        await self.post(*map(key_event, keys))

    async def type(self, text):
        await self.press(*text)

    async def paste(self, text):
        await self.post(events.Paste(text))

    async def command(self, text):
        """Types a line and presses Enter."""
        await self.press(*text, "enter")

    async def click(self, text, offset=0):
        """On the last place where the screen shows `text`."""
        await self.sees(text)
        y, line = [(y, line) for y, line in enumerate(self.lines()) if text in line][-1]
        await self.mouse((events.MouseDown, events.MouseUp), cell_len(line[: line.rindex(text)]) + offset, y)

    async def mouse(self, kinds, x, y):
        await self.post(*(kind(None, x, y, 0, 0, 1, False, False, False, x, y) for kind in kinds))

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)
        await self.idle()

    async def sync(self, *people):
        """Syncs people whose app is not running, without stopping the screen."""
        for person in people:
            assert await asyncio.to_thread(sync, person) == []


def key_event(key):
    if len(key) == 1:
        return events.Key(key if key.isalnum() else _character_to_key(key), key)
    return events.Key(key, {"space": " ", "enter": "\r", "tab": "\t"}.get(key))
