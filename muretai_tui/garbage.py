"""When memory is freed. Starting makes many objects and little garbage, so collecting waits until later."""

import gc
import sys
from contextlib import suppress

_WHILE_STARTING = 300_000  # More objects than any start makes, so that a short command never collects.
_WHILE_RUNNING = 20_000
_M_MMAP_THRESHOLD, _LARGE_BYTES = -3, 64 << 10


def starting() -> None:
    gc.set_threshold(_WHILE_STARTING)


def started() -> None:
    """For a program that runs on. What exists now is never walked again, which would stall a key."""
    gc.freeze()
    gc.set_threshold(_WHILE_RUNNING)


def give_back_large_buffers() -> None:
    """Or glibc keeps the room of those that a backlog's pages passed through, a few MiB in all."""
    if sys.platform == "linux":
        with suppress(ImportError, AttributeError):  # Not every Python has ctypes, nor every libc this call.
            import ctypes

            ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, _LARGE_BYTES)
