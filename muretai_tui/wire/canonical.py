"""Canonical JSON: the bytes that are signed and hashed."""

import hashlib
import json
from typing import Any

from muretai_tui.wire import limits
from muretai_tui.wire.errors import WireError

Object = dict[str, Any]

_ENCODER = json.JSONEncoder(sort_keys=True, separators=(",", ":"), ensure_ascii=False, allow_nan=False)


def canonical(value: Any) -> bytes:
    try:
        return _ENCODER.encode(value).encode()
    except (ValueError, TypeError, RecursionError) as error:
        raise WireError("It holds a value that cannot be written as JSON in UTF-8.") from error


def parse(data: bytes | str) -> Any:
    """Parse JSON. Numbers stay as they came, since that is how signatures cover them."""
    try:
        return json.loads(data)
    except json.JSONDecodeError as error:
        raise WireError(f"It is not JSON: line {error.lineno}, column {error.colno}: {error.msg}.") from error
    except (ValueError, RecursionError) as error:
        raise WireError("It is not JSON that can be read.") from error


def parse_body(data: bytes) -> Any:
    """Parse what came over the network, which must be UTF-8 with no byte order mark.

    `parse` guesses the encoding, as people's files need. muretai does not, and all must read a body alike.
    """
    try:
        text = data.decode()
    except UnicodeDecodeError as error:
        raise WireError("It is not UTF-8.") from error
    if text.startswith("\N{BYTE ORDER MARK}"):
        raise WireError("It starts with a byte order mark.")
    return parse(text)


def short_hash(value: Any) -> str:
    return hashlib.sha256(canonical(value)).hexdigest()[:32]


def check_nesting(value: Any) -> None:
    level = [value]
    for _ in range(limits.NESTING + 1):
        nested = [item for item in level if isinstance(item, dict | list)]
        if not nested:
            return
        level = [child for item in nested for child in (item.values() if isinstance(item, dict) else item)]
    raise WireError(f"It is nested more than {limits.NESTING} deep.")


def portable(value: Any) -> Any:
    """A copy to sign or hash, with only numbers that every language writes alike. Others are refused."""
    check_nesting(value)
    return _portable(value)


def _portable(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _portable(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_portable(item) for item in value]
    if isinstance(value, int | float) and (not abs(value) <= limits.SAFE_INTEGER or "e-" in repr(value)):
        raise WireError(f"The number {value} is too large or too small to sign. Write it as a string.")
    return int(value) if isinstance(value, float) and value.is_integer() else value
