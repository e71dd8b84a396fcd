"""The widget that scrolls through a long text, such as an offer's body or a file."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence

from textual.content import Content
from textual.message import Message

from muretai_tui.ui.reader.diff import read_body
from muretai_tui.ui.reader.rows import Row, counts, draw_row, lay_out
from muretai_tui.ui.style.lines import WHEEL_LINES, LineView
from muretai_tui.ui.style.look import MUTED, Look, plural, styled

Part = Callable[[int], Sequence[Content]]  # Draws lines for a width.


class Reader(LineView):
    """Shows a head, a diff's list of files, the body and a tail. Only the rows in view are styled."""

    class Moved(Message):
        """Other rows are in view."""

    def __init__(self, text: str, look: Look, head: Part, tail: Part) -> None:
        super().__init__()
        self.body = read_body(text)
        self.end_seen = False
        self._has_body = bool(text)
        self._look = look
        self._head, self._tail = head, tail
        self._rows: list[Content | Row] = []
        self._body_rows: list[Row] = []
        self._file_starts: list[int] = []
        self._width = 0
        self._top = 0
        self._moved = False
        self._drawn_at: tuple[int, int] | None = None

    @property
    def _last_top(self) -> int:
        return max(0, len(self._rows) - self.size.height)

    @property
    def at_end(self) -> bool:
        return self._top >= self._last_top

    @property
    def has_files_to_jump_to(self) -> bool:
        return len(self.body.files) > 1 and self._last_top > 0

    @property
    def position(self) -> str:
        """Such as "file 2 of 3 · 40%"."""
        share = f"{100 * min(len(self._rows), self._top + self.size.height) // max(1, len(self._rows))}%"
        if not self.has_files_to_jump_to:
            return share
        reached = len(self._file_starts) if self.at_end else bisect_right(self._file_starts, self._top)
        return f"file {max(1, reached)} of {len(self.body.files)} {self._look.glyph('dot')} {share}"

    def go_to(self, row: int) -> None:
        self._moved = True
        self._top = max(0, min(row, self._last_top))
        self.redraw()

    def move(self, lines: int) -> None:
        self.go_to(self._top + lines)

    def page(self, pages: int = 1) -> None:
        self.move(pages * max(1, self.size.height - 1))

    def go_to_end(self) -> None:
        self.go_to(self._last_top)

    def next_file(self) -> None:
        self.go_to(next((start for start in self._file_starts if start > self._top), self._top))

    def previous_file(self) -> None:
        self.go_to(next((start for start in reversed(self._file_starts) if start < self._top), 0))

    def move_by_key(self, key: str) -> bool:
        """Returns False for a key that moves nothing."""
        match key:
            case "space" | "pagedown":
                self.page()
            case "pageup" | "b":
                self.page(-1)
            case "down" | "j":
                self.move(1)
            case "up" | "k":
                self.move(-1)
            case "home":
                self.go_to(0)
            case "end":
                self.go_to_end()
            case "right_square_bracket":
                self.next_file()
            case "left_square_bracket":
                self.previous_file()
            case _:
                return False
        return True

    def redraw_parts(self) -> None:
        """Draws the head and the tail again."""
        self._assemble()
        self.redraw()

    def draw(self) -> list[Content]:
        width, height = self.size
        if width != self._width:
            self._width = width
            self._body_rows = list(lay_out(self.body, width)) if self._has_body else []
            self._assemble()
        # A message below the reader takes rows from it, and must not push the end out of sight.
        keeps_to_end = self._moved and self._drawn_at == (self._top, self._top)
        self._top = self._last_top if keeps_to_end else min(self._top, self._last_top)
        # Until the user moves, the layout may still be settling, and a frame of it is no reading.
        self.end_seen = self.at_end or (self.end_seen and self._moved)
        if self._drawn_at != (self._top, self._last_top):
            self._drawn_at = self._top, self._last_top
            self.post_message(self.Moved())
        in_view = self._rows[self._top : self._top + height]
        return [draw_row(self.body, row, self._look) if isinstance(row, Row) else row for row in in_view]

    def _assemble(self) -> None:
        above = [*self._head(self._width), *self._file_list()]
        self._rows = [*above, *self._body_rows, *self._tail(self._width)]
        lines = [row.line for row in self._body_rows]
        self._file_starts = [len(above) + bisect_left(lines, file.line) for file in self.body.files]

    def _file_list(self) -> list[Content]:
        files, look = self.body.files, self._look
        if not files:
            return []
        listed = (
            look.clip(Content.assemble("  ", counts([it], look), "  ", styled(it.path)), self._width)
            for it in files
        )
        return [
            Content.assemble(styled(plural(len(files), "file") + "  ", MUTED), counts(files, look)),
            *listed,
            Content(),
        ]

    def on_mouse_scroll_up(self) -> None:
        self.move(-WHEEL_LINES)

    def on_mouse_scroll_down(self) -> None:
        self.move(WHEEL_LINES)
