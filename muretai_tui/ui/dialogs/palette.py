"""Every command, found by a few letters of its name or of what it does.

Textual's own palette does not keep keys in order: those typed straight after Enter are lost or land in
the draft, and a query that matches nothing can run the match of its first letters.
"""

from collections.abc import Iterable

from textual.content import Content

from muretai_tui.ui.dialogs.kit.dialog import Hint, show
from muretai_tui.ui.dialogs.kit.lists import Finder, ListItem
from muretai_tui.ui.dialogs.kit.matching import best_first
from muretai_tui.ui.keys.keymap import Keymap
from muretai_tui.ui.session import Session
from muretai_tui.ui.style.look import MUTED, PRIMARY, styled

_KEY_CELLS = 10


class _Palette(Finder[str, str]):
    def __init__(self, keymap: Keymap) -> None:
        super().__init__("Commands", "", "A few letters of a command, or of what it does", "tall wide")
        self._keymap = keymap
        self._name_cells = max(map(len, keymap.commands)) + 2

    def find(self, query: str) -> None:
        query = query.removeprefix("/")
        found = best_first(query, self._keymap.commands, self._label)
        found.sort(key=lambda each: each[0] != query)  # A command's own name always finds it first.
        rows = (ListItem(name, name, self._key(name) + label) for name, label in found)
        self.fill(rows, "No command matches. Try fewer letters.", select_first=True)

    def _key(self, name: str) -> Content:
        first_key = next(iter(self._keymap.spelled(name)), "")
        return styled(first_key.ljust(_KEY_CELLS), MUTED)

    def _label(self, name: str) -> Content:
        return styled(f"/{name}".ljust(self._name_cells), PRIMARY) + styled(self._keymap.commands[name].title)

    def hints(self) -> Iterable[Hint]:
        return self.choosing_hints("run")


async def pick_action(session: Session, keymap: Keymap) -> str | None:
    return await show(session, _Palette(keymap))
