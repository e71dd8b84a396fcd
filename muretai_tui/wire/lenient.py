"""Readers for a peer's optional fields: a wrong or null value counts as absent."""

from typing import Any

from muretai_tui.wire import limits
from muretai_tui.wire.canonical import Object, canonical, check_nesting
from muretai_tui.wire.errors import WireError


def mapping(value: Any) -> Object:
    return value if isinstance(value, dict) else {}


def sequence(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def label(value: Any, limit: int = limits.NAME_CHARS) -> str:
    """Read text that is meant for people. It is cut to length and made valid UTF-8, never refused."""
    return value[:limit].encode(errors="replace").decode() if isinstance(value, str) else ""


def identifier(value: Any, limit: int = limits.ID_CHARS) -> str | None:
    """Read a string that will be compared. It is None unless it is usable without cutting or mending."""
    if not isinstance(value, str) or not 0 < len(value) <= limit:
        return None
    return value if value.isascii() or label(value, limit) == value else None


def number(value: Any) -> int | float | None:
    ok = isinstance(value, int | float) and not isinstance(value, bool) and abs(value) <= limits.SAFE_INTEGER
    return value if ok else None


def block(value: Any) -> Any:
    """The JSON value unchanged if it can be stored and hashed, or else None."""
    if value is None:
        return None
    try:
        check_nesting(value)
        return value if len(canonical(value)) <= limits.BLOCK_BYTES else None
    except WireError:
        return None
