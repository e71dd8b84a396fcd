"""The small questions that actions ask. Their dialogs are imported on use."""

from collections.abc import Sequence
from typing import TypeVar

from muretai_tui.chat.turns import secrets
from muretai_tui.errors import Refused
from muretai_tui.ui.screen import MainScreen

Choice = TypeVar("Choice", bound=str)


async def confirm(screen: MainScreen, title: str, body: str, verb: str) -> bool:
    from muretai_tui.ui.dialogs.kit import questions

    return await questions.confirm(screen.session, title, body, verb)


async def may_send(screen: MainScreen, text: str, already_sent: str = "") -> bool:
    """Whether a turn, an edit or a caption may go. If it seems to hold a secret, the user is asked."""
    if secrets.kind_in(text, already_sent) is None:  # Most texts need no dialog loaded.
        return True
    from muretai_tui.ui.dialogs.kit.secrets import may_send

    return await may_send(screen.session, text, already_sent)


async def ask(screen: MainScreen, title: str, value: str) -> str | None:
    from muretai_tui.ui.dialogs.kit import questions

    return await questions.ask(screen.session, title, value)


async def choose(screen: MainScreen, title: str, choices: Sequence[Choice], typed: str) -> Choice | None:
    """The choice that was typed after the command, or else one picked from a list."""
    from muretai_tui.ui.dialogs.kit import questions

    if not typed:
        place = await questions.pick(screen.session, title, choices)
        return None if place is None else choices[place]
    for choice in choices:
        if choice == typed:
            return choice
    raise Refused(f"{typed} is not one of: {', '.join(choices)}.")
