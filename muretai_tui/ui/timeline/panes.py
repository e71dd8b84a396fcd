"""The conversation's pane and the thread's: which of them show, and which has the keys."""

from typing import Any

from msgspec.structs import replace
from textual.screen import Screen

from muretai_tui.chat.model import Connection, Conversation
from muretai_tui.ui.frame.side import Side
from muretai_tui.ui.timeline import banners
from muretai_tui.ui.timeline.pane import Pane
from muretai_tui.ui.timeline.setting import Setting
from muretai_tui.ui.timeline.window import ThreadWindow


class Panes:
    def __init__(self, setting: Setting) -> None:
        self.main = Pane(setting, "conversation")
        self.right = Pane(setting, "right")  # It holds the thread, or keeps the room for a dialog.
        self.thread: ThreadWindow | None = None
        self.active = self.main
        self._dialog_beside = self._dialog_has_keys = False

    @property
    def shown(self) -> list[Pane]:
        uncovered = [self.main] if self._dialog_beside else [self.main, self.right]
        return [pane for pane in uncovered if pane.viewport and pane.display]

    @property
    def active_thread(self) -> ThreadWindow | None:
        """The open thread, if the keys and the draft go there."""
        return self.thread if self.active is self.right else None

    def set(self, **changes: Any) -> None:
        for pane in (self.main, self.right):
            pane.setting = replace(pane.setting, **changes)

    def show_thread(self, thread: ThreadWindow | None) -> None:
        self.thread = thread
        self.right.show(thread)
        self.activate(self.right if thread else self.main)

    def activate(self, pane: Pane) -> None:
        if pane is not self.active:
            self.active.deselect()
            self.active = pane

    def arrange(self, screen: Screen[Any], beside: Side, left: int) -> None:
        """Lays them out, with `left` columns for the conversation. The composer is under the active one."""
        main, right, side = self.main, self.right, beside.width
        self._dialog_beside, self._dialog_has_keys = bool(beside.dialogs), beside.has_keys
        is_wanted = self.thread is not None or self._dialog_beside
        if right.parent is None:
            if not is_wanted:  # The app starts without it.
                return
            screen.mount(right, after=main)
        in_the_thread = self.active is right and not self._dialog_beside
        right.display = in_the_thread or (is_wanted and side > 0)
        main.display = side > 0 or not in_the_thread
        for pane, width, is_aside in ((main, left, in_the_thread), (right, side, not in_the_thread)):
            pane.set_class(is_aside and pane.display, "-aside")
            pane.styles.width = width if is_aside and pane.display else None

    def draw(self, here: Conversation | None, connection: Connection, *, others: bool) -> None:
        """Draws both, with what is pinned to them. `others` is whether there are any conversations."""
        main, right, look = self.main, self.right, self.main.setting.look
        warnings = list(banners.above(connection, look))
        main.above, right.above = warnings, [] if main.display else warnings
        main.title = banners.topic(here)
        right.title = banners.thread_title(look) if self.thread and main.display else None
        main.when_empty = banners.when_empty(here, others=others)
        main.unread = here.unread if here else 0
        for pane in (main, right):
            is_active = pane is self.active
            pane.set_has_keys(is_active and not self._dialog_has_keys)
            pane.below = list(banners.below(here, look)) if is_active else []
            pane.overlay = pane.overlay if is_active else ()
            pane.redraw()
