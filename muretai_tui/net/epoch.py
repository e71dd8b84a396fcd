"""Which of two machines gets an identity's mail: a relay gives it to the listener with the higher epoch."""

import time

_RELAY_MEMORY_SECONDS = 60  # How long a relay remembers an epoch.
_FIRST_RAISE_NANOSECONDS = 60 * 10**9
_MOST_RAISES = 26  # Doubling each time, they reach over a century.


class Epoch:
    """The time at which one identity began to listen here. It is the same for all of its relays, since two
    addresses may lead to one.
    """

    def __init__(self) -> None:
        self.value = time.time_ns()
        self.accepted_by: set[str] = set()
        self._began = time.monotonic()
        self._raises = 0

    def outbid(self, relay: str) -> bool:
        """Raise a refused epoch if only a wrong clock explains the refusal. Returns whether it did.

        The latest start should win. So a new epoch that loses has lost to a clock that was ahead of ours,
        whereas one that the relay once accepted has been taken over, and must give way.
        """
        is_new = relay not in self.accepted_by and time.monotonic() - self._began < _RELAY_MEMORY_SECONDS
        if not is_new or self._raises == _MOST_RAISES:
            return False
        self.value += _FIRST_RAISE_NANOSECONDS * 2**self._raises
        self._raises += 1
        return True
