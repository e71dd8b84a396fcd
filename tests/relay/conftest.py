import os

import pytest

from muretai_tui import clock
from muretai_tui.relay.listening import Listeners
from muretai_tui.relay.server import RelayThread
from muretai_tui.relay.settings import Settings
from tests.postgres import Cluster, find_programs
from tests.relay.client import BOB, Client, until
from tests.relay.databases import InCluster


@pytest.fixture(scope="session")
def session_cluster():
    if not (programs := find_programs()):
        (pytest.fail if os.environ.get("MURETAI_TEST_POSTGRES") else pytest.skip)(
            "PostgreSQL is not installed"
        )
    # Defaults that a relay must not rely on.
    settings = {"synchronous_commit": "off", "default_transaction_isolation": "serializable"}
    # A process that is killed loses nothing that it wrote, synced or not.
    settings |= {"fsync": "off", "autovacuum": "off"}
    with Cluster(programs, os.environ.get("PYTEST_DEBUG_TEMPROOT"), settings) as made:
        yield made


@pytest.fixture
def cluster(session_cluster, fence):
    fence.allow(session_cluster.port)
    session_cluster.empty()
    return session_cluster


@pytest.fixture
def db(request, tmp_path):
    """An SQLite file, unless the test is marked with `on_both` or `on_postgres`."""
    if getattr(request, "param", "sqlite") == "sqlite":
        return tmp_path / "relay.db"
    cluster = request.getfixturevalue("cluster")
    return InCluster(cluster.url(), cluster)


class ThreadClient(Client):
    def __init__(self, thread, parked):
        super().__init__(thread.url)
        self.thread, self._parked = thread, parked

    def park(self, who=BOB, epoch=1):
        """With PostgreSQL, a later request may be answered before the poll is parked."""
        before = len(self._parked)
        connection = self.poll(who, epoch=epoch, wait=25)
        until(lambda: len(self._parked) > before)
        return connection


@pytest.fixture
def start(db, monkeypatch):
    """Start a relay with some settings changed, and give a client of it."""
    threads, parked, park = [], [], Listeners._park
    monkeypatch.setattr(Listeners, "_park", lambda *given: parked.append(None) or park(*given))

    def start(**changes):
        threads.append(RelayThread(Settings(**{"port": 0, "db": db} | changes)).start())
        return ThreadClient(threads[-1], parked)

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
