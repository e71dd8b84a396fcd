"""A shell's editing keys, for the composer and for the fields of dialogs."""

from typing import Any, ClassVar, NamedTuple, cast

from textual.binding import BindingType
from textual.events import MouseEvent
from textual.widgets import Input, TextArea
from textual.widgets.input import Selection
from textual.widgets.text_area import Document, Location

from muretai_tui.ui.keys import steps

_KEYS = {
    "left": "go('character_left')",
    "right": "go('character_right')",
    "shift+left": "go('character_left', True)",
    "shift+right": "go('character_right', True)",
    "alt+b,alt+left,ctrl+left": "go('word_left')",
    "alt+f,alt+right,ctrl+right": "go('word_right')",
    "alt+shift+left,ctrl+shift+left": "go('word_left', True)",
    "alt+shift+right,ctrl+shift+right": "go('word_right', True)",
    "backspace,shift+backspace": "erase('character_left')",
    "delete,ctrl+d": "erase('character_right')",
    "alt+backspace,ctrl+backspace": "kill('word_left')",
    "alt+d,alt+delete,ctrl+delete": "kill('word_right')",
    "ctrl+w": "kill('space_left')",
    "ctrl+u,super+backspace": "kill('line_start')",
    "ctrl+k": "kill('line_end')",
    "ctrl+y": "yank",
}
# Terminals report ctrl+_ in each of these ways.
_UNDO = "ctrl+underscore,ctrl+shift+underscore,ctrl+shift+minus,ctrl+slash"
_STEPS: dict[str, steps.Step] = vars(steps)  # `_KEYS` names that module's functions.


class _Spot(NamedTuple):
    """A text, and the selection in it as two offsets."""

    text: str
    anchor: int
    cursor: int

    def reach(self, step: str) -> tuple[int, int]:
        """The selection or, if there is none, the span from the cursor to where the step ends."""
        other = _STEPS[step](self.text, self.cursor) if self.anchor == self.cursor else self.anchor
        return min(other, self.cursor), max(other, self.cursor)


class _ShellKeys:
    """The actions of `_KEYS`. What was killed in one field can be yanked in any other."""

    last_killed = ""
    _after_kill: _Spot | None = None

    def _spot(self) -> _Spot:
        raise NotImplementedError

    def _put_selection(self, anchor: int, cursor: int) -> None:
        raise NotImplementedError

    def _splice(self, text: str, start: int, end: int) -> None:
        raise NotImplementedError

    def action_go(self, step: str, select: bool = False) -> None:
        spot = self._spot()
        if select:
            self._put_selection(spot.anchor, _STEPS[step](spot.text, spot.cursor))
        else:
            start, end = spot.reach(step)
            cursor = start if step.endswith("left") else end
            self._put_selection(cursor, cursor)

    def action_erase(self, step: str) -> None:
        self._splice("", *self._spot().reach(step))

    def action_kill(self, step: str) -> None:
        """Erases text and keeps it for a yank, together with that of the kills straight before."""
        spot = self._spot()
        start, end = spot.reach(step)
        if start < end:
            kept, killed = self.last_killed if spot == self._after_kill else "", spot.text[start:end]
            _ShellKeys.last_killed = killed + kept if start < spot.cursor else kept + killed
            self._splice("", start, end)
            self._after_kill = self._spot()

    def action_yank(self) -> None:
        _, *selection = self._spot()
        self._after_kill = None
        self._splice(self.last_killed, min(selection), max(selection))


class ShellInput(_ShellKeys, Input):
    """Textual's field for one line, with a shell's keys."""

    BINDINGS: ClassVar[list[BindingType]] = [*_KEYS.items()]

    def _spot(self) -> _Spot:
        return _Spot(self.value, *self.selection)

    def _put_selection(self, anchor: int, cursor: int) -> None:
        self.selection = Selection(anchor, cursor)

    def _splice(self, text: str, start: int, end: int) -> None:
        self.replace(text.expandtabs(1).replace("\n", " "), start, end)


class ShellArea(_ShellKeys, TextArea):
    """Textual's field for several lines, with a shell's keys."""

    BINDINGS: ClassVar[list[BindingType]] = [*_KEYS.items(), (_UNDO, "undo"), ("ctrl+shift+z", "redo")]

    def _spot(self) -> _Spot:
        return _Spot(self.text, *map(self._document.get_index_from_location, self.selection))

    def _put_selection(self, anchor: int, cursor: int) -> None:
        self.move_cursor(self._document.get_location_from_index(anchor))
        self.move_cursor(self._document.get_location_from_index(cursor), select=True)

    def _splice(self, text: str, start: int, end: int) -> None:
        span = map(self._document.get_location_from_index, (start, end))
        self.replace(text, *span, maintain_selection_offset=False)

    @property
    def _document(self) -> Document:
        return cast(Document, self.document)

    def move_cursor(self, location: Location, *args: Any, **options: Any) -> None:
        super().move_cursor(self._between_characters(location), *args, **options)

    def get_target_document_location(self, event: MouseEvent) -> Location:
        return self._between_characters(super().get_target_document_location(event))

    def _between_characters(self, location: Location) -> Location:
        """Moves a location to its character's start. ↑, ↓ and the mouse could land inside a flag."""
        row, column = self.clamp_visitable(location)
        return row, steps.character_left(self.document[row] + "\n", column + 1)
