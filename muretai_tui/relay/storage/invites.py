"""The invites behind short links, each kept under a code until it expires."""

import secrets
from collections.abc import Callable

import base58

from muretai_tui.relay.settings import Settings
from muretai_tui.relay.storage.commits import GroupCommit
from muretai_tui.relay.storage.database import Database, Transaction
from muretai_tui.relay.storage.errors import Full
from muretai_tui.wire.invite import Invite

_CODE_BYTES = 16


def _new_code() -> str:
    """Letters and digits only: mail programs and Markdown take a last `-` or `_` for punctuation."""
    return base58.b58encode(secrets.token_bytes(_CODE_BYTES)).decode()


class InviteStore:
    def __init__(self, db: Database, commits: GroupCommit, settings: Settings) -> None:
        self._db = db
        self._commits = commits
        self._settings = settings

    async def find(self, code: str) -> bytes | None:
        query = "SELECT card FROM invite WHERE code = ? AND expires > ?"
        rows = await self._db.rows(query, code, self._db.now())
        return rows[0][0] if rows else None

    async def keep(self, invite: Invite, digest: bytes, card: bytes, charge: Callable[[str], None]) -> str:
        """Returns its code. `charge` is given its maker unless it is a repeat, and may decline it."""

        async def change(sql: Transaction) -> str:
            # Each guest can post the invite again, which must not use up its maker's allowance.
            if held := await sql.rows("SELECT code FROM invite WHERE digest = ?", digest):
                return str(held[0][0])
            charge(invite.did)
            await self._sweep(sql)
            await self._check_room(sql, invite.did, len(card))
            code = _new_code()
            insert = "INSERT INTO invite (code, digest, did, expires, card) VALUES (?, ?, ?, ?, ?)"
            await sql.run(insert, code, digest, invite.did, invite.expires, card)
            return code

        return await self._commits.write(change)

    async def expire(self) -> None:
        await self._commits.write(self._sweep)

    async def _check_room(self, sql: Transaction, did: str, size: int) -> None:
        settings = self._settings
        of_one_key = "SELECT count(*), coalesce(sum(length(card)), 0) FROM invite WHERE did = ?"
        [(count, used)] = await sql.rows(of_one_key, did)
        if count >= settings.key_invites or used + size > settings.key_invites_bytes:
            raise Full("The relay holds as many short links as it may for one key.")
        [(count, used)] = await sql.rows("SELECT invites, invites_bytes FROM total")
        if count >= settings.invites or used + size > settings.invites_bytes:
            raise Full("The relay holds as many short links as it may.")

    async def _sweep(self, sql: Transaction) -> None:
        await sql.run("DELETE FROM invite WHERE expires <= ?", self._db.now())
