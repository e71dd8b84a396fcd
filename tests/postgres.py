"""A throwaway PostgreSQL cluster, on a loopback port of its own."""

import asyncio
import os
import random
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import asyncpg

FAST, IMMEDIATE = signal.SIGINT, signal.SIGQUIT  # What `pg_ctl stop -m` sends.
# The one user who needs a password.
GUARDED = "guarded"
_ACCESS = f"host all {GUARDED} 127.0.0.1/32 password\nhost all all 127.0.0.1/32 trust\n"


def find_programs():
    """The folder of initdb and postgres, or None."""
    on_path = shutil.which("postgres")
    debians = sorted(
        Path("/usr/lib/postgresql").glob("*/bin/postgres"), key=lambda each: float(each.parts[-3])
    )
    found = Path(on_path).resolve() if on_path else debians[-1] if debians else None
    return found and found.parent


def lasting_port():
    """Below those that outgoing connections take, so that it is still free after a restart."""
    while True:
        with suppress(OSError), socket.create_server(("127.0.0.1", port := random.randrange(10_000, 20_000))):
            return port


class Cluster:
    def __init__(self, programs, parent=None, settings=()):
        self.port = lasting_port()
        self._programs, self._settings = programs, dict(settings)
        self._folder = Path(tempfile.mkdtemp(prefix="muretai-postgres-", dir=parent))
        self._options = {"cwd": self._folder, "env": {"LC_ALL": "C"}}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            shutil.chown(self._folder, "nobody")
            self._options |= {"user": "nobody", "group": 65534, "extra_groups": []}
        self._server, self._connections = None, {}
        self._loop = asyncio.new_event_loop()

    def __enter__(self):
        try:
            initdb = [self._programs / "initdb", "--no-sync", "-Atrust", "-Urelay", "-EUTF8", "data"]
            subprocess.run(initdb, check=True, stdout=subprocess.DEVNULL, **self._options)
            (self._folder / "data/pg_hba.conf").write_text(_ACCESS)
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.stop(IMMEDIATE)
        self._loop.close()
        shutil.rmtree(self._folder)

    def url(self, name="postgres", user="relay", port=None):
        return f"postgresql://{user}@127.0.0.1:{port or self.port}/{name}"

    def start(self):
        if self._server:
            return
        settings = {"port": self.port, "listen_addresses": "127.0.0.1", "unix_socket_directories": ""}
        flags = [f"--{name}={value}" for name, value in (settings | self._settings).items()]
        with (self._folder / "log").open("a") as log:
            command = [self._programs / "postgres", "-Ddata", *flags]
            self._server = subprocess.Popen(command, stderr=log, **self._options)
        deadline = time.monotonic() + 60
        while not self._is_ready():
            assert self._server.poll() is None and time.monotonic() < deadline, self.log()
            time.sleep(0.01)

    def _is_ready(self):
        with suppress(FileNotFoundError):
            lines = (self._folder / "data/postmaster.pid").read_text().split()
            return lines[:1] == [str(self._server.pid)] and lines[-1] == "ready"
        return False

    def stop(self, how=FAST):
        self._hang_up()
        if self._server:
            self._server.send_signal(how)
            self._server.wait(60)
            self._server = None

    def log(self):
        return (self._folder / "log").read_text()

    def select(self, query, name="postgres"):
        return [tuple(row) for row in self._loop.run_until_complete(self._connection(name).fetch(query))]

    def run(self, script, name="postgres"):
        self._loop.run_until_complete(self._connection(name).execute(script))

    def empty(self):
        self.start()
        self.run("ROLLBACK; DROP SCHEMA public CASCADE; CREATE SCHEMA public")

    def _connection(self, name):
        if name not in self._connections:
            connecting = asyncpg.connect(self.url(name), ssl=False, statement_cache_size=0)
            self._connections[name] = self._loop.run_until_complete(connecting)
        return self._connections[name]

    def _hang_up(self):
        while self._connections:
            self._connections.popitem()[1].terminate()
        self._loop.run_until_complete(asyncio.sleep(0))
