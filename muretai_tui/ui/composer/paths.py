"""The files and folders whose path starts with what was typed."""

import os
from contextlib import suppress
from itertools import islice
from pathlib import Path

from muretai_tui.chat.text import harmless_line

_MOST_READ = 20_000  # Entries of one folder. It is read again at every key.
_MOST_OFFERED = 200


def paths_from(typed: str) -> dict[str, str]:
    """Maps each matching name to its path. Folders end in a slash, and hidden ones need a typed dot."""
    if typed == "~":
        return {"~/": "~/"}
    cut = max(typed.rfind("/"), typed.rfind(os.sep)) + 1
    folder, start = typed[:cut], typed[cut:]
    found: list[os.DirEntry[str]] = []
    # RuntimeError is for a ~name that is no one's.
    with suppress(OSError, ValueError, RuntimeError), os.scandir(Path(folder).expanduser()) as entries:
        wanted = start.casefold()
        found = [each for each in islice(entries, _MOST_READ) if each.name.casefold().startswith(wanted)]
    found.sort(key=lambda each: (each.name != start, each.name.casefold()))
    # The composer cannot hold a name with a control character, or with bytes that are not UTF-8.
    shown = (it for it in found if (start or it.name[0] != ".") and harmless_line(it.name) == it.name)
    return {name: folder + name for name in map(_name, islice(shown, _MOST_OFFERED))}


def _name(entry: os.DirEntry[str]) -> str:
    with suppress(OSError):
        return entry.name + "/" * entry.is_dir()
    return entry.name
