"""What the user has read, and where the "new" line stands."""

from msgspec.structs import replace

from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.model import Connection, Conversation, Turn
from muretai_tui.chat.turns import history
from muretai_tui.ui.session import Session
from muretai_tui.ui.timeline.window import Window


class Reading:
    """Marks conversations as read, and places the "new" line."""

    def __init__(self, session: Session) -> None:
        self._session = session
        # The engine writes a read mark a moment later, and the counts must not flicker meanwhile.
        self._read_up_to: dict[int, float] = {}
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
        if conversation.last_place <= conversation.read_place:
            return False
        self._read_up_to[conversation.key] = conversation.last_place
        self._session.engine.submit(conversations.mark_read, conversation.key, conversation.last_place)
        return True
