"""How storing fails."""

from muretai_tui.errors import Refused


class StoreError(Refused):
    """The database itself failed, so whatever was being stored must be offered again."""
