"""Dialogs built round a list, with or without a line that filters it."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Generic, NamedTuple, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Input, OptionList, Static

from muretai_tui.ui.dialogs.kit.dialog import Dialog, Hint
from muretai_tui.ui.dialogs.kit.fields import Line
from muretai_tui.ui.style.look import styled

Item = TypeVar("Item")
T = TypeVar("T")

_MOVES = {
    "up": "cursor_up", "k": "cursor_up", "down": "cursor_down", "j": "cursor_down",
    "pageup": "page_up", "pagedown": "page_down", "home": "first", "end": "last",
}  # fmt: skip


class ListItem(NamedTuple, Generic[Item]):
    identity: Hashable
    item: Item
    content: Content


class Rows(OptionList, Generic[Item], can_focus=False):
    """A list whose selection follows its item when the rows change.

    If the item goes, nothing is selected: never its neighbour.
    """

    def __init__(self) -> None:
        super().__init__(markup=False, compact=True)
        self.rows: Sequence[ListItem[Item]] = ()
        self._left_at = 0

    @property
    def selected(self) -> Item | None:
        return None if self.highlighted is None else self.rows[self.highlighted].item

    def fill(self, rows: Sequence[ListItem[Item]], *, select_first: bool) -> None:
        kept = None if self.highlighted is None else self.rows[self.highlighted].identity
        drawn = [(row.identity, row.content.plain) for row in self.rows]
        scrolled = self.scroll_y
        self.rows = rows
        if select_first or drawn != [(row.identity, row.content.plain) for row in rows]:
            self.deselect()
            self.set_options(row.content for row in rows)
            self.refresh(layout=True)
            if select_first:
                self.action_first()
            else:
                self.scroll_y = scrolled
                self.highlighted = next((at for at, row in enumerate(rows) if row.identity == kept), None)

    def extend(self, rows: Sequence[ListItem[Item]]) -> None:
        self.rows = [*self.rows, *rows]
        self.add_options(row.content for row in rows)

    def deselect(self) -> None:
        if self.highlighted is not None:
            self._left_at = self.highlighted
            self.highlighted = None

    def move(self, how: str) -> None:
        if self.highlighted is None and how.startswith("cursor"):
            self.highlighted = self._left_at
        else:
            getattr(self, f"action_{how}")()


class ListDialog(Dialog[T], Generic[Item, T]):
    """A dialog with a list. It handles the keys itself, so that letters can act while the list moves."""

    click_chooses = True

    def __init__(self, title: str, classes: str = "") -> None:
        super().__init__(title, classes)
        self.rows: Rows[Item] = Rows()
        self._empty = Static(classes="empty")
        self.filled = False

    def body(self) -> ComposeResult:
        yield self.rows
        yield self._empty

    def fill(self, rows: Iterable[ListItem[Item]], empty: str = "", *, select_first: bool = False) -> None:
        """Replaces the rows. If there are none it shows `empty`, which should say what to do next."""
        self.rows.fill(list(rows), select_first=select_first or not self.filled)
        self.filled = True
        self._empty.update(styled(empty))
        self._empty.display = not self.rows.rows
        self.rows.display = bool(self.rows.rows)
        self.refresh_hints()

    def choosing_hints(self: "ListDialog[T, T]", verb: str) -> Iterator[Hint]:
        """The hints of a list in which Enter closes the dialog with the selected item."""
        if self.rows.selected is not None:
            yield Hint("enter", verb, lambda: self.finish(self.rows.selected))
            yield Hint("up down", "move")

    def moved(self) -> None:
        """Called when the user has moved the selection."""

    def other_key(self, event: events.Key) -> None:
        if how := _MOVES.get(event.key):
            self.move(how)

    def move(self, how: str) -> None:
        self.rows.move(how)
        self.scroller.scroll_to_widget(self.rows, animate=False)
        self.perform(self.moved)

    def on_option_list_option_selected(self) -> None:
        self.perform(self.moved)
        if self.click_chooses:
            self.take(next((hint for hint in self.hints() if hint.key == "enter"), Hint("", "")))


class Finder(ListDialog[Item, T]):
    """A list under a line to type in. Subclasses write `find`."""

    AUTO_FOCUS = "Line"
    # A slow `find` waits this long for the next key, so that typing stays smooth.
    patience = 0.0

    def __init__(self, title: str, query: str, placeholder: str, classes: str = "tall") -> None:
        super().__init__(title, classes)
        self.input = Line("query", query, placeholder, select=False)
        self._found: str | None = None

    def find(self, query: str) -> None:
        raise NotImplementedError

    def body(self) -> ComposeResult:
        yield self.input
        yield from super().body()

    def reload(self) -> None:
        self._catch_up()

    def _catch_up(self, typed: str | None = None) -> None:
        if typed in (None, self.input.value) and self._found != self.input.value:
            self._found = self.input.value
            self.perform(lambda: self.find(self.input.value.strip()))

    def on_input_changed(self, event: Input.Changed) -> None:
        if self.patience:
            self.set_timer(self.patience, lambda: self._catch_up(event.value))
        else:
            self._catch_up()

    def finish_finding(self) -> None:
        """Finishes the search for what was typed, so that the next key does not act on an older list."""
        self._catch_up()

    def press(self, event: events.Key) -> None:
        if event.key in ("enter", "up", "down"):
            self.finish_finding()
        if event.key not in ("home", "end"):
            super().press(event)
