"""What every widget and dialog is given: the profile's data, and the few services of the app."""

import asyncio
import contextlib
import os
from collections.abc import Callable, Coroutine
from typing import Any, Concatenate, ParamSpec, TypeVar

from textual.app import App
from textual.notifications import Notification, Notify
from textual.signal import Signal

from muretai_tui.chat.client import Client
from muretai_tui.chat.engine import Engine
from muretai_tui.chat.session import Chat
from muretai_tui.chat.text import visible
from muretai_tui.ui.compat import withdraw_toast
from muretai_tui.ui.style.look import Look
from muretai_tui.ui.terminal.output import under_tmux

P = ParamSpec("P")
T = TypeVar("T")

MAIL = "mail"  # The kind of toast that announces a turn.
_REMOTE_TMUX = "If tmux keeps this from your clipboard, run in it: set -g set-clipboard on"


class Session:
    """Gives the screen its reads (`chat`), its writes (`run`), toasts and the clipboard."""

    def __init__(
        self, app: App[Any], chat: Chat, engine: Engine, on_open: Callable[[int, int | None], None]
    ) -> None:
        self.app = app
        self.chat = chat
        self.engine = engine
        self.changed: Signal[None] = Signal(app, "changed")
        self._on_open = on_open
        self._toasts: dict[str, Notification] = {}
        self._tmux_needs_telling = under_tmux() and "TMUX" not in os.environ  # It is at the far end of SSH.

    async def run(self, write: Callable[Concatenate[Chat, P], T], /, *args: P.args, **kw: P.kwargs) -> T:
        """Runs a write on the engine thread. Once asked for, it happens even if the caller is cancelled."""
        return await asyncio.shield(asyncio.wrap_future(self.engine.submit(write, *args, **kw)))

    async def ask(self, question: Callable[[Client], Coroutine[Any, Any, T]]) -> T:
        """Runs one of the client's coroutines on the engine thread."""
        return await asyncio.wrap_future(self.engine.ask(question))

    def tell(self, text: str, *, error: bool = False, about: str = "") -> None:
        """Shows a toast. It takes the place of the last one of its kind, so that they never pile up."""
        kind = about or ("error" if error else "")
        self.withdraw(kind)
        self._toasts[kind] = Notification(
            visible(text), severity="error" if error else "information", markup=False
        )
        self.app.post_message(Notify(self._toasts[kind]))

    def withdraw(self, about: str) -> None:
        if toast := self._toasts.pop(about, None):
            withdraw_toast(self.app, toast)

    def open(self, key: int, seq: int | None = None) -> None:
        """Shows a conversation, and selects the turn `seq` in it."""
        self._on_open(key, seq)

    def copy(self, text: str) -> None:
        """Copies text by OSC 52, and to tmux and the system's clipboard too, since many ignore OSC 52."""
        self.app.copy_to_clipboard(text)
        self.app.run_worker(lambda: _copy_to_system(text), thread=True)
        if self._tmux_needs_telling:
            self._tmux_needs_telling = False
            self.tell(_REMOTE_TMUX, about="tmux")

    @property
    def look(self) -> Look:
        """A `Look` for drawing glyphs in a dialog. Only its `ascii` follows the config."""
        return Look(ascii=self.chat.config.ascii)

    def glyph(self, name: str) -> str:
        return self.look.glyph(name)


def _copy_to_system(text: str) -> None:
    import subprocess

    import pyperclip

    if "TMUX" in os.environ:
        with contextlib.suppress(OSError):  # With -w, tmux hands it on to the terminal's clipboard.
            subprocess.run(["tmux", "load-buffer", "-w", "-"], input=text.encode(), capture_output=True)
    # A machine reached over SSH has no clipboard of its own.
    with contextlib.suppress(pyperclip.PyperclipException, OSError):
        pyperclip.copy(text)
