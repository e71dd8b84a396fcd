"""A company's proxy. It alone knows the names under `.test`, which all lead to this machine."""

import base64
import http.client
import select
import socket
from contextlib import closing
from functools import partial
from urllib.parse import urlsplit

from tests.far_side import Site

PASSWORD = "hunter2@/:"


class Proxy(Site):
    def __init__(self, tls=None):
        super().__init__(self.pass_on, tls)
        self.setting = self.url.replace("//", "//ann:hunter2%40%2F%3A@")

    def pass_on(self, request):
        wanted = "Basic " + base64.b64encode(f"ann:{PASSWORD}".encode()).decode()
        if request.headers["Proxy-Authorization"] != wanted:
            return 407, b""
        target = urlsplit(f"//{request.path}" if request.method == "CONNECT" else request.path)
        if not target.hostname.endswith(".test"):
            return 403, b""
        if request.method == "CONNECT":
            return partial(self.tunnel, target.port)
        headers = {name: value for name, value in request.headers.items() if not name.startswith("Proxy-")}
        with closing(http.client.HTTPConnection("127.0.0.1", target.port, timeout=30)) as far:
            far.request(request.method, f"{target.path}?{target.query}".rstrip("?"), request.body, headers)
            reply = far.getresponse()
            return reply.status, reply.read()

    def tunnel(self, port, near):
        with socket.create_connection(("127.0.0.1", port)) as far:
            near.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
            while ready := select.select([near, far], [], [], 5)[0]:
                if not (data := ready[0].recv(65_536)):
                    return
                (far if ready[0] is near else near).sendall(data)
