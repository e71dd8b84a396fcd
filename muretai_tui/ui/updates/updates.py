"""Keeps the screen in step with the engine and the clock."""

import asyncio
from typing import Any

from textual.app import App

from muretai_tui import clock
from muretai_tui.chat import waiting
from muretai_tui.chat.changes import Feed
from muretai_tui.chat.proposals import proposals, upkeep
from muretai_tui.errors import Refused
from muretai_tui.ui.screen import MainScreen
from muretai_tui.ui.updates.notifier import Notifier
from muretai_tui.ui.updates.pacer import Pacer

_FIRST_KEY_SECONDS = 0.05
_TICK_SECONDS = 20  # For countdowns, midnight and config.toml. A tick that changes nothing paints nothing.


class Updates:
    """Starts the engine, and reloads the screen on each change and each tick of the clock."""

    def __init__(self, app: App[Any]) -> None:
        self._app = app
        self._pacer = Pacer()
        self._follower: _Follower | None = None
        self._tick: asyncio.TimerHandle | None = None
        self.changed = self._pacer.changed
        self.key_pressed = self._pacer.key_pressed

    def start(self, screen: MainScreen) -> None:
        self._follower = _Follower(screen)
        # A key that is already on its way is answered before the network and the lexers are loaded.
        self._tick = asyncio.get_running_loop().call_later(_FIRST_KEY_SECONDS, self._begin, screen)

    def _begin(self, screen: MainScreen) -> None:
        self._pacer.start(self._app.call_later, self._update)
        screen.session.engine.start()
        screen.panes.set(highlight=True)
        self.changed()

    def stop(self) -> None:
        follower, self._follower = self._follower, None
        self._pacer.stop()
        if self._tick:
            self._tick.cancel()
        if follower:
            follower.notifier.restore_title()

    def _update(self) -> bool:
        """Brings the screen up to date and sets the next tick. Returns whether a backlog is coming in."""
        follower = self._follower
        if follower is None or not follower.screen.is_running:
            return False
        try:
            return follower.catch_up()
        except Refused as refusal:
            follower.screen.session.tell(str(refusal), error=True)
            return False
        finally:
            if self._tick:
                self._tick.cancel()
            self._tick = asyncio.get_running_loop().call_later(follower.seconds_to_next_tick(), self.changed)


class _Follower:
    """Passes each change on to the main screen, its dialogs and the notifier."""

    def __init__(self, screen: MainScreen) -> None:
        self.screen = screen
        self.notifier = Notifier(screen.session)
        self._feed = Feed(screen.session.chat)
        self._deadlines: list[float] | None = None  # None until the proposals have been read.
        self._looked = clock.now()

    def catch_up(self) -> bool:
        """Applies the changes since the last call, and returns whether a backlog is coming in."""
        screen, session = self.screen, self.screen.session
        changed = self._feed.summarize()
        now = clock.now()
        # An ask leaves Waiting at its deadline, though nothing is written then.
        fell_due = any(self._looked < due <= now for due in self._deadlines or ())
        self._looked = now
        if changed.decisions or changed.conversations or self._deadlines is None or fell_due:
            self._read_decisions()
        screen.reload()
        reading = screen.conversation.key if screen.conversation and screen.is_reading else None
        backlog = self.notifier.announce(changed, reading, screen.on_screen)
        self.notifier.show_unread(sum(it.unread for it in screen.sidebar.listing if it.notify != "nothing"))
        session.changed.publish(None)
        self._report_overdue()
        return backlog

    def _read_decisions(self) -> None:
        chat = self.screen.session.chat
        self._deadlines = None  # If a read below is refused, the next update tries again.
        self.screen.sidebar.waiting = len(waiting.decisions(chat))
        unfinished = proposals.listing(chat, unfinished=True)
        self._deadlines = [each.due for each in unfinished if each.due is not None]

    def _report_overdue(self) -> None:
        session = self.screen.session
        now = clock.now()
        if any(due <= now for due in self._deadlines or ()) and upkeep.unreported_overdue(session.chat):
            session.app.run_worker(self.notifier.report_overdue())

    def seconds_to_next_tick(self) -> float:
        now = clock.now()
        moments = [*(self._deadlines or ()), self.screen.header.host_late_at]
        to_deadlines = (due - now + 0.05 for due in moments if due > now)
        return min([_TICK_SECONDS, *to_deadlines])
