"""What the user has read, and where the "new" line stands."""

from collections import defaultdict

from msgspec.structs import replace

from muretai_tui.chat.conversations import attention, conversations
from muretai_tui.chat.model import Connection, Conversation, Turn
from muretai_tui.chat.turns import history, threads
from muretai_tui.errors import Refused
from muretai_tui.ui.session import Session
from muretai_tui.ui.timeline.window import Window


class Reading:
    """Marks conversations as read, and places the "new" line."""

    def __init__(self, session: Session) -> None:
        self._session = session
        # The engine writes a read mark a moment later, and the counts must not flicker meanwhile.
        self._read_up_to: dict[int, float] = {}
        # Reaching a conversation's end reads all of it. A thread is read only by seeing its turns.
        self._read_at_first: dict[int, float] = {}
        self._seen: defaultdict[int, set[int]] = defaultdict(set)
        self.kept_unread: int | None = None  # The conversation that was marked unread, until it is left.
        self._live_since: float | None = None
        self._line_is_current = False  # The connection has not broken off since the line was drawn.

    def follow(self, connection: Connection) -> None:
        if self._live_since not in (None, connection.live_since):
            self._line_is_current = False
        self._live_since = connection.live_since

    def mark_unwatched(self, window: Window, here: Conversation, *, watching: bool) -> None:
        """Puts the "new" line above the first unread turn, unless the user watched it come in live."""
        first = history.first_unread(self._session.chat, here)
        if first is None:
            return
        if watching and not self._waited(first, here):
            return
        # Mail that waited comes in several pages. The line stays above the first, which may scroll away.
        more_of_the_same = watching and window.first_new is not None and self._line_is_current
        window.mark_new(window.first_new if more_of_the_same else first)
        self._line_is_current = True

    def _waited(self, turn: Turn, here: Conversation) -> bool:
        """Whether a turn was sent while the app was away."""
        if self._live_since is None or turn.arrived < self._live_since:
            return True
        # A host that was away too passes it on later. There only the author's clock can tell.
        return here.route == "host" and turn.timestamp < self._live_since

    def as_read(self, conversation: Conversation) -> Conversation:
        place = self._read_up_to.get(conversation.key, 0)
        if place <= conversation.read_place:
            return conversation
        if place < conversation.last_place:
            return replace(conversation, read_place=place)
        return replace(conversation, read_place=place, unread=0, mentions=0)

    def mark(self, conversation: Conversation) -> bool:
        """Marks a conversation as read to its end, and returns whether there was anything to mark."""
        self._read_at_first.setdefault(conversation.key, conversation.read_place)
        if conversation.last_place <= conversation.read_place or conversation.key == self.kept_unread:
            return False
        self._read_up_to[conversation.key] = conversation.last_place
        self._session.engine.submit(conversations.mark_read, conversation.key, conversation.last_place)
        return True

    async def mark_unread(self, turn: Turn) -> None:
        key, before = turn.conversation, self.kept_unread
        self.kept_unread = key  # First, or a reload in between would read it again.
        try:
            await self._session.run(attention.mark_unread, turn)
        except Refused:
            self.kept_unread = before
            raise
        self._read_up_to.pop(key, None)
        self._seen.pop(key, None)
        self._read_at_first.pop(key, None)

    async def mark_all(self) -> None:
        await self._session.run(conversations.mark_all_read)
        self._read_at_first.clear()

    def saw(self, key: int, seqs: set[int]) -> None:
        self._seen[key] |= seqs

    def threads(self, key: int) -> list[threads.Thread]:
        """A conversation's threads. What was unread there stays so until it has been on screen."""
        chat = self._session.chat
        read_place = self._read_at_first.get(key, conversations.get(chat, key).read_place)
        return threads.listing(chat, key, read_place, self._seen[key])
