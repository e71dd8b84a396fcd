"""Cursor movements, from one offset in a text to another. A character is a grapheme, such as a flag."""

from collections.abc import Callable

Step = Callable[[str, int], int]


def character_left(text: str, at: int) -> int:
    if text[max(at - 2, 0) : at].isascii():
        return max(at - 1, 0)
    from wcwidth import grapheme_boundary_before  # Only here: it is slow to import.

    return grapheme_boundary_before(text, at)


def character_right(text: str, at: int) -> int:
    if text[at : at + 2].isascii():
        return min(at + 1, len(text))
    from wcwidth import iter_graphemes

    return at + len(next(iter_graphemes(text, at)))


def word_left(text: str, at: int) -> int:
    return _left_over(text, at, str.isalnum)


def word_right(text: str, at: int) -> int:
    for in_word in (False, True):
        while at < len(text) and text[at].isalnum() == in_word:
            at = character_right(text, at)
    return at


def space_left(text: str, at: int) -> int:
    return _left_over(text, at, lambda character: not character.isspace())


def line_start(text: str, at: int) -> int:
    """The start of the line or, from there, the end of the line above."""
    return min(text.rfind("\n", 0, at) + 1, max(at - 1, 0))


def line_end(text: str, at: int) -> int:
    """The end of the line or, from there, the start of the line below."""
    return min(max(f"{text}\n".index("\n", at), at + 1), len(text))


def _left_over(text: str, at: int, belongs: Callable[[str], bool]) -> int:
    """Goes left to the nearest run of characters that belong, and on to its start."""
    for in_run in (False, True):
        while at and belongs(text[before := character_left(text, at)]) == in_run:
            at = before
    return at
