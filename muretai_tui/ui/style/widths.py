"""The room that a line may take. Some terminals give a cell to signs that Textual counts as none."""

import re
import unicodedata
from collections.abc import Callable

from rich.cells import cell_len

_ONE_CELL = "\ufdd0"  # A noncharacter.
_JOINER = "\u200d"  # Rich counts nothing for the character after it, which is right only within an emoji.
_CANDIDATES = re.compile(
    f"[\u0600-\u1dff\u302e\u302f\ua800-\uabff\U00010a00-\U0001d1ff{_ONE_CELL}]|(?<=[\u0600-\u1dff]){_JOINER}"
)


def _is_disputed(char: str) -> bool:
    """Spacing vowel signs, Arabic's number signs, and a joiner within a word."""
    return char == _ONE_CELL or unicodedata.category(char) in ("Mc", "Cf")


def at_its_widest(text: str) -> str:
    """A stand-in to measure or wrap. It has the text's length, and a cell for each disputed sign."""
    if text.isascii():
        return text
    return _CANDIDATES.sub(lambda found: _ONE_CELL if _is_disputed(found[0]) else found[0], text)


def most_cells(text: str) -> int:
    return cell_len(at_its_widest(text))


def restorer(text: str) -> Callable[[str], str]:
    """Puts the text's signs back into the pieces of its stand-in, which must be given in order."""
    signs = filter(_is_disputed, _CANDIDATES.findall(text))
    return lambda piece: re.sub(_ONE_CELL, lambda _: next(signs), piece)
