"""A model's words, made fit to send as plain chat."""

from collections.abc import Iterator

from muretai_tui.wire import limits
from muretai_tui.wire.content.writer import reads_as_plain

CUT = " [cut short]"
_ROOM_BYTES = limits.TEXT_BYTES - 32  # Less the quotation marks and `CUT`.


def as_turns(words: str) -> Iterator[str]:
    """The words in as many turns as they need, split between lines where possible."""
    rest = words.strip().encode(errors="replace")
    while rest:
        end = len(rest) if len(rest) <= _ROOM_BYTES else rest.rfind(b"\n", _ROOM_BYTES // 2, _ROOM_BYTES) + 1
        part = rest[: end or _ROOM_BYTES].decode(errors="ignore")
        rest = rest[len(part.encode()) :]
        if part.strip():
            yield _as_chat(part.rstrip())


def as_one_turn(words: str, *, cut: bool) -> str:
    first, *more = as_turns(words)
    return first + CUT if cut or more else first


def _as_chat(text: str) -> str:
    """Put in quotation marks what could read as a room's command or another kind of turn."""
    return f"“{text}”" if text.lstrip().startswith("/") or not reads_as_plain(text) else text
