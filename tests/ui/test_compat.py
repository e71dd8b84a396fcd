"""Textual's private names that the app relies on. If one fails after an upgrade, mend `ui/compat.py`."""

from textual._context import active_message_pump
from textual.app import App
from textual.drivers import linux_driver

from muretai_tui.ui import compat
from muretai_tui.ui.app import ChatApp
from tests.ui.driver import running
from tests.ui.terminal import RUN, Terminal

CRASH = """
from muretai_tui.ui.keyboard import Keyboard

def crash(self, text):
    key = self._screen.session.chat.identity.seed.hex()[:16]
    raise RuntimeError("an accident")

Keyboard._type = crash
"""


def test_a_crash_report_holds_no_key(room):
    assert "_fatal_error" in vars(App)
    with Terminal(room.ann, (200, 50), program=CRASH + RUN) as terminal:
        terminal.sees("Message #launch")
        terminal.send("x")
        terminal.until(lambda: terminal.process.poll() is not None and b"RuntimeError" in terminal.raw)
    assert room.ann.identity.seed.hex()[:16].encode() not in terminal.raw
    assert b"locals" not in terminal.raw


async def test_one_toast_can_be_taken_down(room):
    async with running(room.ann) as app:
        app.session.tell("stays", about="one")
        app.session.tell("goes", about="other")
        await app.told("goes")
        app.session.withdraw("other")
        await app.until(lambda: app.toasts == ["stays"])


async def test_a_code_reaches_the_driver_and_an_event_is_followed_to_the_app(room, monkeypatch):
    async with running(room.ann) as app:
        written, reached = [], []
        monkeypatch.setattr(type(app.app._driver), "write", lambda _, code: written.append(code))
        compat.write_to_terminal(app.app, "code")
        compat.after_bubbling(app.main.composer, lambda: reached.append(active_message_pump.get()))
        await app.until(lambda: reached)
        assert ("code" in written, reached) == (True, [app.app])


def test_the_names_that_are_changed_in_the_driver_are_those_it_reads():
    driver = linux_driver.LinuxDriver
    read = {*driver.start_application_mode.__code__.co_names, *driver.run_input_thread.__code__.co_names}
    assert compat.FOR_THE_DRIVER.keys() <= read
    assert "_in_band_window_resize" in driver.process_message.__code__.co_names
    assert hasattr(driver, "_enable_mouse_pixels")


def test_the_theme_is_in_place_before_the_first_frame(room):
    app = ChatApp(room.ann.profile)
    compat.set_theme_before_start(app, "muretai-light")
    assert app.stylesheet._variables["background"].lower() == app.current_theme.background
    assert app.current_theme.name == "muretai-light"
