"""Locks among a profile's processes. The system frees one when its holder dies."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from muretai_tui.store.errors import StoreError


class Lock:
    def __init__(self, path: Path) -> None:
        import filelock  # Slow to import, and the app's first frame needs no lock.

        self._lock = filelock.FileLock(path, mode=0o600, thread_local=False)

    @property
    def held(self) -> bool:
        return self._lock.is_locked

    def try_take(self) -> bool:
        return self.held or self._take(blocking=False)

    def take(self) -> None:
        self._take(blocking=True)

    @contextmanager
    def waited_for(self) -> Iterator[None]:
        self.take()
        try:
            yield
        finally:
            self.release()

    def _take(self, *, blocking: bool) -> bool:
        try:
            self._lock.acquire(blocking=blocking)
        except TimeoutError:
            return False
        except OSError as error:
            raise StoreError(f"{self._lock.lock_file} cannot be locked: {error.strerror}.") from error
        return True

    def release(self) -> None:
        if self.held:
            self._lock.release()

    def remove(self) -> None:
        """Delete the lock's file, and release it. Whoever waits for it then makes another."""
        with suppress(OSError):  # Windows deletes no open file. There, releasing does it.
            Path(self._lock.lock_file).unlink()
        self.release()
