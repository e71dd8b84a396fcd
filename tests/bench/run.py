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
from tests.bench.crowds import Crowds
from tests.bench.deciding import Deciding
from tests.bench.growth import Growth
from tests.bench.idling import Idling
from tests.bench.mail import Mail
from tests.bench.relays import Relays
from tests.bench.screen import Screens

# Each part is a method of its class. The backlogs are last, since they grow the history.
_PARTS = {
    **dict.fromkeys(("start", "echo", "scale", "search", "round_trip", "idle", "weechat"), Screens),
    **dict.fromkeys(("send", "re_emit", "crowd"), Mail),
    **dict.fromkeys(("arrival", "ask", "answer", "waiting", "approval"), Deciding),
    **dict.fromkeys(("long_start", "long_search", "backup", "deep_thread", "listing"), Growth),
    **dict.fromkeys(("post_bytes", "joins", "shrinking"), Crowds),
    "idle_rooms": Idling,
    "relays": Relays,
    "backlog": Screens,
    "catch_up": Mail,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=_PARTS, default=_PARTS)
    parser.add_argument("--turns", type=int, default=100_000, help="The longest history has ten times these.")
    parser.add_argument("--proposals", type=int, default=20_000)
    given = parser.parse_args()
    machine = f"{os.cpu_count()} cores, {platform.machine()}, {platform.system()}"
    print(f"{machine}, Python {platform.python_version()}, Textual {version('textual')}\n", flush=True)
    with tempfile.TemporaryDirectory() as name, closing(data.Relay(Path(name))) as relay:
        folder = Path(name)
        # An installed program has its bytecode, whatever this shell says.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = str(folder / "bytecode")
        makers = {
            Screens: lambda: Screens(folder, relay, given.turns),
            Mail: lambda: Mail(folder, relay, made(Screens)),
            Deciding: lambda: Deciding(folder, relay, given.proposals),
            Growth: lambda: Growth(folder, relay, lambda: made(Screens), given.turns, given.proposals),
            Crowds: lambda: Crowds(folder, relay),
            Idling: lambda: Idling(folder, relay),
            Relays: lambda: Relays(folder),
        }
        made = cache(lambda kind: makers[kind]())  # A history is slow to make, and not every part needs one.
        print(figure.HEADING)
        for part in given.only:
            for measured in getattr(made(_PARTS[part]), part)():
                print(measured, flush=True)


if __name__ == "__main__":
    main()
