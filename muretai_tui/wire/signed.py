"""The six signed fields of a message. A `Signed` comes only from `sign` or `verify`."""

import hashlib
from typing import Any

from muretai_tui.wire import lenient, limits
from muretai_tui.wire.canonical import Object, canonical
from muretai_tui.wire.errors import BAD_SIGNATURE, TOO_LARGE, WireError
from muretai_tui.wire.keys import Identity, is_did, signed_by, timed_id
from muretai_tui.wire.keystate import KeyState

_FIELDS = ("contextId", "from", "messageId", "text", "timestamp", "to")
_CHECKED = object()


class Signed:
    """Fields that their sender's key signed. `record` is what anyone needs to check that again."""

    __slots__ = ("context_id", "id", "record", "sender", "text", "timestamp", "to")

    def __init__(self, checked: object, record: Object) -> None:
        if checked is not _CHECKED:
            raise TypeError("A Signed comes from sign() or verify().")
        self.record = record
        self.sender: str = record["from"]
        self.to: str = record["to"]
        self.id: str = record["messageId"]
        self.context_id: str | None = record["contextId"]
        self.timestamp: int | float = record["timestamp"]
        self.text: str = record["text"]


def signing_payload(fields: Object) -> bytes:
    return canonical({name: fields.get(name) for name in _FIELDS})


def pair_context(one: str, other: str) -> str:
    return hashlib.sha256("|".join(sorted((one, other))).encode()).hexdigest()[:32]


def check_text(text: str) -> None:
    size = len(text.encode(errors="replace"))
    if size > limits.TEXT_BYTES:
        raise WireError(f"The text is {size:,} bytes; the limit is {limits.TEXT_BYTES:,}.", TOO_LARGE)


def sign(
    sender: Identity,
    to: str,
    text: str,
    now: float,
    *,
    message_id: str | None = None,
    context_id: str | None = None,
) -> Signed:
    check_text(text)
    record: Object = {
        "contextId": context_id or pair_context(sender.did, to),
        "from": sender.did,
        "messageId": message_id or timed_id(now),
        "text": text,
        "timestamp": int(now),
        "to": to,
    }
    record["sig"] = sender.sign(signing_payload(record))
    return Signed(_CHECKED, record)


def verify(value: Any, keystate: KeyState | None = None, now: float = 0) -> Signed:
    """Check the signature under the key in `from`, or under the operational key of its pinned KeyState."""
    fields = lenient.mapping(value)
    record = {name: fields.get(name) for name in (*_FIELDS, "sig")}
    sender, text, context = record["from"], record["text"], record["contextId"]
    if not (
        is_did(sender)
        and is_did(record["to"])
        and isinstance(text, str)
        and lenient.identifier(record["messageId"])
        and lenient.number(record["timestamp"]) is not None
        and (context in (None, "") or lenient.identifier(context))
    ):
        raise WireError("A signed field is missing or malformed.", BAD_SIGNATURE)
    check_text(text)
    payload = signing_payload(record)
    if keystate and keystate.record["rootDid"] == sender:
        operational = keystate.operational_did(now)
        if operational and signed_by(operational, payload, record["sig"]):
            return Signed(_CHECKED, record | {"keystate": keystate.record})
    if not signed_by(sender, payload, record["sig"]):
        raise WireError("The signature does not match the text and its sender.", BAD_SIGNATURE)
    return Signed(_CHECKED, record)
