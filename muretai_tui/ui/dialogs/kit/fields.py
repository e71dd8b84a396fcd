"""The fields of a form."""

from collections.abc import Mapping
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.geometry import Size
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Input, TextArea

from muretai_tui.chat.text import harmless, harmless_line
from muretai_tui.ui.dialogs.kit.drawing import NEW_LINE, clicked
from muretai_tui.ui.keys.editing import ShellArea, ShellInput
from muretai_tui.ui.style.glyphs import glyph
from muretai_tui.ui.style.look import MUTED, PRIMARY, clickable, flow, styled


class Line(ShellInput):
    """A field for one line of text.

    Control codes in values and pastes are made visible, since Textual writes them to the terminal as is.
    """

    def __init__(self, id: str, value: str = "", placeholder: str = "", *, select: bool = True) -> None:
        super().__init__(
            harmless_line(value), harmless_line(placeholder), id=id, compact=True, select_on_focus=select
        )
        self.set_reactive(Input.cursor_blink, False)

    def on_paste(self, event: events.Paste) -> None:
        # Input would keep only the first line.
        event.text = harmless_line(" ".join(event.text.expandtabs(1).splitlines()))


class Lines(ShellArea):
    """A field for several lines of text.

    With `enter_submits`, Enter goes to the form, and ctrl+j makes a new line as it does in the composer.
    """

    def __init__(
        self, id: str, value: str = "", placeholder: str = "", *, enter_submits: bool = False
    ) -> None:
        super().__init__(
            harmless(value), id=id, compact=True, highlight_cursor_line=False, placeholder=styled(placeholder)
        )
        self.set_reactive(TextArea.cursor_blink, False)
        self._enter_submits = enter_submits

    @property
    def value(self) -> str:
        return self.text

    @value.setter
    def value(self, text: str) -> None:
        self.text = text
        self.move_cursor(self.document.end)

    def on_paste(self, event: events.Paste) -> None:
        event.text = harmless(event.text.replace("\r\n", "\n").replace("\r", "\n"))

    def on_key(self, event: events.Key) -> None:
        """Handles new lines, and up and down within the text. Keys not stopped here go on to the form."""
        at_top = self.navigator.is_first_wrapped_line(self.cursor_location)
        at_end = self.navigator.is_last_wrapped_line(self.cursor_location)
        if event.key == "enter" and self._enter_submits:
            event.prevent_default()
        elif event.key in ("ctrl+j", "shift+enter"):
            self.insert("\n")
        elif event.key == "up" and not at_top:
            self.action_cursor_up()
            event.stop()
        elif event.key == "down" and not at_end:
            self.action_cursor_down()
            event.stop()


class Choice(Widget, can_focus=True):
    """A field that offers a few values side by side, with a line that explains the chosen one."""

    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("left", "step(-1)"), Binding("right", "step(1)")]

    class Changed(Message):
        def __init__(self, choice: "Choice") -> None:
            super().__init__()
            self.choice = choice

    def __init__(self, id: str, meanings: Mapping[str, str], value: str | None = None) -> None:
        """`meanings` maps each value to its explanation. While `value` is not among them, none is marked."""
        super().__init__(id=id)
        self._meanings = meanings
        self._value = next(iter(meanings)) if value is None else value

    @property
    def value(self) -> str:
        return self._value

    @value.setter
    def value(self, value: str) -> None:
        self._value = value
        self.refresh(layout=True)

    def _choose(self, place: int) -> None:
        self.value = list(self._meanings)[place % len(self._meanings)]
        self.post_message(self.Changed(self))

    def action_step(self, by: int) -> None:
        values = list(self._meanings)
        self._choose(values.index(self.value) + by if self.value in values else 0)

    def on_click(self, event: events.Click) -> None:
        if (place := clicked(event, "choice")) is not None:
            self._choose(place)

    def _draw(self, width: int) -> Content:
        ascii_only = self.screen.has_class("-ascii")

        def marked(value: str) -> Content:
            if value == self.value:
                return styled(f"{glyph('done', ascii_only)} {value}", f"bold {PRIMARY}")
            return styled(f"{glyph('to_do', ascii_only)} {value}")

        items = (clickable(marked(value), "choice", str(place)) for place, value in enumerate(self._meanings))
        lines = flow(items, width)
        if any(self._meanings.values()):
            lines.append(styled(self._meanings.get(self.value) or " ", MUTED))
        return NEW_LINE.join(lines)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self._draw(width).get_height({}, max(width, 1))

    def render(self) -> Content:
        return self._draw(self.size.width)


Field = Line | Lines | Choice
