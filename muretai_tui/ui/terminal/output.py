"""Keeps lines straight in a terminal that gives some characters another width than Textual does."""

import os
import re

from rich.cells import cell_len

_STYLES = r"(?:\x1b\[[\d;]*m)*"
_PICTURE = "[\U0001f000-\U0001faff]"
_HALF_A_FLAG = "[\U0001f1e6-\U0001f1ff]"
# Variation selectors, the keycap, skin tones, a flag's tags, and a further emoji that is joined on.
_ENDING = f"[\ufe0e\ufe0f\u20e3\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]|\u200d(?:{_PICTURE}|[←-⯿])"
# Those, and the scripts from Devanagari to Khmer, whose vowel signs take a cell in some terminals only.
_DISPUTED = re.compile("[\u0900-\u109f\u1780-\u17ff\u200d\u20e3\ufe0e\ufe0f\U0001f000-\U0001faff]")
_MOVE = re.compile(r"(\x1b\[\d+;(\d+)H)")
# The cursor is drawn on one code point, so a change of style can stand inside an emoji.
_PIECE = (  # Compiled on first use, which most starts never come to.
    r"(?P<code>\x1b\[[\d;]*\w|\x1b\].*?\x1b\\)"
    f"|(?P<emoji>{_HALF_A_FLAG}{_STYLES}{_HALF_A_FLAG}|.{_STYLES}(?:{_ENDING})+|{_PICTURE})"
    r"|(?P<border>(?<=m)[\u2500-\u259f])|."
)


def under_tmux() -> bool:
    """Whether tmux or screen draws the app, here or at the other end of an SSH connection."""
    return os.environ.get("TERM", "").startswith(("tmux", "screen"))


def straightened(output: str) -> str:
    """The same output, but with the cursor put in its column after each character of disputed width."""
    if not _DISPUTED.search(output):
        return output
    before, *rest = _MOVE.split(output)
    lines = zip(rest[::3], rest[1::3], rest[2::3], strict=True)
    return before + "".join(move + _line(text, int(column)) for move, column, text in lines)


def _line(text: str, start: int) -> str:
    if not _DISPUTED.search(text):
        return text
    drawn = ""

    def place(piece: re.Match[str]) -> str:
        nonlocal drawn
        if piece.lastgroup == "code":
            return piece[0]
        if piece.lastgroup is None:
            drawn += piece[0]
            return piece[0]
        left = start + cell_len(drawn)
        shown = re.sub(_STYLES, "", piece[0])
        drawn += shown
        if piece.lastgroup == "border":
            return f"\x1b[{left}G{shown}"
        if under_tmux():  # It and the terminal around it may disagree in turn, where no code of ours reaches.
            shown = shown.removesuffix("\ufe0f")
        right = start + cell_len(drawn)
        blank = " " * (right - left)  # For a cell that the terminal's narrower emoji leaves alone.
        styles = "".join(re.findall(_STYLES, piece[0]))
        return f"\x1b[{left}G{blank}\x1b[{left}G{shown}\x1b[{right}G{styles}"

    return re.sub(_PIECE, place, text)
