"""Letters that were typed on a selected turn. Each may be an action's key, or the start of a word."""

import asyncio
from collections.abc import Callable

from muretai_tui.ui.keys.table import Action


class Letters:
    def __init__(self) -> None:
        self.typed = ""  # They were taken for actions. If they turn out to be a word, the draft gets them.
        self.last_at = 0.0
        self._waiting: tuple[asyncio.TimerHandle, Action] | None = None

    @property
    def hesitating(self) -> bool:
        return self._waiting is not None

    def hesitate(self, action: Action, seconds: float, then: Callable[[], object]) -> None:
        self._waiting = asyncio.get_running_loop().call_later(seconds, then), action

    def stop_hesitating(self) -> Action | None:
        """Cancels the wait, and returns the action that was waiting, if one was."""
        if self._waiting is None:
            return None
        timer, action = self._waiting
        timer.cancel()
        self._waiting = None
        return action

    def forget(self) -> None:
        self.stop_hesitating()
        self.typed = ""
