"""Each DID's latest card."""

from collections.abc import Callable

from muretai_tui.relay.settings import Settings
from muretai_tui.relay.storage.commits import GroupCommit
from muretai_tui.relay.storage.database import Database, Transaction
from muretai_tui.relay.storage.errors import Full, Outdated
from muretai_tui.wire.card import Card


class CardStore:
    def __init__(self, db: Database, commits: GroupCommit, settings: Settings) -> None:
        self._db = db
        self._commits = commits
        self._settings = settings

    async def find(self, did: str) -> bytes | None:
        rows = await self._db.rows("SELECT envelope FROM card WHERE did = ?", did)
        return rows[0][0] if rows else None

    async def listed(self, words: str) -> list[bytes]:
        query = """SELECT envelope FROM card WHERE listing IS NOT NULL AND instr(listing, ?) > 0
                   ORDER BY listing LIMIT ?"""
        return [envelope for (envelope,) in await self._db.rows(query, words, self._settings.rooms_found)]

    async def replace(
        self, card: Card, envelope: bytes, listing: str | None, charge: Callable[[str], None]
    ) -> None:
        """`charge` is given the DID unless the card is a repeat, and may decline it."""

        async def change(sql: Transaction) -> None:
            held = await sql.rows("SELECT ts, envelope FROM card WHERE did = ?", card.did)
            held_ts, held_envelope = held[0] if held else (card.ts, b"")
            if card.ts < held_ts:
                raise Outdated("The relay already has a newer card for this DID.")
            if envelope == held_envelope:
                return
            charge(card.did)
            [(count, used)] = await sql.rows("SELECT cards, cards_bytes FROM total")
            growth = len(envelope) - len(held_envelope)
            too_many = not held and count >= self._settings.cards
            if too_many or (growth > 0 and used + growth > self._settings.cards_bytes):
                raise Full("The relay holds as many cards as it may.")
            await sql.run("DELETE FROM card WHERE did = ?", card.did)
            insert = "INSERT INTO card (did, ts, listing, envelope) VALUES (?, ?, ?, ?)"
            await sql.run(insert, card.did, card.ts, listing, envelope)

        await self._commits.write(change)
