"""Tuning the garbage collector and malloc. A start makes little garbage, so collection is put off."""

import gc
import sys
from contextlib import suppress

_WHILE_STARTING = 300_000  # More objects than any start makes, so that a short command never collects.
_WHILE_RUNNING = 20_000
_M_MMAP_THRESHOLD, _LARGE_BYTES = -3, 64 << 10


def starting() -> None:
    gc.set_threshold(_WHILE_STARTING)


def started() -> None:
    """Call once a long-running program is up. Scanning the objects that exist now would delay a key."""
    gc.freeze()
    gc.set_threshold(_WHILE_RUNNING)


def give_back_large_buffers() -> None:
    """Make glibc return large freed buffers to the system. It would keep a few MiB after a backlog."""
    if sys.platform == "linux":
        with suppress(ImportError, AttributeError):  # Not every Python has ctypes, nor every libc this call.
            import ctypes

            ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, _LARGE_BYTES)
