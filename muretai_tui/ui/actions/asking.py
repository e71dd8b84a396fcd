"""The small questions that actions ask. Their dialogs are imported on use."""

from collections.abc import Sequence
from typing import TypeVar

from muretai_tui.errors import Refused
from muretai_tui.ui.screen import MainScreen

Choice = TypeVar("Choice", bound=str)


async def confirm(screen: MainScreen, title: str, body: str, verb: str) -> bool:
    from muretai_tui.ui.dialogs.kit import questions

    return await questions.confirm(screen.session, title, body, verb)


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
