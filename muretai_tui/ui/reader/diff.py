"""Telling a diff's lines apart. It decides only their colour: no line is ever left out or changed."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal

from muretai_tui.chat.text import PATCHED_FILE, visible, with_blanks_shown

Kind = Literal["text", "header", "hunk", "added", "removed", "context"]

_HUNK = re.compile(r"@@ -\d+(?:,(\d{1,9}))? \+\d+(?:,(\d{1,9}))? @@")
_GIT = "diff --git "


@dataclass
class File:
    path: str
    line: int  # Where it starts in the body.
    added: int = 0
    removed: int = 0


@dataclass
class Body:
    """A text's lines, made visible. It has files if it holds a unified diff, even among other words."""

    lines: list[str]
    kinds: list[Kind] = field(default_factory=list)
    files: list[File] = field(default_factory=list)


@lru_cache(maxsize=32)
def read_body(text: str) -> Body:
    body = Body(with_blanks_shown(visible(text)).split("\n"))
    lines, kinds, files = body.lines, body.kinds, body.files
    # A hunk says how many lines it has, so a removed line that reads "-- a/x" is not taken for a header.
    old_left = new_left = 0
    in_header = False
    for number, line in enumerate(lines):
        following, then = [*lines[number + 1 : number + 3], "", ""][:2]
        names_a_file = (
            line.startswith("--- ") and following.startswith("+++ ") and max(old_left, new_left) <= 0
        )
        if files and not in_header:  # A hunk may give no length. Then a header is known by what follows it.
            names_a_file = names_a_file and then[:1] not in ("", " ", "+", "-", "\\")
        hunk = _HUNK.match(line)
        if line.startswith(_GIT):
            files.append(File(line.removeprefix(_GIT).rpartition(" b/")[2], number))
            in_header, old_left, new_left = True, 0, 0
        elif patched := PATCHED_FILE.match(line):
            files.append(File(patched[1], number))
            in_header, old_left, new_left = False, 0, 0
            kinds.append("header")
            continue
        elif names_a_file:
            if not in_header:
                files.append(File("", number))
            files[-1].path = _path(line, following)
            in_header = True
        elif hunk or (files and line.startswith("@@")):
            if not files:
                files.append(File("(no name)", number))
            old_left, new_left = (int(hunk[1] or 1), int(hunk[2] or 1)) if hunk else (0, 0)
            in_header = False
            kinds.append("hunk")
            continue
        kind = _kind_of(line, in_header, in_hunk=max(old_left, new_left) > 0) if files else "text"
        kinds.append(kind)
        old_left -= kind in ("removed", "context")
        new_left -= kind in ("added", "context")
        if files:
            files[-1].added += kind == "added"
            files[-1].removed += kind == "removed"
    return body


def _kind_of(line: str, in_header: bool, *, in_hunk: bool) -> Kind:
    if in_header and (line.startswith(("--- ", "+++ ")) or not line.startswith(("+", "-"))):
        return "header"
    if line.startswith("+"):
        return "added"
    if line.startswith("-"):
        return "removed"
    return "context" if line.startswith(" ") or (in_hunk and not line) else "text"


def _path(old: str, new: str) -> str:
    """The file's new name or, if it is deleted, its old one."""
    return old[4:].removeprefix("a/") if new.startswith("+++ /dev/null") else new[4:].removeprefix("b/")
