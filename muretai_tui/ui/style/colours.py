"""Pasted terminal output. Its colour codes give one of the theme's colours, and can do nothing else."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from textual.content import Content, Span

from muretai_tui.chat.text import visible
from muretai_tui.ui.style.look import ACCENT, BAD, GOOD, PRIMARY, WARNING

_SGR = re.compile(r"\x1b\[([0-9]{0,3}(?:[;:][0-9]{0,3}){0,15})m")
# In the terminal's order. Black and white are plain text: one of them is the background.
_COLOURS = ("", BAD, GOOD, WARNING, PRIMARY, ACCENT, PRIMARY, "")
_TAB = 4


def without_colours(text: str) -> str:
    return _SGR.sub("", text)


def coloured_lines(text: str) -> Iterator[Content]:
    """A text's lines, made visible. A line has spans only where a code colours it."""
    text = text.replace("\r\n", "\n")
    if not _SGR.search(text):
        yield from map(Content, visible(text).split("\n"))
        return
    colour = ""
    for line in text.split("\n"):
        shown, spans = "", []
        for place, piece in enumerate(_SGR.split(line)):
            if place % 2:
                colour = _colour_after(piece, colour)
            elif piece:
                start, column = len(shown), len(shown) % _TAB
                shown += visible(" " * column + piece)[column:]  # So that tabs keep their stops.
                if colour:
                    spans.append(Span(start, len(shown), colour))
        yield Content(shown, spans)


@lru_cache(maxsize=256)
def _colour_after(parameters: str, colour: str) -> str:
    codes = (int(parameter.partition(":")[0] or 0) for parameter in parameters.split(";"))
    for code in codes:
        if code in (38, 48, 58):  # The next numbers are a colour of the palette, or red, green and blue.
            numbers = list(islice(codes, 1 if next(codes, 0) == 5 else 3))
            if code == 38:
                colour = _COLOURS[numbers[0] % 8] if len(numbers) == 1 and numbers[0] < 16 else ""
        elif code in (0, 39):
            colour = ""
        elif 30 <= code <= 37 or 90 <= code <= 97:
            colour = _COLOURS[code % 10]
    return colour
