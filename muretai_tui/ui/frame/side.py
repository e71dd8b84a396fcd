"""The dialogs that stand to the right of the conversation, on a screen that is wide enough.

Such a dialog has the class "side". It is still the top screen, but a clear one, so the conversation shows and
moves beside it. While it is parked, the keys go past it to the main screen.
"""

from contextlib import suppress
from itertools import takewhile
from typing import Any

from textual import events
from textual.errors import NoWidget
from textual.geometry import Offset
from textual.screen import Screen

WIDE = 150
_PERCENT = 44  # As in dialogs.tcss.


class Side:
    def __init__(self, main: Screen[Any]) -> None:
        self._main = main
        self._pressed_at: Offset | None = None

    @property
    def width(self) -> int:
        """The width of the right-hand pane, or 0 if there is no room for one."""
        columns = self._main.app.size.width
        return columns * _PERCENT // 100 if columns >= WIDE else 0

    @property
    def _above(self) -> list[Screen[Any]]:
        stack = self._main.app.screen_stack
        return stack[stack.index(self._main) + 1 :] if self._main in stack else []

    @property
    def dialogs(self) -> list[Screen[Any]]:
        if self._main.is_active or not self.width:
            return []
        return list(takewhile(lambda screen: screen.has_class("side"), self._above))

    @property
    def main_in_view(self) -> bool:
        """Whether no dialog covers the conversation."""
        return self.dialogs == self._above

    @property
    def parked(self) -> bool:
        return self._main.app.screen.has_class("-parked")

    @property
    def has_keys(self) -> bool:
        return bool(self.dialogs) and self.main_in_view and not self.parked

    def park(self, parked: bool) -> None:
        self._main.app.screen.set_class(parked, "-parked")

    def arrange(self) -> None:
        if self.parked and not self.width:  # In the middle it would take the keys of someone who is typing.
            self.close()
        beside = self.dialogs
        for screen in self._above:
            screen.set_class(screen in beside, "-beside")

    def make_way_for(self, dialog: Screen[Any]) -> None:
        """Closes the parked dialogs if one is of the new dialog's class. Otherwise it opens over them."""
        if self.parked and type(dialog) in map(type, self._above):
            self.close()

    def leave_conversation(self) -> None:
        if self.parked and any(screen.has_class("of-conversation") for screen in self._above):
            self.close()

    def close(self) -> None:
        for screen in reversed(self._above):
            screen.dismiss()

    def is_on_the_other_side(self, event: events.MouseEvent) -> bool:
        """Whether the mouse is on the pane that does not have the keys."""
        return self.has_keys if self._is_over_main(event) else self.parked

    def _is_over_main(self, event: events.MouseEvent) -> bool:
        width, height = self._main.app.size
        return event.screen_x < width - self.width or event.screen_y in (0, height - 1)

    def takes_mouse(self, event: events.MouseEvent) -> bool:
        """Gives the main screen its share of the mouse, which Textual gives only to the top screen.

        Returns whether the dialog must not get this event.
        """
        if not (self.dialogs and self.main_in_view):
            return False
        over_main = self._is_over_main(event)
        if isinstance(event, events.MouseDown):
            self._pressed_at = event.screen_offset
        elif isinstance(event, events.MouseUp):
            # A drag is no click. One that began in the dialog would press something while that has the keys.
            if self.parked and over_main and event.screen_offset == self._pressed_at:
                self._pass_to_main(events.Click, event)
            return over_main or self.parked
        elif over_main and not isinstance(event, events.MouseMove):
            self._pass_to_main(type(event), event)
        return over_main

    def _pass_to_main(self, kind: type[events.MouseEvent], event: events.MouseEvent) -> None:
        x, y = event.screen_offset
        with suppress(NoWidget):
            widget, region = self._main.get_widget_at(x, y)
            inside, style = event.screen_offset - region.offset, self._main.get_style_at(x, y)
            passed = kind(widget, *inside, 0, 0, event.button, False, False, False, x, y, style)
            widget.post_message(passed.stop())
