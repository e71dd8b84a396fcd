"""A relay's routes for deposits, cards, rooms and short links."""

from collections.abc import Callable
from typing import Any
from urllib.parse import quote, urlsplit

import msgspec

from muretai_tui import clock
from muretai_tui.errors import Refused
from muretai_tui.net.errors import NetError, NotUnderstood, Unavailable, Undeliverable, Unreachable
from muretai_tui.net.http import Http, Reply
from muretai_tui.net.local_relay import LocalRelay
from muretai_tui.net.sharing import Joint
from muretai_tui.wire import lenient, limits
from muretai_tui.wire.address import check_url
from muretai_tui.wire.canonical import Object, canonical, parse_body
from muretai_tui.wire.card import Card, attached_card, read_card
from muretai_tui.wire.deposit import Deposit, origin_of
from muretai_tui.wire.errors import WireError
from muretai_tui.wire.invite import find_short_link

CLOCK_TOLERANCE_SECONDS = 90
_PERMANENT = (400, 401, 413)


def json_of(reply: Reply, read: Callable[[bytes], Any] = parse_body) -> Object:
    try:
        return lenient.mapping(read(reply.body))
    except WireError:
        return {}


def reason_of(url: str, reply: Reply) -> str:
    said = lenient.label(json_of(reply).get("error"), 200)
    return f"The relay {url} answered {reply.status}" + (f": {said}" if said else ".")


def passing_error(url: str, reply: Reply) -> NetError:
    if reply.may_pass:
        kind = Unavailable if reply.status in (502, 503, 504) else NetError
        return kind(reason_of(url, reply), reply.retry_after)
    return NotUnderstood(f"{url} does not answer as a relay that this client knows (HTTP {reply.status}).")


def _card_in(url: str, reply: Reply) -> Object:
    """The card's envelope. Any other reply is a passing error, since it may be a network's sign-in page."""
    envelope = json_of(reply)
    if reply.status != 200 or "card" not in envelope:
        raise passing_error(url, reply)
    return envelope


class Relays:
    """The client for any number of relays."""

    def __init__(self, http: Http, local: LocalRelay) -> None:
        self.http = http
        self.local = local
        self.clock_offsets: dict[str, float] = {}  # How far each relay's clock is ahead of ours.
        self._starting: Joint[None] = Joint()

    async def _request(self, url: str, path: str, body: bytes | None = None, **options: Any) -> Reply:
        try:
            return await self.http.request(url + path, body, **options)
        except Unreachable:
            if not self.local.serves(url):
                raise
            await self._starting.result(url, self.local.start)
            return await self.http.request(url + path, body, **options)

    async def call(self, url: str, path: str, body: bytes | None = None, **options: Any) -> Reply:
        reply = await self._request(url, path, body, **options)
        if (date := reply.date) is not None:
            self.clock_offsets[url] = date - clock.now()
        return reply

    async def call_signed(
        self, url: str, path: str, body: bytes | None, token_at: Callable[[float], str], **options: Any
    ) -> Reply:
        """As `call`, with a token for the relay's time. A 401 corrects our clock, so it is retried once."""
        for _ in range(2):
            token = token_at(clock.now() + self.clock_offsets.get(url, 0))
            reply = await self.call(url, path, body, token=token, **options)
            if reply.status != 401:
                break
        return reply

    async def check_health(self, url: str) -> None:
        reply = await self.call(url, "/health")
        if json_of(reply).get("status") != "ok":
            raise passing_error(url, reply)

    async def deposit(self, url: str, deposit: Deposit) -> None:
        reply = await self.call(url, "/send", msgspec.json.encode(deposit))
        if reply.status in _PERMANENT:
            raise Undeliverable(reason_of(url, reply))
        if reply.status != 200 or json_of(reply).get("queued") is not True:
            raise passing_error(url, reply)

    async def publish_card(self, url: str, envelope: str) -> bool:
        """Publish a card. A refusal returns False rather than raising, since it must not hold up the mail."""
        reply = await self.call(url, "/card", envelope.encode())
        if reply.status in (*_PERMANENT, 404, 405, 409, 507):
            return False
        if reply.status != 200 or not json_of(reply):
            raise passing_error(url, reply)
        return True

    async def card(self, url: str, did: str) -> Card:
        reply = await self.call(url, f"/card/{did}", limit=2 * limits.CARD_BYTES)
        if reply.status == 404:
            raise Undeliverable(f"The relay {url} has no card for {did}. Ask for an invite.")
        try:
            card = read_card(_card_in(url, reply))
        except WireError as error:
            raise Undeliverable(f"The relay {url} gave a bad card for {did}. {error}") from error
        if card.did != did or card.enc_pub is None:
            raise Undeliverable(
                f"The relay {url} gave a card that holds no key for {did}. Ask for an invite."
            )
        return card

    async def own_card(self, url: str, did: str) -> Card | None:
        """What the relay holds for one of this profile's identities, or None if that is no card of theirs."""
        reply = await self.call(url, f"/card/{did}", limit=2 * limits.CARD_BYTES)
        if reply.status == 404:
            return None
        return attached_card(_card_in(url, reply), did)

    async def rooms(self, url: str, query: str) -> list[Card]:
        path = "/rooms?q=" + quote(query[: limits.TOPIC_CHARS], errors="replace")
        reply = await self.call(url, path, limit=2 * limits.LISTEN_BYTES)
        envelopes = json_of(reply).get("rooms")
        if reply.status != 200 or not isinstance(envelopes, list):
            raise passing_error(url, reply)
        cards = []
        for envelope in envelopes:
            try:
                cards.append(read_card(envelope))
            except WireError:
                continue
        return [
            card for card in cards if card.enc_pub and card.room and card.room.type.visibility == "public"
        ]

    async def shorten(self, url: str, invite: Object) -> str:
        """Leave an invite with the relay, which can then read and use it. Returns its short link."""
        reply = await self.call(url, "/i", canonical(invite), limit=limits.CARD_BYTES)
        if reply.status in (404, 405, 501):
            raise Undeliverable(f"The relay {url} makes no short links.")
        if reply.status in (*_PERMANENT, 403, 507):
            raise Undeliverable(reason_of(url, reply))
        if reply.status not in (200, 201):
            raise passing_error(url, reply)
        link = json_of(reply).get("link")
        if not isinstance(link, str) or find_short_link(link) != link:
            raise NotUnderstood(f"The relay {url} gave no short link that this client can read.")
        # A relay with a wrong --origin, or under a path, makes links that lead nowhere.
        try:
            leads_back = await self.expand(link) == invite
        except Refused as error:
            raise NotUnderstood(f"The relay {url} gave a short link that does not work. {error}") from error
        if not leads_back:
            raise NotUnderstood(f"The relay {url} gave a short link to another invite.")
        return link

    async def expand(self, link: str) -> Any:
        """The unverified invite behind a short link."""
        check_url(link)
        origin = origin_of(link)
        reply = await self._request(origin, urlsplit(link).path, limit=limits.CARD_BYTES)
        if reply.may_pass:
            raise passing_error(origin, reply)
        if reply.status != 200:
            raise Refused(
                f"{link} gives no invite (HTTP {reply.status}). It may be spent, expired or cut short."
            )
        try:
            return parse_body(reply.body)
        except WireError as error:
            raise Refused(f"{link} gives a page, not an invite.") from error
