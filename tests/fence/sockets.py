"""A fence round a test and the Python processes that it starts: they can dial only one another.

It stands below the URL guard, so that a broken guard fails a test and reaches nothing.
"""

import socket
from pathlib import Path

VARIABLE = "MURETAI_TEST_FENCE"


class Fence:
    """`names` is all the DNS that there is. The processes share what they know through `folder`."""

    def __init__(self, folder):
        self.names = {"localhost": ["127.0.0.1"]}
        self.folder = Path(folder)
        self._log = self.folder / "stopped"

    def take_stopped(self):
        """The addresses that were dialled in vain since the last call."""
        stopped = self._log.read_text().splitlines() if self._log.exists() else []
        self._log.unlink(missing_ok=True)
        return stopped

    def allow(self, port):
        (self.folder / str(port)).touch()

    def _check(self, address):
        host, port = address[:2]
        if host not in ("127.0.0.1", "::1") or not (self.folder / str(port)).exists():
            with self._log.open("a") as log:
                print(host, port, file=log)
            raise ConnectionRefusedError("outside the test's fence")

    def put_up(self, replace=setattr):
        listen, resolve = socket.socket.listen, socket.getaddrinfo

        def fenced_listen(sock, *backlog):
            listen(sock, *backlog)
            self.allow(sock.getsockname()[1])

        def fenced(dial):
            def fenced_dial(sock, address):
                self._check(address)
                return dial(sock, address)

            return fenced_dial

        def fenced_resolve(host, port, family=0, type=0, proto=0, flags=0):
            name = host.decode() if isinstance(host, bytes) else host
            numeric = flags | socket.AI_NUMERICHOST
            return [
                answer
                for address in self.names.get(name, [name])
                for answer in resolve(address, port, family, type, proto, numeric)
            ]

        replace(socket.socket, "listen", fenced_listen)
        replace(socket.socket, "connect", fenced(socket.socket.connect))
        replace(socket.socket, "connect_ex", fenced(socket.socket.connect_ex))
        replace(socket, "getaddrinfo", fenced_resolve)
