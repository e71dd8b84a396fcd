"""Every conversation, held in memory and read again only where the log of changes says so."""

from contextlib import suppress

from muretai_tui.chat.changes import Feed, Summary
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.model import Conversation
from muretai_tui.chat.session import Chat
from muretai_tui.errors import Refused


class Listing:
    def __init__(self, chat: Chat) -> None:
        self.by_key: dict[int, Conversation] = {}
        self._chat = chat
        self._feed = Feed(chat)
        self._own_name: str | None = None  # None until a read succeeds, so that a failed one is redone.

    def catch_up(self) -> Summary:
        """Reads the changed conversations again, and returns what has changed since the last call."""
        chat = self._chat
        changed = self._feed.summarize()
        # Others' names are marked if they look like the user's, and that one is in no table.
        changed.conversations |= chat.config.name != self._own_name
        self._own_name = None
        if changed.conversations:
            self.by_key = {each.key: each for each in conversations.listing(chat, hidden=True)}
        else:
            for key in changed.touched:
                with suppress(Refused):  # It has just been deleted, which the log will say next.
                    self.by_key[key] = conversations.get(chat, key)
        self._own_name = chat.config.name
        return changed
