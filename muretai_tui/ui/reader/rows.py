"""A body laid out for a width. It stands behind a bar, so that its lines cannot pass for the screen's own."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rich.cells import chop_cells
from textual.content import Content

from muretai_tui.ui.reader.diff import Body, File, Kind
from muretai_tui.ui.style.look import BAD, FAINT, GOOD, MUTED, PRIMARY, Look, styled, wrap

_STYLES: dict[Kind, str] = {
    "header": "bold",
    "hunk": PRIMARY,
    "added": f"{GOOD} on $success 12%",
    "removed": f"{BAD} on $error 12%",
}
_GUTTER = 2


class Row(NamedTuple):
    line: int
    text: str
    continued: bool


def lay_out(body: Body, width: int) -> Iterator[Row]:
    width = max(4, width - _GUTTER)
    for number, (line, kind) in enumerate(zip(body.lines, body.kinds, strict=True)):
        if kind in ("added", "removed", "context"):  # Each part keeps the line's sign, and all its spaces.
            parts = [line[:1] + part for part in chop_cells(line[1:], width - 1) or [""]]
        else:
            parts = [part.plain for part in wrap(Content(line), width)] or [""]
        yield from (Row(number, part, place > 0) for place, part in enumerate(parts))


def draw_row(body: Body, row: Row, look: Look) -> Content:
    gutter = (
        styled(look.glyph("continued") + " ", MUTED)
        if row.continued
        else styled(look.glyph("quote") + " ", FAINT)
    )
    return gutter + Content(row.text).stylize(_STYLES.get(body.kinds[row.line], ""))


def counts(files: Sequence[File], look: Look) -> Content:
    added, removed = sum(file.added for file in files), sum(file.removed for file in files)
    return Content.assemble(
        styled(f"+{added:,}", GOOD), " ", styled(f"{look.glyph('minus')}{removed:,}", BAD)
    )
