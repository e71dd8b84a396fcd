"""The wall clock, in one place so that a test can set it."""

import time


def now() -> float:
    return time.time()
