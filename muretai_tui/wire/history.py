"""The pages in which a host gives a member the turns that it has kept."""

import re
from typing import Any, Literal

import msgspec

from muretai_tui.wire import lenient
from muretai_tui.wire.canonical import Object

PAGE_ENTRIES = 500
_DIGEST = re.compile("[0-9a-f]{32}")


class Entry(msgspec.Struct, frozen=True, omit_defaults=True, rename="camel"):
    message: Object  # An A2A message, as its author signed it for the room. The rest is the host's word.
    name: str  # The author's, at that time.
    at: float  # When the host took it.
    in_place: bool = False  # It is a retraction that stands where its turn stood.


class Page(msgspec.Struct, frozen=True):
    after: str | None  # The digest of the entry before these. None if they are the first.
    through: str | None  # That of the last of these.
    entries: list[Entry]
    rest: Literal["follows", "ask", "none"]


def is_digest(text: str) -> bool:
    return _DIGEST.fullmatch(text) is not None


def read_page(value: Any) -> Page | None:
    if value is None:
        return None
    try:
        page = msgspec.convert(value, Page)
    except (msgspec.ValidationError, UnicodeError):
        return None
    if len(page.entries) > PAGE_ENTRIES or not (page.through is None or is_digest(page.through)):
        return None
    return page if all(lenient.number(entry.at) is not None for entry in page.entries) else None
