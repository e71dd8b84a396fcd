"""The network between a relay and PostgreSQL, with the faults that it can have."""

import socket
import threading
from contextlib import suppress


class Cable:
    def __init__(self, cluster):
        self._target = ("127.0.0.1", cluster.port)
        self._listening = socket.create_server(("127.0.0.1", 0))
        self.url = cluster.url(port=self._listening.getsockname()[1])
        self.is_plugged_in = True
        # Set to "hold" or "lose the answer", it befalls the next commit that adds mail.
        self.fault = None
        self.holding, self.release = threading.Event(), threading.Event()
        self._ends, self._silent = [], set()
        threading.Thread(target=self._accept, daemon=True).start()

    def fall_silent(self):
        """The connections that are open stay so, and carry nothing. New ones work."""
        self._silent.update(self._ends)

    def unplug(self):
        self.is_plugged_in = False
        _hang_up(*self._ends)

    def close(self):
        self.release.set()
        _hang_up(self._listening, *self._ends)

    def _accept(self):
        with suppress(OSError):
            while near := self._listening.accept()[0]:
                if not self.is_plugged_in:
                    near.close()
                    continue
                far = socket.create_connection(self._target)
                for end in near, far:  # First, since `unplug` may close them once they are listed.
                    end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                self._ends += near, far
                for ends in (near, far), (far, near):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink):
        adds_mail = False
        with suppress(OSError):
            while data := source.recv(1 << 16):
                adds_mail |= b"INSERT INTO mail (" in data
                if adds_mail and data.endswith(b"COMMIT\0") and self.fault:
                    self._befall(sink)
                if source not in self._silent:
                    sink.sendall(data)
        _hang_up(source, sink)

    def _befall(self, far):
        fault, self.fault = self.fault, None
        if fault == "hold":
            self.holding.set()
            self.release.wait(30)
        else:
            self._silent.add(far)


def _hang_up(*ends):
    for end in ends:
        with suppress(OSError), end:
            end.shutdown(socket.SHUT_RDWR)
