"""Foreign text, made safe to show and fit to search."""

import re
import unicodedata

# Control characters, the bidi overrides and isolates, line separators and lone surrogates.
_HIDDEN = re.compile("[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
# Tag characters can spell a whole sentence unseen. Only the flags of England, Scotland and Wales need them.
_TAGS = re.compile(
    "(\U0001f3f4\U000e0067\U000e0062[\U000e0061-\U000e007a]{3}\U000e007f)|[\U000e0000-\U000e007f]"
)
# The rest of Unicode's default ignorables, which take no room, and the marks around an annotation.
_UNSEEN = re.compile(
    "[\xad\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200d\u2060-\u2065\u206a-\u206f\u3164\ufe00-\ufe0f"
    "\ufeff\uffa0\ufff0-\ufffb\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0080-\U000e0fff]"
)
_EMOJI = (
    "\xa9\xae\u203c\u2049\u2122\u2139\u2194-\u21aa\u231a-\u23ff\u24c2\u25aa-\u27bf\u2934\u2935\u2b05-\u2b55"
    "\u3030\u303d\u3297\u3299\U0001f000-\U0001faff"
)
_JOINING_SCRIPTS = "\u0620-\u0dff\u1000-\u109f\u1780-\u17b3\u17b6-\u17ff\u1820-\u18af"  # Arabic to Mongolian.
_IDEOGRAPHS = "\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
# Where one of those only joins an emoji or shapes a script. It is slow to compile, so that waits for a use.
_AT_WORK = (
    f"(?<=[{_EMOJI}])[\ufe0e\ufe0f]|(?<=[0-9#*])\ufe0f\u20e3"
    f"|(?:(?<=[{_EMOJI}])|(?<=[{_EMOJI}]\ufe0f))\u200d[{_EMOJI}]"
    f"|(?<=[{_JOINING_SCRIPTS}])[\u200c\u200d]|(?<=[\u1820-\u18af])[\u180b-\u180f]"
    f"|(?<=[{_IDEOGRAPHS}])[\ufe00-\ufe02\U000e0100-\U000e01ef]"
)
_ODD_SPACES = re.compile("[\xa0\u1680\u2000-\u200a\u202f\u205f\u2800\u3000]")
# Hangul's vowels and finals, and skin tones. Like accents, they are drawn only as part of another character.
_DEPENDENT = re.compile("[\u1160-\u11ff\ud7b0-\ud7ff\U0001f3fb-\U0001f3ff]")
_ACCENTS = re.compile("[\u0300-\u036f]")

# The line by which a patch of Codex's names a file.
PATCHED_FILE = re.compile(r"^\*\*\* (?:Add|Update|Delete) File: (.*)", re.MULTILINE)


def _picture(match: re.Match[str]) -> str:
    """A visible stand-in for a hidden character."""
    code = ord(match[0])
    if code < 0x20:
        return chr(0x2400 + code)  # Unicode's Control Pictures, such as ␛.
    if code == 0x7F:
        return "␡"
    return f"<U+{code:04X}>"


def harmless_line(text: str) -> str:
    """Make a line fit for an editor: nothing in it can move the cursor or start a line."""
    return _TAGS.sub(lambda tag: tag[1] or _picture(tag), _HIDDEN.sub(_picture, text))


def harmless(text: str) -> str:
    """As `harmless_line`, but keep the lines and turn tabs into spaces."""
    return "\n".join(harmless_line(line.expandtabs(4)) for line in text.split("\n"))


def visible_line(text: str) -> str:
    """Make a name, topic or error safe to show: harmless, and with nothing in it that cannot be seen."""
    return _show_the_unseen(harmless_line(text))


def visible(text: str) -> str:
    """Make a message safe to show, as `visible_line` does, but keep its lines and turn tabs into spaces."""
    return _show_the_unseen(harmless(text))


def _show_the_unseen(text: str) -> str:
    if text.isascii():
        return text
    return _UNSEEN.sub(
        lambda unseen: unseen[0] if re.compile(_AT_WORK).match(text, unseen.start()) else _picture(unseen),
        text,
    )


def with_blanks_shown(text: str) -> str:
    """Show as codes what draws nothing before ASCII, though a shell takes it for a letter and not a space."""
    return text if text.isascii() else re.sub("[^\x00-\x7f]+", _with_blank_end_shown, text)


def _with_blank_end_shown(run: re.Match[str]) -> str:
    text, end = run[0], len(run[0])
    while end and _draws_nothing_alone(text[end - 1]):
        end -= 1
    before = run.string[run.start() - 1 : run.start()]
    if end:  # What comes before the first space shapes the character that it follows.
        space = _ODD_SPACES.search(text, end)
        end = space.start() if space else len(text)
    elif before.isalnum() or before in ("#", "*"):  # An accent, or a keycap.
        while end < len(text) and unicodedata.category(text[end]) in ("Mn", "Me"):
            end += 1
    return text[:end] + re.sub(".", _picture, text[end:])


def _draws_nothing_alone(char: str) -> bool:
    is_a_sign = unicodedata.category(char) in ("Mn", "Me", "Mc", "Cf")
    return is_a_sign or bool(_ODD_SPACES.match(char) or _DEPENDENT.match(char))


def with_lf_endings(text: str) -> str:
    """Turn CRLF into LF, but only if it ends every line: a diff may be about line endings."""
    return text.replace("\r\n", "\n") if text.count("\n") == text.count("\r\n") else text


def fold(text: str) -> str:
    """The text without case or accents, in any script, for comparing and searching."""
    if text.isascii():
        return text.lower()
    return unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold()))


def short_did(did: str) -> str:
    return "…" + did[-8:]
