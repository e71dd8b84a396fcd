"""The stores on whichever database the settings name. Only PostgreSQL needs the `postgres` extra."""

import asyncio
import shlex
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.util import find_spec
from pathlib import Path

from muretai_tui.errors import Refused
from muretai_tui.relay.database_url import PostgresUrl
from muretai_tui.relay.settings import Settings
from muretai_tui.relay.storage.cards import CardStore
from muretai_tui.relay.storage.commits import GroupCommit
from muretai_tui.relay.storage.database import Database, Wake
from muretai_tui.relay.storage.epochs import Epochs
from muretai_tui.relay.storage.files import FileStore
from muretai_tui.relay.storage.invites import InviteStore
from muretai_tui.relay.storage.mail import Mail
from muretai_tui.relay.storage.sqlite import Sqlite


class Storage:
    def __init__(self, settings: Settings) -> None:
        self._db = db = _database(settings.db)
        self._commits = commits = GroupCommit(db)
        self.mail = Mail(db, commits, settings)
        self.epochs = Epochs(db, commits)
        self.cards = CardStore(db, commits, settings)
        self.invites = InviteStore(db, commits, settings)
        self.files = FileStore(db, commits, settings)

    @asynccontextmanager
    async def connected(self, wake: Wake) -> AsyncIterator[None]:
        async with self._db.connected(wake):
            yield
            await self._commits.finish()

    def check(self) -> None:
        self._db.check()

    async def expire(self) -> None:
        for store in self.mail, self.invites, self.files, self.epochs:
            await store.expire()


def import_file(path: Path, url: PostgresUrl) -> dict[str, int]:
    _need_extra()
    from muretai_tui.relay.storage import postgres_import

    return asyncio.run(postgres_import.import_file(path, url))


def _database(where: Path | PostgresUrl) -> Database:
    if isinstance(where, Path):
        return Sqlite(where)
    _need_extra()
    from muretai_tui.relay.storage.postgres import Postgres

    return Postgres(where)


def _need_extra() -> None:
    if find_spec("asyncpg") is None:
        raise Refused(
            "PostgreSQL needs the postgres extra. In muretai-tui's source folder, run:"
            f" {shlex.quote(sys.executable)} -m pip install '.[postgres]'"
        )
