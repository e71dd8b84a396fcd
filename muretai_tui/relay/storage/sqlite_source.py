"""The file of an SQLite relay that has stopped, read in any version without changing it."""

import sqlite3
import sys
from collections.abc import Generator, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from muretai_tui.errors import Refused
from muretai_tui.relay.storage.sqlite_file import checked_version

# The length and start of the bytes on which every connection to a file with a write-ahead log holds a lock.
_SHARED_LOCK = (510, (1 << 30) + 2)


class Source:
    def __init__(self, path: Path) -> None:
        self._path = path.resolve()
        self._log = Path(f"{self._path}-wal")
        with self._reading(), ExitStack() as on_failure:
            self._check_stopped()
            self._stamps = self._read_stamps()
            # A relay that was killed leaves its last commits in the log. With no log, none is to be made.
            mode = "mode=ro" if self._log.exists() else "immutable=1"
            self._db = sqlite3.connect(f"{self._path.as_uri()}?{mode}", uri=True)
            on_failure.callback(self._db.close)
            if not checked_version(self._db, path):
                raise Refused(f"{path} is not a relay's database. It is unchanged.")
            self._tables = {name for (name,) in self._db.execute("SELECT name FROM sqlite_master")}
            on_failure.pop_all()

    def rows(self, table: str, columns: list[str], condition: str) -> Generator[Any, None, None]:
        if table in self._tables:
            with self._reading():
                yield from self._db.execute(f"SELECT {', '.join(columns)} FROM {table} WHERE {condition}")

    def last_seq(self, table: str) -> int:
        with self._reading():
            query = "SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = ?"
            return int(self._db.execute(query, (table,)).fetchone()[0])

    def finish(self) -> None:
        """Raises unless what was read is still all that the file holds."""
        self.close()
        with self._reading():
            self._check_stopped()
            if self._read_stamps() != self._stamps:
                raise Refused(f"{self._path} changed while it was read. Stop its relay, and import it again.")

    def close(self) -> None:
        self._db.close()

    def _read_stamps(self) -> list[tuple[int, int]]:
        stats = [self._path.stat(), *([self._log.stat()] if self._log.exists() else [])]
        return [(stat.st_size, stat.st_mtime_ns) for stat in stats]

    def _check_stopped(self) -> None:
        if self._log.exists() and _may_be_open(self._path):
            raise Refused(
                f"{self._path} is in use. Stop its relay first, or later mail would be left behind."
            )

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            raise Refused(f"{self._path} cannot be read: {error}. Nothing was imported.") from error


def _may_be_open(path: Path) -> bool:
    """Test the file's lock directly. Asking through SQLite would checkpoint the log, changing the file."""
    if sys.platform != "win32":
        import fcntl

        with path.open("r+b") as file:
            try:
                fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB, *_SHARED_LOCK)
            except (BlockingIOError, PermissionError):
                return True
            return False
    return True
