"""A text's blocks, drawn. Each line keeps the indentation, the numbers and the blank lines of its source."""

import re
from collections.abc import Iterable, Iterator
from itertools import takewhile

from markdown_it.token import Token
from textual.content import Content

from muretai_tui.ui.style.look import FAINT, MUTED, PRIMARY, styled, wrap
from muretai_tui.ui.timeline.markdown.blocks import read_blocks
from muretai_tui.ui.timeline.markdown.code import code_lines
from muretai_tui.ui.timeline.markdown.inline import Inline
from muretai_tui.ui.timeline.markdown.table import table_lines
from muretai_tui.ui.timeline.prose import prose
from muretai_tui.ui.timeline.setting import Setting

_LEAVES = {"line", "verbatim", "heading_open", "hr", "fence", "table_open"}
_HEADINGS = {"h1": f"bold underline {PRIMARY}", "h2": f"bold {PRIMARY}"}
_BULLET = re.compile(r"(?P<outer>^[-*]|(?<=> )[-*])|[-*]")  # A plus stays a plus.
_NOT_A_BAR = re.compile("[^>]")
_BETWEEN_CELLS = re.compile(r"[\s|\\]+")


class Page:
    def __init__(self, lines: list[Content], width: int, setting: Setting) -> None:
        self._lines = lines
        self._width = width
        self._setting = setting
        self._inline = Inline(setting)
        self._tokens, self._starts = read_blocks(lines)

    def draw(self) -> Iterator[Content]:
        drawn = 0
        for place, token in enumerate(self._tokens):
            if token.type in _LEAVES and token.map:
                first, end = token.map
                yield from self._between(drawn, first)
                yield from self._block(place, first) or self._as_they_are(first, end)
                drawn = end
        yield from self._between(drawn, len(self._lines))

    def _between(self, first: int, end: int) -> Iterator[Content]:
        """Lines that are in no block: blank ones, in a quote or not, and items with only a number."""
        for line in self._lines[first:end]:
            text = line.plain.lstrip(" >")
            yield from self._hang(line.plain.removesuffix(text), Content(text))

    def _as_they_are(self, first: int, end: int) -> Iterator[Content]:
        for line in self._lines[first:end]:
            yield from wrap(prose(line, self._setting), self._width)

    def _block(self, place: int, first: int) -> list[Content]:
        """Returns no lines for a block that cannot be rendered whole."""
        token, line, look = self._tokens[place], self._lines[first], self._setting.look
        marks, text = line.plain[: self._starts[first]], line.plain[self._starts[first] :]
        room = self._width - len(marks)
        match token.type:
            case "line":
                return self._hang(marks, self._inline.render(text))
            case "verbatim":
                return self._hang(marks, prose(_last(line, len(text)), self._setting))
            case "heading_open":
                heading = self._inline.render(self._tokens[place + 1].content)
                return self._hang(marks, heading.stylize_before(_HEADINGS.get(token.tag, "bold")))
            case _ if room < len(marks):
                return []
            case "hr":
                return self._beside(marks, [styled(look.glyph("rule") * room, FAINT)])
            case "fence":
                return self._beside(marks, self._code(token, first, room))
            case _:
                return self._beside(marks, self._table(place, room))

    def _code(self, fence: Token, first: int, room: int) -> Iterable[Content]:
        sizes = map(len, fence.content.split("\n")[:-1])
        code = [_last(self._lines[number], size) for number, size in enumerate(sizes, first + 1)]
        return code_lines(fence.info.strip(), code, room, self._setting.look) if code else []

    def _table(self, place: int, room: int) -> list[Content]:
        rows: dict[int, list[str]] = {}
        aligns = []
        for token in takewhile(lambda token: token.type != "table_close", self._tokens[place:]):
            if token.type == "th_open":
                aligns.append(str(token.attrGet("style")).removeprefix("text-align:"))
            elif token.type == "inline" and token.map:
                rows.setdefault(token.map[0], []).append(token.content)
        for number, row in rows.items():
            written = self._lines[number].plain[self._starts[number] :]
            if _BETWEEN_CELLS.sub("", written) != _BETWEEN_CELLS.sub("", "".join(row)):
                return []  # The parser drops the cells for which the head has no column.
        cells = [[self._inline.render(cell) for cell in row] for row in rows.values()]
        return table_lines(cells, aligns, room, self._setting.look)

    def _hang(self, marks: str, text: Content) -> list[Content]:
        if ">" in marks:
            text = text.stylize_before(f"italic {MUTED}")
        if len(marks) > self._width // 2:
            return wrap(self._lead(marks) + text, self._width)
        return self._beside(marks, wrap(text, self._width - len(marks)))

    def _beside(self, marks: str, lines: Iterable[Content]) -> list[Content]:
        """Puts the marks before the first line. Only the bars of quotes run on beside the others."""
        if not marks:
            return list(lines)
        return [
            self._lead(_NOT_A_BAR.sub(" ", marks) if place else marks) + line
            for place, line in enumerate(lines)
        ]

    def _lead(self, marks: str) -> Content:
        glyph = self._setting.look.glyph
        drawn = _BULLET.sub(lambda bullet: glyph("bullet" if bullet["outer"] else "inner_bullet"), marks)
        return Content.styled(drawn.replace(">", glyph("quote")), PRIMARY)


def _last(line: Content, size: int) -> Content:
    """The end of a line, with its colours."""
    return line if size == len(line) else line.divide([len(line) - size])[1]
