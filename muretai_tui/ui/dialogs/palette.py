"""Every action, found by a few letters of its command or of what it does."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from textual.content import Content

from muretai_tui.ui.actions import ACTIONS
from muretai_tui.ui.dialogs.kit.dialog import Hint, show
from muretai_tui.ui.dialogs.kit.lists import Finder, ListItem, best_first
from muretai_tui.ui.keys.keymap import Keymap
from muretai_tui.ui.style.look import MUTED, PRIMARY, styled

if TYPE_CHECKING:
    from muretai_tui.ui.screen import MainScreen

_KEY_CELLS = 10
_COMMAND_CELLS = max(map(len, ACTIONS)) + 2


class _Palette(Finder[str, str]):
    def __init__(self, keymap: Keymap) -> None:
        super().__init__("Commands", "", "A few letters of a command, or of what it does", "tall wide")
        self._keymap = keymap

    def find(self, query: str) -> None:
        query = query.strip().removeprefix("/")
        found = sorted(best_first(query, ACTIONS, _label), key=lambda each: each[0] != query)
        rows = (ListItem(name, name, self._key(name) + label) for name, label in found)
        self.fill(rows, "No command matches. Try fewer letters.", select_first=True)

    def _key(self, name: str) -> Content:
        return styled(self._keymap.spelled(name).partition(" ")[0].ljust(_KEY_CELLS), MUTED)

    def hints(self) -> Iterable[Hint]:
        if self.rows.selected is not None:
            yield Hint("enter", "run", lambda: self.finish(self.rows.selected))
            yield Hint("up down", "move")


def _label(name: str) -> Content:
    return styled(f"/{name}".ljust(_COMMAND_CELLS), PRIMARY) + styled(ACTIONS[name].title)


async def pick_action(screen: MainScreen) -> None:
    if name := await show(screen.session, _Palette(screen.keymap)):
        screen.commands.run(name)
