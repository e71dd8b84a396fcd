import pytest

from muretai_tui.ui import approval, session, typeahead
from tests.ui.scenes import Room


@pytest.fixture(autouse=True)
def no_desktop(monkeypatch):
    """Tests neither touch the clipboard of whoever runs them, nor follow their taste in colour."""
    copied = []
    monkeypatch.setattr(session, "_copy_to_system", copied.append)
    monkeypatch.delenv("NO_COLOR", raising=False)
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
    monkeypatch.setattr(approval, "SECONDS", 0.05)


@pytest.fixture
def slow_approval(monkeypatch):
    """For a test that must act inside the wait, however loaded the machine."""
    monkeypatch.setattr(approval, "SECONDS", 600)
