"""The names of files. A sender chooses one, so it may be anything."""

import itertools
import os
import re
import unicodedata
from collections.abc import Iterator

from muretai_tui.chat.text import visible_line
from muretai_tui.errors import Refused

_NAME_BYTES = 200  # Of the usual 255, which leaves room for a number.
_EXTENSION_CHARS = 16
_SEPARATOR = re.compile(r"[/\\]")
_FORBIDDEN = re.compile(r'[<>:"|?*]')  # On Windows, and on memory sticks.
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)", re.IGNORECASE)


def to_send(name: str) -> str:
    """A name that is one line and no path anywhere, with nothing in it that cannot be seen."""
    name = _SEPARATOR.sub("_", unicodedata.normalize("NFC", name))
    if visible_line(name) == name:  # As a whole: a joiner may be at work in an emoji or a script.
        return name
    return "".join(each if visible_line(each) == each else "_" for each in name)


def to_save(name: str) -> str:
    """A name that is neither hidden, an option nor a device, and that every file system takes."""
    if _SEPARATOR.search(name) or name.strip() in (".", ".."):
        raise Refused(f"The file's name, “{name}”, is a path, so it is not saved. Ask for it under another.")
    stem, extension = _split(_FORBIDDEN.sub("_", to_send(name)).strip().rstrip(". ") or "file")
    stem = re.sub("^[.~-]", "_", stem)
    if _DEVICE.match(stem):
        stem = f"_{stem}"
    fitting = stem.encode()[: _NAME_BYTES - len(extension.encode())].decode(errors="ignore")
    return (fitting + extension).rstrip(". ")


def numbered(name: str) -> Iterator[str]:
    """`notes.txt`, `notes (2).txt` and so on."""
    stem, extension = _split(name)
    yield name
    yield from (f"{stem} ({number}){extension}" for number in itertools.count(2))


def _split(name: str) -> tuple[str, str]:
    stem, extension = os.path.splitext(name)  # noqa: PTH122
    return (stem, extension) if len(extension) <= _EXTENSION_CHARS else (name, "")
