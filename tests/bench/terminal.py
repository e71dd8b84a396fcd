"""A program on a pseudo-terminal, timed by the bytes that it writes. It needs Linux's /proc."""

import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import termios
import time
from pathlib import Path

COLUMNS, ROWS = 120, 40
# No screen has these letters on it until they are typed.
_LETTERS = "αβγδεζηθικλμνξπρστυφχψω"
_KEY_GAP = 0.06


class Terminal:
    def __init__(self, command, env=None, columns=COLUMNS):
        self._fd, theirs = pty.openpty()
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("HHHH", ROWS, columns, 0, 0))
        env = (
            os.environ | {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8"} | (env or {})
        )
        self.output = bytearray()  # Since the last key.
        self._typed = 0
        self.started = time.perf_counter()
        self._process = subprocess.Popen(
            command, stdin=theirs, stdout=theirs, stderr=theirs, env=env, start_new_session=True
        )
        os.close(theirs)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.wait()
        os.close(self._fd)

    def _read(self, seconds):
        if ready := select.select([self._fd], [], [], max(0, seconds))[0]:
            self.output += os.read(self._fd, 1 << 16)
        return bool(ready)

    def wait_for(self, wanted, seconds=120):
        """The moment at which a text appeared, or at which a function of the output held."""
        deadline = time.perf_counter() + seconds
        while not (wanted(self.output) if callable(wanted) else wanted.encode() in self.output):
            assert self._read(deadline - time.perf_counter()), f"no {wanted!r} in {self.output[-2000:]}"
        return time.perf_counter()

    def rest(self, seconds):
        deadline = time.perf_counter() + seconds
        while self._read(deadline - time.perf_counter()) and time.perf_counter() < deadline:
            pass

    def press(self, keys):
        self.output.clear()
        moment = time.perf_counter()
        os.write(self._fd, keys.encode())
        return moment

    def time(self, keys, wanted):
        pressed = self.press(keys)
        return self.wait_for(wanted) - pressed

    def echo(self):
        """How long one more letter takes to show."""
        if self._typed == len(_LETTERS):
            self.clear_line()
        letter = _LETTERS[self._typed]
        self._typed += 1
        seconds = self.time(letter, letter)
        self.rest(_KEY_GAP)
        return seconds

    def clear_line(self):
        self.press("\x15")
        self._typed = 0
        self.rest(0.3)

    def memory(self):
        status = Path(f"/proc/{self._process.pid}/status").read_text()
        return int(re.search(r"VmRSS:\s*(\d+)", status)[1]) / 1024

    def cpu_seconds(self):
        """Of all its threads. The number names the process's own clock; /proc is too coarse."""
        return time.clock_gettime(~self._process.pid << 3 | 2)
