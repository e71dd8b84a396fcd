"""The app: it starts and stops the engine, and hands each key to the screen whose turn it is."""

import asyncio
import gc
import os
import signal
import sys
from collections.abc import Callable
from typing import Any

import textual
from textual import events
from textual.app import App
from textual.await_complete import AwaitComplete
from textual.message_pump import MessagePump
from textual.screen import Screen

from muretai_tui.chat.engine import Engine
from muretai_tui.chat.session import Chat, Config, Profile
from muretai_tui.ui.keys.typeahead import Input, Typeahead
from muretai_tui.ui.preferences import Preferences
from muretai_tui.ui.screen import MainScreen
from muretai_tui.ui.session import Session
from muretai_tui.ui.updates.updates import Updates

_FIRST_STEPS = {"invite": "accept", "room": "room"}
_CLOSING_SECONDS = 0.25


def run(profile: Profile, demo: bool = False) -> str | None:
    """None on quit; "demo" if the user asked for the demo; "profile:NAME" to switch profile."""
    # The screen needs the interpreter back many times for one key, and by default waits 5 ms each time.
    sys.setswitchinterval(0.001)
    gc.freeze()  # What was imported is never garbage, and walking it would stall a key now and then.
    app = ChatApp(profile, demo)
    try:
        wish = app.run()
    finally:
        app.close()
    if app.return_code:
        raise SystemExit(app.return_code)
    return wish


class ChatApp(App[str]):
    CSS_PATH = "app.tcss"
    TITLE = "muretai"
    ENABLE_COMMAND_PALETTE = False

    def __init__(self, profile: Profile, demo: bool = False) -> None:
        super().__init__(ansi_color=True if "NO_COLOR" in os.environ else None)
        self.animation_level = "none"
        self.profile = profile
        self.main: MainScreen | None = None
        self._label = "demo" if demo else "" if profile.name == "default" else profile.name
        self._preferences = Preferences(self)
        self._typeahead = Typeahead(self, self._deliver)
        self._updates = Updates(self)
        self._key_handled: Callable[[], None] = lambda: None
        self._click_is_spent = False  # It called an approval off, and must not press what is now beneath it.
        self._chat = Chat(profile) if profile.exists() else None
        self._preferences.follow(self._chat.config if self._chat else Config())

    def get_default_screen(self) -> Screen[Any]:
        return self._make_main(self._chat) if self._chat else super().get_default_screen()

    def _make_main(self, chat: Chat) -> MainScreen:
        engine = Engine(self.profile, self._updates.changed)
        session = Session(self, chat, engine, lambda key, seq: main.open(key, seq))
        main = self.main = MainScreen(session, self._preferences, self._typeahead, self._label)
        return main

    def on_load(self) -> None:
        """Being told to end still saves the draft and puts the terminal back."""
        if sys.platform != "win32" and not self.is_headless:
            asyncio.get_running_loop().add_signal_handler(
                signal.SIGTERM, self.exit, None, 128 + signal.SIGTERM
            )

    def on_ready(self) -> None:
        """The first frame is on screen, so now the network may be loaded."""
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
        await self.push_screen(main := self._make_main(self._chat))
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
            main.keyboard.stop()
            main.composer.save()
            main.session.engine.stop()
            main.session.chat.close()

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, Input) and not event.is_forwarded:
            self.app_focus = True
            self._updates.key_pressed()
            return await self._typeahead.feed(event)
        if isinstance(event, events.MouseDown) and not event.is_forwarded and self.main:
            self._click_is_spent = self.main.approval.pending
            self.main.keyboard.interrupt()
            self.main.show_mode()
        if isinstance(event, events.MouseDown | events.MouseUp) and self._click_is_spent:
            return None
        return await super().on_event(event)

    async def _deliver(self, event: Input) -> None:
        if self.main and self.screen is self.main:
            return await self.main.keyboard.handle(event)
        # Textual passes a key from widget to widget, and the next key could overtake it on the way.
        release = self._key_handled = self._typeahead.hold()
        target = self.focused or self.screen
        await super().on_event(event)
        # One more turn of the loop lets a worker that the key started ask for its dialog.
        return _behind_the_key(target, lambda: asyncio.get_running_loop().call_soon(release))

    async def push_screen_wait(self, screen: Any, *args: Any, **options: Any) -> Any:
        self._typeahead.hold()  # Textual does other work before it pushes the screen.
        return await super().push_screen_wait(screen, *args, **options)

    def push_screen(self, screen: Any, *args: Any, **options: Any) -> Any:
        """Keys that were typed ahead are the dialog's, once it is ready for them."""
        self._typeahead.hold()
        pushed = super().push_screen(screen, *args, **options)
        screen.call_after_refresh(self._typeahead.release_all)
        return pushed

    def pop_screen(self) -> AwaitComplete:
        popped = super().pop_screen()
        # A key that closes a dialog may never be followed to the end of its queues.
        asyncio.get_running_loop().call_later(_CLOSING_SECONDS, self._key_handled)
        if self.main and self.screen is self.main:
            self.main.commands.hold_keys()
        return popped

    def _fatal_error(self) -> None:
        """Textual's own report prints every local variable, and keys and messages are among them."""
        from rich.traceback import Traceback

        self.panic(Traceback(width=None, suppress=[textual]))

    def watch_app_focus(self) -> None:
        if self.main and self.main.is_mounted:
            self.main.mark_read()
            self.main.show_mode()


def _behind_the_key(node: MessagePump | None, then: Callable[[], object]) -> None:
    """Follows a key up through the queues that it bubbles through."""
    if node is None or not node.call_later(_behind_the_key, node._parent, then):
        then()
