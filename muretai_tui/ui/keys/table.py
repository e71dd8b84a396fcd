"""What an action is. To add one, decorate a function in the module of its group."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from muretai_tui.chat.model import Turn
from muretai_tui.errors import Refused

if TYPE_CHECKING:
    from muretai_tui.ui.screen import MainScreen
    from muretai_tui.ui.timeline.pane import Selection

Scope = Literal["anywhere", "composer", "turn"]
Outcome = Awaitable[object] | None  # What is awaitable runs in a worker.
Handler = Callable[["MainScreen", str], Outcome]
TurnHandler = Callable[["MainScreen", "Selection", str], Outcome]


@dataclass(frozen=True)
class Action:
    name: str  # Its slash command, and its name in config.toml.
    title: str
    run: Handler
    keys: str
    scope: Scope
    takes: str  # What may follow the slash command.
    applies: Callable[[MainScreen], bool]  # Otherwise its key is free to mean something else.
    # Whether its letter waits a moment, in case it is the start of a word.
    hesitates: bool | Callable[[MainScreen], bool] = False


@dataclass
class Group:
    title: str
    actions: list[Action] = field(default_factory=list)

    def action(
        self,
        name: str,
        title: str,
        keys: str = "",
        *,
        scope: Scope = "anywhere",
        takes: str = "",
        applies: Callable[[MainScreen], bool] = lambda screen: True,
    ) -> Callable[[Handler], Handler]:
        def add(handler: Handler) -> Handler:
            self.actions.append(Action(name, title, handler, keys, scope, takes, applies))
            return handler

        return add

    def turn_action(
        self,
        name: str,
        title: str,
        keys: str,
        *,
        fits: Callable[[MainScreen, Turn], object] = lambda screen, turn: True,
        needs: str = "a turn",
        takes: str = "",
        hesitates: bool | Callable[[MainScreen], bool] = True,
        unselected: str = "",
    ) -> Callable[[TurnHandler], TurnHandler]:
        """An action on the selected turn; with none selected, on the latest that it fits.

        One that must not act on a turn that the user did not pick only selects it, and says `unselected`.
        """

        def applies(screen: MainScreen) -> bool:
            return screen.pane.selection is not None and bool(fits(screen, screen.pane.selection.turn))

        def add(handler: TurnHandler) -> TurnHandler:
            def run(screen: MainScreen, argument: str) -> Outcome:
                if screen.pane.selection is None:
                    screen.select_latest(fits)
                    if unselected and screen.pane.selection:
                        return screen.session.tell(unselected)
                if screen.pane.selection is None or not applies(screen):
                    raise Refused(f"/{name} needs {needs}.")
                return handler(screen, screen.pane.selection, argument)

            self.actions.append(Action(name, title, run, keys, "turn", takes, applies, hesitates))
            return handler

        return add
