"""Running an action, whether a key, a click, the palette or a slash command asked for it."""

from collections.abc import Awaitable, Callable
from typing import Protocol

from muretai_tui.errors import Refused
from muretai_tui.ui.keys.keymap import Keymap
from muretai_tui.ui.keys.typeahead import Typeahead
from muretai_tui.ui.session import Session


class ActedOn(Protocol):
    """The part of the main screen that `Commands` uses."""

    session: Session
    typeahead: Typeahead
    keymap: Keymap

    def reload(self) -> None: ...

    def show_mode(self) -> None: ...


class Commands:
    """Runs actions by name, shows their refusals, and holds keys back while a slow one runs."""

    def __init__(self, screen: ActedOn) -> None:
        self._screen = screen
        self._running: dict[object, Callable[[], None]] = {}  # Each with the release of its hold on keys.

    def hold_keys(self) -> None:
        """Holds keys back again for the latest action that is still running.

        Called when a dialog closes, since the action that opened it may yet move the screen. An earlier one
        may be waiting on a dialog that stays open at the side.
        """
        if self._running:
            outcome = next(reversed(self._running))
            self._running[outcome]()
            self._running[outcome] = self._screen.typeahead.hold()

    def run(self, name: str, argument: str = "", *, on_refusal: Callable[[], None] = lambda: None) -> None:
        screen = self._screen

        def refused(refusal: Refused) -> None:
            screen.session.tell(str(refusal), error=True)
            on_refusal()

        async def finish(outcome: Awaitable[object]) -> None:
            try:
                await outcome
            except Refused as refusal:
                refused(refusal)
            finally:
                self._running.pop(outcome)()
            screen.reload()

        try:
            outcome = screen.keymap.actions[name].run(screen, argument)
        except Refused as refusal:
            refused(refusal)
        else:
            if outcome is not None:
                self._running[outcome] = screen.typeahead.hold()
                screen.session.app.run_worker(finish(outcome))
        screen.show_mode()
