"""Peers that stall, and a relay that runs out of descriptors."""

import inspect
import json
import re
import socket
import sys
import time
from contextlib import ExitStack, closing, suppress
from urllib.parse import urlsplit

import pytest
import uvicorn
from uvicorn.protocols.http.h11_impl import H11Protocol, RequestResponseCycle

from muretai_tui.relay import compat, connections, server
from tests.relay.client import BOB, FILE_ID, Client, answer, until
from tests.shell import Process

STALL = 0.2
HEALTH = b"GET /health HTTP/1.1\r\nHost: relay\r\n\r\n"
LONG_HEADER = b"GET /health HTTP/1.1\r\nHost: relay\r\nLong: "
LONG_BODY = b"POST /send HTTP/1.1\r\nHost: relay\r\nContent-Length: 99999\r\n\r\n"
LARGE = bytes(2 << 20)


@pytest.fixture
def served(monkeypatch):
    """The relay's end of each connection, by the peer's port. One that reads nothing cannot see it close."""
    transports, made = {}, H11Protocol.connection_made

    def note(connection, transport):
        transports[transport.get_extra_info("peername")[1]] = transport
        made(connection, transport)

    monkeypatch.setattr(H11Protocol, "connection_made", note)
    return transports


@pytest.fixture
def relay(start, served, monkeypatch):
    monkeypatch.setattr(connections, "STALL_SECONDS", STALL)
    monkeypatch.setattr(connections, "_LOOK_SECONDS", STALL / 10)
    return start(body_seconds=2 * STALL)


@pytest.fixture
def dial():
    def dial(relay, said=b""):
        peer = held.enter_context(socket.socket())
        peer.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 16_384)
        peer.settimeout(20)
        peer.connect(("127.0.0.1", urlsplit(relay.url).port))
        peer.sendall(said)
        return peer

    with ExitStack() as held:
        yield dial


def is_closed(served, peer):
    transport = served.get(peer.getsockname()[1])
    return transport is not None and transport.get_extra_info("socket").fileno() < 0


def request(line, headers, body=b""):
    headers = {"Host": "relay", "Content-Length": len(body)} | headers
    lines = [f"{line} HTTP/1.1", *(f"{name}: {value}" for name, value in headers.items())]
    return "\r\n".join([*lines, "", ""]).encode() + body


def download(relay, **headers):
    return request(f"GET /file/{FILE_ID}?did={BOB.did}", relay.file_token("GET", who=BOB) | headers)


def listen(relay, **headers):
    return request(f"GET /listen?did={BOB.did}&wait=0", relay.bearer(BOB) | headers)


def after_a_request(peer, said=HEALTH):
    peer.sendall(said)
    heard = b""
    while not heard.endswith(b"}"):
        heard += peer.recv(1000) or pytest.fail("The relay hung up.")
    return peer


def test_a_peer_that_never_finishes_a_request_is_closed(relay, served, dial):
    stalled, dripping = {"nothing": dial(relay), "pipelined half": dial(relay, HEALTH + LONG_HEADER)}, []
    for name, said in ("header", LONG_HEADER), ("body", LONG_BODY), ("unread body", b"GET" + LONG_BODY[4:]):
        for how in "stalled", "dripped":
            first, second = dial(relay, said), after_a_request(dial(relay))
            second.sendall(said)
            stalled |= {f"{how} {name}": first, f"{how} second {name}": second}
            dripping += [first, second] * (how == "dripped")
    deadline = time.monotonic() + 10
    while still_open := [name for name, peer in stalled.items() if not is_closed(served, peer)]:
        assert time.monotonic() < deadline, still_open
        for peer in dripping:
            with suppress(ConnectionError):
                peer.send(b"x")
        time.sleep(STALL / 10)


def test_a_peer_that_reads_nothing_is_closed(relay, served, dial, caplog):
    relay.upload(LARGE)
    relay.send(body=bytes(500_000))
    peers = [
        dial(relay, download(relay)),
        dial(relay, listen(relay)),
        dial(relay, listen(relay, Connection="close")),
        dial(relay, listen(relay) * 20),
    ]
    until(lambda: all(is_closed(served, peer) for peer in peers), 10)
    relay.thread.stop()
    assert not caplog.records


def test_so_is_one_that_leaves_only_a_little_unread_of_a_closing_connection(relay, served, dial):
    relay.send(body=bytes(500_000))
    peer = dial(relay, listen(relay, Connection="close"))
    peer.recv(1)
    transport = served[peer.getsockname()[1]]
    transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 16_384)
    until(transport.is_closing)
    while transport.get_write_buffer_size() > 65_536:
        peer.recv(4096)
    assert transport.get_write_buffer_size()
    until(lambda: is_closed(served, peer), 10)


def test_requests_cannot_be_piled_up_in_memory(start, dial):
    relay = start()
    ack = request("POST /ack", relay.bearer(BOB), json.dumps({"did": BOB.did, "seqs": [1]}).encode())
    with pytest.raises(ConnectionError):
        dial(relay, ack * 50_000)


def test_a_parked_poll_and_a_kept_connection_stay(relay, dial):
    kept, refused = after_a_request(dial(relay)), dial(relay, b"GET" + LONG_BODY[4:])
    refused.recv(1)
    refused.sendall(bytes(99_999))
    assert relay.listen(wait=2 * STALL).json == {"messages": []}
    refused.recv(1000)
    after_a_request(refused)
    for _ in range(6):  # Each header has its own time, which starts with its first byte.
        kept.sendall(HEALTH[:10])
        time.sleep(STALL / 4)
        after_a_request(kept, HEALTH[10:])


def test_a_kept_connection_ends_in_time_even_if_its_answer_came_before_its_body(
    start, relay, served, dial, monkeypatch
):
    relay.thread.stop()
    monkeypatch.setattr(server, "_KEEP_ALIVE_SECONDS", STALL)
    peer = dial(start(), b"GET" + LONG_BODY[4:])
    peer.recv(1)
    peer.sendall(bytes(99_999))
    until(lambda: is_closed(served, peer), 10)


def test_a_slow_upload_and_a_slow_download_finish(relay, dial):
    def slowly():
        for start in range(0, len(LARGE), 1 << 18):
            yield LARGE[start : start + (1 << 18)]
            time.sleep(STALL / 4)

    assert relay.upload(LARGE, sent=slowly()).status == 200
    relay.upload(LARGE * 3, id="e" * 64)
    headers = relay.file_token("GET", "e" * 64, who=BOB)
    with closing(relay.begin("GET", f"/file/{'e' * 64}?did={BOB.did}", headers=headers)) as connection:
        response, heard = connection.getresponse(), 0
        for _ in range(12):  # Far less than the system would buffer.
            heard += len(response.read(1 << 16))
            time.sleep(STALL / 6)
        assert heard + len(response.read()) == 3 * len(LARGE)


def test_a_page_of_mail_can_be_read_slowly(relay, dial):
    relay.send(body=bytes(700_000))
    peer, heard = dial(relay, listen(relay, Connection="close")), b""
    while chunk := peer.recv(16_384):
        heard += chunk
        time.sleep(STALL / 30)
    assert heard.endswith(b"}]}")


def test_out_of_descriptors_it_says_so_once_serves_those_it_has_and_recovers(db, dial):
    code = """if True:
        import resource, socket, sys
        from muretai_tui.cli.main import cli

        def accept(listening, accept=socket.socket.accept):
            print("accept", flush=True)
            return accept(listening)

        socket.socket.accept = accept
        resource.setrlimit(resource.RLIMIT_NOFILE, (40, 64))
        cli(["relay", "--port", "0", "--db", sys.argv[1]])
    """
    process = Process([sys.executable, "-c", code, str(db)], {})
    try:
        relay = Client(re.search(r"http://[\d.]+:\d+", process.logged("listening")[0])[0])
        relay.upload()
        early, crowd = dial(relay), [dial(relay) for _ in range(70)]
        process.logged("limit of 64 open files. Raise it with `ulimit -n`")
        early.sendall(download(relay))  # The first download imports a module.
        assert early.recv(1000).startswith(b"HTTP/1.1 200")
        waiting = relay.begin("GET", "/health")
        time.sleep(0.3)
        for peer in crowd:
            peer.close()
        assert answer(waiting).status == 200
    finally:
        assert process.stop() == 0
    assert len([line for line in process.err if "listening" not in line and "topped" not in line]) == 1
    assert len(process.out) < 200


def test_uvicorn_still_has_what_a_connection_uses():
    overridden = {"resume_writing", "data_received"}
    assert {name for name in vars(compat._Connection) if name[0] != "_"} & set(dir(H11Protocol)) == overridden
    connection = H11Protocol(
        uvicorn.Config(print, log_config=None), uvicorn.server.ServerState(), {}, object()
    )
    assert {"transport", "cycle", "conn", "timeout_keep_alive"} <= vars(connection).keys()
    assert "self.response_complete" in inspect.getsource(RequestResponseCycle.__init__)
    assert "self.startup(sockets=sockets)" in inspect.getsource(uvicorn.Server)
