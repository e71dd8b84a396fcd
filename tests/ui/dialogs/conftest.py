import pytest

from muretai_tui.ui import approval, keyboard
from muretai_tui.ui.dialogs import dialog

FOREVER = 600


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch, patient_keys):
    monkeypatch.setattr(approval, "SECONDS", 0.05)
    monkeypatch.setattr(dialog, "FIRST_PAUSE", 0)
    monkeypatch.setattr(keyboard, "HESITATION", 0.01)
    monkeypatch.setattr(keyboard, "_WORD_GAP", 0)


@pytest.fixture
def long_pauses(no_pauses, monkeypatch):
    """However slow the machine, every key of the test falls inside the pauses."""
    monkeypatch.setattr(approval, "SECONDS", FOREVER)
    monkeypatch.setattr(dialog, "FIRST_PAUSE", FOREVER)
    monkeypatch.setattr(keyboard, "_WORD_GAP", FOREVER)


@pytest.fixture
def clipboard(no_desktop):
    """What reached the system's clipboard."""
    return no_desktop
