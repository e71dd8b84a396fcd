"""Paths as people type, paste or drag them where no shell reads them."""

import os
import re
import shlex
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

_LONGEST = 4096
_FILE_URL = re.compile(r"file://(?:localhost)?(?:/(?=[a-z]:/)|(?=/))", re.IGNORECASE)
_QUOTES = ('""', "''", "“”", "‘’")


def path_in(typed: str) -> str:
    """The reading of `typed` that exists, or else the likeliest."""
    readings = _readings(typed.strip())
    return next(filter(os.path.lexists, readings), readings[-1])


def path_and_caption(typed: str) -> tuple[Path, str]:
    """The longest start of `typed` that names something, and the rest. So spaces need no quotes."""
    typed = typed.strip()
    first_line = typed[:_LONGEST].partition("\n")[0]
    for word in reversed(list(re.finditer(r"\S+", first_line))):
        if os.path.lexists(path := path_in(typed[: word.end()])):
            return Path(path), typed[word.end() :].strip()
    return Path(path_in(first_line)), ""


def _readings(typed: str) -> list[str]:
    readings = [typed]
    if len(typed) > 2 and typed[0] + typed[-1] in _QUOTES:
        readings.append(typed[1:-1])
    if os.name == "posix":  # Elsewhere, a backslash is part of a path.
        with suppress(ValueError):
            if len(words := shlex.split(typed)) == 1:
                readings += words
    if url := _FILE_URL.match(readings[-1]):
        readings.append(unquote(readings[-1][url.end() :], errors="surrogateescape"))
    return [os.path.expanduser(each.replace("\0", "")) for each in readings]  # noqa: PTH111  # It never raises.
