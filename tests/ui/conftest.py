import pytest

from muretai_tui.ui import keyboard, session
from muretai_tui.ui.dialogs.kit import dialog
from muretai_tui.ui.keys import typeahead
from muretai_tui.ui.proposals import countdown
from tests.ui.scenes import Room


@pytest.fixture(autouse=True)
def no_desktop(monkeypatch):
    """Tests neither touch the clipboard or desktop of whoever runs them, nor follow their taste in colour."""
    copied = []
    monkeypatch.setattr(session, "_copy_to_system", copied.append)
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.delenv("DBUS_SESSION_BUS_ADDRESS", raising=False)
    return copied


@pytest.fixture
def patient_keys(monkeypatch):
    """Keys that are typed ahead wait for an action, however loaded the machine."""
    monkeypatch.setattr(typeahead, "LONGEST_HOLD", 15)


@pytest.fixture
def room(world):
    return Room(world)


@pytest.fixture
def quick_approval(monkeypatch):
    monkeypatch.setattr(countdown, "SECONDS", 0.05)


@pytest.fixture
def slow_approval(timers):
    """For a test that must act inside the wait, however loaded the machine."""


FOREVER = 600


@pytest.fixture
def no_pauses(monkeypatch, patient_keys):
    monkeypatch.setattr(countdown, "SECONDS", 0.05)
    monkeypatch.setattr(dialog, "FIRST_PAUSE", 0)
    monkeypatch.setattr(keyboard, "HESITATION", 0.01)
    monkeypatch.setattr(keyboard, "_WORD_GAP", 0)


@pytest.fixture
def long_pauses(no_pauses, monkeypatch):
    """However slow the machine, every key of the test falls inside the pauses."""
    monkeypatch.setattr(countdown, "SECONDS", FOREVER)
    monkeypatch.setattr(dialog, "FIRST_PAUSE", FOREVER)
    monkeypatch.setattr(keyboard, "_WORD_GAP", FOREVER)


@pytest.fixture
def clipboard(no_desktop):
    """What reached the system's clipboard."""
    return no_desktop
