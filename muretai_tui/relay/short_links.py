"""`/i`: signed invites, each kept under a code until it expires."""

import hashlib
import re
import secrets
import sqlite3
from collections.abc import Sequence

import base58
import msgspec
from starlette.requests import Request
from starlette.responses import Response

from muretai_tui import clock
from muretai_tui.relay.commits import GroupCommit
from muretai_tui.relay.rate import RateLimit
from muretai_tui.relay.replies import Rejection, read_json, reply
from muretai_tui.relay.settings import Settings
from muretai_tui.wire import limits
from muretai_tui.wire.canonical import canonical
from muretai_tui.wire.invite import Invite, invite_payload, read_invite

_CODE_BYTES = 16
_CLOCK_SLACK_SECONDS = 3600  # So that a maker whose clock is ahead can still ask for the longest life.


def _new_code() -> str:
    """Letters and digits only: mail programs and Markdown take a last `-` or `_` for punctuation."""
    return base58.b58encode(secrets.token_bytes(_CODE_BYTES)).decode()


class ShortLinks:
    def __init__(
        self, db: sqlite3.Connection, commits: GroupCommit, origins: Sequence[str], settings: Settings
    ) -> None:
        self._db = db
        self._commits = commits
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
        code = await self._commits.write(lambda: self._keep(invite, digest, card))
        # Of the relay's addresses, the guest must be able to reach the one that the invite names.
        origin = invite.relay if invite.relay in self._origins else self._origins[0]
        return reply(request, {"link": f"{origin}/i/{code}", "code": code})

    async def look_up(self, request: Request) -> Response:
        # A client cannot tell where a code ends in `_see LINK_` or `LINK--soon`, but we can.
        code = re.split("[^A-Za-z0-9]", request.path_params["code"], maxsplit=1)[0]
        query = "SELECT card FROM invite WHERE code = ? AND expires > ?"
        row = self._db.execute(query, (code, clock.now())).fetchone()
        if row is None:
            raise Rejection(404, "This relay has no invite with that code. It may have expired.")
        return reply(request, msgspec.Raw(row[0]))

    async def expire(self) -> None:
        await self._commits.write(self._sweep)

    def _keep(self, invite: Invite, digest: bytes, card: bytes) -> str:
        # Each guest can post the invite again, which must not use up its maker's allowance.
        if held := self._db.execute("SELECT code FROM invite WHERE digest = ?", (digest,)).fetchone():
            return str(held[0])
        self._rate.spend(invite.did)
        self._sweep()
        self._check_room(invite.did, len(card))
        code = _new_code()
        self._db.execute(
            "INSERT INTO invite (code, digest, did, expires, card) VALUES (?, ?, ?, ?, ?)",
            (code, digest, invite.did, invite.expires, card),
        )
        return code

    def _check_room(self, did: str, size: int) -> None:
        settings = self._settings
        of_one_key = "SELECT count(*), total(length(card)) FROM invite WHERE did = ?"
        count, used = self._db.execute(of_one_key, (did,)).fetchone()
        if count >= settings.key_invites or used + size > settings.key_invites_bytes:
            raise Rejection(507, "The relay holds as many short links as it may for one key.")
        count, used = self._db.execute("SELECT invites, invites_bytes FROM total").fetchone()
        if count >= settings.invites or used + size > settings.invites_bytes:
            raise Rejection(507, "The relay holds as many short links as it may.")

    def _sweep(self) -> None:
        self._db.execute("DELETE FROM invite WHERE expires <= ?", (clock.now(),))
