"""How storing fails."""

from muretai_tui.errors import Refused


class StoreError(Refused):
    """The database itself failed, so whatever was being stored must be offered again."""


class Locked(StoreError):
    """Another program has held the database for too long."""
