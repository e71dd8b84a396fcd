"""Text for dialogs. Everything here takes foreign text, and none of it reads markup."""

from collections.abc import Callable, Sequence
from itertools import zip_longest

from textual import events
from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget
from textual.widgets import Static

from muretai_tui.chat.text import visible
from muretai_tui.errors import Refused
from muretai_tui.ui.style.look import GAP, MUTED, WARNING, hang, styled, wrap_lines

HIT = "bold underline $text-accent"

NEW_LINE = Content("\n")
_WIDEST_LABEL = 14
_OPENING_CHARS = 210
_OPENING_LINES = 3


def lines(text: str, style: str = "") -> Content:
    return Content.styled(visible(text), style)


def paragraph(text: str, style: str = "") -> Static:
    return Static(styled(text, style), classes="paragraph")


def warning(text: str) -> "Drawn":
    mark = styled("! ", f"bold {WARNING}")
    return Drawn(lambda width: NEW_LINE.join(hang(mark, styled(text, WARNING), width)), "paragraph")


def quoted(text: str) -> "Drawn":
    """Shows a peer's text behind a bar, so that its lines cannot pass for the dialog's own."""
    return Drawn(lambda width: NEW_LINE.join(wrap_lines(lines(text), width)), "paragraph quoted")


def opening(text: str, ellipsis: str) -> "Drawn":
    """Quotes enough of a turn to tell which it is."""
    start = "\n".join(text[:_OPENING_CHARS].split("\n")[:_OPENING_LINES])
    return quoted(text if start == text else f"{start} {ellipsis}")


def clicked(event: events.Click, action: str) -> int | None:
    """The argument of the `clickable` text that was clicked, as a number, if it has this action."""
    meta = event.style.meta
    return int(meta["argument"]) if meta.get("action") == action else None


def columns(cells: Sequence[Content], widths: Sequence[int], gap: Content = GAP) -> Content:
    """One row of a table, with each cell wrapped inside its column."""
    wrapped = [wrap_lines(cell, width) for cell, width in zip(cells, widths, strict=True)]
    return NEW_LINE.join(
        gap.join(part.truncate(width, pad=True) for part, width in zip(row, widths, strict=True))
        for row in zip_longest(*wrapped, fillvalue=Content())
    )


class Drawn(Widget):
    """Text that is laid out anew for the width that it is given."""

    def __init__(self, draw: Callable[[int], Content], classes: str = "", id: str | None = None) -> None:
        super().__init__(classes=classes, id=id)
        self._draw = draw
        self._drawn = (-1, Content())

    def redraw(self) -> None:
        self._drawn = (-1, Content())
        self.refresh(layout=True)

    def _at(self, width: int) -> Content:
        if self._drawn[0] != width:
            try:
                self._drawn = (width, self._draw(max(width, 8)))
            except Refused as refusal:  # Another process has just deleted what it shows.
                self._drawn = (width, styled(str(refusal), MUTED))
        return self._drawn[1]

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        content = self._at(width)
        return content.get_height({}, max(width, 8)) if content else 0

    def render(self) -> Content:
        return self._at(self.size.width)


def fact_lines(facts: Sequence[tuple[str, str | Content | None]], width: int) -> Content:
    """Labels and values in two columns. A fact without a value is left out."""
    given = [(styled(label, MUTED), value) for label, value in facts if value]
    left = min(max((label.cell_length for label, _ in given), default=0), width // 4, _WIDEST_LABEL)
    return NEW_LINE.join(
        columns([label, styled(value) if isinstance(value, str) else value], [left, width - left - 2])
        for label, value in given
    )


def facts(*rows: tuple[str, str | Content | None]) -> Drawn:
    return Drawn(lambda width: fact_lines(rows, width), "paragraph")
