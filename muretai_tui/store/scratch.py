"""A private folder in which a file is prepared. One that a killed process left is cleared by the next.

Each has a lock beside it, which is taken before the folder is made and removed after it. So a folder whose
lock is free belongs to no one.
"""

import os
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from muretai_tui.store.errors import StoreError
from muretai_tui.store.locks import Lock

_PREFIX = ".muretai-tui-partial-"


@contextmanager
def scratch(path: Path) -> Iterator[Path]:
    """An empty folder beside `path`. Of the processes that prepare the same path, one at a time has it."""
    number = zlib.crc32(os.fsencode(path.name.casefold()))
    lock_path = path.parent / f"{_PREFIX}{number:08x}.lock"
    folder = lock_path.with_suffix("")
    with suppress(FileExistsError):
        lock_path.touch(0o600, exist_ok=False)  # Fails if the parent is missing; the lock would create it.
    lock = Lock(lock_path)
    with suppress(StoreError):  # A network disk may have no locks. Nothing is cleared there.
        lock.take()
        shutil.rmtree(folder, ignore_errors=True)
    try:
        folder.mkdir(0o700)
        try:
            yield folder
        finally:
            shutil.rmtree(folder, ignore_errors=True)
    finally:
        lock.remove()


def clear_abandoned(parent: Path) -> None:
    for lock_path in parent.glob(f"{_PREFIX}*.lock"):
        lock = Lock(lock_path)
        with suppress(StoreError):  # It is another user's.
            if lock.try_take():
                shutil.rmtree(lock_path.with_suffix(""), ignore_errors=True)
                lock.remove()
