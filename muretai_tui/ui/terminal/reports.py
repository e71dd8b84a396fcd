"""The escape codes by which terminals report keys, each reduced to its plainest form."""

import re
import sys

from muretai_tui.ui.terminal.layouts import latin

# The kitty protocol's key:shifted:base;modifiers:event;text. Older codes are short forms of it.
_KITTY = re.compile(r"\x1b\[(\d*)(?::(\d*))?(?::(\d*))?(?:;(\d*)(?::(\d*))?)?(?:;([\d:]*))?([u~A-FHP-S])")
_XTERM = re.compile(r"\x1b\[27;(\d+);(\d+)~")  # modifyOtherKeys.
_ALT_AND_KEY = re.compile(r"\x1b([^\W\d_O]|\x7f)")  # An O begins a function key's code.

_SHIFT, _ALT, _CAPS_LOCK, _NUM_LOCK = 1, 2, 64, 128
_RELEASE = "3"
_NAMED_KEYS = range(57344, 63744)  # The protocol numbers them in Unicode's private use area.
_LOCKS_AND_MODIFIERS = {*range(57358, 57361), *range(57441, 57455)}
_KEYPAD = dict(zip(range(57399, 57417), "0123456789./*-+\r=,", strict=True))


def plainest(code: str) -> list[str] | None:
    """Reduces a key report to the typed characters, to one `ESC [ key ; modifiers u`, or to nothing.

    Returns None if `code` is not a whole report of a key.
    """
    if found := _ALT_AND_KEY.fullmatch(code):
        return _pressed(found[1], _ALT)
    if found := _XTERM.fullmatch(code):
        return _pressed(_character(found[2]), _modifiers(found[1]))
    if not (found := _KITTY.fullmatch(code)):
        return None
    number, shifted, base, held, event, text, end = found.groups("")
    key, modifiers = _character(number or "1"), _modifiers(held)
    if event == _RELEASE or ord(key) in _LOCKS_AND_MODIFIERS:
        return []
    if end != "u":
        return [_code(key, modifiers, end)]
    typed = [_character(each) for each in text.split(":") if each]
    if typed and typed != [key]:
        return typed
    if shifted and _without_locks(modifiers) == _SHIFT:
        return [_character(shifted)]
    if base and not key.isascii() and _without_locks(modifiers) > _SHIFT:
        key = _character(base)
    return _pressed(_KEYPAD.get(ord(key), key), modifiers)


def _pressed(key: str, modifiers: int) -> list[str]:
    types = key >= " " and key != "\x7f" and ord(key) not in _NAMED_KEYS
    if types and _without_locks(modifiers) <= _SHIFT:
        return list(key.upper() if modifiers & (_SHIFT | _CAPS_LOCK) else key)
    if key.isupper():
        modifiers |= _SHIFT
    return [_code(latin(key).lower()[0], modifiers, "u")]


def _code(key: str, modifiers: int, end: str) -> str:
    held = _without_locks(modifiers)
    return f"\x1b[{ord(key)};{held + 1}{end}" if held else f"\x1b[{ord(key)}{end}"


def _modifiers(field: str) -> int:
    return max(int(field[:9] or 1) - 1, 0)


def _without_locks(modifiers: int) -> int:
    return modifiers & ~(_CAPS_LOCK | _NUM_LOCK)


def _character(number: str) -> str:
    point = int(number[:9])
    return "\ufffd" if point > sys.maxunicode or 0xD800 <= point <= 0xDFFF else chr(point)
