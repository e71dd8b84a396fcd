"""Turning an unexpected exception into a `Refused`, so that no task fails silently."""

import logging

from muretai_tui.errors import Refused

log = logging.getLogger(__name__)

FAULT = "A fault in this client"


def as_refusal(error: Exception) -> Refused:
    if isinstance(error, Refused):
        return error
    log.error("An unexpected error", exc_info=error)
    return Refused(f"{FAULT}: {error!r}")
