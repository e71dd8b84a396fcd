"""Marking turns read. The engine writes that a moment later, and the counts must not flicker meanwhile."""

from msgspec.structs import replace

from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.model import Conversation
from muretai_tui.ui.session import Session


class Reading:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._read_up_to: dict[int, int] = {}

    def as_read(self, conversation: Conversation) -> Conversation:
        seq = self._read_up_to.get(conversation.key, 0)
        if seq <= conversation.read_seq:
            return conversation
        if seq < conversation.last_seq:
            return replace(conversation, read_seq=seq)
        return replace(conversation, read_seq=seq, unread=0, mentions=0)

    def mark(self, conversation: Conversation) -> bool:
        """Whether there was anything to mark."""
        if conversation.last_seq <= conversation.read_seq:
            return False
        self._read_up_to[conversation.key] = conversation.last_seq
        self._session.engine.submit(conversations.mark_read, conversation.key, conversation.last_seq)
        return True
