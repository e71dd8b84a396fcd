"""Storing a turn's file at a relay, before the turn goes there."""

import asyncio
import time
from collections.abc import Callable

from muretai_tui.net.errors import Undeliverable
from muretai_tui.net.files import FileShelf
from muretai_tui.net.relay import Relays
from muretai_tui.node.incoming.node import Node
from muretai_tui.store import uploads
from muretai_tui.store.database import Database

_PROGRESS_SECONDS = 0.25
_WITHDRAWN = "The turn was taken back."


class Uploader:
    """The lanes of a turn's copies share one upload to each relay."""

    def __init__(self, db: Database, client: Relays, changed: Callable[[], None]) -> None:
        self._db = db
        self._client = client
        self._changed = changed
        self._tasks: dict[tuple[int, str], asyncio.Task[None]] = {}  # By turn and relay.

    async def store(self, node: Node, turn: int | None, url: str) -> None:
        """Return once the relay has the turn's file, if it has one."""
        if turn is None or not uploads.waits(self._db, turn):
            return
        self._tasks = {key: task for key, task in self._tasks.items() if self._is_of_use(key[0], task)}
        if (turn, url) not in self._tasks:
            self._tasks[turn, url] = asyncio.create_task(self._upload(node, turn, url))
        await asyncio.shield(self._tasks[turn, url])

    async def close(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)
        self._tasks.clear()

    def _is_of_use(self, turn: int, task: asyncio.Task[None]) -> bool:
        return not task.done() or (task.exception() is None and uploads.waits(self._db, turn))

    async def _upload(self, node: Node, turn: int, url: str) -> None:
        noted_at = 0.0

        def progress(share: float) -> None:
            nonlocal noted_at
            if time.monotonic() - noted_at >= _PROGRESS_SECONDS:
                noted_at = time.monotonic()
                if not uploads.waits(self._db, turn):
                    raise Undeliverable(_WITHDRAWN)
                self._note(turn, share)

        upload = uploads.get(self._db, turn)
        if upload is None:
            raise Undeliverable(_WITHDRAWN)
        try:
            await FileShelf(self._client, url, node.identity).upload(upload.id, upload.sealed, progress)
        except Exception:
            self._note(turn, 0)  # The next try starts from the beginning.
            raise
        self._note(turn, 1)

    def _note(self, turn: int, share: float) -> None:
        share = int(share * 100) / 100  # Each new value is a row in the log of changes.
        if uploads.progress(self._db, turn) not in (None, share):
            with self._db.unsynced_transaction():
                uploads.set_progress(self._db, turn, share)
            self._changed()
