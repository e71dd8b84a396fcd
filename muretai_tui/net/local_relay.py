"""The relay on this machine that the profiles of one home share, started by whoever finds it down."""

import asyncio
import random
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

from muretai_tui.errors import Refused

PORT_FILE = "relay.port"

# Below the range from which systems take ports for outgoing connections.
_PORTS = range(20_000, 32_000)
_START_SECONDS = 15


class LocalRelay:
    def __init__(self, home: Path) -> None:
        self._port_path = home / PORT_FILE
        self._database_path = home / "relay.db"
        self._child: subprocess.Popen[bytes] | None = None

    def port(self) -> int | None:
        """None until one has been chosen."""
        if not self._port_path.exists():
            return None
        with suppress(OSError, ValueError):
            if self._port_path.is_file() and 0 < (port := int(self._port_path.read_text())) < 65_536:
                return port
        raise Refused(f"{self._port_path} is damaged: it should hold the local relay's port.")

    def _choose_port(self) -> None:
        draft = self._port_path.with_suffix(f".{random.getrandbits(64):x}")
        try:
            draft.write_text(f"{_free_port()}\n")
            try:
                self._port_path.hardlink_to(draft)
            except OSError:  # Another process chose first, or there are no hard links, as on a memory stick.
                if not self._port_path.exists():
                    draft.replace(self._port_path)
        finally:
            draft.unlink(missing_ok=True)

    def url(self) -> str:
        """The local relay's URL. The first call in a home chooses the port, for good."""
        if self.port() is None:
            self._choose_port()
        return f"http://127.0.0.1:{self.port()}"

    def serves(self, url: str) -> bool:
        return url == f"http://127.0.0.1:{self.port()}"

    async def start(self) -> None:
        """Start the relay as a child process, and wait until its port answers or the child gives up.

        If two processes do so at once, one child gets the port.
        """
        port = self.port()
        if self._child is None or self._child.poll() is not None:
            self._child = subprocess.Popen(
                [sys.executable, "-P", "-m", "muretai_tui.relay", str(port), str(self._database_path)],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
                creationflags=getattr(subprocess, "DETACHED_PROCESS", 0),  # The same, on Windows.
            )
        deadline = time.monotonic() + _START_SECONDS
        while self._child.poll() is None and time.monotonic() < deadline:
            with suppress(OSError):
                _, writer = await asyncio.open_connection("127.0.0.1", port)
                writer.close()
                return
            await asyncio.sleep(0.03)


def _free_port() -> int:
    for port in random.sample(_PORTS, 100):
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise Refused("No port is free for the local relay.")
