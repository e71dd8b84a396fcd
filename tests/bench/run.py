"""Measures the real program, and prints each figure beside its baseline from the same run."""

import argparse
import os
import platform
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from tests.bench import data, figure
from tests.bench.mail import Mail
from tests.bench.screen import Screens

# The backlogs are last, since they grow the history.
_SCREEN = ("start", "echo", "scale", "search", "round_trip", "idle", "weechat")
_PARTS = (*_SCREEN, "send", "re_emit", "crowd", "backlog", "catch_up")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=_PARTS, default=_PARTS)
    parser.add_argument("--turns", type=int, default=100_000)
    given = parser.parse_args()
    machine = f"{os.cpu_count()} cores, {platform.machine()}, {platform.system()}"
    print(f"{machine}, Python {platform.python_version()}, Textual {version('textual')}\n", flush=True)
    with tempfile.TemporaryDirectory() as name, closing(data.Relay(Path(name))) as relay:
        # An installed program has its bytecode, whatever this shell says.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = str(Path(name, "bytecode"))
        screens = Screens(Path(name), relay, given.turns)
        mail = Mail(Path(name), relay, screens)
        print(figure.HEADING)
        for part in given.only:
            for measured in getattr(screens if hasattr(screens, part) else mail, part)():
                print(measured, flush=True)


if __name__ == "__main__":
    main()
