"""Finding a text's blocks. Unlike in a document, each line stands alone, and a doubtful marker is text."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.token import Token
from textual.content import Content

_MOST_TOKENS = 4_000
_MOST_PIPES = 40
_DEEPEST = 12  # A list takes two levels. At 20, the parser would skip the rest of the text.
_RULE = re.compile(r"-{3,}|\*\*\*|___")
# Nothing but punctuation, as in a drawing, unless it can start a quote, a table or a fence.
_DRAWING = re.compile(r"(?![>|]|```|~~~)[ -/:-@\[-`{-~]+")
# Such as `>= 3`, Python's `>>>`, a line of a crontab, and an underline of tildes.
_NO_MARKER = re.compile(r">(?!>?(?: |$))|\* \* |~~~(?!\w*$)")
_SIGNED_LINES = re.compile(r"^@@ .*\n(?:[-+ @\\].*\n|\n)*|^(?:[-+ ].*\n)+", re.MULTILINE)


class Blocks(NamedTuple):
    tokens: list[Token]  # The parser's, with `line` and `verbatim` in place of paragraphs.
    starts: dict[int, int]  # By line: where its own text starts, after the marks of quotes and lists.


def read_blocks(lines: list[Content]) -> Blocks:
    source = "".join(f"{line.plain}\n" for line in lines)
    coloured = (number for number, line in enumerate(lines) if line.spans)
    starts: dict[int, int] = {}
    env = {"lines": lines, "starts": starts, "pasted": {*coloured, *_in_a_diff(source)}}
    return Blocks(_PARSER.parse(source, env), starts)


def _in_a_diff(source: str) -> Iterator[int]:
    """The lines of a diff that has no fence. Its signs are no bullets."""
    number = counted = 0
    for run in _SIGNED_LINES.finditer(source):
        number += source.count("\n", counted, run.start())
        counted = run.start()
        signs = [line[:1] for line in run[0].splitlines()]
        if "@" in signs or ("+" in signs and "-" in signs):
            yield from range(number, number + len(signs))


def _doubtful(state: StateBlock, number: int, _end: int, silent: bool) -> bool:
    """Comes before the parser's rules, and takes the lines that they would misread or spend too long on.

    With `silent`, the parser asks whether the line ends a quote, a table or a list.
    """
    text = state.src[state.bMarks[number] + state.tShift[number] : state.eMarks[number]]
    state.env["starts"][number] = len(state.env["lines"][number]) - len(text)
    indented = state.sCount[number] > state.blkIndent
    verbatim = bool(
        number in state.env["pasted"]
        or state.is_code_block(number)
        or (_DRAWING.fullmatch(text) and (indented or not _RULE.fullmatch(text.rstrip())))
        or state.level >= _DEEPEST
        or len(state.tokens) > _MOST_TOKENS
        or text.count("|") > _MOST_PIPES
    )
    if silent:
        # Each quote would search on to the text's end, and a table would take a sentence for a row.
        return (
            verbatim or state.parentType == "blockquote" or (state.parentType == "table" and "|" not in text)
        )
    if verbatim or _NO_MARKER.match(text) or (indented and text[0] in "#>"):
        return _take(state, number, "verbatim" if verbatim else "line")
    return False


def _take(state: StateBlock, number: int, kind: str) -> bool:
    state.line = number + 1
    state.push(kind, "", 0).map = [number, state.line]
    return True


# HTML, references and underlined headings stay off: they are shown as the text that they are.
_PARSER = MarkdownIt("zero").enable(["blockquote", "code", "fence", "heading", "hr", "list", "table"])
_PARSER.core.ruler.enableOnly("block")
_PARSER.block.ruler.before("table", "doubtful", _doubtful, {"alt": ["blockquote", "list"]})
_PARSER.block.ruler.at("paragraph", lambda state, number, _end, _silent: _take(state, number, "line"))
