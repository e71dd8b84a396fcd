"""Edits in progress, at most one in a conversation. They are kept apart from its draft."""

from dataclasses import dataclass

from muretai_tui.chat.model import Turn


@dataclass(eq=False)
class Edit:
    turn: Turn
    opened_with: str
    text: str  # As it was when the composer last left it.
