"""One connection to a profile's database, for one thread."""

import errno
import json
import os
import sqlite3
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, Literal, TypeVar

import msgspec

from muretai_tui.errors import Refused
from muretai_tui.store import schema
from muretai_tui.store.errors import Locked, StoreError
from muretai_tui.store.locks import Lock
from muretai_tui.wire.binding import digest

T = TypeVar("T")

BUSY_SECONDS = 10.0
_UPGRADE_PATIENCE_MILLISECONDS = 3000  # For an older command that is about to end by itself.
_STEPS_BETWEEN_LOOKS = 50_000  # Each look takes the interpreter's lock from the other threads.

_TROUBLES = {
    "SQLITE_FULL": "cannot grow: the disk is full. Free some space; what was stored is safe",
    "SQLITE_IOERR": "cannot be read or written: the disk is full or failing",
    "SQLITE_BUSY": "is locked by another program. Close that one and try again",
    "SQLITE_PROTOCOL": "is locked by another program. Close that one and try again",
    "SQLITE_READONLY": "is read-only, or the disk is full",
    "SQLITE_CANTOPEN": "cannot be opened: the disk is full, or you lack the permission",
    "SQLITE_CORRUPT": "is damaged. It was left as it is; restore a backup under another profile",
    "SQLITE_NOTADB": "is damaged. It was left as it is; restore a backup under another profile",
}
_CANNOT_WRITE = ("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_READONLY", "SQLITE_CANTOPEN")
_TARGETS_FAULTS = {"SQLITE_FULL": errno.ENOSPC, "SQLITE_IOERR_WRITE": errno.EIO}
_SETTINGS = (
    "fullfsync=ON",  # On macOS, a plain fsync leaves the data in the drive's cache.
    "journal_mode=WAL",
    "synchronous=FULL",
    "foreign_keys=ON",
    "secure_delete=ON",
    "journal_size_limit=8388608",  # Or the write-ahead log keeps the size of the largest commit.
)


class _Unwritable(StoreError):
    """The database cannot be written, but can perhaps be read."""


def dump(value: Any) -> str | None:
    """Encode a value as JSON for a column. None becomes SQL's NULL."""
    return None if value is None else msgspec.json.encode(value).decode()


def load(text: str | None) -> Any:
    return None if text is None else json.loads(text)


def columns(row_type: type[msgspec.Struct], **expressions: str) -> str:
    """The SQL that selects a struct's fields: the columns of the same names, or these expressions."""
    return ", ".join(expressions.get(name, name) for name in row_type.__struct_fields__)


class Database:
    """A SQLite connection that migrates on opening, and turns failures of the file into `StoreError`."""

    def __init__(self, path: Path, *, create: bool = False, or_read_only: bool = False) -> None:
        """With `or_read_only`, a database that cannot be written is opened for reading."""
        self.path = path
        self._create = create
        self._or_read_only = or_read_only
        self._unlocked_at: int | None = None  # The file's time, if it is read without locks.
        if create:
            path.touch(mode=0o600)  # SQLite gives its journal files the same mode.
        if not path.is_file():
            raise StoreError(f"{path} is missing, or is not a file. Put it back, or restore a backup.")
        try:
            self._open_to_write()
        except _Unwritable:
            if not or_read_only:
                raise
            self._open_to_read()

    def _open_to_write(self) -> None:
        try:
            is_current = self._connect() == len(schema.MIGRATIONS)
        except Locked:  # Perhaps by a long upgrade in another process, for which `_upgrade` waits.
            is_current = False
        if not is_current:
            self.close()
            self._upgrade()
            self._connect()

    def _open_to_read(self) -> None:
        """Open read-only without using disk space. An ordinary reader needs 32 KiB to index the log."""
        try:
            # The index is kept in memory. The locks still hold, so others may write meanwhile.
            version = self._connect("readonly_shm=1")
        except _Unwritable:  # Not even an empty file can be made.
            log = Path(f"{self.path}-wal")
            if log.exists() and log.stat().st_size:
                raise
            self._unlocked_at = self.path.stat().st_mtime_ns
            version = self._connect("immutable=1")
        if version < len(schema.MIGRATIONS):
            self._upgrade_in_memory(version)

    def _connect(self, read_only: str = "") -> int:
        """Open and check the database, and return the version of its format.

        `read_only` is the option by which SQLite is to read it without writing.
        """
        options = f"mode=ro&{read_only}" if read_only else "mode=rw"
        with self._explained():
            address = f"{self.path.absolute().as_uri()}?{options}"
            self._connection = sqlite3.connect(address, uri=True, isolation_level=None, timeout=BUSY_SECONDS)
        try:
            if self._or_read_only:
                self.run("PRAGMA temp_store=MEMORY")  # Or a large sort needs room on the disk.
            if read_only:
                self.run("BEGIN")  # One view throughout, or the log is indexed again and again.
            version: int = self.value("PRAGMA user_version")
            is_new = self._create and version == 0
            if version < 0 or (self.value("PRAGMA application_id") != schema.APPLICATION_ID and not is_new):
                raise StoreError(f"{self.path} {_TROUBLES['SQLITE_NOTADB']}.")
            if version > len(schema.MIGRATIONS):
                raise StoreError(f"{self.path} was written by a newer muretai-tui. Upgrade to open it.")
            if not read_only:
                for setting in _SETTINGS:
                    self.run(f"PRAGMA {setting}")
        except BaseException:
            self.close()
            raise
        return version

    def _upgrade_in_memory(self, version: int) -> None:
        """Read an upgraded copy, and leave the file as it is."""
        copy = sqlite3.connect(":memory:", isolation_level=None)
        with closing(self), self._explained():
            self._connection.backup(copy)
        self._refuse_if_changed()
        self._connection, self._unlocked_at = copy, None
        self.run("PRAGMA temp_store=MEMORY")
        self._migrate(version)
        self.run("PRAGMA query_only=ON")

    def _refuse_if_changed(self) -> None:
        if self._unlocked_at is not None and self.path.stat().st_mtime_ns != self._unlocked_at:
            raise StoreError(f"{self.path} was changed while it was being read. Try again.")

    def _upgrade(self) -> None:
        """Migrate under a lock. Of several processes that start at once, one migrates and the others wait."""
        with Lock(self.path.with_name("upgrade.lock")).waited_for():
            version = self._connect()
            with closing(self):
                if version < len(schema.MIGRATIONS):
                    self._shut_others_out()
                    self._make_shrinkable()
                    self._migrate(version)

    def _shut_others_out(self) -> None:
        """Lock the database exclusively, or refuse if another program has it open.

        An older version that went on running would fail to store mail, and yet acknowledge it.
        """
        self.run("PRAGMA locking_mode=EXCLUSIVE")
        self.run(f"PRAGMA busy_timeout={_UPGRADE_PATIENCE_MILLISECONDS}")
        try:
            self._connection.executescript("BEGIN EXCLUSIVE; COMMIT")
        except sqlite3.Error as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise self._trouble(error) from None
            raise StoreError(
                f"{self.path} has to be upgraded, but another program has it open, such as an older"
                " muretai-tui. Stop that one and try again. Nothing was changed."
            ) from None

    def _make_shrinkable(self) -> None:
        """Turn on auto-vacuum, so that commits give freed space back. That rewrites the file once."""
        if not self.value("PRAGMA auto_vacuum"):
            # If the disk has no room for the rewrite, the database still works, but never shrinks.
            with suppress(_Unwritable), self._temporary_data_in("FILE"):
                self.run("PRAGMA auto_vacuum=FULL")
                self.run("VACUUM")
            with suppress(_Unwritable):
                self.scrub()  # A copy that did not fit has filled the disk with the write-ahead log.

    def _migrate(self, version: int) -> None:
        self._connection.create_function("turn_digest", 3, lambda by, id, text: digest(by, id, text.decode()))
        try:
            with self.transaction():
                for script in schema.MIGRATIONS[version:]:
                    self._run_script(script)
                self.run(f"PRAGMA application_id={schema.APPLICATION_ID}")
                self.run(f"PRAGMA user_version={len(schema.MIGRATIONS)}")
        except sqlite3.Error as error:
            raise StoreError(f"{self.path} cannot be upgraded, and was left as it is: {error}.") from error

    def _run_script(self, script: str) -> None:
        statement = ""
        for line in script.splitlines(keepends=True):  # executescript would commit first.
            statement += line
            if sqlite3.complete_statement(statement):
                self.run(statement)
                statement = ""

    def close(self) -> None:
        self._connection.close()

    def _trouble(self, error: sqlite3.Error) -> Exception:
        name = getattr(error, "sqlite_errorname", "")
        trouble = _TROUBLES.get("_".join(name.split("_")[:2]))
        kind = Locked if name.startswith("SQLITE_BUSY") else StoreError
        if name.startswith(_CANNOT_WRITE):
            kind = _Unwritable
        return kind(f"{self.path} {trouble}.") if trouble else error

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            raise self._trouble(error) from None

    def run(self, sql: str, *values: object) -> sqlite3.Cursor:
        try:
            return self._connection.execute(sql, values)
        except sqlite3.Error as error:
            raise self._trouble(error) from None
        except UnicodeEncodeError as error:
            raise Refused("The text holds bytes that are not UTF-8.") from error

    def tuples(self, sql: str, *values: object) -> list[Any]:
        try:
            return self.run(sql, *values).fetchall()
        except sqlite3.Error as error:
            raise self._trouble(error) from None
        finally:
            self._refuse_if_changed()

    def rows(self, make: Callable[..., T], sql: str, *values: object) -> list[T]:
        return [make(*row) for row in self.tuples(sql, *values)]

    def row(self, make: Callable[..., T], sql: str, *values: object) -> T | None:
        found = self.tuples(sql, *values)
        return make(*found[0]) if found else None

    def column(self, sql: str, *values: object) -> list[Any]:
        return [row[0] for row in self.tuples(sql, *values)]

    def value(self, sql: str, *values: object) -> Any:
        found = self.tuples(sql, *values)
        return found[0][0] if found else None

    def insert(self, table: str, fields: Mapping[str, object], verb: str = "INSERT") -> int:
        """Insert a row and return its rowid. The table and field names must never come from input."""
        marks = ", ".join("?" * len(fields))
        cursor = self.run(f"{verb} INTO {table} ({', '.join(fields)}) VALUES ({marks})", *fields.values())
        return cursor.lastrowid or 0

    def update(self, table: str, key: str, identifier: object, fields: Mapping[str, object]) -> None:
        changes = ", ".join(f"{name} = ?" for name in fields)
        self.run(f"UPDATE {table} SET {changes} WHERE {key} = ?", *fields.values(), identifier)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Commit the block's writes together or not at all. Nested, a failure undoes only the inner part."""
        nested = self._connection.in_transaction
        self.run("SAVEPOINT part" if nested else "BEGIN IMMEDIATE")
        try:
            yield
            self.run("RELEASE part" if nested else "COMMIT")
        except BaseException:
            if self._connection.in_transaction:  # SQLite rolls back by itself when the disk is full.
                if nested:
                    self.run("ROLLBACK TO part")
                    self.run("RELEASE part")
                else:
                    self.run("ROLLBACK")
            raise

    @contextmanager
    def unsynced_transaction(self) -> Iterator[None]:
        """A transaction that does not wait for the disk, for data that means nothing after a power cut."""
        self.run("PRAGMA synchronous=NORMAL")
        try:
            with self.transaction():
                yield
        finally:
            self.run("PRAGMA synchronous=FULL")

    @contextmanager
    def transaction_in_parts(self) -> Iterator[None]:
        """A transaction with many small ones nested in it. Their journals are kept in memory, for speed."""
        with self._temporary_data_in("MEMORY"), self.transaction():
            yield

    @contextmanager
    def _temporary_data_in(self, place: Literal["FILE", "MEMORY"]) -> Iterator[None]:
        usual = self.value("PRAGMA temp_store")
        self.run(f"PRAGMA temp_store={place}")
        try:
            yield
        finally:
            self.run(f"PRAGMA temp_store={usual}")

    def give_up_when(self, is_pointless: Callable[[], bool]) -> None:
        """Make a statement fail, within a few milliseconds, once `is_pointless` says so."""
        self._connection.set_progress_handler(is_pointless, _STEPS_BETWEEN_LOOKS)

    def outside_writes(self) -> int:
        """A number that changes whenever another connection commits."""
        return int(self.value("PRAGMA data_version"))

    def scrub(self, seconds: float | None = None) -> bool:
        """Empty the write-ahead log, where deleted rows linger. False if a reader stays in the way."""
        usual = self.value("PRAGMA busy_timeout")
        self.run(f"PRAGMA busy_timeout={usual if seconds is None else int(seconds * 1000)}")
        try:
            return not self.value("PRAGMA wal_checkpoint(TRUNCATE)")
        finally:
            self.run(f"PRAGMA busy_timeout={usual}")

    def faults(self) -> list[str]:
        return [fault for fault in self.column("PRAGMA integrity_check") if fault != "ok"]

    def copy_to(self, path: Path) -> None:
        """Write a consistent copy to `path`, even while others write. No room for it is an `OSError`."""
        path.touch(0o600)
        try:
            with closing(sqlite3.connect(path)) as target:
                target.executescript("PRAGMA journal_mode=OFF; PRAGMA synchronous=OFF")
                self._connection.backup(target)
        except sqlite3.Error as error:
            if number := _TARGETS_FAULTS.get(error.sqlite_errorname):
                raise OSError(number, os.strerror(number)) from None
            raise self._trouble(error) from None
        self._refuse_if_changed()
