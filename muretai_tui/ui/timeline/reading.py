"""Marking turns read. The engine writes that a moment later, and the counts must not flicker meanwhile."""

from msgspec.structs import replace

from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.model import Conversation
from muretai_tui.ui.session import Session


class Reading:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._read_up_to: dict[int, float] = {}

    def as_read(self, conversation: Conversation) -> Conversation:
        place = self._read_up_to.get(conversation.key, 0)
        if place <= conversation.read_place:
            return conversation
        if place < conversation.last_place:
            return replace(conversation, read_place=place)
        return replace(conversation, read_place=place, unread=0, mentions=0)

    def mark(self, conversation: Conversation) -> bool:
        """Whether there was anything to mark."""
        if conversation.last_place <= conversation.read_place:
            return False
        self._read_up_to[conversation.key] = conversation.last_place
        self._session.engine.submit(conversations.mark_read, conversation.key, conversation.last_place)
        return True
