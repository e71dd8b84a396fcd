"""Which of a profile's processes does which job."""

from collections.abc import Iterable
from typing import Literal

from muretai_tui.store.database import Database

JobKind = Literal["listen", "send"]


def holders(db: Database, kind: JobKind) -> dict[str, int]:
    """The number of the worker that holds each job, by the job's name."""
    return dict(db.tuples("SELECT name, worker FROM jobs WHERE kind = ?", kind))


def processes(db: Database, kind: JobKind) -> list[tuple[int, int]]:
    """The number and the process id of each worker that has such a job."""
    return db.tuples("SELECT DISTINCT worker, pid FROM jobs WHERE kind = ?", kind)


def assign(db: Database, kind: JobKind, names: Iterable[str], worker: int, pid: int) -> None:
    for name in names:
        db.run("REPLACE INTO jobs VALUES (?, ?, ?, ?)", kind, name, worker, pid)


def release(db: Database, kind: JobKind, names: Iterable[str]) -> None:
    for name in names:
        db.run("DELETE FROM jobs WHERE kind = ? AND name = ?", kind, name)


def release_all(db: Database, worker: int) -> None:
    db.run("DELETE FROM jobs WHERE worker = ?", worker)
