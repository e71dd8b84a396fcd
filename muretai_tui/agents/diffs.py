"""An edit, as a unified diff."""

import difflib
import re
import time
from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from muretai_tui.agents.permission import one_line
from muretai_tui.chat.proposals.offers import TooLong

LARGEST_FILE = 1 << 20
_COMPARING_SECONDS = 2
_CONTEXT_LINES = 3
_SHORT_PART_LINES = 40  # A part of a file is shown whole up to this, since no line numbers place it.
_NO_FILE = "/dev/null"


def as_diff(path: str, old: str | None, new: str | None, *, whole_file: bool) -> str:
    """None is a file that does not exist. A part of a file gets no line numbers, which would be wrong."""
    before, after = old or "", new or ""
    if max(len(before), len(after)) > LARGEST_FILE:
        raise TooLong(f"The file has more than {LARGEST_FILE:,} characters.")
    if not (whole_file or before.endswith("\n") or after.endswith("\n")):
        before, after = before and before + "\n", after and after + "\n"
    name = one_line(path)
    header = [f"--- {_NO_FILE if old is None else name}", f"+++ {_NO_FILE if new is None else name}"]
    hunks = list(_hunks(before, after, numbered=whole_file))
    return "\n".join([*header, *(hunks or ["(No line changes.)"])])


class _TimedLines(list[str]):
    """difflib takes hours on some texts, and can be stopped only as it reads a line."""

    def __init__(self, lines: list[str]) -> None:
        super().__init__(lines)
        self._deadline = time.monotonic() + _COMPARING_SECONDS

    def __getitem__(self, index: Any) -> Any:
        if time.monotonic() > self._deadline:
            raise TooLong("The change is too large to work out.")
        return super().__getitem__(index)


def _count_same(old: list[str], new: list[str]) -> int:
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(old, new, strict=False))))


def _hunks(before: str, after: str, *, numbered: bool) -> Iterator[str]:
    old, new = (re.findall(r"[^\n]*\n|[^\n]+", text) for text in (before, after))
    context = _CONTEXT_LINES if numbered or len(old) > _SHORT_PART_LINES else len(old)
    # Most edits are small, so what is the same at both ends is not compared.
    same_start = _count_same(old, new)
    same_end = _count_same(old[same_start:][::-1], new[same_start:][::-1])
    start, end = max(0, same_start - context), min(0, context - same_end) or None
    for line in list(difflib.unified_diff(_TimedLines(old[start:end]), new[start:end], n=context))[2:]:
        if not line.startswith("@@"):
            yield line[:-1] if line.endswith("\n") else f"{line}\n\\ No newline at end of file"
        elif numbered:
            yield re.sub(r"(?<=[-+])\d+", lambda number: str(int(number[0]) + start), line.strip())
        else:
            yield "@@"
