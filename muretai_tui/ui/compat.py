"""All code that uses Textual's private names or mends its faults. A test fails if such a name goes away."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TextIO, TypeVar

import textual
from textual.app import App
from textual.driver import Driver
from textual.message_pump import MessagePump
from textual.notifications import Notification

T = TypeVar("T")


class MendedApp(App[T]):
    """Textual's `App`, with a crash report that leaks nothing and a driver that outlives the terminal."""

    def _fatal_error(self) -> None:
        """Reports a crash without local variables. Textual prints them, keys and messages included."""
        from rich.traceback import Traceback

        self.panic(Traceback(width=None, suppress=[textual]))

    def get_driver_class(self) -> type[Driver]:
        """Returns the usual driver, changed to ignore errors when it writes.

        A write to a closed terminal would end Textual's writing thread, and the app would block for ever.
        """
        usual: Any = super().get_driver_class()

        class MendedDriver(usual):  # type: ignore[misc]
            def __init__(self, *args: Any, **options: Any) -> None:
                super().__init__(*args, **options)
                self._file: Any = _IgnoringErrors(self._file)

        return MendedDriver


class _IgnoringErrors:
    def __init__(self, file: TextIO) -> None:
        self._file = file

    def write(self, text: str) -> None:
        with suppress(OSError):
            self._file.write(text)

    def flush(self) -> None:
        with suppress(OSError):
            self._file.flush()

    def fileno(self) -> int:
        return self._file.fileno()


def write_to_terminal(app: App[Any], code: str) -> None:
    """Sends an escape code in step with Textual's own output."""
    if app._driver is not None:
        app._driver.write(code)


def withdraw_toast(app: App[Any], toast: Notification) -> None:
    """Takes down one toast. Textual's public way takes down all of them at once."""
    app.call_later(app._unnotify, toast)


def set_theme_before_start(app: App[Any], name: str) -> None:
    """Sets the theme of an app that is not yet running.

    Setting it the usual way would style and lay out the first frame twice.
    """
    app.set_reactive(App.theme, name)
    app.stylesheet.set_variables(app.get_css_variables())
    app._refresh_truecolor_filter(app.ansi_theme)


def after_bubbling(node: MessagePump | None, then: Callable[[], object]) -> None:
    """Calls `then` once an event that was just posted to `node` has been through every queue above it."""
    if node is None or not node.call_later(after_bubbling, node._parent, then):
        then()
