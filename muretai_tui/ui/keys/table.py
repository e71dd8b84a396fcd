"""A row in the table of actions. `ui/actions/` fills the table."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Literal

from textual import events

# Where its key works. Those for a selected turn work in Waiting too, where they apply.
Scope = Literal["anywhere", "composer", "turn", "waiting"]
Outcome = Awaitable[object] | None  # What is awaitable runs in a worker.


@dataclass(frozen=True)
class Action:
    """Its functions are given the main screen, which is built on this module and so cannot be named here."""

    name: str  # Its slash command, and its name in config.toml.
    title: str
    group: str  # Its heading in the help.
    keys: str  # The default ones, with commas between.
    scope: Scope
    takes: str  # What may follow the slash command.
    run: Callable[[Any, str], Outcome]
    applies: Callable[[Any], bool]  # Otherwise its key is free to mean something else.
    hesitates: Callable[[Any], bool]  # Whether its letter waits a moment, in case it starts a word.

    @property
    def usage(self) -> str:
        return f"/{self.name} {self.takes}".strip()


def key_name(event: events.Key) -> str:
    """As the table spells it: the character for one that prints, such as "!", and else its name."""
    return (event.character or "").strip() if event.is_printable and event.key != "space" else event.key
