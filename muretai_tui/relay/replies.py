"""Bounded request bodies in, JSON replies and refusals out."""

import asyncio
from email.utils import formatdate
from typing import Any

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from muretai_tui import clock
from muretai_tui.relay.settings import Settings
from muretai_tui.wire import limits
from muretai_tui.wire.canonical import parse_body

_DRAINED_BYTES = 8 * limits.BODY_BYTES


class Rejection(HTTPException):
    """A request that is refused, with its status and the reason in plain words."""

    def __init__(self, status: int, reason: str, *, retry_after: int | None = None) -> None:
        super().__init__(status, reason, {"Retry-After": str(retry_after)} if retry_after else None)


def reply(request: Request, value: Any, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, usual_headers(request), "application/json")


def usual_headers(request: Request) -> dict[str, str]:
    # Clients correct their clocks by the date, so it comes from the clock that judges their tokens.
    headers = {"Date": formatdate(clock.now(), usegmt=True), "Cache-Control": "no-store"}
    # To keep a connection, uvicorn reads and drops whatever is left of the body, however long.
    if "transfer-encoding" in request.headers or _declared_bytes(request) > _DRAINED_BYTES:
        headers["Connection"] = "close"
    return headers


def _declared_bytes(request: Request) -> int:
    return int(request.headers.get("content-length", 0))


async def read_json(request: Request, settings: Settings) -> Any:
    too_large = Rejection(413, f"The request is larger than {settings.body_bytes:,} bytes.")
    if _declared_bytes(request) > settings.body_bytes:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(settings.body_seconds):
            async for chunk in request.stream():
                body += chunk
                if len(body) > settings.body_bytes:
                    raise too_large
    except (TimeoutError, ClientDisconnect) as error:
        raise Rejection(408, "The request did not arrive whole in time.") from error
    return parse_body(bytes(body))
