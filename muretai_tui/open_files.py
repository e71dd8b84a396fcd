"""The process's limit on open files. Each long poll holds one, and the usual limit is 1,024 or less."""

import sys
from contextlib import suppress

HOW_TO_RAISE = "Raise it with `ulimit -n`, or with LimitNOFILE= in a systemd service."


def allow(wanted: int = 0) -> int | None:
    """Raise the limit to `wanted`, or as far as is permitted. Returns the limit, or None if there is none."""
    if sys.platform == "win32":
        return None
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return None
    wanted = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    if soft < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            return wanted
    return soft
