"""The two seconds between a key and what it commits the user to, in which any key calls that off."""

from collections.abc import Callable

from textual.message import Message

from muretai_tui import clock

SECONDS = 2.0


class SpentClick(Message, bubble=False):
    """A click that presses nothing, such as one that brings the focus. It still calls a countdown off."""


class Countdown:
    def __init__(self) -> None:
        self._timer: clock.Timer | None = None

    @property
    def running(self) -> bool:
        return self._timer is not None

    def start(self, then: Callable[[], object]) -> None:
        def time_is_up() -> None:
            self._timer = None
            then()

        self.cancel()
        self._timer = clock.after(SECONDS, time_is_up)

    def cancel(self) -> bool:
        """Stops the countdown, and returns whether it was running."""
        timer, self._timer = self._timer, None
        if timer:
            timer.cancel()
        return timer is not None
