"""Keeps the screen in step with the engine and the clock."""

import asyncio
from typing import Any

from msgspec.structs import replace
from textual.app import App

from muretai_tui import clock
from muretai_tui.chat import waiting
from muretai_tui.chat.proposals import proposals
from muretai_tui.errors import Refused
from muretai_tui.ui.screen import MainScreen
from muretai_tui.ui.updates.notifier import Notifier
from muretai_tui.ui.updates.pacer import Pacer

_FIRST_KEY_SECONDS = 0.05
_TICK_SECONDS = 20  # For countdowns, midnight and config.toml. A tick that changes nothing paints nothing.


class Updates:
    def __init__(self, app: App[Any]) -> None:
        self._app = app
        self._pacer = Pacer()
        self._running: tuple[MainScreen, Notifier] | None = None
        self._tick: asyncio.TimerHandle | None = None
        self.changed = self._pacer.changed
        self.key_pressed = self._pacer.key_pressed

    def start(self, screen: MainScreen) -> None:
        self._running = screen, Notifier(screen.session)
        # A key that is already on its way is answered before the network and the lexers are loaded.
        self._tick = asyncio.get_running_loop().call_later(_FIRST_KEY_SECONDS, self._begin, screen)

    def _begin(self, screen: MainScreen) -> None:
        self._pacer.start(self._app.call_later, self._update)
        screen.session.engine.start()
        screen.pane.setting = replace(screen.pane.setting, highlight=True)
        self.changed()

    def stop(self) -> None:
        running, self._running = self._running, None
        self._pacer.stop()
        if self._tick:
            self._tick.cancel()
        if running:
            running[1].restore_title()

    def _update(self) -> bool:
        """Says if a backlog is coming in."""
        if self._running is None or not self._running[0].is_running:
            return False
        screen, notifier = self._running
        try:
            return self._catch_up(screen, notifier)
        except Refused as refusal:
            screen.session.tell(str(refusal), error=True)
            return False

    def _catch_up(self, screen: MainScreen, notifier: Notifier) -> bool:
        session = screen.session
        screen.sidebar.waiting = len(waiting.decisions(session.chat))
        screen.reload()
        reading = screen.conversation.key if screen.conversation and screen.is_reading else None
        backlog = notifier.announce(reading)
        notifier.show_unread(sum(each.unread for each in screen.sidebar.listing if each.notify != "nothing"))
        session.changed.publish(None)
        self._watch_deadlines(screen, notifier)
        return backlog

    def _watch_deadlines(self, screen: MainScreen, notifier: Notifier) -> None:
        chat, now = screen.session.chat, clock.now()
        dues = [each.due - now for each in proposals.listing(chat, unfinished=True) if each.due is not None]
        if any(due <= 0 for due in dues) and proposals.unreported_overdue(chat):
            self._app.run_worker(notifier.report_overdue())
        if self._tick:
            self._tick.cancel()
        delay = min([_TICK_SECONDS, *(due + 0.05 for due in dues if due > 0)])
        self._tick = asyncio.get_running_loop().call_later(delay, self.changed)
