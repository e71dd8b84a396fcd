"""A turn's text, formatted. Formatting only adds style: every character stays on screen, markers too."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from textual.content import Content, Span

from muretai_tui.chat.text import visible
from muretai_tui.chat.turns.mentions import mention_spans
from muretai_tui.ui.style.look import ACCENT, MUTED, PRIMARY, WARNING, hang, wrap
from muretai_tui.ui.timeline.code import highlighted
from muretai_tui.ui.timeline.links import link_spans
from muretai_tui.ui.timeline.setting import Setting
from muretai_tui.wire.group import Member

_CODE_BACKGROUND = "on $foreground 6%"
_MY_NAME = f"bold {WARNING} on $warning 18%"
_FOLD_SLACK = 3  # Hiding fewer lines than this is not worth a key press.
_FENCE = re.compile(r" {0,3}```\s*([\w+#-]{0,20})\s*")
_LEAD = re.compile(r" {0,12}(?:(?P<quote>(?:> ?){1,6})|(?P<item>[-*+] |\d{1,3}[.)] )|(?P<heading>#{1,6} ))")
# Each run is bounded, so that a line of nothing but markers costs no more than any other.
_INLINE = re.compile(
    r"(?P<code>`[^`]{1,400}`)"
    r"|(?P<bold>\*\*(?=\S)[^*]{1,400}(?<=\S)\*\*)"
    r"|(?P<italic>(?<![\w*])(?P<marker>[*_])(?=\S)[^*_]{1,400}(?<=\S)(?P=marker)(?![\w*]))"
)
_EMPHASIS = {"code": (1, f"{ACCENT} {_CODE_BACKGROUND}"), "bold": (2, "bold"), "italic": (1, "italic")}


def body_lines(
    text: str, width: int, setting: Setting, fold_at: int | None, *, as_written: bool = False
) -> tuple[list[Content], bool]:
    """Returns a text's wrapped lines, and whether some are folded away. Those are never laid out."""
    members, me, highlight = setting.members, setting.me, setting.highlight
    if fold_at is None:
        return list(_lay_out(text, width, members, me, highlight)), False
    most = fold_at + _FOLD_SLACK
    enough = most + 1  # One line more shows that the text is too long.
    head = "\n".join(text[: enough * width].split("\n", enough)[:enough])
    lines = list(islice(_lay_out(head, width, members, me, highlight), enough))
    if len(lines) > most or len(head) < len(text):
        return lines[:fold_at], True
    return lines, False


def _lay_out(text: str, width: int, members: Sequence[Member], me: str, highlight: bool) -> Iterator[Content]:
    lines = iter(visible(text).split("\n"))
    for line in lines:
        if fence := _FENCE.fullmatch(line):
            yield from _code_block(line, fence[1] if highlight else "", lines, width)
        else:
            yield from _prose(line, width, members, me)


def _code_block(opening: str, language: str, rest: Iterator[str], width: int) -> Iterator[Content]:
    code: list[str] = []
    closing: list[Content] = []
    for line in rest:
        if line.strip() == "```":
            closing.append(Content.styled(line, MUTED))
            break
        code.append(line)
    for source in (Content.styled(opening, MUTED), *highlighted(code, language), *closing):
        for part in wrap(source, width):
            yield part.truncate(width, pad=True).stylize_before(_CODE_BACKGROUND)


def _prose(line: str, width: int, members: Sequence[Member], me: str) -> list[Content]:
    lead = _LEAD.match(line)
    if lead is None or lead.end() > width // 2:
        return wrap(_inline(line, members, me), width)
    rest = _inline(line[lead.end() :], members, me)
    if lead["quote"]:
        rest = rest.stylize_before(f"italic {MUTED}")
    elif lead["heading"]:
        rest = rest.stylize_before("bold")
    return hang(Content.styled(lead[0], PRIMARY), rest, width)


def _inline(line: str, members: Sequence[Member], me: str) -> Content:
    spans = []
    for match in _INLINE.finditer(line):
        marker, style = _EMPHASIS[match.lastgroup or "italic"]
        start, end = match.span()
        spans += [Span(start, end, style), Span(start, start + marker, MUTED), Span(end - marker, end, MUTED)]
    spans += (Span(start, end, f"underline {PRIMARY}") for start, end in link_spans(line))
    if "@" in line:
        for start, end, did in mention_spans(line, members):
            spans.append(Span(start, end, _MY_NAME if did == me else f"bold {PRIMARY}"))
    return Content(line, spans)
