"""A token bucket for each sender."""

import math

from muretai_tui import clock
from muretai_tui.relay.recent import Recent
from muretai_tui.relay.settings import Settings
from muretai_tui.relay.storage.errors import Declined


class TooFast(Declined):
    """The sender has used up its allowance at this process."""


class RateLimit:
    def __init__(self, settings: Settings) -> None:
        self._rate = settings.rate
        self._burst = max(1.0, settings.rate * settings.burst_seconds)
        self._buckets: Recent[tuple[float, float]] = Recent(settings.remembered)

    def spend(self, sender: str) -> None:
        """Take one from the sender's allowance, or decline the request.

        Call it only once the signature holds, or anyone could use up another's allowance.
        """
        if not self._rate:
            return
        now = clock.now()
        left, since = self._buckets.get(sender, (self._burst, now))
        left = min(self._burst, left + max(0.0, now - since) * self._rate)
        self._buckets.put(sender, (left - 1 if left >= 1 else left, now))
        if left < 1:
            raise TooFast(
                f"This relay takes {self._rate:g} deposits a second from one sender.",
                retry_after=math.ceil((1 - left) / self._rate),
            )
