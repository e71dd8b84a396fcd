import pytest

from muretai_tui import clock
from muretai_tui.relay.server import RelayThread
from muretai_tui.relay.settings import Settings
from tests.relay.client import Client


@pytest.fixture
def db(tmp_path):
    return tmp_path / "relay.db"


@pytest.fixture
def start(db):
    """Start a relay with some settings changed, and give a client of it."""
    threads = []

    def start(**changes):
        threads.append(RelayThread(Settings(**{"port": 0, "db": db} | changes)).start())
        client = Client(threads[-1].url)
        client.thread = threads[-1]
        return client

    yield start
    for thread in threads:
        thread.stop()


@pytest.fixture
def relay(start):
    return start()


@pytest.fixture
def advance(monkeypatch):
    """Stop the clock, and give the function that moves it."""
    moment = [1_800_000_030.0]
    monkeypatch.setattr(clock, "now", lambda: moment[0])

    def advance(seconds):
        moment[0] += seconds

    return advance
