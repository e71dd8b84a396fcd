"""Letters that were typed on a selected turn. Each may be an action's key, or the start of a word."""

import asyncio
from collections.abc import Callable


class Letters:
    def __init__(self) -> None:
        self.typed = ""  # They were taken for actions. If they turn out to be a word, the draft gets them.
        self.last_at = 0.0
        self._waiting: tuple[asyncio.TimerHandle, Callable[[], None]] | None = None

    @property
    def hesitating(self) -> bool:
        return self._waiting is not None

    def hesitate(self, act: Callable[[], None], seconds: float, then: Callable[[], object]) -> None:
        self._waiting = asyncio.get_running_loop().call_later(seconds, then), act

    def stop_hesitating(self) -> Callable[[], None] | None:
        """Cancels the wait, and returns what was waiting to be done, if anything was."""
        if self._waiting is None:
            return None
        timer, act = self._waiting
        timer.cancel()
        self._waiting = None
        return act

    def forget(self) -> None:
        self.stop_hesitating()
        self.typed = ""
