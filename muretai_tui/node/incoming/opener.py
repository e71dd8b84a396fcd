"""A child process that opens and verifies a backlog, while this one stores it.

Threads would gain little: half of the work is Python, and passing the interpreter's lock about eats the rest.
"""

import asyncio
import pickle
import subprocess
import sys
from collections.abc import Generator, Sequence
from contextlib import suppress
from itertools import chain
from typing import IO, Any

from muretai_tui.node.incoming.opening import Opened, Pins, open_all
from muretai_tui.wire.keys import Identity

WORTH_A_PROCESS = 250  # Fewer items are opened here in the time that one takes to start.
_HEAD_START = 30  # So many are opened here, rather than wait for the first from the child.
_IDLE_SECONDS = 2
_PIPE_BYTES = 1 << 20  # So that the child can run ahead.


class Opener:
    """Starts the child when a backlog comes, and ends it soon after. Only the two share their pipes."""

    def __init__(self) -> None:
        self._child: subprocess.Popen[bytes] | None = None
        self._idle: asyncio.TimerHandle | None = None

    def open(
        self, identity: Identity, items: Sequence[Any], pins: Pins
    ) -> Generator[Opened | None, None, None]:
        """As `open_all`, item by item. Whatever the child does not give is opened here."""
        given = 0
        if len(items) >= WORTH_A_PROCESS:
            try:
                with suppress(Exception):  # It did not start or has died, or an item is nested too deep.
                    answers = self._ask(identity, items[_HEAD_START:], pins)
                    first = open_all(identity, items[:_HEAD_START], pins)
                    while given < len(items):
                        chunk = next(first, None) or pickle.load(answers)
                        given += len(chunk)
                        yield from chunk
            finally:
                if given < len(items):  # Or the rest would be taken for the next page's.
                    self.close()
        yield from chain.from_iterable(open_all(identity, items[given:], pins))

    def _ask(self, identity: Identity, items: Sequence[Any], pins: Pins) -> IO[bytes]:
        """Hand the child a page, and return the pipe through which it answers."""
        if self._idle:
            self._idle.cancel()
        self._idle = asyncio.get_running_loop().call_later(_IDLE_SECONDS, self.close)
        self._child = self._child or subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            pipesize=_PIPE_BYTES,
        )
        assert self._child.stdin and self._child.stdout
        pickle.dump((identity, items, pins), self._child.stdin)
        self._child.stdin.flush()
        return self._child.stdout

    def close(self) -> None:
        child, self._child = self._child, None
        if child:
            with suppress(OSError), child:  # Leaving it closes the pipes, and waits.
                child.kill()


def _serve() -> None:
    """The child's main loop. It ends when its input closes, as happens when the parent exits."""
    with suppress(EOFError):
        while True:
            for chunk in open_all(*pickle.load(sys.stdin.buffer)):
                sys.stdout.buffer.write(pickle.dumps(chunk))
                sys.stdout.buffer.flush()


if __name__ == "__main__":
    _serve()
