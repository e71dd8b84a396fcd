"""Files that only their owner can read, and that are whole or absent after a crash."""

import os
import tempfile
from pathlib import Path

from muretai_tui.errors import Refused


def write_private(path: Path, data: bytes, *, replace: bool = False) -> None:
    try:
        handle, temporary = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
        try:
            with os.fdopen(handle, "wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            put_in_place = os.replace if replace else _put_new
            put_in_place(temporary, path)
        finally:
            Path(temporary).unlink(missing_ok=True)
        _sync_folder(path.parent)
    except FileExistsError as error:
        raise Refused(f"{path} already exists, and is never overwritten.") from error
    except OSError as error:
        raise Refused(f"{path} cannot be written: {error.strerror}.") from error


def _put_new(temporary: str, path: Path) -> None:
    try:
        os.link(temporary, path)
    except OSError:  # A memory stick has no hard links. There, the name is taken first and filled after.
        path.touch(0o600, exist_ok=False)
        Path(temporary).replace(path)


def _sync_folder(folder: Path) -> None:
    if os.name == "posix":
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def read_bounded(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise Refused(f"{path} cannot be read: {error.strerror}.") from error
    if len(data) > limit:
        raise Refused(f"{path} is larger than {limit:,} bytes.")
    return data
