import pytest

from muretai_tui import clock
from tests.world import World


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    """No test may touch the data of whoever runs it."""
    monkeypatch.setenv("MURETAI_TUI_HOME", str(tmp_path / "home"))


@pytest.fixture
def world(tmp_path):
    made = World(tmp_path)
    yield made
    made.close()


@pytest.fixture
def later(monkeypatch):
    """`later(seconds)` moves the clock on, for everyone."""

    def move(seconds):
        before = clock.now
        monkeypatch.setattr(clock, "now", lambda: before() + seconds)

    return move
