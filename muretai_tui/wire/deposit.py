"""What a relay sees: signed deposits of sealed blobs, and the token that collects them."""

from typing import Any
from urllib.parse import urlsplit

import msgspec

from muretai_tui.wire import box, lenient
from muretai_tui.wire.errors import WireError
from muretai_tui.wire.keys import Identity, is_did, signed_by

_DEFAULT_PORTS = {"http": 80, "https": 443}


class Deposit(msgspec.Struct, frozen=True, rename={"sender": "from"}):
    """A sealed message as a relay holds it, signed by its sender."""

    to: str
    sender: str
    from_enc: str
    id: str
    blob: str
    sig: str

    def is_signed(self) -> bool:
        return signed_by(self.sender, deposit_payload(self.to, self.sender, self.id, self.blob), self.sig)


def deposit_payload(to: str, sender: str, deposit_id: str, blob: str) -> bytes:
    return f"{to}|{sender}|{deposit_id}|{blob}".encode()


def make_deposit(sender: Identity, to: str, enc_pub: str, deposit_id: str, body: bytes) -> Deposit:
    blob = box.seal(sender, enc_pub, body)
    sig = sender.sign(deposit_payload(to, sender.did, deposit_id, blob))
    return Deposit(to, sender.did, sender.enc_pub, deposit_id, blob, sig)


def read_deposit(value: Any) -> Deposit:
    """Check the shape only; `is_signed` checks the signature."""
    try:
        deposit = msgspec.convert(value, Deposit)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise WireError(f"The deposit is malformed: {error}") from error
    well_formed = (
        is_did(deposit.to)
        and is_did(deposit.sender)
        and box.read_enc_pub(deposit.from_enc)
        and lenient.identifier(deposit.id)
        and deposit.blob.isascii()
        and deposit.sig.isascii()
    )
    if not well_formed:
        raise WireError("The deposit is malformed.")
    return deposit


def origin_of(url: str) -> str:
    """Scheme, host and port, in lower case and without a default port."""
    try:
        parts = urlsplit(url)
        host, port = parts.hostname, parts.port
    except ValueError as error:
        raise WireError(f"{url} is not an address: {error}") from error
    if parts.scheme not in _DEFAULT_PORTS or not host:
        raise WireError(f"{url} is not an http:// or https:// address.")
    host = f"[{host}]" if ":" in host else host
    return f"{parts.scheme}://{host}" + ("" if port in (None, _DEFAULT_PORTS[parts.scheme]) else f":{port}")


def listen_payload(did: str, minute: int, origin: str) -> bytes:
    return f"listen:{did}:{minute}:{origin}".encode()


def listen_token(identity: Identity, relay: str, now: float) -> str:
    return identity.sign(listen_payload(identity.did, int(now // 60), origin_of(relay)))
