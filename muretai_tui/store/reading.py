"""Reading a file that a person has named, which may be anything: huge, a folder, a device or a pipe."""

import os
import select
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from muretai_tui.errors import Refused

_WRITER_SECONDS = 3.0
_CHUNK_BYTES = 1 << 20


def _without_waiting(path: str, flags: int) -> int:
    """Opening a pipe would otherwise wait for a writer, perhaps for ever."""
    return os.open(path, flags | getattr(os, "O_NONBLOCK", 0))


@contextmanager
def opened(path: Path) -> Iterator[BinaryIO]:
    """A file, a terminal, or a pipe that has a writer, such as the shell's `<(command)`."""
    try:
        with open(path, "rb", opener=_without_waiting) as file:
            mode = os.fstat(file.fileno()).st_mode
            if (stat.S_ISCHR(mode) or stat.S_ISBLK(mode)) and not file.isatty():
                raise Refused(f"{path} is a device, not a file.")
            if sys.platform != "win32":
                os.set_blocking(file.fileno(), True)
                if stat.S_ISFIFO(mode):
                    select.select([file], [], [], _WRITER_SECONDS)
                    if not file.peek(1):
                        raise Refused(f"{path} is a pipe that nothing was written to.")
            yield file
    except OSError as error:
        raise Refused(f"{path} cannot be read: {error.strerror}.") from error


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
