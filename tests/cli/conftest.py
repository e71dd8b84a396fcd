import subprocess

import pytest

from tests.shell import shell_of


@pytest.fixture(autouse=True)
def children(monkeypatch):
    """The processes that a test starts, a local relay among them. None outlives the test."""
    started, start = [], subprocess.Popen.__init__

    def note(process, *arguments, **options):
        start(process, *arguments, **options)
        started.append(process)

    monkeypatch.setattr(subprocess.Popen, "__init__", note)
    yield started
    for process in started:
        process.terminate()
        process.wait(30)


@pytest.fixture
def pair(world):
    """Two contacts' shells."""
    ann, bob = world.person("ann"), world.person("bob")
    world.befriend(ann, bob)
    return shell_of(ann), shell_of(bob)


@pytest.fixture
def trio(world):
    """The shells of three members of #launch, which the first hosts."""
    people = [world.person(name) for name in ("ann", "bob", "cy")]
    world.room("launch", *people)
    return [shell_of(chat) for chat in people]
