"""How a request fails."""

from muretai_tui.errors import Refused


class NetError(Refused):
    """A passing failure: the same request may work later."""

    def __init__(self, reason: str, retry_after: float | None = None) -> None:
        super().__init__(reason)
        self.retry_after = retry_after


class Unreachable(NetError):
    """No connection could be made."""


class Unavailable(NetError):
    """A gateway answered for a relay that is down, or the relay is overloaded."""


class Throttled(NetError):
    """The request was turned away for coming too soon, so nothing was done with it."""


class NotUnderstood(NetError):
    """The answer was not one that this client knows."""


class TooLong(NotUnderstood):
    """The answer was longer than it may be, and was not read to its end."""


class Superseded(NetError):
    """A newer listener has taken over this identity's mail."""


class Undeliverable(Refused):
    """A permanent failure: the same request will never work."""
