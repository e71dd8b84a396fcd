"""Files that only their owner can read, and that are whole or absent after a crash."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from muretai_tui.errors import Refused
from muretai_tui.store.scratch import clear_abandoned, scratch


class AlreadyExists(Refused):
    """A new file was to be written, but its name is taken."""


def write_private(path: Path, data: bytes, *, replace: bool = False) -> None:
    with drafted(path, replace=replace) as draft:
        draft.write_bytes(data)


@contextmanager
def drafted(path: Path, *, replace: bool = False) -> Iterator[Path]:
    """An empty file that becomes `path` once the block has filled it. Its folder is the block's to use."""
    with writing_explained(path):
        clear_abandoned(path.parent)
        if not replace:
            refuse_if_taken(path)
        with scratch(path) as folder:
            draft = folder / "draft"
            draft.touch(0o600)
            yield draft
            put_in_place(draft, path, replace=replace)


@contextmanager
def writing_explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refused(f"{path} cannot be written: {error.strerror}.") from error


def refuse_if_taken(path: Path) -> None:
    if os.path.lexists(path):
        raise AlreadyExists(f"{path} already exists, and is never overwritten.")


def put_in_place(draft: Path, path: Path, *, replace: bool = False) -> None:
    """Give a file from a `scratch` folder its name. Both are on disk when this returns."""
    _sync(draft, os.O_RDWR)
    if replace:
        draft.replace(path)
    else:
        try:
            os.link(draft, path)
        except OSError:  # The name is taken, or there are no hard links, as on a memory stick.
            refuse_if_taken(path)
            draft.rename(path)
    if os.name == "posix":
        _sync(path.parent, os.O_RDONLY)


def shorten(path: Path, size: int) -> None:
    with writing_explained(path):
        os.truncate(path, size)
        _sync(path, os.O_RDWR)


def _sync(path: Path, flags: int) -> None:
    handle = os.open(path, flags)
    try:
        os.fsync(handle)
        if sys.platform == "darwin":  # There, fsync leaves the data in the drive's cache.
            import fcntl

            with suppress(OSError):  # Not every file system can do more.
                fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
    finally:
        os.close(handle)
