import asyncio
import signal
import socket
import subprocess
import sys
from contextlib import closing, suppress

import pytest

from muretai_tui.errors import Refused
from muretai_tui.relay.address import bind
from muretai_tui.relay.rate import RateLimit
from muretai_tui.relay.server import serve
from muretai_tui.relay.settings import Settings
from tests.relay.client import Client, answer, until


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def is_up(relay):
    with suppress(ConnectionError), closing(relay.connect()) as connection:
        connection.request("GET", "/health")
        return answer(connection).status == 200
    return False


def local_relay(port, db):
    return [sys.executable, "-m", "muretai_tui.relay", str(port), str(db)]


@pytest.fixture
def spawn(db):
    port, children = free_port(), []

    def spawn():
        children.append(subprocess.Popen(local_relay(port, db), stderr=subprocess.PIPE))
        relay = Client(f"http://127.0.0.1:{port}")
        until(lambda: is_up(relay))
        return children[-1], relay

    yield spawn
    for child in children:
        child.kill()
        child.wait()
        child.stderr.close()


def test_health(relay):
    assert relay.get("/health").json == {"status": "ok"}


def test_a_fault_of_the_relay_itself_is_logged_and_its_cause_is_not_sent(relay, monkeypatch, caplog):
    with monkeypatch.context() as broken:
        broken.setattr(RateLimit, "spend", lambda *_: 1 / 0)
        refusal = relay.send()
    assert (refusal.status, refusal.json) == (500, {"error": "The relay failed."})
    logged = [each.exc_info[0] for each in caplog.records if each.name == "muretai_tui.relay"]
    assert logged == [ZeroDivisionError]
    assert relay.send().status == 200


def test_other_routes_and_methods_get_dated_json_errors(relay):
    for refusal, status in (relay.get("/"), 404), (relay.get("/health/"), 404), (relay.get("/send"), 405):
        assert (refusal.status, list(refusal.json)) == (status, ["error"])
        assert len(refusal.headers.get_all("Date")) == 1


def test_a_connection_serves_many_requests_and_refusals(relay):
    with closing(relay.connect()) as connection:
        for body, status in (b"{}", 400), (bytes(2 << 20), 413), (b"{}", 400):
            connection.request("POST", "/send", body)
            response = connection.getresponse()
            response.read()
            assert (response.status, response.will_close) == (status, False)


async def test_accepted_connections_send_without_delay():
    accepted = asyncio.Queue()
    listening = bind("127.0.0.1", 0)
    async with await asyncio.start_server(lambda _, writer: accepted.put_nowait(writer), sock=listening):
        with socket.create_connection(listening.getsockname()):
            writer = await asyncio.wait_for(accepted.get(), 20)
            assert writer.get_extra_info("socket").getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
            writer.close()


def test_a_port_in_use_is_refused_before_the_database_is_touched(relay, tmp_path):
    with pytest.raises(Refused, match="in use"):
        serve(Settings(port=relay.thread.settings.port, db=tmp_path / "second.db"))
    assert not (tmp_path / "second.db").exists()


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"host": "0.0.0.0"}, "--origin"),
        ({"host": "::"}, "--origin"),
        ({"host": ""}, "--origin"),
        ({"host": "relay.example"}, "--origin"),
        ({"origins": ("relay.example",)}, "http://"),
        ({"origins": ("https://relay.example:port",)}, "not an address"),
        ({"origins": ("https://*.example",)}, "not an origin"),
        ({"origins": ("https://relay.example/?x",)}, "not an origin"),
        ({"port": 70_000}, "not a port"),
        ({"rate": -1}, "rate"),
        ({"rate": float("nan")}, "rate"),
    ],
)
def test_bad_settings_are_refused(start, db, change, reason):
    with pytest.raises(Refused, match=reason):
        start(**change)
    assert not db.exists()


def test_a_refused_start_frees_the_port(start, tmp_path):
    port = free_port()
    with pytest.raises(Refused):
        start(port=port, db=tmp_path)
    assert is_up(start(port=port))


def test_serve_returns_when_idle_but_a_parked_poll_is_not_idle(db):
    polls = []

    def park(url):
        polls.append(Client(url).poll(wait=0.3))

    serve(Settings(port=0, db=db, idle_exit=0.1), park)
    reply = answer(polls[0])
    # A poll that is cut short by a stop is told to close its connection.
    assert (reply.json, reply.headers["Connection"]) == ({"messages": []}, None)


def test_an_upload_that_stalls_does_not_hold_up_a_stop(relay):
    with closing(relay.begin("POST", "/send", b"{", {"Content-Length": "10"})):
        relay.get("/health")
        relay.thread.stop()
    assert not is_up(relay)


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_stops_the_process_cleanly(spawn, stop):
    child, relay = spawn()
    poll = relay.park()
    child.send_signal(stop)
    assert answer(poll).json == {"messages": []}
    assert (child.wait(20), child.stderr.read()) == (0, b"")


def test_an_answered_deposit_survives_a_kill(spawn):
    child, relay = spawn()
    assert relay.send(id="x").status == 200
    child.kill()
    child.wait()
    assert spawn()[1].ids() == ["x"]


def test_the_local_relay_leaves_quietly_if_the_port_is_taken(relay, db):
    done = subprocess.run(local_relay(relay.thread.settings.port, db), capture_output=True, timeout=20)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")


def test_the_local_relay_names_a_damaged_database(db):
    db.write_text("shopping list\n" * 100)
    done = subprocess.run(local_relay(0, db), capture_output=True, text=True, timeout=20)
    assert done.returncode == 1
    assert done.stderr.startswith(f"The relay's database {db} is damaged")


def test_the_settings_load_without_the_server():
    code = (
        "import sys, muretai_tui.relay.settings; print({'starlette', 'uvicorn', 'nacl'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True, timeout=20) == "set()\n"
