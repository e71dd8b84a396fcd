"""`/card` and `/rooms`: each DID's latest card, and the directory of public rooms."""

import unicodedata

import msgspec
from starlette.requests import Request
from starlette.responses import Response

from muretai_tui.relay.rate import RateLimit
from muretai_tui.relay.replies import Rejection, read_json, reply
from muretai_tui.relay.settings import Settings
from muretai_tui.relay.storage.cards import CardStore
from muretai_tui.wire import limits
from muretai_tui.wire.canonical import canonical
from muretai_tui.wire.card import Card, read_card
from muretai_tui.wire.keys import is_did


def _fold(text: str) -> str:
    """The text without case or accents.

    It is recomposed, so that a Hangul syllable does not match the start of another.
    """
    letters = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", text).casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(unicodedata.normalize("NFC", bare).split())


def _listing(card: Card) -> str | None:
    if card.room and card.room.type.visibility == "public":
        return f"{_fold(card.name)}\n{_fold(card.room.topic)}"
    return None


class Cards:
    def __init__(self, store: CardStore, settings: Settings) -> None:
        self._store = store
        self._settings = settings
        self._rate = RateLimit(settings)

    async def publish(self, request: Request) -> Response:
        value = await read_json(request, self._settings)
        card = read_card(value)
        # Anyone can fetch a card and post it again, so nothing unsigned is kept beside it.
        envelope = canonical({name: value[name] for name in ("v", "typ", "card", "ts", "sig")})
        await self._store.replace(card, envelope, _listing(card), self._rate.spend)
        return reply(request, {"stored": True})

    async def look_up(self, request: Request) -> Response:
        did = request.path_params["did"]
        envelope = await self._store.find(did) if is_did(did) else None
        if envelope is None:
            raise Rejection(404, "This relay has no card for that DID.")
        return reply(request, msgspec.Raw(envelope))

    async def find_rooms(self, request: Request) -> Response:
        words = request.query_params.get("q", "")
        if len(words) > limits.TOPIC_CHARS:
            raise Rejection(400, f"A search is at most {limits.TOPIC_CHARS} characters.")
        rooms = []
        room_left = self._settings.rooms_bytes
        for envelope in await self._store.listed(_fold(words)):
            if len(envelope) <= room_left:
                rooms.append(msgspec.Raw(envelope))
                room_left -= len(envelope)
        return reply(request, {"rooms": rooms})
