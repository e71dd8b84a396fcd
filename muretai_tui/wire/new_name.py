"""The signed text by which someone tells a contact or a group of a new name. Any client can show it."""

import re

from muretai_tui.wire import lenient, limits

TAG = "\n[name]"
_TEXT = re.compile(f"I now go by “(.{{1,{limits.NAME_CHARS}}})”\\.{re.escape(TAG)}", re.DOTALL)


def write_new_name(name: str) -> str:
    return f"I now go by “{name}”.{TAG}"


def read_new_name(text: str) -> str | None:
    found = _TEXT.fullmatch(text)
    return lenient.label(found[1]).strip() if found else None
