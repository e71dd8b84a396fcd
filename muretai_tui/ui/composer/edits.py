"""Edits in progress, at most one in a conversation. They are kept apart from its draft."""

from collections.abc import Container
from dataclasses import dataclass

from muretai_tui.chat.model import Turn
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns import history


@dataclass(eq=False)
class Edit:
    turn: Turn
    opened_with: str
    text: str  # As it was when the composer last left it.


def retracted(chat: Chat, edits: dict[int | None, Edit], changed: Container[int | None]) -> list[Edit]:
    """Those edits, in the conversations that have changed, whose turn has been retracted."""
    seqs = [edit.turn.seq for key, edit in edits.items() if key in changed]
    return [edits[turn.conversation] for turn in history.some(chat, seqs) if turn.retracted] if seqs else []
