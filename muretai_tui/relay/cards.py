"""`/card` and `/rooms`: each DID's latest card, and the directory of public rooms."""

import sqlite3
import unicodedata
from contextlib import closing

import msgspec
from starlette.requests import Request
from starlette.responses import Response

from muretai_tui.relay.commits import GroupCommit
from muretai_tui.relay.rate import RateLimit
from muretai_tui.relay.replies import Rejection, read_json, reply
from muretai_tui.relay.settings import Settings
from muretai_tui.wire import limits
from muretai_tui.wire.canonical import canonical
from muretai_tui.wire.card import Card, read_card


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
    def __init__(self, db: sqlite3.Connection, commits: GroupCommit, settings: Settings) -> None:
        self._db = db
        self._commits = commits
        self._settings = settings
        self._rate = RateLimit(settings)

    async def publish(self, request: Request) -> Response:
        value = await read_json(request, self._settings)
        card = read_card(value)
        # Anyone can fetch a card and post it again, so nothing unsigned is kept beside it.
        envelope = canonical({name: value[name] for name in ("v", "typ", "card", "ts", "sig")})
        await self._commits.write(lambda: self._replace(card, envelope))
        return reply(request, {"stored": True})

    async def look_up(self, request: Request) -> Response:
        did = request.path_params["did"]
        row = self._db.execute("SELECT envelope FROM card WHERE did = ?", (did,)).fetchone()
        if row is None:
            raise Rejection(404, "This relay has no card for that DID.")
        return reply(request, msgspec.Raw(row[0]))

    async def find_rooms(self, request: Request) -> Response:
        words = request.query_params.get("q", "")
        if len(words) > limits.TOPIC_CHARS:
            raise Rejection(400, f"A search is at most {limits.TOPIC_CHARS} characters.")
        query = """SELECT envelope FROM card WHERE listing IS NOT NULL AND instr(listing, ?)
                   ORDER BY listing LIMIT ?"""
        rooms = []
        room_left = self._settings.rooms_bytes
        with closing(self._db.execute(query, (_fold(words), self._settings.rooms_found))) as rows:
            for (envelope,) in rows:
                if len(envelope) <= room_left:
                    rooms.append(msgspec.Raw(envelope))
                    room_left -= len(envelope)
        return reply(request, {"rooms": rooms})

    def _replace(self, card: Card, envelope: bytes) -> None:
        held = self._db.execute("SELECT ts, envelope FROM card WHERE did = ?", (card.did,)).fetchone()
        held_ts, held_envelope = held or (card.ts, b"")
        if card.ts < held_ts:
            raise Rejection(409, "The relay already has a newer card for this DID.")
        if envelope == held_envelope:
            return
        self._rate.spend(card.did)
        count, used = self._db.execute("SELECT cards, cards_bytes FROM total").fetchone()
        growth = len(envelope) - len(held_envelope)
        too_many = not held and count >= self._settings.cards
        if too_many or (growth > 0 and used + growth > self._settings.cards_bytes):
            raise Rejection(507, "The relay holds as many cards as it may.")
        self._db.execute("DELETE FROM card WHERE did = ?", (card.did,))
        self._db.execute(
            "INSERT INTO card (did, ts, listing, envelope) VALUES (?, ?, ?, ?)",
            (card.did, card.ts, _listing(card), envelope),
        )
