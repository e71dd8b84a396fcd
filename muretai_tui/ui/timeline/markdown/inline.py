"""Emphasis, code and links within a line. The parser only says where the markers are, and those are cut."""

import re

from markdown_it import MarkdownIt, rules_inline
from markdown_it.rules_inline import StateInline
from textual.content import Content, Span

from muretai_tui.ui.style.look import ACCENT, MUTED, PRIMARY
from muretai_tui.ui.timeline.markdown.code import GROUND
from muretai_tui.ui.timeline.prose import links_and_mentions
from muretai_tui.ui.timeline.setting import Setting

_MOST_WORK = 3_000  # For a whole text, counted in markers.
_MOST_WORK_IN_A_LINE = 200
_STYLES = {"em": "italic", "strong": "bold", "a": PRIMARY}
_MARKER = re.compile(r"[*_`\[\]]")
_LETTER = re.compile(r"[^\W_]")
_UNSPACED = "\u2e80-\ud7ff\uff00-\uffef"  # Chinese, Japanese and Korean, where no space need end a word.
# Emphasis starts and ends at a word's edge. That spares `a*b*c`, `__init__`, `*.py` and `src/**/*`.
_OPENS = re.compile(
    rf"""(?:
        (?<![A-Za-z0-9)\]\\]) \*{{2,3}} (?!\*)
      | (?: (?<![^\s(\["'“‘«—–~{_UNSPACED}]) | (?<=\*\*) ) (?: \* (?![*_.]) | (?<!\w) _ (?!_) )
    ) [^\s/\\,)|\ufe0f]""",
    re.VERBOSE,
)
_CLOSES = re.compile(
    rf"""(?<=[^\s\\]) (?: \*{{2,3}} (?!\*|(?<=/..)/) | (?<!/) \* (?![*/]) | _ (?![\w/]) )
    (?! \.[A-Za-z0-9] | [\\\ufe0f] | [^\W_{_UNSPACED}] )""",
    re.VERBOSE,
)
# Not `calls[0](x)`. An image, and a link with no words, stay as they are.
_STARTS_A_LINK = re.compile(r"(?<![A-Za-z0-9)\]!\\])\[(?! *\])")


class Inline:
    """Renders the lines of one text. Once its budget of work is spent, the rest stay as written."""

    def __init__(self, setting: Setting) -> None:
        self._setting = setting
        self._work_left = _MOST_WORK

    def render(self, line: str) -> Content:
        kept = links_and_mentions(line, self._setting)
        # The parser may read to the line's end for each link.
        work = sum(map(line.count, "*_`[]")) + line.count("](") * len(line) // 100
        if not (0 < work <= min(self._work_left, _MOST_WORK_IN_A_LINE) and _LETTER.search(line)):
            return Content(line, kept)
        self._work_left -= work
        chars = list(line)
        for start, end, _ in kept:  # Nothing in an address or a name is a marker.
            chars[start:end] = "x" * (end - start)
        return _without_markers(line, "".join(chars), kept)


def _without_markers(line: str, source: str, kept: list[Span]) -> Content:
    """Styles a line and cuts its markers. `source` is the line with its links and mentions masked."""
    spans: list[Span] = []
    cuts: list[int] = []  # The start and the end of each marker.
    opened: list[int] = []
    at = 0
    for token in _PARSER.inline.parse(source, _PARSER, {}, []):
        end = at + len(token.markup or token.content)
        if token.type == "code_inline":
            # The parser leaves out one space at each end of code that has both.
            start = end if source.startswith(token.content + token.markup, end) else end + 1
            stop = start + len(token.content)
            end = stop + start - at
            cuts += at, start, stop, end
            spans.append(Span(start, stop, f"{ACCENT} {GROUND}"))
        elif token.nesting > 0:
            end = at + len(token.markup or "[")
            cuts += at, end
            opened.append(end)
        elif token.nesting < 0:
            start = opened.pop()
            spans.append(Span(start, at, _STYLES[token.tag]))
            end = token.meta.get("end", end)
            if token.type == "link_close" and line[start:at] != line[at + 2 : end - 1]:
                line = f"{line[:at]} {line[at + 1 :]}"  # The target stays, in its brackets.
                spans.append(Span(at, end, MUTED))
            else:
                cuts += at, end
        at = end
    return Content().join(Content(line, spans + kept).divide(cuts)[::2])


def _emphasis(state: StateInline, silent: bool) -> bool:
    start, known = state.pos, len(state.delimiters)
    if not rules_inline.emphasis.tokenize(state, silent):
        return False
    for delimiter in state.delimiters[known:]:
        delimiter.open = bool(_OPENS.match(state.src, start))
        delimiter.close = bool(_CLOSES.match(state.src, start))
    return True


def _link(state: StateInline, silent: bool) -> bool:
    if not (_STARTS_A_LINK.match(state.src, state.pos) and rules_inline.link(state, silent)):
        return False
    if not silent:
        state.tokens[-1].meta["end"] = state.pos
    return True


# Escapes, entities, HTML and strikethrough stay off: they are shown as the text that they are.
_PARSER = MarkdownIt("zero", {"maxNesting": 4}).enable(["backticks", "emphasis", "link"])
_PARSER.inline.terminator_re = _MARKER
_PARSER.inline.ruler.at("emphasis", _emphasis)
_PARSER.inline.ruler.at("link", _link)
