"""The figures of each kind of relay: messages a second, and the time from a deposit to its parked poll."""

import asyncio
import re
import time
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager
from statistics import median

import msgspec

from muretai_tui.wire.deposit import listen_token, make_deposit
from muretai_tui.wire.keys import Identity, new_id
from tests.bench.figure import Figure
from tests.postgres import Cluster, find_programs
from tests.shell import PROGRAM, Process

_ORIGIN = "https://relay.example"
_MESSAGES, _MAILBOXES, _CONNECTIONS, _DELIVERIES, _ROUNDS = 3000, 20, 64, 100, 3


class Relays:
    def __init__(self, folder):
        self._folder = folder

    def relays(self):
        sqlite = _measure(str(self._folder / "kinds.db"), processes=1)
        yield from _figures("SQLite", sqlite, (None, None))
        if not (programs := find_programs()):
            yield Figure("Relays on PostgreSQL, which is not installed", 0, unit="measured")
            return
        with Cluster(programs) as cluster:
            yield from _figures("PostgreSQL, against SQLite", _measure(cluster.url(), processes=1), sqlite)
            yield from _figures(
                "two on PostgreSQL, against SQLite", _measure(cluster.url(), processes=2), sqlite
            )


def _figures(kind, measured, baseline):
    yield Figure(f"Messages through a relay: {kind}", measured[0], baseline[0], unit="a second")
    yield Figure(f"Delivery by a relay: {kind}", measured[1], baseline[1])


def _measure(db, processes):
    command = [*PROGRAM, "relay", "--port", "0", "--rate", "0", "--origin", _ORIGIN, "--db", db]
    with ExitStack() as running:
        ports = []
        for _ in range(processes):
            running.callback((process := Process(command, {})).stop)
            ports.append(int(re.search(r"http://[\d.]+:(\d+)", process.logged("listening")[0])[1]))
        rate = median(asyncio.run(_rate(ports)) for _ in range(_ROUNDS))
        return rate, asyncio.run(_delivery(ports[0], ports[-1]))


@asynccontextmanager
async def _connection(port):
    """Gives a function that makes a request. It is bare, so that the processor goes to the relays."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)

    async def request(line, body=b"", who=None):
        token = f"Authorization: Bearer {listen_token(who, _ORIGIN, time.time())}\r\n" if who else ""
        writer.write(
            f"{line} HTTP/1.1\r\nHost: relay\r\n{token}Content-Length: {len(body)}\r\n\r\n".encode() + body
        )
        head = await reader.readuntil(b"\r\n\r\n")
        assert head.startswith(b"HTTP/1.1 200"), head
        return await reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))

    try:
        yield request
    finally:
        writer.close()


def _deposit(sender, reader):
    return msgspec.json.encode(make_deposit(sender, reader.did, reader.enc_pub, new_id(), bytes(1000)))


async def _take(request, reader, wait=0):
    page = await request(f"GET /listen?did={reader.did}&epoch=1&wait={wait}", who=reader)
    return [item["seq"] for item in msgspec.json.decode(page)["messages"]]


async def _acknowledge(request, reader, seqs):
    await request("POST /ack", msgspec.json.encode({"did": reader.did, "seqs": seqs}), reader)


async def _rate(ports):
    """Each message is deposited, collected and acknowledged."""
    sender, readers = Identity.generate(), [Identity.generate() for _ in range(_MAILBOXES)]
    bodies = [_deposit(sender, readers[number % _MAILBOXES]) for number in range(_MESSAGES)]

    async def send(request):
        while bodies:
            await request("POST /send", bodies.pop())

    async def collect(request, reader):
        await _acknowledge(request, reader, seqs := await _take(request, reader))
        return len(seqs)

    async with AsyncExitStack() as held:
        each_port = (ports[number % len(ports)] for number in range(_CONNECTIONS))
        requests = [await held.enter_async_context(_connection(port)) for port in each_port]
        started = time.perf_counter()
        await asyncio.gather(*map(send, requests))
        assert sum(await asyncio.gather(*map(collect, requests, readers))) == _MESSAGES
        return _MESSAGES / (time.perf_counter() - started)


async def _delivery(deposit_port, poll_port):
    sender, reader, times = Identity.generate(), Identity.generate(), []
    async with _connection(deposit_port) as sending, _connection(poll_port) as polling:
        for _ in range(_DELIVERIES):
            body, poll = _deposit(sender, reader), asyncio.create_task(_take(polling, reader, wait=25))
            await asyncio.sleep(0.01)
            started = time.perf_counter()
            sent = asyncio.create_task(sending("POST /send", body))
            seqs = await poll
            times.append(time.perf_counter() - started)
            await sent
            await _acknowledge(polling, reader, seqs)
    return median(times)
