"""`/i`: signed invites, each kept under a code until it expires."""

import hashlib
import re
from collections.abc import Sequence

import msgspec
from starlette.requests import Request
from starlette.responses import Response

from muretai_tui import clock
from muretai_tui.relay.rate import RateLimit
from muretai_tui.relay.replies import Rejection, read_json, reply
from muretai_tui.relay.settings import Settings
from muretai_tui.relay.storage.invites import InviteStore
from muretai_tui.wire import limits
from muretai_tui.wire.canonical import canonical
from muretai_tui.wire.invite import invite_payload, read_invite

_CLOCK_SLACK_SECONDS = 3600  # So that a maker whose clock is ahead can still ask for the longest life.


class ShortLinks:
    def __init__(self, store: InviteStore, origins: Sequence[str], settings: Settings) -> None:
        self._store = store
        self._origins = origins
        self._settings = settings
        self._rate = RateLimit(settings)

    async def shorten(self, request: Request) -> Response:
        value = await read_json(request, self._settings)
        card = canonical(value)
        if len(card) > limits.CARD_BYTES:
            raise Rejection(413, f"The invite is larger than {limits.CARD_BYTES:,} bytes.")
        invite = read_invite(value, clock.now())
        # Refused rather than cut, or the link would die while its maker thinks that it lives.
        if invite.expires > clock.now() + self._settings.invite_seconds + _CLOCK_SLACK_SECONDS:
            days = self._settings.invite_seconds / 86_400
            raise Rejection(400, f"This relay shortens only invites that expire within {days:g} days.")
        digest = hashlib.sha256(invite_payload(value)).digest()
        code = await self._store.keep(invite, digest, card, self._rate.spend)
        # Of the relay's addresses, the guest must be able to reach the one that the invite names.
        origin = invite.relay if invite.relay in self._origins else self._origins[0]
        return reply(request, {"link": f"{origin}/i/{code}", "code": code})

    async def look_up(self, request: Request) -> Response:
        # A client cannot tell where a code ends in `_see LINK_` or `LINK--soon`, but we can.
        code = re.split("[^A-Za-z0-9]", request.path_params["code"], maxsplit=1)[0]
        card = await self._store.find(code)
        if card is None:
            raise Rejection(404, "This relay has no invite with that code. It may have expired.")
        return reply(request, msgspec.Raw(card))
