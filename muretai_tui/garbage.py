"""When Python collects garbage. Starting makes many objects and little garbage, so it waits until later."""

import gc

_WHILE_STARTING = 300_000  # More objects than any start makes, so that a short command never collects.
_WHILE_RUNNING = 20_000


def starting() -> None:
    gc.set_threshold(_WHILE_STARTING)


def started() -> None:
    """For a program that runs on. What exists now is never walked again, which would stall a key."""
    gc.freeze()
    gc.set_threshold(_WHILE_RUNNING)
