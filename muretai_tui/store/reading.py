"""Reading a file that a person has named, which may be anything: huge, a folder, a device or a pipe."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from muretai_tui.errors import Refused

_CHUNK_BYTES = 1 << 20


@contextmanager
def opened(path: Path) -> Iterator[BinaryIO]:
    try:
        with path.open("rb") as file:
            if _is_endless(file):
                raise Refused(f"{path} is a device, not a file.")
            yield file
    except OSError as error:
        raise Refused(f"{path} cannot be read: {error.strerror}.") from error


def _is_endless(file: BinaryIO) -> bool:
    """Whether it is a device that may never end, such as /dev/zero. A terminal and /dev/null do end."""
    status = os.fstat(file.fileno())
    is_device = stat.S_ISCHR(status.st_mode) or stat.S_ISBLK(status.st_mode)
    return is_device and not file.isatty() and not os.path.samestat(status, Path(os.devnull).stat())


def read_bounded(path: Path, limit: int) -> bytes:
    data = bytearray()
    with opened(path) as file:
        size = os.fstat(file.fileno()).st_size
        # In chunks, since one read sets aside memory for all that it may get.
        while size <= limit and (chunk := file.read(_CHUNK_BYTES)):
            data += chunk
            size = len(data)
    if size > limit:
        raise Refused(f"{path} is larger than {limit:,} bytes.")
    return bytes(data)
