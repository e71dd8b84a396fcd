import contextvars
import logging
import os
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import pytest

from muretai_tui import clock, garbage
from tests.far_side import link, running, site  # noqa: F401
from tests.fence import sockets
from tests.world import World


def pytest_configure():
    """Every commit waits for the disk, so the tests' files go in memory where that has room for them."""
    if Path("/dev/shm").is_dir():
        memory = os.statvfs("/dev/shm")
        if memory.f_bavail * memory.f_frsize > 2 << 30 and not memory.f_flag & (os.ST_NOEXEC | os.ST_RDONLY):
            os.environ.setdefault("PYTEST_DEBUG_TEMPROOT", "/dev/shm")


def pytest_collection_finish():
    garbage.started()  # Or each collection of garbage walks every module and test again.


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    """No test may touch the data of whoever runs it."""
    monkeypatch.setenv("MURETAI_TUI_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("MURETAI_RELAY_DB", raising=False)


@pytest.fixture(autouse=True)
def own_log():
    """A command that runs in a test's process sets up the log, which would change what later tests catch."""
    yield
    log = logging.getLogger("muretai_tui")
    log.handlers.clear()
    log.setLevel(logging.NOTSET)


@pytest.fixture(autouse=True)
def fence(tmp_path_factory, monkeypatch):
    """No test may reach anything but what it has started."""
    fence = sockets.Fence(tmp_path_factory.mktemp("fence"))
    fence.put_up(monkeypatch.setattr)
    monkeypatch.setenv(sockets.VARIABLE, str(fence.folder))
    monkeypatch.setenv("PYTHONPATH", str(Path(sockets.__file__).parent), prepend=os.pathsep)
    yield fence
    assert fence.take_stopped() == []


@pytest.fixture
def world(tmp_path):
    made = World(tmp_path)
    yield made
    made.close()


class Timers:
    """In place of `clock.after`: nothing happens until the test calls `advance`."""

    def __init__(self):
        self._now, self._set = 0, {}

    def after(self, seconds, then):
        # As asyncio does, it is called in the context in which it was set.
        timer = partial(contextvars.copy_context().run, then)
        self._set[timer] = self._now + seconds
        return SimpleNamespace(cancel=lambda: self._set.pop(timer, None))

    def advance(self, seconds):
        self._now += seconds
        for timer in [timer for timer, due in self._set.items() if due <= self._now]:
            del self._set[timer]
            timer()


@pytest.fixture
def timers(monkeypatch):
    made = Timers()
    monkeypatch.setattr(clock, "after", made.after)
    return made


@pytest.fixture
def later(monkeypatch):
    """`later(seconds)` moves the clock on, for everyone."""

    def move(seconds):
        before = clock.now
        monkeypatch.setattr(clock, "now", lambda: before() + seconds)

    return move
