"""What Waiting and the reader share: the user's own keys, and a countdown that anything calls off."""

from collections.abc import Callable
from typing import TypeVar

from textual import events, on

from muretai_tui.ui.dialogs.kit.dialog import Dialog, Hint
from muretai_tui.ui.keys.keymap import Keymap
from muretai_tui.ui.proposals.countdown import SpentClick
from muretai_tui.ui.style.look import WARNING

T = TypeVar("T")


class Deciding(Dialog[T]):
    """A dialog in which one key starts a countdown. Subclasses set `keymap`, and write `call_off`."""

    keymap: Keymap

    def call_off(self) -> bool:
        """Stops the countdown, and returns whether one was running."""
        raise NotImplementedError

    def hint_for(self, name: str, label: str, run: Callable[[], object], *, weighty: bool = False) -> Hint:
        """Makes a hint with the keys of the action `name`. With no keys, it can still be clicked."""
        first, *others = self.keymap.keys[name] or [""]
        return Hint(first, label, run, weighty, others)

    def announce(self, what: str) -> None:
        self.say(f"{what}. Any key cancels.", f"bold {WARNING}")

    @on(SpentClick)
    @on(events.Paste)
    @on(events.ScreenSuspend)
    @on(events.Unmount)
    def _interrupt(self) -> bool:
        if stopped := self.call_off():
            self.say("Cancelled. Nothing was sent.")
        return stopped

    def press(self, event: events.Key) -> None:
        if self._interrupt():
            event.stop()
        else:
            super().press(event)

    def on_click(self, event: events.Click) -> None:
        if self._interrupt():
            event.prevent_default()
