"""How long to wait after a failure."""

import random

from muretai_tui.errors import Refused
from muretai_tui.net.errors import NetError, NotUnderstood

_FIRST_SECONDS = 0.25
_LONGEST_SECONDS = 15.0
_LONGEST_IF_NOT_UNDERSTOOD = 300.0


def pause_after(error: Refused, failures: int) -> float:
    """Seconds to wait before the next try. `failures` counts those in a row, this one included."""
    if isinstance(error, NotUnderstood):  # Waiting is unlikely to mend it, so back off further and faster.
        return min(4.0 ** min(failures - 1, 8), _LONGEST_IF_NOT_UNDERSTOOD)
    pause = min(_FIRST_SECONDS * 2.0 ** min(failures - 1, 16), _LONGEST_SECONDS) * random.uniform(0.75, 1)
    if isinstance(error, NetError) and error.retry_after:
        return max(pause, error.retry_after)
    return pause
