"""What a relay, a host or a thief has in hand."""

import base64
import hmac
import json
import sqlite3
from contextlib import closing

from nacl import bindings
from nacl.exceptions import CryptoError

from muretai_tui.store import hosting
from muretai_tui.wire.keys import Identity


def on_disk(folder, pattern="*"):
    return b"".join(path.read_bytes() for path in folder.glob(pattern) if path.is_file())


def holds(chat, words):
    """Whether these words are anywhere in the profile's database or its log."""
    return words.encode() in on_disk(chat.profile.folder, "*.db*")


def in_relay(world, sql, *values):
    """Run this on the relay's own database, as whoever runs the relay can."""
    with closing(sqlite3.connect(world.settings.db, isolation_level=None)) as db:
        return db.execute(sql, values).fetchall()


def deposits(link):
    return [json.loads(request.body) for request in link.asked("/send")]


def room_key(host, room):
    return Identity(bytes.fromhex(hosting.get(host.db, room).seed))


def opened(blob, own, other):
    """What a box holds for one with the secret key `own`, or else nothing.

    This follows protocol.md without the client's code, so it opens only a box that needs a secret key.
    """
    secret = bindings.crypto_scalarmult(own.box_key, bytes.fromhex(other))
    key = hmac.digest(hmac.digest(bytes(32), secret, "sha256"), b"agentnet-box-v1\x01", "sha256")
    raw = base64.b64decode(blob)
    try:
        return bindings.crypto_aead_chacha20poly1305_ietf_decrypt(raw[12:], None, raw[:12], key)
    except CryptoError:
        return b""


def read_by(link, *keys):
    """All that these keys open of the mail that crossed the link, whoever it was for."""
    sent = deposits(link)
    public = {deposit["from_enc"] for deposit in sent}
    return b"".join(opened(each["blob"], key, other) for each in sent for key in keys for other in public)
