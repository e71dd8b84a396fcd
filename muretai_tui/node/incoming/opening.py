"""Opening a relay's items. It needs no database, so another process can do it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

import msgspec

from muretai_tui.wire import box, lenient, limits, rpc
from muretai_tui.wire.deposit import Deposit, read_deposit
from muretai_tui.wire.errors import WireError
from muretai_tui.wire.keys import Identity
from muretai_tui.wire.signed import Signed, verify

_CHUNK = 10

Pins = Mapping[str, str | None]  # Each sender's pinned encryption key.


class Opened(msgspec.Struct):
    deposit: Deposit
    key: str  # The one under which the box opened.
    body: rpc.Request | rpc.Response
    # The message and its author's proof, if they have already verified under their root keys.
    signed: Signed | None = None
    proof: Signed | None = None


def sender_of(item: Any) -> str:
    return lenient.identifier(lenient.mapping(item).get("from"), limits.DID_CHARS) or ""


def open_item(identity: Identity, item: Any, pinned: str | None) -> Opened:
    deposit = read_deposit(item)
    if deposit.to != identity.did:
        raise WireError("The deposit is addressed to someone else.")
    if len(deposit.blob) > limits.BODY_BYTES:
        raise WireError("The deposit is too large.")
    # Only we and the peer can seal under the pinned key, and a message's own signature says which did.
    if pinned:
        plaintext = box.unseal(identity, pinned, deposit.blob)
        if plaintext is not None:
            return Opened(deposit, pinned, rpc.read_body(plaintext))
    key = deposit.from_enc.lower()
    if deposit.is_signed():
        plaintext = box.unseal(identity, key, deposit.blob)
        if plaintext is not None:
            return Opened(deposit, key, rpc.read_body(plaintext))
    raise WireError("The deposit is forged, or its box does not open.")


def open_all(identity: Identity, items: Sequence[Any], pins: Pins) -> Iterator[list[Opened | None]]:
    """The items in chunks, opened and verified, or None where that failed. The caller retries those."""
    for start in range(0, len(items), _CHUNK):
        chunk: list[Opened | None] = [None] * len(items[start : start + _CHUNK])
        for place, item in enumerate(items[start : start + _CHUNK]):
            with suppress(Exception):
                chunk[place] = open_item(identity, item, pins[sender_of(item)])
        # Verified in a second pass, which makes better use of the processor's caches.
        for opened in chunk:
            if opened and isinstance(opened.body, rpc.Request):
                with suppress(Exception):
                    opened.signed = verify(opened.body.fields)
                    group = opened.body.hints.group
                    if group and group.host == opened.deposit.sender:
                        opened.proof = verify(group.author_proof)
        yield chunk
