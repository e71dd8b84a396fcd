"""The box: static-static X25519, HKDF-SHA256 and ChaCha20-Poly1305. It has no forward secrecy."""

import hmac
import re
import secrets
from functools import lru_cache
from typing import Any

from nacl import bindings
from nacl.exceptions import CryptoError

from muretai_tui.wire.errors import WireError
from muretai_tui.wire.keys import Identity, from_base64, to_base64

_NONCE_BYTES = 12
_ENC_PUB = re.compile(r"[0-9a-fA-F]{64}")


def read_enc_pub(value: Any) -> str | None:
    return value.lower() if isinstance(value, str) and _ENC_PUB.fullmatch(value) else None


@lru_cache(maxsize=1024)
def _shared_key(box_key: bytes, enc_pub: str) -> bytes:
    if not read_enc_pub(enc_pub):
        raise WireError("The peer's encryption key is malformed.")
    try:
        secret = bindings.crypto_scalarmult(box_key, bytes.fromhex(enc_pub))
    except CryptoError as error:
        raise WireError("The peer's encryption key is not usable.") from error
    extracted = hmac.digest(bytes(32), secret, "sha256")
    return hmac.digest(extracted, b"agentnet-box-v1\x01", "sha256")


def seal(sender: Identity, enc_pub: str, plaintext: bytes) -> str:
    nonce = secrets.token_bytes(_NONCE_BYTES)
    key = _shared_key(sender.box_key, enc_pub)
    return to_base64(nonce + bindings.crypto_aead_chacha20poly1305_ietf_encrypt(plaintext, None, nonce, key))


def unseal(recipient: Identity, enc_pub: str, blob: str) -> bytes | None:
    """The plaintext, or None if the box was not sealed between these two keys."""
    try:
        raw = from_base64(blob)
        key = _shared_key(recipient.box_key, enc_pub)
        return bindings.crypto_aead_chacha20poly1305_ietf_decrypt(
            raw[_NONCE_BYTES:], None, raw[:_NONCE_BYTES], key
        )
    except (WireError, CryptoError, ValueError, OverflowError):
        return None
