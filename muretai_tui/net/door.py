"""Web sites that are a door to an agent."""

from muretai_tui.errors import Refused
from muretai_tui.net.errors import NetError, Throttled, Undeliverable
from muretai_tui.net.http import Http
from muretai_tui.wire import limits, rpc
from muretai_tui.wire.address import base_url
from muretai_tui.wire.canonical import parse_body
from muretai_tui.wire.card import Card, read_card
from muretai_tui.wire.deposit import origin_of
from muretai_tui.wire.errors import REPLAYED, WireError

_CARD_PATH = "/.well-known/agent-card.sig.json"
_CARD_SECONDS = 6 * 3600
_REPLY_SECONDS = 90.0  # A door may ask a model before it answers.

# Words from the `error.data` of muretai's doors, which alone tells the causes of one code apart.
_WRONG_CLOCK = "timestamp out of range"
_MURETAIS_RATES = ("faster than this door answers", "at its ceiling", "reply ceiling")


async def fetch_door(http: Http, site: str, now: float) -> Card:
    reply = await http.request(site + _CARD_PATH, limit=2 * limits.CARD_BYTES)
    if reply.may_pass:
        raise NetError(f"{site} answered {reply.status}. Try again later.", reply.retry_after)
    if reply.status != 200:
        raise Refused(f"{site} has no door: it serves no signed agent card (HTTP {reply.status}).")
    try:
        card = read_card(parse_body(reply.body))
        named = base_url(card.url)
    except WireError as error:
        raise Refused(f"The agent card of {site} cannot be trusted. {error}") from error
    if abs(card.ts - now) > _CARD_SECONDS:
        raise Refused(f"The agent card of {site} was not signed within six hours, or this clock is wrong.")
    if site not in (named, origin_of(named)):  # A site's own card may name a door under any of its paths.
        raise Refused(f"The agent card at {site} was signed for another address, {named}.")
    if not card.open_door:
        raise Refused(f"The door of {site} is not open. Ask its owner for an invite.")
    return card


async def knock(http: Http, url: str, request: bytes) -> rpc.Response:
    reply = await http.request(url, request, timeout=_REPLY_SECONDS)
    if reply.may_pass:
        failure = Throttled if reply.status == 429 else NetError
        raise failure(f"The door {url} answered {reply.status}.", reply.retry_after)
    try:
        response = rpc.read_body(reply.body)
    except WireError:
        response = None
    if not isinstance(response, rpc.Response):
        raise Undeliverable(f"The door {url} gave no readable reply (HTTP {reply.status}).")
    return response


def blames_the_clock(response: rpc.Response) -> bool:
    return response.code == REPLAYED and _WRONG_CLOCK in response.detail


def proves_id_was_new(rate_refusal: rpc.Response) -> bool:
    """Whether it is from one of muretai's doors, which look for a repeat before they check the rate."""
    return any(words in rate_refusal.detail for words in _MURETAIS_RATES)
