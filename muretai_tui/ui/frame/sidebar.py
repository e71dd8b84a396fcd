"""The conversation list. Its order is by name, so that nothing moves under the user's hand."""

from collections.abc import Callable, Iterable
from itertools import groupby

from textual.content import Content

from muretai_tui.chat.model import Conversation
from muretai_tui.chat.text import fold
from muretai_tui.ui.frame.header import title_of
from muretai_tui.ui.style.lines import WHEEL_LINES, LineView
from muretai_tui.ui.style.look import FAINT, MUTED, PRIMARY, WARNING, Look, clickable, styled

_SECTIONS = ("REQUESTS", "ROOMS", "DIRECT")
_NARROW_SCREEN = 72
_SHORTEST_NAME = 7  # With its indent. Below that, the marks after it give way.
Entry = Conversation | str  # A heading, or a blank line.


def _section(conversation: Conversation) -> int:
    """The index in `_SECTIONS` of the heading that a conversation is listed under."""
    if conversation.status == "request":
        return 0
    return 1 if conversation.kind == "room" else 2


class Sidebar(LineView):
    def __init__(self, look: Look, has_draft: Callable[[int], bool]) -> None:
        super().__init__()
        self.look = look
        self.listing: list[Conversation] = []
        self.current: int | None = None
        self.waiting = 0
        self.unread_elsewhere = 0
        self.wanted: bool | None = None  # Whether to show the list. None leaves it to the screen's width.
        self._has_draft = has_draft
        self._first = 0
        self._revealed: int | None = None

    def set_listing(self, listing: Iterable[Conversation]) -> None:
        self.listing = sorted(
            listing, key=lambda it: (_section(it), it.status == "closed", fold(it.name), it.key)
        )

    def fit(self, screen_width: int) -> int:
        """Sizes the list or folds it away, and returns the columns that it takes."""
        self.display = screen_width >= _NARROW_SCREEN if self.wanted is None else self.wanted
        self.styles.width = width = max(19, min(26, screen_width // 5))
        return width if self.display else 0

    def show(self, current: int | None, look: Look) -> None:
        self.current, self.look = current, look
        self.unread_elsewhere = sum(each.unread for each in self.listing if each.key != current)
        self.redraw()

    def draw(self) -> list[Content]:
        entries: list[Entry] = []
        for section, members in groupby(self.listing, _section):
            entries += ["", _SECTIONS[section], *members]
        room = max(1, self.size.height - 1)
        self._keep_in_view(entries, room)
        lines = [self._entry(entry) for entry in entries[self._first : self._first + room]]
        if self._first:
            lines[0] = self._more("up", entries[: self._first + 1])
        if self._first + room < len(entries):
            lines[-1] = self._more("down", entries[self._first + room - 1 :])
        style = f"bold {WARNING}" if self.waiting else MUTED
        count = styled(f"{self.waiting} ", style)
        waiting = self.look.spread(styled(" Waiting", style), count, self.size.width)
        return [clickable(waiting, "waiting"), *lines]

    def _keep_in_view(self, entries: list[Entry], room: int) -> None:
        """Scrolls to the open conversation if it has changed. Otherwise the list stays where it was."""
        keys = [entry.key if isinstance(entry, Conversation) else 0 for entry in entries]
        if self.current != self._revealed and self.current in keys:
            place = keys.index(self.current)
            self._first = max(min(self._first, place - 2), place - room + 2)
            self._revealed = self.current
        self._first = max(0, min(self._first, len(entries) - room))

    def _entry(self, entry: Entry) -> Content:
        if isinstance(entry, str):
            return styled(f" {entry}", f"bold {MUTED}")
        current = entry.key == self.current
        loud = entry.unread and (entry.mentions or entry.notify != "nothing")
        if current or loud:
            style = "bold"
        elif entry.status == "active":
            style = ""
        else:
            style = MUTED
        bar = styled(self.look.glyph("bar") if current else " ", PRIMARY)
        name = styled(title_of(entry) if entry.kind == "room" else f"  {entry.name}", style)
        badge = self._badge(entry) + " "
        if entry.checked or entry.agent:
            auto = styled(" " + self.look.glyph("auto") if entry.agent else "", MUTED)
            marks = self.look.sign(entry.checked) + auto
            room = self.size.width - 2 - marks.cell_length - badge.cell_length
            name = self.look.clip(name, max(room, _SHORTEST_NAME)) + marks
        line = self.look.spread(bar + name, badge, self.size.width)
        background = "on $primary 18%" if current else ""
        return clickable(line.stylize_before(background), "conversation", str(entry.key))

    def _badge(self, entry: Conversation) -> Content:
        count = "999+" if entry.unread > 999 else str(entry.unread)
        if entry.mentions:
            return styled(f"{self.look.glyph('bell')} {count}", f"bold {WARNING}")
        if entry.unread:
            return styled(count, MUTED if entry.notify == "nothing" else f"bold {PRIMARY}")
        if entry.blocked or entry.status in ("pending", "closed"):
            return styled("blocked" if entry.blocked else entry.status, MUTED)
        return styled("draft" if self._has_draft(entry.key) else "", f"italic {MUTED}")

    def _more(self, direction: str, entries: list[Entry]) -> Content:
        out_of_view = [entry for entry in entries if isinstance(entry, Conversation)]
        unread = sum(entry.unread for entry in out_of_view)
        bell = self.look.glyph("bell") + " " if any(entry.mentions for entry in out_of_view) else ""
        style = MUTED if out_of_view else FAINT
        left = styled(f" {self.look.glyph(direction)} {len(out_of_view)} more", style)
        right = styled(f"{bell}{unread} " if unread else "", f"bold {WARNING if bell else PRIMARY}")
        return clickable(self.look.spread(left, right, self.size.width), "go")

    def on_mouse_scroll_up(self) -> None:
        self._first -= WHEEL_LINES
        self.redraw()

    def on_mouse_scroll_down(self) -> None:
        self._first += WHEEL_LINES
        self.redraw()
