"""All code that uses Textual's private names or mends its faults. A test fails if such a name goes away."""

import codecs
import os
import re
import signal
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import Any, ClassVar, TextIO, TypeVar

import textual
from textual import events
from textual._xterm_parser import BRACKETED_PASTE_END, BRACKETED_PASTE_START, XTermParser
from textual.app import App, SuspendNotSupported
from textual.binding import Binding, BindingType
from textual.driver import Driver
from textual.geometry import Region
from textual.keys import Keys
from textual.message import Message
from textual.message_pump import MessagePump
from textual.notifications import Notification
from textual.screen import Screen
from textual.strip import Strip

from muretai_tui.ui.terminal.output import straightened
from muretai_tui.ui.terminal.reports import plainest

T = TypeVar("T")

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f]")
_LONG_AND_UNFINISHED = re.compile(r"\x1b\[[\d:;]{28,}")


def _is_text(key: events.Key) -> bool:
    return bool(key.character) and not _CONTROL.match(key.character or "")


# Textual asks `str.isprintable`, which rejects joiners, all spaces but one, and emoji newer than Python.
events.Key.is_printable = property(_is_text)  # type: ignore[assignment, method-assign]


class MendedParser(XTermParser):
    """Textual's input parser, with each key report first normalised to a form that it parses correctly."""

    _begun = ""
    _latest = ""
    _pasted: list[str] | None = None

    def feed(self, data: str) -> Iterable[Message]:
        """Makes an ESC in a paste visible. Textual would press what follows it as keys, Enter included."""
        for character in data or [""]:  # The empty string ends the input.
            self._latest = self._latest[-5:] + character
            if self._pasted is None:
                yield from super().feed(character)
                self._pasted = [] if self._latest == BRACKETED_PASTE_START else None
            elif self._latest == BRACKETED_PASTE_END:
                text, self._pasted = "".join(self._pasted[:-5]), None
                yield from super().feed(text.replace("\x1b", "␛") + BRACKETED_PASTE_END)
            else:
                self._pasted.append(character)

    def _sequence_to_key_events(self, sequence: str, alt: bool = False) -> Iterable[events.Key]:
        """Collects a long report here. Textual gives up on a code after 32 characters, and types it."""
        sequence, self._begun = self._begun + sequence, ""
        if _LONG_AND_UNFINISHED.fullmatch(sequence):
            self._begun = sequence
            return [events.Key(Keys.Ignore, None)]
        return super()._sequence_to_key_events(sequence, alt)

    def _parse_extended_key(self, sequence: str) -> list[events.Key] | None:  # type: ignore[override]
        codes = plainest(sequence)
        if codes is None:
            return None
        keys: list[events.Key] = []
        for code in codes:
            keys += super()._parse_extended_key(code) or self._sequence_to_key_events(code)
        return keys or [events.Key(Keys.Ignore, None)]


# Names in the module of Textual's driver, which offers no other way to change these.
FOR_THE_DRIVER = {
    "XTermParser": MendedParser,
    "getincrementaldecoder": lambda name: partial(codecs.getincrementaldecoder(name), "replace"),
    # Text then comes as text, from any layout or input method, and shortcuts come with the key's place.
    "KITTY_REPORT_ALL_KEYS": 0,
    "KITTY_REPORT_ASSOCIATED_TEXT": 0,
    "KITTY_DISAMBIGUATE_ESCAPE_CODES": 0b101,  # And "report alternate keys".
}


class MendedApp(App[T]):
    """Textual's `App`, with a crash report that leaks nothing, a mended driver, and a shell's ctrl+z."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+z", "suspend_process", priority=True)]
    _wants_mouse = True

    def _fatal_error(self) -> None:
        """Reports a crash without local variables. Textual prints them, keys and messages included."""
        from rich.traceback import Traceback

        self.panic(Traceback(width=None, suppress=[textual]))

    def get_driver_class(self) -> type[Driver]:
        """Returns the usual driver, changed to read every keyboard and to ignore errors when it writes.

        A write to a closed terminal would end Textual's writing thread, and the app would block for ever.
        """
        usual: Any = super().get_driver_class()
        vars(sys.modules[usual.__module__]).update(FOR_THE_DRIVER)
        app = self

        class MendedDriver(usual):  # type: ignore[misc]
            def __init__(self, *args: Any, **options: Any) -> None:
                super().__init__(*args, **options)
                self._file: Any = _IgnoringErrors(self._file)
                self._mouse = app._wants_mouse

            def write(self, data: str) -> None:
                super().write(straightened(data))

        return MendedDriver

    def use_mouse(self, wanted: bool) -> None:
        """Takes the mouse, or leaves it to the terminal. Textual lets an app choose only as it starts."""
        driver: Any = self._driver
        changed, self._wants_mouse = wanted != self._wants_mouse, wanted
        if changed and driver and not self.is_headless:
            driver._disable_mouse_support()
            driver._mouse = wanted
            driver._enable_mouse_support()
            if getattr(driver, "_in_band_window_resize", False):  # The parser then expects pixels.
                driver._enable_mouse_pixels()

    def action_suspend_process(self) -> None:
        """Suspends the app, once the screen has seen the key: any key calls a countdown off."""
        key = events.Key("ctrl+z", None)
        key.stop()  # Further up, it would be taken for undo.
        self.screen._forward_event(key)
        after_bubbling(self.screen, self._stop_the_job)

    def _stop_the_job(self) -> None:
        """Stops the whole process group, so that a wrapper such as uvx stops too. It needs a shell.

        Textual stops this process alone, and even where there is no shell to bring it back.
        """
        if sys.platform != "win32":
            with suppress(SuspendNotSupported), self.suspend():
                handlers = {it: signal.signal(it, signal.SIG_DFL) for it in (signal.SIGTSTP, signal.SIGCONT)}
                os.killpg(os.getpgrp(), signal.SIGTSTP)
                for number, handler in handlers.items():
                    signal.signal(number, handler)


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


def painted_lines(screen: Screen[Any], crop: Region) -> list[Strip]:
    """Part of a screen as it is painted. Under a clear one, Textual would render all of it for each key."""
    lines = screen._compositor.render_strips()[crop.y : crop.bottom]
    return [line.crop(crop.x, crop.right) for line in lines]


def after_bubbling(node: MessagePump | None, then: Callable[[], object]) -> None:
    """Calls `then` once an event that was just posted to `node` has been through every queue above it."""
    if node is None or not node.call_later(after_bubbling, node._parent, then):
        then()
