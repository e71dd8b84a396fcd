"""A body laid out for a width. It stands behind a bar, so that its lines cannot pass for the screen's own."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from rich.cells import chop_cells
from textual.content import Content

from muretai_tui.ui.reader.diff import Body, File, Kind
from muretai_tui.ui.style.look import BAD, FAINT, GOOD, MUTED, PRIMARY, Look, styled
from muretai_tui.ui.style.widths import at_its_widest, most_cells

DIFF_STYLES: dict[Kind, str] = {
    "header": "bold",
    "hunk": PRIMARY,
    "added": f"{GOOD} on $success 12%",
    "removed": f"{BAD} on $error 12%",
}
_GUTTER = 2
_CHARS_IN_A_CELL = 4  # Enough for accents and joined emoji. It keeps the cost of a long line linear.
_WHOLE_WORDS = re.compile(".*[^ ](?= )")
_FLAG_LETTERS = "".join(map(chr, range(0x1F1E6, 0x1F200)))


class Row(NamedTuple):
    line: int
    text: str
    continued: bool


def lay_out(body: Body, width: int) -> Iterator[Row]:
    width = max(4, width - _GUTTER)
    for number, (line, kind) in enumerate(zip(body.lines, body.kinds, strict=True)):
        sign = line[:1] if kind in ("added", "removed", "context") else ""
        parts = _parts(line[len(sign) :], width - len(sign))
        yield from (Row(number, sign + part, place > 0) for place, part in enumerate(parts))


def wrap_whole(line: Content, width: int) -> list[Content]:
    """Wraps a styled line as the reader does, with every space kept."""
    if most_cells(line.plain) <= width:
        return [line]
    return line.divide(list(accumulate(map(len, _parts(line.plain, width))))[:-1])


def _parts(line: str, width: int) -> Iterator[str]:
    """Wraps a line and drops nothing. A space at a break starts the next part, where it can be seen."""
    start, measured = 0, at_its_widest(line)
    while True:
        ahead = measured[start : start + _CHARS_IN_A_CELL * width]
        part = next(iter(chop_cells(ahead, width)), ahead)  # Accents alone fill no cell, and give no part.
        end = start + len(part)
        if end == len(line):
            yield line[start:]
            return
        words = _WHOLE_WORDS.match(line, start, end + 1)
        if words and words.end() - start > len(part) // 2:
            end = words.end()
        elif len(part) > 1:
            end -= (len(part) - len(part.rstrip(_FLAG_LETTERS))) % 2  # A flag is two letters.
        yield line[start:end]
        start = end


def draw_row(body: Body, row: Row, look: Look) -> Content:
    gutter = (
        styled(look.glyph("continued") + " ", MUTED)
        if row.continued
        else styled(look.glyph("quote") + " ", FAINT)
    )
    return gutter + Content(row.text).stylize(DIFF_STYLES.get(body.kinds[row.line], ""))


def counts(files: Sequence[File], look: Look) -> Content:
    added, removed = sum(file.added for file in files), sum(file.removed for file in files)
    return Content.assemble(
        styled(f"+{added:,}", GOOD), " ", styled(f"{look.glyph('minus')}{removed:,}", BAD)
    )
