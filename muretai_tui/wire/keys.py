"""Ed25519 identities, their did:key names, and signatures."""

import base64
import hashlib
import secrets
from functools import lru_cache
from typing import Any, TypeGuard

import base58
from nacl import bindings
from nacl.exceptions import CryptoError

from muretai_tui.wire import limits
from muretai_tui.wire.errors import WireError

ED25519 = b"\xed\x01"
P256 = b"\x80\x24"
_KEY_BYTES = {ED25519: 32, P256: 33}
_PREFIX = "did:key:z"


def encode_did(public_key: bytes, codec: bytes = ED25519) -> str:
    return _PREFIX + base58.b58encode(codec + public_key).decode()


@lru_cache(maxsize=4096)
def decode_did(did: str) -> tuple[bytes, bytes]:
    """The codec and the public key."""
    if len(did) <= limits.DID_CHARS and did.startswith(_PREFIX):
        try:
            raw = base58.b58decode(did.removeprefix(_PREFIX))
        except ValueError:
            raw = b""
        codec, key = raw[:2], raw[2:]
        # Re-encoding refuses a second spelling of one key: base58 ignores trailing white space.
        if _KEY_BYTES.get(codec) == len(key) and encode_did(key, codec) == did:
            return codec, key
    raise WireError(f"{did[:80]} is not a DID. One looks like did:key:z6Mk…")


def is_did(value: Any) -> TypeGuard[str]:
    try:
        return isinstance(value, str) and bool(decode_did(value))
    except WireError:
        return False


def to_base64(data: bytes) -> str:
    return base64.b64encode(data).decode()


def from_base64(text: Any) -> bytes:
    try:
        return base64.b64decode(text, validate=True)
    except (ValueError, TypeError) as error:
        raise WireError("It is not base64.") from error


def signed_by(did: str, payload: bytes, signature: Any) -> bool:
    """Whether the key that `did` names signed `payload`. libsodium refuses small-order keys."""
    try:
        codec, key = decode_did(did)
        raw = from_base64(signature)
        if codec != ED25519 or len(raw) != bindings.crypto_sign_BYTES or to_base64(raw) != signature:
            return False
        bindings.crypto_sign_open(raw + payload, key)
    except (WireError, CryptoError):
        return False
    return True


def new_id() -> str:
    return secrets.token_hex(16)


def timed_id(now: float) -> str:
    """A UUID of version 7. These sort by time, so new ones go at the end of a database index.

    They hold the fraction of the millisecond too (RFC 9562, method 3), since one can hold several turns.
    """
    milliseconds, fraction = divmod(int(now * 1000 * 4096), 4096)
    return f"{milliseconds % 2**48:012x}7{fraction:03x}{secrets.choice('89ab')}{secrets.token_hex(8)[1:]}"


class Identity:
    """A seed and the keys that come from it."""

    def __init__(self, seed: bytes) -> None:
        if len(seed) != 32:
            raise WireError("A seed is 32 bytes, which is 64 hex digits.")
        public_key, self._signing_key = bindings.crypto_sign_seed_keypair(seed)
        self.seed = seed
        self.did = encode_did(public_key)
        self.box_key = hashlib.sha256(b"agentnet-x25519:" + seed).digest()
        self.enc_pub = bindings.crypto_scalarmult_base(self.box_key).hex()

    @classmethod
    def generate(cls) -> "Identity":
        return cls(secrets.token_bytes(32))

    def sign(self, payload: bytes) -> str:
        return to_base64(bindings.crypto_sign(payload, self._signing_key)[: bindings.crypto_sign_BYTES])
