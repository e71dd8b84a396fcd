"""Runs `send` again and again, and notes each turn for which it returned. One process, for speed."""

import contextlib
import io
import itertools
import os
import random
import sys

from muretai_tui.cli.main import cli


def main(seed, *targets):
    choose = random.Random(seed).choice
    for number in itertools.count():
        target, printed = choose(targets), io.StringIO()
        with contextlib.redirect_stdout(printed):
            cli.main(["send", target, f"{seed} {number}"], standalone_mode=False)
        os.write(1, f"{target} {printed.getvalue()}".encode())


if __name__ == "__main__":
    main(*sys.argv[1:])
