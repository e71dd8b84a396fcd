"""`python -m muretai_tui.relay PORT DB`: the local relay, which a profile starts as a detached child."""

import argparse
import sys
from pathlib import Path

from muretai_tui.errors import Refused
from muretai_tui.relay.address import PortTaken
from muretai_tui.relay.server import serve
from muretai_tui.relay.settings import Settings

IDLE_SECONDS = 120


def main() -> None:
    parser = argparse.ArgumentParser("python -m muretai_tui.relay", description="Run a local relay.")
    parser.add_argument("port", type=int)
    parser.add_argument("db", type=Path)
    given = parser.parse_args()
    try:
        serve(Settings(port=given.port, db=given.db, rate=0, idle_exit=IDLE_SECONDS))
    except PortTaken:
        pass  # Several processes may find the relay down at once, and only one needs to win.
    except Refused as refusal:
        sys.exit(str(refusal))


if __name__ == "__main__":
    main()
