"""An SQLite relay's file: its tables, their versions, and the checks made on opening it."""

import sqlite3
from contextlib import ExitStack, suppress
from pathlib import Path

from muretai_tui.errors import Refused

APPLICATION_ID = int.from_bytes(b"mtRL")

# Entry n takes a database from version n to n + 1. Add to the list; never edit an entry.
MIGRATIONS = (
    """
    CREATE TABLE mail (
        seq INTEGER PRIMARY KEY AUTOINCREMENT,
        recipient TEXT NOT NULL,
        sender TEXT NOT NULL,
        id TEXT NOT NULL,
        received REAL NOT NULL,
        bytes INTEGER NOT NULL,
        from_enc TEXT NOT NULL,
        sig TEXT NOT NULL,
        blob TEXT NOT NULL,
        UNIQUE (recipient, sender, id)
    );
    CREATE INDEX mail_in_order ON mail (recipient, seq);
    CREATE INDEX mail_by_age ON mail (received);

    CREATE TABLE card (did TEXT PRIMARY KEY, ts NUMERIC NOT NULL, listing TEXT, envelope BLOB NOT NULL);
    CREATE INDEX card_listed ON card (listing) WHERE listing IS NOT NULL;

    CREATE TABLE mailbox (did TEXT PRIMARY KEY, items INTEGER NOT NULL, bytes INTEGER NOT NULL) WITHOUT ROWID;
    CREATE TABLE total (mail_bytes INTEGER NOT NULL, cards INTEGER NOT NULL, cards_bytes INTEGER NOT NULL);
    INSERT INTO total VALUES (0, 0, 0);

    CREATE TRIGGER mail_added AFTER INSERT ON mail BEGIN
        INSERT INTO mailbox VALUES (new.recipient, 1, new.bytes)
            ON CONFLICT (did) DO UPDATE SET items = items + 1, bytes = bytes + new.bytes;
        UPDATE total SET mail_bytes = mail_bytes + new.bytes;
    END;
    CREATE TRIGGER mail_removed AFTER DELETE ON mail BEGIN
        UPDATE mailbox SET items = items - 1, bytes = bytes - old.bytes WHERE did = old.recipient;
        DELETE FROM mailbox WHERE did = old.recipient AND items = 0;
        UPDATE total SET mail_bytes = mail_bytes - old.bytes;
    END;
    CREATE TRIGGER card_added AFTER INSERT ON card BEGIN
        UPDATE total SET cards = cards + 1, cards_bytes = cards_bytes + length(new.envelope);
    END;
    CREATE TRIGGER card_removed AFTER DELETE ON card BEGIN
        UPDATE total SET cards = cards - 1, cards_bytes = cards_bytes - length(old.envelope);
    END;
    """,
    """
    CREATE TABLE invite (
        code TEXT PRIMARY KEY,
        digest BLOB NOT NULL UNIQUE,
        did TEXT NOT NULL,
        expires REAL NOT NULL,
        card BLOB NOT NULL
    );
    CREATE INDEX invite_by_maker ON invite (did);
    CREATE INDEX invite_by_expiry ON invite (expires);

    ALTER TABLE total ADD COLUMN invites INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE total ADD COLUMN invites_bytes INTEGER NOT NULL DEFAULT 0;

    CREATE TRIGGER invite_added AFTER INSERT ON invite BEGIN
        UPDATE total SET invites = invites + 1, invites_bytes = invites_bytes + length(new.card);
    END;
    CREATE TRIGGER invite_removed AFTER DELETE ON invite BEGIN
        UPDATE total SET invites = invites - 1, invites_bytes = invites_bytes - length(old.card);
    END;
    """,
    """
    CREATE TABLE file (
        seq INTEGER PRIMARY KEY AUTOINCREMENT,
        id TEXT UNIQUE,
        owner TEXT NOT NULL,
        digest TEXT NOT NULL,
        size INTEGER NOT NULL,
        expires REAL NOT NULL
    );
    CREATE INDEX file_by_owner ON file (owner);
    CREATE INDEX file_by_expiry ON file (expires, size, id);

    CREATE TABLE piece (
        file INTEGER NOT NULL,
        start INTEGER NOT NULL,
        data BLOB NOT NULL,
        PRIMARY KEY (file, start)
    );

    CREATE TRIGGER file_removed AFTER DELETE ON file BEGIN
        DELETE FROM piece WHERE file = old.seq;
    END;
    """,
)

# Queries run on the event loop, so a lock held by another program is given up on quickly.
_BUSY_MILLISECONDS = 100
_KEPT_WAL_BYTES = 16 << 20


def open_database(path: Path) -> sqlite3.Connection:
    """Open, create or migrate the file. One that is damaged, foreign or newer is left as it is."""
    with ExitStack() as on_failure:
        try:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with suppress(FileExistsError):
                path.touch(0o600, exist_ok=False)
            db = sqlite3.connect(path, timeout=2, isolation_level=None, check_same_thread=False)
            on_failure.callback(db.close)
            version = checked_version(db, path)
            for suffix in ("", "-wal", "-shm"):
                with suppress(FileNotFoundError):
                    Path(f"{path}{suffix}").chmod(0o600)
            db.execute("PRAGMA fullfsync = ON")  # On macOS, fsync leaves the data in the drive's cache.
            db.execute("PRAGMA journal_mode = WAL")
            db.execute("PRAGMA synchronous = FULL")
            # Some builds overwrite every freed page, which triples the cost of an acknowledgement.
            db.execute("PRAGMA secure_delete = FAST")
            db.execute(f"PRAGMA journal_size_limit = {_KEPT_WAL_BYTES}")
            _migrate(db, version)
            db.execute(f"PRAGMA busy_timeout = {_BUSY_MILLISECONDS}")
        except (sqlite3.OperationalError, OSError) as error:
            raise Refused(f"The relay's database {path} cannot be opened: {error}.") from error
        except sqlite3.DatabaseError as error:
            raise Refused(f"The relay's database {path} is damaged: {error}. It is unchanged.") from error
        on_failure.pop_all()
    return db


def checked_version(db: sqlite3.Connection, path: Path) -> int:
    (application,) = db.execute("PRAGMA application_id").fetchone()
    (version,) = db.execute("PRAGMA user_version").fetchone()
    blank = application == version == 0 and not db.execute("SELECT 1 FROM sqlite_master").fetchone()
    if application != APPLICATION_ID and not blank:
        raise Refused(f"{path} is not a relay's database. It is unchanged.")
    if version > len(MIGRATIONS):
        raise Refused(f"{path} was written by a newer muretai-tui. Upgrade to use it; it is unchanged.")
    (finding,) = db.execute("PRAGMA quick_check(1)").fetchone()
    if finding != "ok":
        raise sqlite3.DatabaseError(finding.splitlines()[-1])
    return int(version)


def _migrate(db: sqlite3.Connection, version: int) -> None:
    if steps := MIGRATIONS[version:]:
        stamp = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {len(MIGRATIONS)};"
        db.executescript(f"BEGIN IMMEDIATE; {''.join(steps)} {stamp} COMMIT;")
