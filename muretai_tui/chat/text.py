"""Foreign text, made safe to show and fit to search."""

import re
import unicodedata

# Control characters, the bidi overrides and isolates, line separators and lone surrogates.
_HIDDEN = re.compile("[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
# Tag characters can spell a whole sentence unseen. Only the flags of England, Scotland and Wales need them.
_TAGS = re.compile(
    "(\U0001f3f4\U000e0067\U000e0062[\U000e0061-\U000e007a]{3}\U000e007f)|[\U000e0000-\U000e007f]"
)
_ACCENTS = re.compile("[\u0300-\u036f]")


def _picture(match: re.Match[str]) -> str:
    """A visible stand-in for a hidden character."""
    code = ord(match[0])
    if code < 0x20:
        return chr(0x2400 + code)  # Unicode's Control Pictures, such as ␛.
    if code == 0x7F:
        return "␡"
    return f"<U+{code:04X}>"


def visible_line(text: str) -> str:
    """Make a name, topic or error safe to show: nothing in it can move the cursor or start a line."""
    return _TAGS.sub(lambda tag: tag[1] or _picture(tag), _HIDDEN.sub(_picture, text))


def visible(text: str) -> str:
    """Make a message safe to show, as `visible_line` does, but keep its lines and turn tabs into spaces."""
    return "\n".join(visible_line(line.expandtabs(4)) for line in text.split("\n"))


def fold(text: str) -> str:
    """The text without case or accents, in any script, for comparing and searching."""
    if text.isascii():
        return text.lower()
    return unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold()))


def short_did(did: str) -> str:
    return "…" + did[-8:]
