"""A file in one SecretBox under a key of its own, and the signed requests that store and fetch it."""

import hashlib
import secrets

import msgspec
from nacl.exceptions import CryptoError
from nacl.secret import SecretBox

from muretai_tui.wire import limits
from muretai_tui.wire.deposit import origin_of
from muretai_tui.wire.errors import WireError
from muretai_tui.wire.keys import Identity

BOX_BYTES = SecretBox.NONCE_SIZE + SecretBox.MACBYTES  # What sealing adds.
SEALED_BYTES = limits.FILE_BYTES + BOX_BYTES


class CorruptFile(WireError):
    """The bytes are not those that their sender signed for."""


class OversizedFile(CorruptFile):
    def __init__(self, size: int) -> None:
        super().__init__(
            f"The file is larger than the {size:,} bytes that its sender said, so it was not kept."
        )


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def seal(data: bytes) -> tuple[str, bytes]:
    """A fresh key in hex, and the nonce and the box."""
    key = secrets.token_bytes(SecretBox.KEY_SIZE)
    return key.hex(), bytes(SecretBox(key).encrypt(data))


def unseal(sealed: bytes, key: str, size: int, digest: str) -> bytes:
    """Open a file, and hold it to the signed size and hash: whoever has the key could seal another."""
    if len(sealed) > size + BOX_BYTES:
        raise OversizedFile(size)
    try:
        data = SecretBox(bytes.fromhex(key)).decrypt(sealed)
    except CryptoError as error:
        raise CorruptFile("The file is corrupt: its key does not open it. It was not kept.") from error
    if len(data) != size or sha256(data) != digest:
        raise CorruptFile("The file is corrupt: its size or hash is not the one signed. It was not kept.")
    return data


def file_id(key: str) -> str:
    """What a relay knows the file by. It tells nothing of the key."""
    return sha256(b"muretai-file-id:" + bytes.fromhex(key))


class FileRequest(msgspec.Struct, frozen=True):
    """A file request's signed fields. `digest` is the hash of the sealed bytes, if they are to be stored."""

    method: str
    id: str
    digest: str = ""

    def payload(self, did: str, minute: int, origin: str) -> bytes:
        return f"file:{self.method}:{self.id}:{self.digest}:{did}:{minute}:{origin}".encode()

    def token(self, identity: Identity, relay: str, now: float) -> str:
        return identity.sign(self.payload(identity.did, int(now // 60), origin_of(relay)))
