"""The one kind of widget that the main screen is made of, beside the composer."""

from collections.abc import Sequence
from itertools import zip_longest

from textual import events
from textual.content import Content
from textual.geometry import Region, Size
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

WHEEL_LINES = 3


class Clicked(Message):
    """A click on text that names an action."""

    def __init__(self, action: str, argument: str) -> None:
        super().__init__()
        self.action = action
        self.argument = argument


class LineView(Widget):
    """Shows ready-made lines. It never asks for a layout, and repaints only the lines that differ."""

    ALLOW_SELECT = False

    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.lines: Sequence[Content] = ()
        self._drawn_size = Size()
        self.set_reactive(Widget.auto_links, False)

    def draw(self) -> Sequence[Content]:
        """The lines as they should be now, at the present size."""
        raise NotImplementedError

    def redraw(self) -> None:
        if not self.size.area:
            if self._drawn_size.area:  # It has been hidden, and is drawn anew when it shows again.
                self._drawn_size = Size()
                self.refresh()
            return
        before = self.lines
        self.lines, self._drawn_size = self.draw(), self.size
        changed = [
            y
            for y, (old, new) in enumerate(zip_longest(before, self.lines))
            if old is None or new is None or not old.is_same(new)
        ]
        if changed:
            self.refresh(Region(0, changed[0], self.size.width, changed[-1] - changed[0] + 1))

    def render_lines(self, crop: Region) -> list[Strip]:
        # Textual paints before it tells of a new size, which would show a frame of the old lines.
        if self.size != self._drawn_size and self.size.area:
            self.lines, self._drawn_size = self.draw(), self.size
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        base = self.visual_style
        segments = self.lines[y].render_segments(base) if y < len(self.lines) else []
        return Strip(filter(None, segments)).adjust_cell_length(self.size.width, base.rich_style)

    def on_resize(self) -> None:
        if self.size != self._drawn_size:
            self.redraw()

    def on_click(self, event: events.Click) -> None:
        if action := event.style.meta.get("action"):
            self.post_message(Clicked(action, event.style.meta["argument"]))
