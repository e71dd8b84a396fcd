"""The app: it starts and stops the engine, and hands each key to the screen that is on top."""

import asyncio
import math
import os
import signal
import sys
from collections.abc import Callable
from typing import Any, Literal

from textual import events
from textual.await_complete import AwaitComplete
from textual.screen import Screen

from muretai_tui import garbage
from muretai_tui.chat.engine import Engine
from muretai_tui.chat.session import Chat, Config, Profile
from muretai_tui.ui.actions import ACTIONS
from muretai_tui.ui.compat import MendedApp, after_bubbling
from muretai_tui.ui.keyboard import Keyboard
from muretai_tui.ui.keys.typeahead import Input, Typeahead
from muretai_tui.ui.preferences import Preferences
from muretai_tui.ui.proposals.countdown import SpentClick
from muretai_tui.ui.screen import MainScreen
from muretai_tui.ui.session import Session
from muretai_tui.ui.updates.updates import Updates

Wish = Literal["demo"] | Profile  # What to open once this app has exited.

_FIRST_STEPS = {"invite": "accept", "room": "room"}
_ALSO_FROM_THE_SIDE = ("other-pane", "help", "waiting", "members", "threads")
FOCUS_CLICK_SECONDS = 0.4
_CLOSING_SECONDS = 0.25
_TERMINAL_CHECK_SECONDS = 1


def run(profile: Profile, demo: bool = False) -> Wish | None:
    """Runs the app, and returns what the user wants opened next, or None if they quit."""
    # The screen needs the interpreter back many times for one key, and by default waits 5 ms each time.
    sys.setswitchinterval(0.001)
    app = ChatApp(profile, demo)
    try:
        wish = app.run()
    finally:
        app.close()
    if app.return_code:
        raise SystemExit(app.return_code)
    return wish


class ChatApp(MendedApp[Wish]):
    """The Textual app for one profile."""

    CSS_PATH = "app.tcss"
    TITLE = "muretai"
    ENABLE_COMMAND_PALETTE = False

    def __init__(self, profile: Profile, demo: bool = False) -> None:
        super().__init__(ansi_color=True if "NO_COLOR" in os.environ else None)
        self.animation_level = "none"
        self.profile = profile
        self.main: MainScreen | None = None
        profile_label = "" if profile.name == "default" else profile.name
        self._label = "demo" if demo else profile_label
        self._preferences = Preferences(self, ACTIONS)
        self._typeahead = Typeahead(self, self._deliver)
        self._updates = Updates(self)
        self._key_handled: Callable[[], None] = lambda: None
        self._click_is_spent = False  # It brought the focus or called an approval off, and does no more.
        self._focused_at = -math.inf
        self._chat = Chat(profile) if profile.exists() else None
        self._preferences.follow(self._chat.config if self._chat else Config())

    def get_default_screen(self) -> Screen[Any]:
        return self._make_main(self._chat) if self._chat else super().get_default_screen()

    def _make_main(self, chat: Chat) -> MainScreen:
        engine = Engine(self.profile, self._updates.changed)
        session = Session(self, chat, engine, lambda key, seq: main.open(key, seq))
        main = self.main = MainScreen(session, self._preferences, self._typeahead, self._label)
        return main

    def on_mount(self) -> None:
        """Exits cleanly on SIGTERM and SIGHUP, so that the draft is saved and the terminal restored."""
        if sys.platform == "win32" or self.is_headless:
            return
        loop = asyncio.get_running_loop()
        loop.add_signal_handler(signal.SIGTERM, self._end_by, signal.SIGTERM)
        if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
            loop.add_signal_handler(signal.SIGHUP, self._end_by, signal.SIGHUP)
        self._end_with_the_terminal()

    def _end_by(self, number: int) -> None:
        self.exit(None, 128 + number)

    def _end_with_the_terminal(self) -> None:
        """Checks every second that the terminal is still open, and exits if it is not.

        SIGHUP may be ignored, or not be sent. Textual would then read the closed terminal for ever.
        """
        if sys.stdin.isatty():
            asyncio.get_running_loop().call_later(_TERMINAL_CHECK_SECONDS, self._end_with_the_terminal)
        else:
            self._end_by(signal.SIGHUP)

    def on_ready(self) -> None:
        """Starts the updates, or the first run. The network is loaded only now, after the first frame."""
        if not self.is_headless:
            garbage.started()
            garbage.give_back_large_buffers()
        if self.main:
            self._updates.start(self.main)
        else:
            self.run_worker(self._first_run(self._typeahead.hold()))

    async def _first_run(self, release: Callable[[], None]) -> None:
        from muretai_tui.ui.dialogs.first_run import first_run

        way = await first_run(self, self.profile)
        release()
        if way is None or way == "demo":
            return self.exit(way)
        self._chat = Chat(self.profile)
        main = self._make_main(self._chat)
        await self.push_screen(main)
        self._updates.start(main)
        if way in _FIRST_STEPS:
            main.commands.run(_FIRST_STEPS[way])
        return None

    def on_unmount(self) -> None:
        self.close()

    def close(self) -> None:
        """Saves the draft, and lets the engine finish what it was given."""
        main, self.main = self.main, None
        self._updates.stop()
        if main:
            main.approval.cancel()
            main.letters.forget()
            main.composer.save()
            main.session.engine.stop()
            main.session.chat.close()

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, Input) and not event.is_forwarded:
            self.app_focus = True
            self._updates.key_pressed()
            return await self._typeahead.feed(event)
        if isinstance(event, events.AppFocus) and not self.app_focus:
            self._focused_at = event.time
        if isinstance(event, events.MouseDown) and not event.is_forwarded and self.main:
            # Terminals tell of the focus just before the click that brings it, or just after.
            brings_focus = not self.app_focus or event.time - self._focused_at < FOCUS_CLICK_SECONDS
            self.app_focus, self._focused_at = True, -math.inf
            self._click_is_spent = brings_focus or self.main.approval.pending
            self.main.interrupt()
            self.main.show_mode()
            if self._click_is_spent:
                self.screen.post_message(SpentClick())
            if self.main.side.is_on_the_other_side(event):
                self._click_is_spent = True
                self.main.switch_pane()
        if isinstance(event, events.MouseDown | events.MouseUp) and self._click_is_spent:
            return None
        side = self.main.side if self.main and not event.is_forwarded else None
        if side and isinstance(event, events.MouseEvent) and side.takes_mouse(event):
            return None
        return await super().on_event(event)

    async def _deliver(self, event: Input) -> None:
        main = self.main
        if main and main.has_keys:
            return await Keyboard(main).handle(event)
        if main and main.side.has_keys and isinstance(event, events.Key):
            action = main.keymap.action_for(event.key, "anywhere")
            if action and action.name in _ALSO_FROM_THE_SIDE:
                main.switch_pane()
                return None if action.name == "other-pane" else main.commands.run(action.name)
        # Textual passes a key from widget to widget, and the next key could overtake it on the way.
        release = self._key_handled = self._typeahead.hold()
        target = self.focused or self.screen
        await super().on_event(event)
        # One more turn of the loop lets a worker that the key started ask for its dialog.
        return after_bubbling(target, lambda: asyncio.get_running_loop().call_soon(release))

    async def push_screen_wait(self, screen: Any, *args: Any, **options: Any) -> Any:
        self._typeahead.hold()  # Textual does other work before it pushes the screen.
        return await super().push_screen_wait(screen, *args, **options)

    def push_screen(self, screen: Any, *args: Any, **options: Any) -> Any:
        """Opens a dialog, and holds typed-ahead keys until it is ready to take them."""
        self._typeahead.hold()
        if self.main:
            self.main.side.make_way_for(screen)
        pushed = super().push_screen(screen, *args, **options)
        if self.main and screen is not self.main:
            self.main.rearrange()
        screen.call_after_refresh(self._typeahead.release_all)
        return pushed

    def pop_screen(self) -> AwaitComplete:
        popped = super().pop_screen()
        # A key that closes a dialog may never be followed to the end of its queues.
        asyncio.get_running_loop().call_later(_CLOSING_SECONDS, self._key_handled)
        if self.main and self.main.has_keys:
            self.main.commands.hold_keys()
        if self.main:
            self.main.call_later(self.main.rearrange)
        return popped

    def watch_app_focus(self) -> None:
        if self.main and self.main.is_mounted:
            self.main.mark_read()
            self.main.show_mode()
