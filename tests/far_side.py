"""The far side of a fault: web sites, and a link to the relay that can misbehave."""

import dataclasses
import json
import threading
from collections import namedtuple
from contextlib import ExitStack, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from muretai_tui.chat.engine import Engine

Request = namedtuple("Request", "method path headers body")


class Site:
    """`answer(request)` gives (status, body) or (status, body, headers). None drops the connection.

    A function is given the connection itself. With a `tls` context, the site speaks HTTPS.
    """

    def __init__(self, answer, tls=None):
        self.answer = answer
        self.requests = []
        self.closing = threading.Event()
        site = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                request = Request(self.command, self.path, self.headers, body)
                site.requests.append(request)
                if answer := site.answer(request):
                    with suppress(OSError):
                        answer(self.connection) if callable(answer) else self.reply(*answer)

            do_POST = do_CONNECT = do_GET

            def reply(self, status, body, headers=()):
                data = body if isinstance(body, bytes) else json.dumps(body).encode()
                self.send_response_only(status)
                for name, value in {"Content-Length": len(data), **dict(headers)}.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(data)

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.port = self._server.server_port
        self.url = f"http{'s' if tls else ''}://127.0.0.1:{self.port}"
        if tls:
            self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def close(self):
        if not self.closing.is_set():
            self.closing.set()
            self._server.shutdown()
            self._server.server_close()

    def asked(self, path):
        return [request for request in self.requests if request.path.startswith(path)]


class Link(Site):
    """Another address of the world's relay. Set `answer` to make it misbehave, and `mend` to stop that."""

    def __init__(self, world):
        super().__init__(self.forward)
        self._world = world
        world.relay.stop()
        world.relay.settings = dataclasses.replace(world.relay.settings, origins=(world.url, self.url))
        world.relay.start()

    def forward(self, request):
        with suppress(Exception):  # The relay may be stopped under a parked poll.
            reply = self._world.http.request(
                request.method,
                self._world.url + request.path,
                content=request.body,
                headers={"Authorization": request.headers.get("Authorization", "none")},
                timeout=30,
            )
            return reply.status_code, reply.content, {"Date": reply.headers["Date"]}

    def mend(self):
        self.answer = self.forward


@pytest.fixture
def site():
    """`site(answer)` starts one."""
    with ExitStack() as sites:

        def start(answer, tls=None):
            started = Site(answer, tls)
            sites.callback(started.close)
            return started

        yield start


@pytest.fixture
def link(world):
    made = Link(world)
    yield made
    made.close()


@pytest.fixture
def running(world):
    """`running(chat)` starts that profile's engine, as the app does."""
    with ExitStack() as engines:

        def start(chat):
            engine = Engine(chat.profile, lambda: None)
            engine.start()
            engines.callback(engine.stop)
            return engine

        yield start
