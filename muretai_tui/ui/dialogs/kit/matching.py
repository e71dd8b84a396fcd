"""Finding items by a few of their letters, with Textual's matcher, whatever the case and accents."""

import math
from collections.abc import Callable, Iterable
from typing import TypeVar

from textual.content import Content
from textual.fuzzy import FuzzySearch

from muretai_tui.chat.text import fold
from muretai_tui.ui.dialogs.kit.drawing import HIT

Item = TypeVar("Item")

# The matcher tries every way to find scattered letters, and a name can be made to allow billions of ways.
_MOST_WAYS = 2000
_SAFE_CHARS = 20  # Few enough to be quick, however they are arranged.


def folded(text: str) -> tuple[str, list[int]]:
    """The text as it is searched, and for each of its characters the index that it had in `text`."""
    pieces = [fold(character) for character in text]
    return "".join(pieces), [index for index, piece in enumerate(pieces) for _ in piece]


def best_first(
    query: str, items: Iterable[Item], label_of: Callable[[Item], Content]
) -> list[tuple[Item, Content]]:
    """The items that match, each with the hits marked in its label. Of equal matches the shorter is first."""
    wanted = fold(query).strip()
    if not wanted:
        return [(item, label_of(item)) for item in items]
    matcher = FuzzySearch(case_sensitive=True)
    ranked = []
    for item in items:
        label = label_of(item)
        text, origins = folded(label.plain)
        score, hits = matcher.match(*_bounded(wanted, text))
        for hit in hits:
            label = label.stylize(HIT, origins[hit], origins[hit] + 1)
        if score:
            ranked.append(((-score, len(text)), item, label))
    ranked.sort(key=lambda each: each[0])
    return [(item, label) for _, item, label in ranked]


def _bounded(wanted: str, text: str) -> tuple[str, str]:
    """Returns the query and the text for the matcher, cutting a text that would be slow to match."""
    if wanted in text:
        return wanted, text
    letters = wanted.replace(" ", "")
    ways = math.prod(text.count(letter) or 1 for letter in letters)
    return letters, text if ways <= _MOST_WAYS else text[:_SAFE_CHARS]
