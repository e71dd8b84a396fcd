import socket
import subprocess
import sys

import pytest


@pytest.fixture
def unlisted_port():
    """This test's own, but it never listened, so the fence does not know it."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


def test_it_stops_a_test(fence, unlisted_port):
    with pytest.raises(ConnectionRefusedError, match="fence"):
        socket.create_connection(("127.0.0.1", unlisted_port))
    assert fence.take_stopped() == [f"127.0.0.1 {unlisted_port}"]


def test_it_stops_a_process_that_a_test_starts(fence, unlisted_port):
    dial = f"import socket; socket.create_connection(('127.0.0.1', {unlisted_port}))"
    assert "fence" in subprocess.run([sys.executable, "-c", dial], capture_output=True, text=True).stderr
    assert fence.take_stopped() == [f"127.0.0.1 {unlisted_port}"]
