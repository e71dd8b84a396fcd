"""Which listener has each mailbox: that with the greatest epoch, until it has been silent for a minute."""

from muretai_tui.relay.storage.commits import GroupCommit
from muretai_tui.relay.storage.database import Database
from muretai_tui.relay.storage.errors import Outdated

EPOCH_DIGITS = 32
_REMEMBERED_SECONDS = 60

# Each stands alone, on a table that is never synced: a poll waits neither for the disk nor for a transaction.
_RENEW = "UPDATE listener SET seen = ? WHERE did = ? AND epoch = ?"
_TAKE = f"""
    INSERT INTO listener (seen, did, epoch) VALUES (?, ?, ?)
    ON CONFLICT (did) DO UPDATE SET epoch = excluded.epoch, seen = excluded.seen
    WHERE excluded.epoch >= listener.epoch OR abs(excluded.seen - listener.seen) >= {_REMEMBERED_SECONDS}"""


class Epochs:
    def __init__(self, db: Database, commits: GroupCommit) -> None:
        self._db = db
        self._commits = commits

    async def claim(self, did: str, epoch: int) -> bool:
        """Returns whether the listener is new to the mailbox."""
        # As text of one length, since no integer column is wide enough.
        claim = (self._db.now(), did, f"{epoch:0{EPOCH_DIGITS}}")
        if await self._db.run(_RENEW, *claim):
            return False
        if await self._db.run(_TAKE, *claim):
            return True
        raise Outdated("A newer listener has taken over this mailbox.")

    async def expire(self) -> None:
        delete = f"DELETE FROM listener WHERE abs(seen - ?) >= {_REMEMBERED_SECONDS}"
        await self._commits.write(lambda sql: sql.run(delete, self._db.now()))
