"""The wall clock and timers, in one place so that a test can control them."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol


class Timer(Protocol):
    def cancel(self) -> None: ...


def now() -> float:
    return time.time()


def after(seconds: float, then: Callable[[], object]) -> Timer:
    return asyncio.get_running_loop().call_later(seconds, then)
