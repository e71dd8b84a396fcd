"""A relay's routes for sealed files."""

from collections.abc import Callable
from functools import partial
from typing import Any

from muretai_tui.errors import Refused
from muretai_tui.net.errors import TooLong, Undeliverable
from muretai_tui.net.http import Reply
from muretai_tui.net.relay import Relays, json_of, passing_error, reason_of
from muretai_tui.wire import lenient
from muretai_tui.wire.files import BOX_BYTES, FileRequest, OversizedFile, file_id, sha256
from muretai_tui.wire.keys import Identity

_SILENT_SECONDS = 60  # What has been written may take that long to cross a slow link.
_SLOWEST_BYTES_A_SECOND = 4096
_REFUSAL_BYTES = 65_536  # A refusal may be longer than a small file.


class NoFiles(Undeliverable):
    """The relay has files turned off, or knows nothing of them."""


class QuotaFull(Undeliverable):
    """The relay has no room for this file."""


class FileGone(Refused):
    """The relay does not hold this file."""


class FileShelf:
    """The files on one relay, as one identity stores and fetches them."""

    def __init__(self, relays: Relays, url: str, identity: Identity) -> None:
        self._url = url
        self._relays = relays
        self._identity = identity

    async def upload(self, relay_id: str, sealed: bytes, progress: Callable[[float], None]) -> None:
        """Store a file, unless it is there already. `progress` is given the share that has left."""
        digest = sha256(sealed)
        # Asked first: a relay that refuses a large body hangs up on it, and its answer may be lost.
        path = f"/file/{relay_id}/offer?sha256={digest}&bytes={len(sealed)}&"
        if self._is_stored(await self._call(FileRequest("GET", relay_id, digest), path)):
            return
        path = f"/file/{relay_id}?sha256={digest}&"
        asked = FileRequest("POST", relay_id, digest)
        reply = await self._call(asked, path, sealed, progress=progress, **_patience(len(sealed)))
        if not self._is_stored(reply):
            raise passing_error(self._url, reply)

    async def download(self, key: str, size: int) -> bytes:
        """The sealed bytes, unchecked. It stops reading once they are too many for a file of `size`."""
        asked = FileRequest("GET", file_id(key))
        limit = max(size + BOX_BYTES, _REFUSAL_BYTES)
        try:
            reply = await self._call(asked, f"/file/{asked.id}?", limit=limit, **_patience(size))
        except TooLong as error:
            raise OversizedFile(size) from error
        if reply.status == 410:
            raise FileGone(f"The file has expired, or never reached the relay {self._url}. Ask for it again.")
        if reply.status != 200:
            raise passing_error(self._url, reply)
        return reply.body

    async def _call(self, asked: FileRequest, path: str, body: bytes | None = None, **options: Any) -> Reply:
        token_at = partial(asked.token, self._identity, self._url)
        reply = await self._relays.call_signed(
            self._url, f"{path}did={self._identity.did}", body, token_at, **options
        )
        if reply.status in (404, 405, 501):
            raise NoFiles(f"The relay {self._url} takes no files.")
        if reply.status == 401:
            raise Undeliverable(reason_of(self._url, reply))
        return reply

    def _is_stored(self, reply: Reply) -> bool:
        answer = json_of(reply)
        if reply.status == 507:
            said = lenient.label(answer.get("error"), 200)
            raise QuotaFull(f"The relay {self._url} has no room for the file. {said}".strip())
        if reply.status == 413:
            raise Undeliverable(f"The file is too large for the relay {self._url}, or for a proxy before it.")
        if reply.status in (400, 403, 409, 411):
            raise Undeliverable(reason_of(self._url, reply))
        if reply.status != 200 or not isinstance(stored := answer.get("stored"), bool):
            raise passing_error(self._url, reply)
        return stored


def _patience(size: int) -> dict[str, Any]:
    return {"timeout": _SILENT_SECONDS, "extra_seconds": size / _SLOWEST_BYTES_A_SECOND}
