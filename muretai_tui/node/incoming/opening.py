"""Opening a relay's items. It needs no database, so a backlog is opened on other threads as it is stored."""

from collections.abc import Generator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

import msgspec

from muretai_tui.wire import box, lenient, limits, rpc
from muretai_tui.wire.deposit import Deposit, read_deposit
from muretai_tui.wire.errors import WireError
from muretai_tui.wire.keys import Identity
from muretai_tui.wire.signed import Signed, verify

_CHUNK = 25
_THREADS = 2  # libsodium and SQLite both let go of the interpreter.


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


def open_ahead(
    identity: Identity, items: Sequence[Any], pins: Mapping[str, str | None]
) -> Generator[Opened | None, None, None]:
    """Yield each item opened and verified, or None if that failed. The caller retries those, to say why."""

    def open_chunk(start: int) -> list[Opened | None]:
        chunk: list[Opened | None] = [None] * len(items[start : start + _CHUNK])
        for place, item in enumerate(items[start : start + _CHUNK]):
            with suppress(Exception):
                chunk[place] = open_item(identity, item, pins[sender_of(item)])
        # A pass of its own, since the processor's caches make like work faster together.
        for opened in chunk:
            if opened and isinstance(opened.body, rpc.Request):
                with suppress(Exception):
                    opened.signed = verify(opened.body.fields)
                    group = opened.body.hints.group
                    if group and group.host == opened.deposit.sender:
                        opened.proof = verify(group.author_proof)
        return chunk

    if len(items) <= _CHUNK:
        yield from open_chunk(0)
        return
    with ThreadPoolExecutor(_THREADS, "opener") as opener:
        for chunk in opener.map(open_chunk, range(0, len(items), _CHUNK)):
            yield from chunk
