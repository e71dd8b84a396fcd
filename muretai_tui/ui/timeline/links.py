"""The addresses in a text."""

import re
import unicodedata
from collections.abc import Iterator

_SCHEME = re.compile(r"(?:https?|agent)://", re.IGNORECASE)
_MAY_END = re.compile(r"[^\w!#$%&'+,./:;=?@\\^{|}-]|_")
_ENDS = re.compile(r"""[\s\x00-\x1f\x7f<>"`＜＞｜～]|\*\*(?![!-~])""")
_IN_TITLES = "・·–’"  # Punctuation that the names of pages have, as in Wikipedia's addresses.
_AFTER = ".,;:!?'*|" + _IN_TITLES
_GOES_ON = re.compile(r"[A-Za-z0-9/]")


def link_spans(text: str) -> Iterator[tuple[int, int]]:
    end = 0
    while scheme := _SCHEME.search(text, end):
        before = text[max(end, scheme.start() - 3) : scheme.start()]
        opening = before[len(before.rstrip("*_~")) :]
        end = _end(text, scheme.end(), closing=opening[::-1])
        if address := text[scheme.end() : end].rstrip(_AFTER):
            yield scheme.start(), scheme.end() + len(address)


def _end(text: str, start: int, closing: str) -> int:
    """Where an address stops. `closing` would end the emphasis that opens just before it."""
    brackets = 0
    for match in _MAY_END.finditer(text, start):
        char, at = match[0], match.start()
        if char in "([":
            brackets += 1
        elif char in ")]":
            brackets -= 1  # A bracket belongs to the link only if the link also opens it.
        if (
            brackets < 0
            or _ENDS.match(text, at)
            or (not char.isascii() and unicodedata.category(char)[0] == "P" and char not in _IN_TITLES)
            or (closing and text.startswith(closing, at) and not _GOES_ON.match(text, at + len(closing)))
        ):
            return at
    return len(text)


def links_in(text: str) -> list[str]:
    return [text[start:end] for start, end in link_spans(text)]
