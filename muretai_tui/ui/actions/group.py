"""The decorators that define actions. To add one, decorate a function in the module of its group."""

from collections.abc import Callable

from muretai_tui.chat.model import Turn
from muretai_tui.errors import Refused
from muretai_tui.ui.keys.table import Action, Outcome, Scope
from muretai_tui.ui.screen import MainScreen
from muretai_tui.ui.timeline.extras import Selection

Handler = Callable[[MainScreen, str], Outcome]
TurnHandler = Callable[[MainScreen, Selection, str], Outcome]


def always(screen: MainScreen) -> bool:
    return True


def never(screen: MainScreen) -> bool:
    return False


def _select_latest(screen: MainScreen, fits: Callable[[MainScreen, Turn], object]) -> None:
    """Selects the latest turn that fits. It skips those below the view, to act on nothing unseen."""
    rows, last = screen.pane.rows, screen.pane.neighbour(0)
    end = next((index + 1 for index, row in enumerate(rows) if row.turn.seq == last), 0)
    for row in reversed(rows[:end]):
        if fits(screen, row.turn):
            screen.select(row.turn.seq)
            return


class ActionGroup:
    """The actions under one heading of the help."""

    def __init__(self, title: str) -> None:
        self.title = title
        self.actions: list[Action] = []

    def action(
        self,
        name: str,
        title: str,
        keys: str = "",
        *,
        scope: Scope = "anywhere",
        takes: str = "",
        applies: Callable[[MainScreen], bool] = always,
        hesitates: Callable[[MainScreen], bool] = never,
        in_waiting: bool = False,
        needs: str = "",
    ) -> Callable[[Handler], Handler]:
        def add(handler: Handler) -> Handler:
            action = Action(
                name, title, self.title, keys, scope, in_waiting, takes, handler, applies, hesitates, needs
            )
            self.actions.append(action)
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
        hesitates: Callable[[MainScreen], bool] = always,
        unselected: str = "",
        in_waiting: bool = False,
    ) -> Callable[[TurnHandler], TurnHandler]:
        """Adds an action on the selected turn or, with none selected, on the latest turn that it fits.

        Give `unselected` if it must not act on a turn that the user did not pick. It then only selects that
        turn, and shows this message.
        """

        def applies(screen: MainScreen) -> bool:
            return screen.pane.selection is not None and bool(fits(screen, screen.pane.selection.turn))

        def add(handler: TurnHandler) -> TurnHandler:
            @self.action(
                name,
                title,
                keys,
                scope="turn",
                takes=takes,
                applies=applies,
                hesitates=hesitates,
                in_waiting=in_waiting,
                needs=needs,
            )
            def run(screen: MainScreen, argument: str) -> Outcome:
                if screen.pane.selection is None:
                    _select_latest(screen, fits)
                    if unselected and screen.pane.selection:
                        screen.session.tell(unselected)
                        return None
                if screen.pane.selection is None or not applies(screen):
                    raise Refused(f"/{name} needs {needs}.")
                return handler(screen, screen.pane.selection, argument)

            return handler

        return add

    def key_in_waiting(self, name: str, title: str, keys: str) -> None:
        """Adds a key that only Waiting has, and that Waiting handles itself. It has no /command."""
        self.action(name, title, keys, scope="waiting", in_waiting=True)(lambda screen, argument: None)
