"""Running an action, whether a key, a click, the palette or a slash command asked for it."""

from __future__ import annotations

import difflib
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

from muretai_tui.errors import Refused
from muretai_tui.ui.actions import ACTIONS

if TYPE_CHECKING:
    from muretai_tui.ui.screen import MainScreen


class Commands:
    def __init__(self, screen: MainScreen) -> None:
        self._screen = screen
        self._running: dict[object, Callable[[], None]] = {}  # Each with what lets the keys go on.

    def hold_keys(self) -> None:
        """A dialog has closed. The keys wait for the action that opened it, which may yet move the screen."""
        for outcome, release in self._running.items():
            release()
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
            outcome = ACTIONS[name].run(screen, argument)
        except Refused as refusal:
            refused(refusal)
        else:
            if outcome is not None:
                self._running[outcome] = screen.typeahead.hold()
                screen.app.run_worker(finish(outcome))
        screen.show_mode()

    def run_draft(self) -> None:
        """Runs the draft as a slash command. It is given back if the command is refused."""
        composer = self._screen.composer
        key, draft = composer.key, composer.text
        name, argument = [*draft[1:].split(maxsplit=1), "", ""][:2]
        action = ACTIONS.get(name.lower())
        if action is None:
            near = "".join(
                f" Did you mean /{near}?" for near in difflib.get_close_matches(name[:40], ACTIONS, 1)
            )
            raise Refused(f"There is no command /{name[:40]}.{near} To send it as text, start with //.")
        if argument and not action.takes:
            raise Refused(f"/{action.name} takes nothing after it, so nothing was done or sent.")

        def give_back() -> None:
            if composer.key == key and not composer.text:
                composer.set_draft(draft)

        composer.set_draft("")
        self.run(action.name, argument.strip(), on_refusal=give_back)
