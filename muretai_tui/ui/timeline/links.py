"""The addresses in a text."""

import re
from collections.abc import Iterator

_LINK = re.compile(r"""(?:https?|agent)://[^\s<>"`]+""", re.IGNORECASE)


def link_spans(text: str) -> Iterator[tuple[int, int]]:
    for match in _LINK.finditer(text):
        link = match[0].rstrip(".,;:!?'*。、")
        # A bracket belongs to the link only if the link also opens it.
        for opening, closing in ("()", "[]"):
            surplus = min(link.count(closing) - link.count(opening), len(link) - len(link.rstrip(closing)))
            link = link[: len(link) - max(0, surplus)]
        yield match.start(), match.start() + len(link)


def links_in(text: str) -> list[str]:
    return [text[start:end] for start, end in link_spans(text)]
