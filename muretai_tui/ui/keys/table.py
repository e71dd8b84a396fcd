"""A row in the table of actions. `ui/actions/` fills the table."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Literal

from textual import events

# Where its key works.
Scope = Literal["anywhere", "composer", "turn", "waiting"]
Outcome = Awaitable[object] | None  # What is awaitable runs in a worker.


@dataclass(frozen=True)
class Action:
    """Something that the user can do, by a key, a slash command or the palette.

    Its functions are given the main screen. That is typed `Any` because it imports this module.
    """

    name: str  # Its slash command, and its name in config.toml.
    title: str
    group: str  # Its heading in the help.
    keys: str  # The default ones, with commas between.
    scope: Scope
    in_waiting: bool  # Waiting has a use for it too, so its keys are not free there.
    takes: str  # What may follow the slash command.
    run: Callable[[Any, str], Outcome]
    applies: Callable[[Any], bool]  # Otherwise its key is free to mean something else.
    hesitates: Callable[[Any], bool]  # Whether its letter waits a moment, in case it starts a word.
    needs: str  # Ends the sentence "/name needs …" where it does not apply.

    @property
    def usage(self) -> str:
        return f"/{self.name} {self.takes}".strip()


def key_name(event: events.Key) -> str:
    """A key's name as the table spells it: the character if it prints, such as "!", else Textual's name."""
    return (event.character or "") if event.is_printable and event.key != "space" else event.key
