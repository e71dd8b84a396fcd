"""Measures the real program, and prints each figure beside its baseline from the same run."""

import argparse
import os
import platform
import tempfile
from contextlib import closing
from functools import cache
from importlib.metadata import version
from pathlib import Path

from tests.bench import data, figure
from tests.bench.deciding import Deciding
from tests.bench.mail import Mail
from tests.bench.screen import Screens

# The backlogs are last, since they grow the history.
_SCREEN = ("start", "echo", "scale", "search", "round_trip", "idle", "weechat")
_DECIDING = ("arrival", "ask", "answer", "waiting", "approval")
_PARTS = (*_SCREEN, "send", "re_emit", "crowd", *_DECIDING, "backlog", "catch_up")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=_PARTS, default=_PARTS)
    parser.add_argument("--turns", type=int, default=100_000)
    parser.add_argument("--proposals", type=int, default=20_000)
    given = parser.parse_args()
    machine = f"{os.cpu_count()} cores, {platform.machine()}, {platform.system()}"
    print(f"{machine}, Python {platform.python_version()}, Textual {version('textual')}\n", flush=True)
    with tempfile.TemporaryDirectory() as name, closing(data.Relay(Path(name))) as relay:
        # An installed program has its bytecode, whatever this shell says.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = str(Path(name, "bytecode"))
        # The history is slow to make, and not every part needs it.
        screens = cache(lambda: Screens(Path(name), relay, given.turns))
        deciding = Deciding(Path(name), relay, given.proposals)

        def owner_of(part):
            if part in _DECIDING:
                return deciding
            return screens() if hasattr(Screens, part) else Mail(Path(name), relay, screens())

        print(figure.HEADING)
        for part in given.only:
            for measured in getattr(owner_of(part), part)():
                print(measured, flush=True)


if __name__ == "__main__":
    main()
