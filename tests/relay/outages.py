"""Two relay processes under load, while they are killed and PostgreSQL is restarted.

For a long run: python -m tests.relay.outages ROUNDS
"""

import http.client
import itertools
import json
import signal
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from muretai_tui.wire.keys import Identity
from tests.postgres import FAST, IMMEDIATE, Cluster, find_programs, lasting_port
from tests.relay.client import BOB, Client, deposit, until
from tests.shell import PROGRAM, Process

ORIGIN = "https://relay.example"


class Outages:
    def __init__(self, cluster, senders=4, pause=0.0):
        self._cluster, self._pause = cluster, pause
        self.ports = [lasting_port(), lasting_port()]
        self._relays = [Client(f"http://127.0.0.1:{port}") for port in self.ports]
        self._processes, self.logs = {}, []
        self._senders = [Identity.generate() for _ in range(senders)]
        self._answered = {each.did: 0 for each in self._senders}
        self._received = {each.did: [] for each in self._senders}
        self._enough, self._sent_all, self._given_up = (threading.Event() for _ in range(3))

    def run(self, rounds, deposits_between=20):
        """Returns how many deposits were answered. Each was received once, and in its sender's order."""
        with ThreadPoolExecutor(len(self._senders) + 1) as pool:
            try:
                for number in range(2):
                    self._start(number)
                reading = pool.submit(self._read)
                sending = [pool.submit(self._send, each) for each in self._senders]
                for fault in self._faults(rounds):
                    self._see_progress(deposits_between, [reading, *sending])
                    fault()
                self._see_progress(deposits_between, [reading, *sending])
                self._enough.set()
                for each in sending:
                    each.result(30)
                self._sent_all.set()
                reading.result(30)
            finally:
                self._given_up.set()
                for process in self._processes.values():
                    process.stop(signal.SIGKILL)
        assert self._received == {did: list(range(count)) for did, count in self._answered.items()}
        assert self._cluster.select("SELECT mail_bytes, (SELECT count(*) FROM mailbox) FROM total") == [
            (0, 0)
        ]
        assert not any("Traceback" in line for log in self.logs for line in log)
        return sum(self._answered.values())

    def _faults(self, rounds):
        for number in range(rounds):
            yield lambda number=number % 2: (
                self._processes[number].stop(signal.SIGKILL),
                self._start(number),
            )
            for how in IMMEDIATE, FAST:
                yield lambda how=how: (self._cluster.stop(how), self._cluster.start())

    def _start(self, number):
        options = ["--port", str(self.ports[number]), "--origin", ORIGIN, "--rate", "0"]
        process = Process([*PROGRAM, "relay", *options], {"MURETAI_RELAY_DB": self._cluster.url()})
        self._processes[number] = process
        self.logs.append(process.err)

    def _see_progress(self, deposits, workers):
        for process, relay in zip(self._processes.values(), self._relays, strict=True):
            process.logged("listening")
            until(lambda relay=relay: relay.get("/health").status == 200)
        goal = sum(self._answered.values()) + deposits
        until(
            lambda: (
                [each.result() for each in workers if each.done()] or sum(self._answered.values()) >= goal
            ),
            60,
        )

    def _at_either(self, relays, request):
        while not self._given_up.is_set():
            with suppress(OSError, http.client.HTTPException):
                reply = request(next(relays))
                assert reply.status in (200, 503), reply.body
                if reply.status == 200:
                    return reply.json
            time.sleep(0.05)
        raise TimeoutError

    def _send(self, sender):
        relays = itertools.cycle(self._relays)
        while not self._enough.is_set():
            body = json.dumps(deposit(sender, id=str(self._answered[sender.did]))).encode()
            self._at_either(relays, lambda relay, body=body: relay.post("/send", body))
            self._answered[sender.did] += 1
            time.sleep(self._pause)

    def _read(self):
        relays, latest, held = itertools.cycle(self._relays), 0, set()
        while True:
            is_last = self._sent_all.is_set()
            page = self._at_either(
                relays, lambda relay: relay.listen(headers=relay.bearer(BOB, ORIGIN), wait=0.1)
            )
            if is_last and not page["messages"]:
                return
            seqs = []
            for item in page["messages"]:
                if item["seq"] not in held:
                    assert item["seq"] > latest, "mail came out of order, or came back once acknowledged"
                    held.add(latest := item["seq"])
                    self._received[item["from"]].append(int(item["id"]))
                # A relay knows a repeat only while the first waits, so leave what its sender may yet repeat.
                if int(item["id"]) < self._answered[item["from"]]:
                    seqs.append(item["seq"])
            self._at_either(
                relays, lambda relay, seqs=seqs: relay.ack(seqs, headers=relay.bearer(BOB, ORIGIN))
            )
            held -= set(seqs)
            time.sleep(self._pause)


if __name__ == "__main__":
    with Cluster(find_programs(), settings={"synchronous_commit": "off"}) as own:
        answered = Outages(own, senders=16).run(rounds := int(sys.argv[1]), deposits_between=500)
    print(f"{answered:,} deposits through {3 * rounds} outages: none lost, doubled or reordered.")
