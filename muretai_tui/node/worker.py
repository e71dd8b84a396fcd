"""How a profile's processes share the work: one listens, and each lane of the outbox has one sender.

A process locks a numbered file, touches it every second, and writes that number beside its jobs in the
database. Another may take a job if the lock is free (the process died) or the file is stale (it is stopped,
or stuck on a full pipe). If the two then overlap, nothing is doubled or reordered: each sends oldest first,
and receivers drop repeats.
"""

import asyncio
import itertools
import os
import time
from contextlib import suppress
from pathlib import Path

from muretai_tui.store import jobs
from muretai_tui.store.database import Database
from muretai_tui.store.jobs import JobKind
from muretai_tui.store.locks import Lock

BEAT_SECONDS = 1.0
STALE_SECONDS = 5.0
_GRACE_SECONDS = 2.0


class Worker:
    """This process's hold on the profile's jobs."""

    def __init__(self, folder: Path, db: Database) -> None:
        self._folder = folder
        self._db = db
        self._number: int | None = None  # None until it first takes a job.
        self._lock: Lock | None = None
        self._next_beat: asyncio.TimerHandle | None = None
        self._last_look: float | None = None
        self._grace_until = 0.0

    def held(self, kind: JobKind) -> set[str]:
        return {name for name, worker in jobs.holders(self._db, kind).items() if worker == self._number}

    def hold(self, kind: JobKind, wanted: set[str]) -> set[str]:
        """Take those of the wanted jobs that are free, and give up any others. Returns the ones now held."""
        available, held = self._survey(kind, wanted)
        if available == held:
            return held
        number = self._enrol() if self._number is None else self._number
        with self._db.unsynced_transaction():
            available, held = self._survey(kind, wanted)
            jobs.release(self._db, kind, held - available)
            jobs.assign(self._db, kind, available - held, number, os.getpid())
        return available

    def stuck_process(self, kind: JobKind) -> int | None:
        """The id of a process that has such a job and is alive, but has stopped touching its file."""
        for number, pid in jobs.processes(self._db, kind):
            if number != self._number and self._is_alive(number) and not self._beats(number):
                return pid
        return None

    def close(self) -> None:
        """Give up every job, by releasing the lock."""
        if self._next_beat:
            self._next_beat.cancel()
        if self._lock:
            self._lock.release()
        self._number = None

    def _survey(self, kind: JobKind, wanted: set[str]) -> tuple[set[str], set[str]]:
        """The wanted jobs that no other process is at work on, and the jobs that this one holds."""
        holders = jobs.holders(self._db, kind)
        others = {holders[name] for name in wanted & holders.keys() if holders[name] != self._number}
        at_work = set(filter(self._is_at_work, others))
        available = {name for name in wanted if holders.get(name) not in at_work}
        return available, {name for name, worker in holders.items() if worker == self._number}

    def _path(self, number: int) -> Path:
        return self._folder / f"worker-{number}.lock"

    def _is_at_work(self, number: int) -> bool:
        return self._is_alive(number) and (self._has_just_woken() or self._beats(number))

    def _is_alive(self, number: int) -> bool:
        lock = Lock(self._path(number))
        was_free = lock.try_take()
        lock.release()
        return not was_free

    def _beats(self, number: int) -> bool:
        return abs(time.time() - self._path(number).stat().st_mtime) < STALE_SECONDS

    def _has_just_woken(self) -> bool:
        """Whether this process was itself away a moment ago. After a sleep, every file looks stale."""
        if self._last_look is not None and abs(time.time() - self._last_look) > _GRACE_SECONDS:
            self._grace_until = time.monotonic() + _GRACE_SECONDS
        self._last_look = time.time()
        return time.monotonic() < self._grace_until

    def _enrol(self) -> int:
        """Take the lowest free number, without the jobs that its last holder left behind."""
        for number in itertools.count():
            lock = Lock(self._path(number))
            if lock.try_take():
                break
        try:
            with self._db.unsynced_transaction():
                jobs.release_all(self._db, number)
        except BaseException:
            lock.release()
            raise
        self._number, self._lock = number, lock
        self._beat(self._path(number))
        return number

    def _beat(self, path: Path) -> None:
        with suppress(OSError):
            os.utime(path, (time.time(), time.time()))
        self._next_beat = asyncio.get_running_loop().call_later(BEAT_SECONDS, self._beat, path)
