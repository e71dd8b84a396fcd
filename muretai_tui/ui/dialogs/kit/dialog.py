"""The frame that every dialog shares: a title, a body, a line for errors, and the keys that apply now."""

import inspect
import time
from collections.abc import Awaitable, Callable, Iterable, Sequence
from pathlib import Path
from typing import ClassVar, NamedTuple, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.containers import VerticalGroup, VerticalScroll
from textual.content import Content
from textual.geometry import Region
from textual.screen import ModalScreen
from textual.scrollbar import ScrollBarRender
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import Static

from muretai_tui.errors import Refused
from muretai_tui.ui.compat import painted_lines
from muretai_tui.ui.dialogs.kit.drawing import NEW_LINE, Drawn, clicked
from muretai_tui.ui.keys.table import key_name
from muretai_tui.ui.session import Session
from muretai_tui.ui.style.look import BAD, GOOD, MUTED, PRIMARY, clickable, flow, styled

T = TypeVar("T")

# Longer than a keyboard waits before it repeats a held key, and than the gap between two repeats.
FIRST_PAUSE = 0.7
REPEAT_PAUSE = 0.25
TOO_SOON = "That came too soon to count. Press it again if you mean it."

_ARROWS = {"up down": "↑↓", "left right": "←→"}
_SCROLLS = {
    "up": "up", "k": "up", "down": "down", "j": "down", "home": "home", "end": "end",
    "pageup": "page_up", "pagedown": "page_down", "space": "page_down",
}  # fmt: skip


class _WholeCells(ScrollBarRender):
    VERTICAL_BARS: ClassVar[list[str]] = [" "]


class Hint(NamedTuple):
    """A key that applies now. One list of these draws the hint line, and serves its keys and clicks."""

    key: str
    label: str
    action: Callable[[], object] | None = None  # None for a key that a widget handles.
    weighty: bool = False  # It commits the user, so it counts only after a pause: never as part of a run.
    other_keys: Sequence[str] = ()  # They do the same, but are not shown.


class Dialog(ModalScreen[T | None]):
    """The base of every dialog. Esc, or a click outside it, closes it with the result None."""

    CSS_PATH = Path(__file__).with_name("dialogs.tcss")  # A relative one is looked for beside each subclass.
    leave_label = "close"
    session: Session  # Set by `show`, so not yet in `__init__`.
    has_session = True  # False for the one dialog that opens before there is a profile.

    def __init__(self, title: str, classes: str = "") -> None:
        super().__init__(classes=classes)
        self._busy = False
        self._calm_at = 0.0
        self._hint_line = Drawn(self._draw_hints, id="hints")
        self._status = Static(id="status")
        self.scroller = VerticalScroll(id="body", can_focus=False)
        self.frame = VerticalGroup(id="frame")
        self.frame.border_title = styled(title)

    def body(self) -> ComposeResult:
        yield from ()

    def hints(self) -> Iterable[Hint]:
        return ()

    def reload(self) -> None:
        """Called on opening, and whenever the profile's data has changed."""

    def other_key(self, event: events.Key) -> None:
        """Handles a key that no hint names. By default, it scrolls the body."""
        if direction := _SCROLLS.get(event.key):
            getattr(self.scroller, f"scroll_{direction}")(animate=False)

    def compose(self) -> ComposeResult:
        with self.frame:
            with self.scroller, VerticalGroup(id="content"):
                yield from self.body()
            yield VerticalGroup(self._status, self._hint_line, id="foot")

    def render_lines(self, crop: Region) -> list[Strip]:
        if not (self.has_class("-beside") and self.is_current):
            return super().render_lines(crop)
        return painted_lines(self.app.screen_stack[self.app.screen_stack.index(self) - 1], crop)

    def on_mount(self) -> None:
        self._status.display = False
        if self.has_class("-ascii"):
            for widget in self.query("VerticalScroll, Rows, Lines"):
                widget.vertical_scrollbar.renderer = _WholeCells  # type: ignore[misc]  # As Textual documents.
        self.pause()
        self._reload()
        self.watch(self.scroller, "show_vertical_scrollbar", self.refresh_hints, init=False)
        self.watch(self.scroller, "scroll_y", self.refresh_hints, init=False)
        if self.has_session:
            self.session.changed.subscribe(self, lambda _: self._reload())

    def _reload(self) -> None:
        self.perform(self.reload)

    def finish(self, result: T | None = None) -> None:
        # Keys can still be queued for a dialog that has left, and must not close the one beneath.
        if self.is_attached and self.app.screen is self:
            self.dismiss(result)

    def say(self, text: str = "", style: str = MUTED) -> None:
        if text or self._status.display:
            self._status.update(styled(text, style))
            self._status.display = bool(text)

    def copy(self, text: str, message: str = "Copied.") -> None:
        self.session.copy(text)
        self.say(message, GOOD)

    def pause(self, seconds: float | None = None) -> None:
        """Holds the weighty keys back for a moment."""
        seconds = FIRST_PAUSE if seconds is None else seconds
        self._calm_at = max(self._calm_at, time.monotonic() + seconds)
        self.set_timer(seconds + 0.02, self.refresh_hints)

    @property
    def calm(self) -> bool:
        """Whether a weighty key would count now."""
        return time.monotonic() >= self._calm_at

    def once_read(self, verb: str, action: Callable[[], object]) -> Hint:
        """Returns a hint for Enter, once the body's end shows. Until then Space pages: no key does both."""
        if self.scroller.scroll_y < self.scroller.max_scroll_y:
            return Hint("space", f"read on, then enter to {verb}", self._page_down)
        return Hint("enter", verb, action, weighty=True)

    def _page_down(self) -> None:
        self.scroller.scroll_page_down(animate=False)
        self.pause()

    def perform(self, action: Callable[[], object]) -> None:
        """Runs an action, showing a refusal in place. While a slow one runs, only esc counts."""
        try:
            outcome = action()
        except Refused as refusal:
            self.say(str(refusal), BAD)
        else:
            if inspect.isawaitable(outcome):
                self._busy = True
                self.run_worker(self._await(outcome))
        self.refresh_hints()

    async def _await(self, outcome: Awaitable[object]) -> None:
        try:
            await outcome
        except Refused as refusal:
            self.say(str(refusal), BAD)
        self._busy = False
        self.refresh_hints()

    def on_key(self, event: events.Key) -> None:
        if not self.is_current:
            event.stop()
        else:
            self.press(event)

    def press(self, event: events.Key) -> None:
        key = key_name(event)
        acting = (hint for hint in self._all_hints() if hint.action)
        hint = next((hint for hint in acting if key in (hint.key, *hint.other_keys)), None)
        if hint:
            event.stop()
            if hint.weighty and not self.calm:
                self.pause(REPEAT_PAUSE)
                self.say(TOO_SOON)
            else:
                self.take(hint)
        elif not self._busy:
            self.other_key(event)
        # An Enter straight after a letter is the end of a sentence that was meant for the composer.
        if event.is_printable and any(each.weighty and each.key == "enter" for each in self.hints()):
            self.pause()

    def take(self, hint: Hint) -> None:
        if hint.action and (not self._busy or hint.key == "escape"):
            self.say()
            self.perform(hint.action)

    def on_click(self, event: events.Click) -> None:
        hints = self._all_hints()
        place = clicked(event, "hint")
        if event.widget is self:
            self.finish()
        elif place is not None and place < len(hints) and not (hints[place].weighty and event.chain > 1):
            self.take(hints[place])

    def refresh_hints(self) -> None:
        self._hint_line.redraw()

    def _all_hints(self) -> list[Hint]:
        hints = [*self.hints(), Hint("escape", self.leave_label, self.finish)]
        pages_on = any(hint.action == self._page_down for hint in hints)
        if self.scroller.scroll_y < self.scroller.max_scroll_y and not (self.focused or pages_on):
            hints.insert(-1, Hint("pagedown", "more", self._page_down))
        return hints

    def _draw_hints(self, width: int) -> Content:
        hints = map(self._draw_hint, self._all_hints())
        return NEW_LINE.join(flow((clickable(it, "hint", str(at)) for at, it in enumerate(hints)), width))

    def _draw_hint(self, hint: Hint) -> Content:
        key = hint.key.replace("ctrl+", "^").replace("escape", "esc").replace("pagedown", "pgdn")
        key = key.replace(" ", "/") if self.has_class("-ascii") else _ARROWS.get(key, key)
        held_back = hint.weighty and not self.calm
        key_style = MUTED if held_back else f"bold {PRIMARY}"
        return Content.assemble((key, key_style), " ", styled(hint.label, MUTED))


async def show(session: Session, dialog: Dialog[T]) -> T | None:
    dialog.session = session
    dialog.set_class(session.chat.config.ascii, "-ascii", update=False)
    return await session.app.push_screen_wait(dialog)


class Page(Dialog[T]):
    """A dialog that shows fixed content."""

    def __init__(self, title: str, *content: Widget, classes: str = "") -> None:
        super().__init__(title, classes)
        self._content = content

    def body(self) -> ComposeResult:
        yield from self._content


class Consent(Dialog[T]):
    """A dialog that asks the user to agree to something.

    Typed text closes it, so that a sentence meant for the composer agrees to nothing.
    """

    def on_mount(self) -> None:
        self.add_class("consent")

    def other_key(self, event: events.Key) -> None:
        if event.is_printable and event.key not in _SCROLLS:
            self.finish()
        else:
            super().other_key(event)


class Question(Page[bool], Consent[bool]):
    """A yes-or-no dialog. Its result is True if the user presses Enter."""

    leave_label = "back"

    def __init__(self, title: str, verb: str, *content: Widget, classes: str = "") -> None:
        super().__init__(title, *content, classes=classes)
        self._verb = verb

    def hints(self) -> Iterable[Hint]:
        yield self.once_read(self._verb, lambda: self.finish(True))
