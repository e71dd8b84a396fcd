"""The conversation's pane and the thread's: which of them show, and which has the keys."""

from typing import Any

from msgspec.structs import replace
from textual.screen import Screen

from muretai_tui.ui.timeline.pane import Pane
from muretai_tui.ui.timeline.setting import Setting
from muretai_tui.ui.timeline.window import ThreadWindow


class Panes:
    def __init__(self, setting: Setting) -> None:
        self.main = Pane(setting, "conversation")
        self.right = Pane(setting, "right")  # It holds the thread, or keeps the room for a dialog.
        self.thread: ThreadWindow | None = None
        self.active = self.main

    @property
    def shown(self) -> list[Pane]:
        return [pane for pane in (self.main, self.right) if pane.viewport and pane.display]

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

    def arrange(self, screen: Screen[Any], left: int, side: int, *, dialog_beside: bool) -> None:
        """Lays them out in the `left` and `side` columns. The composer stands under the active one."""
        main, right = self.main, self.right
        is_wanted = self.thread is not None or dialog_beside
        if is_wanted and right.parent is None:  # Only now, so that the app starts without it.
            screen.mount(right, after=main)
        in_the_thread = self.active is right and not dialog_beside
        right.display = in_the_thread or (is_wanted and side > 0)
        main.display = side > 0 or not in_the_thread
        for pane, width, is_aside in ((main, left, in_the_thread), (right, side, not in_the_thread)):
            pane.set_class(is_aside and pane.display, "-aside")
            pane.styles.width = width if is_aside and pane.display else None
