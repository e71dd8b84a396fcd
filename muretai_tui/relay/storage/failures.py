"""The log of a database's failures: a line for each, however many requests it fails."""

import logging
import time

log = logging.getLogger("muretai_tui.relay")

_QUIET_SECONDS = 30


class FailureLog:
    def __init__(self) -> None:
        self._told: str | None = None
        self._quiet_until = 0.0

    def failed(self, reason: str) -> None:
        if reason != self._told and time.monotonic() >= self._quiet_until:
            self._told, self._quiet_until = reason, time.monotonic() + _QUIET_SECONDS
            log.warning("The relay's database failed: %s.", reason)

    def worked(self) -> None:
        if self._told:
            self._told = None
            log.info("The relay's database works again.")
