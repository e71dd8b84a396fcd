"""`/file`: sealed files, taken and served on signed requests, within a quota."""

import asyncio
import hashlib
import re
from collections.abc import AsyncIterator, Sequence

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response, StreamingResponse

from muretai_tui.relay.rate import RateLimit
from muretai_tui.relay.replies import Rejection, reply, usual_headers
from muretai_tui.relay.settings import Settings
from muretai_tui.relay.storage.files import BUSY_SECONDS, FileStore, StoredFile
from muretai_tui.relay.tokens import authenticate
from muretai_tui.wire.files import BOX_BYTES, SEALED_BYTES, FileRequest

_PIECE_BYTES = 256 << 10
_HASH = re.compile("[0-9a-f]{64}")


class Files:
    def __init__(self, store: FileStore, origins: Sequence[str], settings: Settings) -> None:
        self._store = store
        self._origins = origins
        self._settings = settings
        self._rate = RateLimit(settings)
        self._uploaders: list[str] = []

    async def offer(self, request: Request) -> Response:
        """Answer as an upload would be answered, so that no one sends a large body in vain."""
        did, asked = self._authenticate(request, storing=True)
        size = _checked_size(request.query_params.get("bytes", ""))
        if not (stored := await self._is_stored(asked)):
            await self._store.check_room(did, size)
        return reply(request, {"stored": stored})

    async def upload(self, request: Request) -> Response:
        did, asked = self._authenticate(request, storing=True)
        if "transfer-encoding" in request.headers:
            raise Rejection(411, "A file needs a Content-Length.")
        size = _checked_size(request.headers.get("content-length", ""))
        self._check_uploaders(did)
        self._uploaders.append(did)
        try:
            if await self._is_stored(asked):
                async for _ in self._pieces(request):  # Or the sender may never hear the answer.
                    pass
            else:
                await self._take(request, did, asked, size)
        finally:
            self._uploaders.remove(did)
        if not await self._is_stored(asked):
            raise Rejection(408, "The file did not arrive whole in time.")
        return reply(request, {"stored": True})

    async def download(self, request: Request) -> Response:
        _, asked = self._authenticate(request, storing=False)
        file = await self._store.find(asked.id)
        if file is None:  # Not 404, which is the answer of a relay that knows nothing of files.
            raise Rejection(410, "This relay has no such file. It may have expired.")
        headers = usual_headers(request) | {"Content-Length": str(file.size)}
        return StreamingResponse(self._read(file), 200, headers, "application/octet-stream")

    def _authenticate(self, request: Request, *, storing: bool) -> tuple[str, FileRequest]:
        if not self._settings.file_bytes:
            raise Rejection(501, "This relay takes no files.")
        digest = request.query_params.get("sha256", "") if storing else ""
        asked = FileRequest(request.method, request.path_params["id"], digest)
        if not _HASH.fullmatch(asked.id) or (storing and not _HASH.fullmatch(digest)):
            raise Rejection(400, "A file's id and its `sha256` are each 64 hex digits.")
        return authenticate(request, request.query_params.get("did"), self._origins, asked.payload), asked

    async def _is_stored(self, asked: FileRequest) -> bool:
        file = await self._store.find(asked.id)
        if file and file.digest != asked.digest:
            raise Rejection(409, "The relay holds another file under this id.")
        return file is not None

    def _check_uploaders(self, did: str) -> None:
        settings = self._settings
        if len(self._uploaders) >= settings.uploads or self._uploaders.count(did) >= settings.key_uploads:
            raise Rejection(
                503, "The relay is taking as many files at once as it may.", retry_after=BUSY_SECONDS
            )

    async def _take(self, request: Request, did: str, asked: FileRequest, size: int) -> None:
        self._rate.spend(did)
        seq = await self._store.begin(did, asked.digest, size)
        try:
            start, digest = 0, hashlib.sha256()
            async for piece in self._pieces(request):
                await self._store.append(seq, start, piece)
                digest.update(piece)
                start += len(piece)
            if digest.hexdigest() != asked.digest:
                raise Rejection(400, "The file does not have the hash that was signed.")
            await self._store.finish(seq, asked.id)
        finally:
            await self._store.drop_unfinished(seq)

    async def _pieces(self, request: Request) -> AsyncIterator[bytes]:
        """The body in pieces. The time limit applies to each piece, so that a slow link can finish."""
        chunks, held = request.stream(), bytearray()
        while True:
            try:
                async with asyncio.timeout(self._settings.body_seconds):
                    while len(held) < _PIECE_BYTES and (chunk := await anext(chunks, None)):
                        held += chunk
            except (TimeoutError, ClientDisconnect) as error:
                raise Rejection(408, "The file did not arrive whole in time.") from error
            if not held:
                return
            piece = bytes(held[:_PIECE_BYTES])
            del held[:_PIECE_BYTES]
            yield piece

    async def _read(self, file: StoredFile) -> AsyncIterator[bytes]:
        start = 0
        while piece := await self._store.piece(file.seq, start):
            yield piece
            start += len(piece)
            await asyncio.sleep(0)  # A quick reader would never make it wait.


def _checked_size(stated: str) -> int:
    if not re.fullmatch("[0-9]{1,20}", stated) or int(stated) < BOX_BYTES:
        raise Rejection(400, f"A sealed file states its size, which is at least {BOX_BYTES} bytes.")
    if int(stated) > SEALED_BYTES:
        raise Rejection(413, f"The sealed file is larger than {SEALED_BYTES:,} bytes.")
    return int(stated)
