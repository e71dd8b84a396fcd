"""A bad link in front of a relay: it drops, stalls, repeats, and answers with errors and garbage."""

import http.client
import json
import random
import threading
import time
from collections import Counter, defaultdict
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

FAULTS = ("drop request", "drop reply", "cut reply", "stall", "repeat", "429", "500", "garbage")
GARBAGE = (b"", b"<html>Sign in to this network</html>", b'{"messages": 7}', b"[]", b"\xff\xfe\x00", b"{}")


class Link(ThreadingHTTPServer):
    request_queue_size = 128
    daemon_threads = False  # Closing waits for stalls and repeats, so that none dials during the next test.

    def __init__(self, seed, longest_stall):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.relay_port = None
        self.fault_rate = 0
        self.longest_stall = longest_stall
        self.random = random.Random(seed)
        self.faults = Counter()
        self.delivered = defaultdict(list)  # The last items of each mailbox, to be repeated.
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def next_fault(self):
        if self.random.random() >= self.fault_rate:
            return None
        # In turn rather than at random, so that even a short run meets every kind.
        fault = FAULTS[self.faults.total() % len(FAULTS)]
        self.faults[fault] += 1
        return fault

    def handle_error(self, request, client_address):
        """Either end may be killed in the middle of a request."""


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        link = self.server
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        fault = link.next_fault()
        if fault == "drop request":
            return None
        if fault in ("429", "500"):
            return self._answer(int(fault), b'{"error": "not now"}')
        if fault == "garbage":
            return self._answer(200, link.random.choice(GARBAGE))
        if fault == "stall":
            time.sleep(link.random.random() ** 4 * link.longest_stall)
        status, reply = self._forward(body)
        if status == 200 and self.path.startswith("/listen"):
            items, earlier = json.loads(reply)["messages"], link.delivered[self.path.partition("&")[0]]
            reply = json.dumps({"messages": earlier * (fault == "repeat") + items}).encode()
            earlier[:] = (earlier + items)[-10:]
        if fault != "drop reply":
            self._answer(status, reply, cut=fault == "cut reply")
        if fault == "repeat" and self.command == "POST":
            time.sleep(link.random.random())
            self._forward(body)
        return None

    do_POST = do_GET

    def _forward(self, body):
        with closing(http.client.HTTPConnection("127.0.0.1", self.server.relay_port, timeout=60)) as relay:
            relay.request(self.command, self.path, body or None, dict(self.headers))
            reply = relay.getresponse()
            return reply.status, reply.read()

    def _answer(self, status, body, cut=False):
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        if status == 429:
            self.send_header("Retry-After", "1")
        self.end_headers()
        self.wfile.write(body[: len(body) // 2] if cut else body)

    def log_message(self, *_):
        pass
