"""The real app in a real pseudo-terminal, read through a terminal emulator."""

import fcntl
import os
import select
import struct
import subprocess
import sys
import termios
import time

import pyte

RUN = "from muretai_tui.chat.session import Profile; from muretai_tui.ui.app import run; run(Profile())"
_OWN_TERMINAL = ("TMUX", "NO_COLOR", "VISUAL", "COLUMNS", "LINES", "VTE_VERSION", "TERM_PROGRAM")


class Terminal:
    def __init__(self, person, size=(80, 24), program=RUN, **variables):
        self.screen = pyte.Screen(*size)
        self.raw = b""
        self._stream = pyte.ByteStream(self.screen)
        self._fd, child = os.openpty()
        fcntl.ioctl(child, termios.TIOCSWINSZ, struct.pack("4H", size[1], size[0], 0, 0))
        inherited = {name: value for name, value in os.environ.items() if name not in _OWN_TERMINAL}
        own = {"MURETAI_TUI_HOME": str(person.profile.home), "TERM": "xterm-256color", "PYTHONUTF8": "1"}
        self.process = subprocess.Popen(
            [sys.executable, "-c", program],
            stdin=child,
            stdout=child,
            stderr=child,
            env=inherited | own | variables,
            start_new_session=True,
        )
        os.close(child)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.close()

    def close(self):
        """As when its window is closed."""
        if self._fd is not None:
            os.close(self._fd)
        self._fd = None

    def send(self, keys):
        data = keys if isinstance(keys, bytes) else keys.encode()
        while data:
            data = data[os.write(self._fd, data[:512]) :]
            self._read(0)

    def _read(self, seconds):
        if select.select([self._fd], [], [], seconds)[0]:
            try:
                data = os.read(self._fd, 1 << 16)
            except OSError:  # The app has ended.
                return
            self.raw += data
            self._stream.feed(data)

    def text(self):
        rows = (self.screen.buffer[y] for y in range(self.screen.lines))
        return "\n".join("".join(row[x].data for x in range(self.screen.columns)) for row in rows)

    def until(self, check):
        deadline = time.monotonic() + 30
        while not check():
            assert time.monotonic() < deadline, f"it did not happen:\n{self.text()}"
            self._read(0.03)

    def sees(self, *texts):
        self.until(lambda: all(map(self.text().__contains__, texts)))

    def quit(self):
        self.send("\x11")
        self.until(lambda: self.process.poll() is not None)
        self._read(0)
        return self.process.returncode
