"""The styles that any line of a turn has, rendered or not: those of its links and mentions."""

from textual.content import Content, Span

from muretai_tui.chat.turns.mentions import ALL, mention_spans
from muretai_tui.ui.style.look import PRIMARY, WARNING
from muretai_tui.ui.timeline.links import link_spans
from muretai_tui.ui.timeline.setting import Setting

LINK = f"underline {PRIMARY}"
_MY_NAME = f"bold {WARNING} on $warning 18%"


def links_and_mentions(line: str, setting: Setting) -> list[Span]:
    spans = [Span(start, end, LINK) for start, end in link_spans(line)] if "://" in line else []
    for start, end, did in mention_spans(line, setting.members):
        if did != ALL or setting.in_a_room:
            spans.append(Span(start, end, _MY_NAME if did in (setting.me, ALL) else f"bold {PRIMARY}"))
    return spans


def prose(line: Content, setting: Setting) -> Content:
    spans = links_and_mentions(line.plain, setting)
    return line.add_spans(spans) if spans else line
