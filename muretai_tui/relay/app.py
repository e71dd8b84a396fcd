"""The relay's routes, and the status that each kind of failure gets."""

import logging
from collections.abc import Sequence

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from muretai_tui.relay.cards import Cards
from muretai_tui.relay.files import Files
from muretai_tui.relay.listening import Listeners
from muretai_tui.relay.rate import RateLimit, TooFast
from muretai_tui.relay.replies import Rejection, read_json, reply
from muretai_tui.relay.settings import Settings
from muretai_tui.relay.short_links import ShortLinks
from muretai_tui.relay.storage.errors import Crowded, Declined, DiskFull, Full, Outdated, Unavailable
from muretai_tui.relay.storage.storage import Storage
from muretai_tui.wire.deposit import read_deposit
from muretai_tui.wire.errors import BAD_SIGNATURE, TOO_LARGE, WireError

log = logging.getLogger("muretai_tui.relay")

_STATUS_OF_CODE: dict[int | None, int] = {BAD_SIGNATURE: 401, TOO_LARGE: 413}
_STATUS_OF_DECLINE = {Outdated: 409, TooFast: 429, Crowded: 503, Full: 507}


class Relay:
    """The relay's Starlette app, with the mailboxes and listeners behind it."""

    def __init__(self, storage: Storage, origins: Sequence[str], settings: Settings) -> None:
        self._storage = storage
        self._settings = settings
        self._rate = RateLimit(settings)
        self.listeners = Listeners(storage.mail, storage.epochs, origins, settings)
        cards = Cards(storage.cards, settings)
        short_links = ShortLinks(storage.invites, origins, settings)
        files = Files(storage.files, origins, settings)
        self.app = Starlette(
            routes=[
                Route("/send", self._send, methods=["POST"]),
                Route("/listen", self.listeners.listen),
                Route("/ack", self.listeners.acknowledge, methods=["POST"]),
                Route("/card", cards.publish, methods=["POST"]),
                Route("/card/{did}", cards.look_up),
                Route("/rooms", cards.find_rooms),
                Route("/i", short_links.shorten, methods=["POST"]),
                Route("/i/{code}", short_links.look_up),
                Route("/file/{id}/offer", files.offer),
                Route("/file/{id}", files.upload, methods=["POST"]),
                Route("/file/{id}", files.download),
                Route("/health", self._health),
            ],
            exception_handlers={
                HTTPException: _refuse,
                WireError: _bad_value,
                Declined: _declined,
                Unavailable: _database_failed,
                Exception: _failed,
            },
        )
        # Starlette would build the redirect from the request's own Host header.
        self.app.router.redirect_slashes = False

    async def _send(self, request: Request) -> Response:
        deposit = read_deposit(await read_json(request, self._settings))
        if not deposit.is_signed():
            raise Rejection(401, "The deposit is not signed by its sender.")
        self._rate.spend(deposit.sender)
        await self._storage.mail.add(deposit)
        self.listeners.wake(deposit.to)
        return reply(request, {"queued": True})

    async def _health(self, request: Request) -> Response:
        self._storage.check()
        return reply(request, {"status": "ok"})


async def _refuse(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    response = reply(request, {"error": error.detail}, error.status_code)
    response.headers.update(error.headers or {})
    return response


async def _bad_value(request: Request, error: Exception) -> Response:
    assert isinstance(error, WireError)
    return await _refuse(request, Rejection(_STATUS_OF_CODE.get(error.code, 400), str(error)))


async def _declined(request: Request, error: Exception) -> Response:
    assert isinstance(error, Declined)
    status = _STATUS_OF_DECLINE[type(error)]
    return await _refuse(request, Rejection(status, str(error), retry_after=error.retry_after))


async def _database_failed(request: Request, error: Exception) -> Response:
    if isinstance(error, DiskFull):
        return await _refuse(request, Rejection(507, "The relay's disk is full."))
    return await _refuse(request, Rejection(503, f"The relay's database failed: {error}.", retry_after=1))


async def _failed(request: Request, error: Exception) -> Response:
    log.error("A request failed", exc_info=error)
    response = reply(request, {"error": "The relay failed."}, 500)
    response.headers["Connection"] = "close"  # Starlette raises the error again, so uvicorn will close it.
    return response
