"""The top line: where the user is, and whether mail is moving."""

import math

from textual.content import Content

from muretai_tui import clock
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.model import Connection, Conversation
from muretai_tui.ui.session import Session
from muretai_tui.ui.style.lines import LineView
from muretai_tui.ui.style.look import ACCENT, BAD, GAP, GOOD, MUTED, PRIMARY, WARNING, Look, clickable, styled

_ROOMY = 80
_WORTH_SHOWING = 10
_HOST_SECONDS = 5  # A host that is running picks a turn up well within this.
# For each state: its glyph, its words, its words where there is little room, and its style.
_CONNECTION = {
    "connecting": ("to_do", "connecting", "connecting", MUTED),
    "online": ("done", "online", "", GOOD),
    "shared": ("done", "online (shared)", "", GOOD),
    "offline": ("to_do", "offline", "offline", BAD),
    "elsewhere": ("to_do", "listening elsewhere", "elsewhere", WARNING),
    "host away": ("to_do", "the host is away", "host away", WARNING),
}


def title_of(conversation: Conversation) -> str:
    return f"# {conversation.name}" if conversation.kind == "room" else conversation.name


class Header(LineView):
    def __init__(self, look: Look, label: str) -> None:
        super().__init__()
        self.look = look
        self.label = label  # "demo", or a profile other than the default.
        self.conversation: Conversation | None = None
        self.connection = Connection("connecting")
        self.in_thread = False
        self.counts: tuple[int, int] | None = None  # Waiting and unread, while the list is folded away.
        self.host_late_at = math.inf

    def note_deliveries(self, session: Session, hosted: Conversation | None) -> None:
        """Sets when the host counts as away. A relay does not say, so it goes by the unanswered turns."""
        since = conversations.unanswered_since(session.chat, hosted.key) if hosted else None
        live_since = session.engine.connection.live_since  # Before that, its answer may wait at the relay.
        self.host_late_at = max(since, live_since) + _HOST_SECONDS if since and live_since else math.inf

    def draw(self) -> list[Content]:
        width = self.size.width
        roomy = width >= _ROOMY or not self.conversation
        left = clickable(styled(" muretai " if roomy else "", f"bold {PRIMARY}"), "commands") + " "
        right = GAP.join(self._status()) + " "
        place = self._place(width - left.cell_length - right.cell_length - 1)
        return [self.look.spread(left + place, right, width)]

    def _place(self, room: int) -> Content:
        if self.conversation is None:
            return Content()
        look = self.look
        title = look.clip(styled(title_of(self.conversation), "bold"), self.size.width // 3)
        title += look.sign(self.conversation.checked)
        if self.in_thread:
            return look.dotted(clickable(title, "back"), styled("thread", ACCENT), look.hint("back", "back"))
        about = [clickable(styled(part, MUTED), "members") for part in conversations.facts(self.conversation)]
        # The count of members gives way, so that who can read stays in view.
        has_count_and_more = self.conversation.member_count and len(about) > 1
        if has_count_and_more and look.dotted(title, *about).cell_length > room:
            about = about[1:]
        if self.conversation.shares_history:  # Who will read matters more than the end of a long name.
            facts = look.dot + look.dotted(*about[:2])
            title = look.clip(title, max(_WORTH_SHOWING, room - facts.cell_length))
        if room <= title.cell_length + _WORTH_SHOWING:
            about = []
        return look.dotted(clickable(title, "go"), *about)

    def _status(self) -> list[Content]:
        state = "host away" if clock.now() >= self.host_late_at else self.connection.state
        mark, word, short_word, style = _CONNECTION[state]
        parts = [styled(self.label, f"bold {ACCENT}")] if self.label else []
        if self.counts:
            waiting, unread = self.counts
            if unread:
                parts.append(clickable(styled(f"{unread:,} unread", PRIMARY), "next"))
            waiting_style = f"bold {WARNING}" if waiting else MUTED
            parts.append(clickable(styled(f"Waiting {waiting}", waiting_style), "waiting"))
            word = short_word
        return [*parts, clickable(styled(f"{self.look.glyph(mark)} {word}".rstrip(), style), "reconnect")]
