"""Opening the app, and whatever it asks to be opened next."""

import sys
from contextlib import closing

from muretai_tui.chat.session import Chat, Profile
from muretai_tui.chat.turns import unsent
from muretai_tui.cli.output import remark
from muretai_tui.errors import Refused
from muretai_tui.ui.app import run


def _need_terminal() -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise Refused("The app needs a terminal. For scripts, see the commands in: muretai-tui --help")


def open_app(name: str) -> None:
    _need_terminal()
    profile = Profile(name)
    while wanted := run(profile):
        if isinstance(wanted, Profile):
            profile = wanted
        else:
            open_demo()
    if profile.exists():
        with closing(Chat(profile)) as chat:
            if count := unsent.count_queued(chat):
                remark(f"Turns still in the outbox: {count}. They leave when the app, sync or serve runs.")


def open_demo() -> None:
    from muretai_tui.demo.stage import Stage

    _need_terminal()
    with Stage() as stage:
        run(stage.profile, demo=True)
