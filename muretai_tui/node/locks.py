"""The locks by which a profile's processes share the work. The system frees one when its holder dies."""

from pathlib import Path

import filelock

from muretai_tui.store.database import StoreError


class Lock:
    def __init__(self, path: Path) -> None:
        self._lock = filelock.FileLock(path, mode=0o600, thread_local=False)

    @property
    def held(self) -> bool:
        return self._lock.is_locked

    def try_take(self) -> bool:
        if not self.held:
            try:
                self._lock.acquire(blocking=False)
            except filelock.Timeout:
                return False
            except OSError as error:
                raise StoreError(f"{self._lock.lock_file} cannot be locked: {error.strerror}.") from error
        return True

    def release(self) -> None:
        if self.held:
            self._lock.release()
