"""An invite as its issuer lists it: by an id, which cannot be used to join."""

import re

import msgspec

from muretai_tui.wire.canonical import short_hash
from muretai_tui.wire.keys import is_did

_ID_DIGITS = 12
_ID = f"[0-9a-f]{{{_ID_DIGITS}}}"
_LINE = re.compile(rf"^({_ID}) (-|[0-9]{{1,12}}) (-|[0-9]{{1,12}}) (\S+)$", re.MULTILINE)


class LiveInvite(msgspec.Struct, frozen=True):
    id: str
    uses_left: int | None  # None: no limit.
    expires: int | None  # None: never.
    by: str | None  # Its maker's DID, if that is known.

    @property
    def line(self) -> str:
        """Its line in a host's answer to /invites."""
        return " ".join("-" if value is None else str(value) for value in msgspec.structs.astuple(self))


def invite_id(nonce: str) -> str:
    return short_hash({"invite": nonce})[:_ID_DIGITS]


def is_invite_id(text: str) -> bool:
    return re.fullmatch(_ID, text) is not None


def read_lines(text: str) -> list[LiveInvite]:
    """The invites in a host's answer. Any other line is ignored."""

    def number(field: str) -> int | None:
        return None if field == "-" else int(field)

    return [
        LiveInvite(id_, number(uses), number(expires), by if is_did(by) else None)
        for id_, uses, expires, by in _LINE.findall(text)
    ]
