"""A turn's text as lines: rendered or as written, folded or whole."""

import re
from collections.abc import Iterator
from itertools import islice

from textual.content import Content

from muretai_tui.chat.text import visible
from muretai_tui.ui.reader.rows import wrap_whole
from muretai_tui.ui.style.colours import coloured_lines
from muretai_tui.ui.style.look import wrap
from muretai_tui.ui.timeline.prose import prose
from muretai_tui.ui.timeline.setting import Setting

_FOLD_SLACK = 3  # Hiding fewer lines than this is not worth a key press.
_MOST_RENDERED_LINES = 1_000
_MAY_BE_MARKDOWN = re.compile(r"[*_`|]|\]\(|^[ \t]*(?:[-+>#~]|[0-9]+[.)]\s)", re.MULTILINE)


def body_lines(
    text: str, width: int, setting: Setting, fold_at: int | None, *, as_written: bool = False
) -> tuple[list[Content], bool]:
    """Returns a text's wrapped lines, and whether some are folded away. Those are never laid out."""
    lay_out = _as_written if as_written else _rendered
    if fold_at is None:
        return list(lay_out(text, width, setting)), False
    most = fold_at + _FOLD_SLACK
    enough = most + 1  # One line more shows that the text is too long.
    read = 2 * enough  # A fence is a line of the text, but none on screen.
    head = "\n".join(text[: enough * width].split("\n", read)[:read])
    lines = list(islice(lay_out(head, width, setting), enough))
    if len(lines) > most or len(head) < len(text):
        return lines[:fold_at], True
    return lines, False


def _as_written(text: str, width: int, setting: Setting) -> Iterator[Content]:
    for line in visible(text).split("\n"):
        yield from wrap_whole(prose(Content(line), setting), width)


def _rendered(text: str, width: int, setting: Setting) -> Iterator[Content]:
    lines = coloured_lines(text)
    # The parser takes a while to load, so neither the first frame nor plain text waits for it.
    if setting.highlight and _MAY_BE_MARKDOWN.search(text):
        from muretai_tui.ui.timeline.markdown.page import Page

        yield from Page(list(islice(lines, _MOST_RENDERED_LINES)), width, setting).draw()
    for line in lines:
        yield from wrap(prose(line, setting), width)
