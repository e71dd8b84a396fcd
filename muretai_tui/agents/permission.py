"""An agent's request for permission, as an ask. No part can pass for another, and none is cut."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from muretai_tui.agents.context import quoted
from muretai_tui.chat.agents import approvers
from muretai_tui.chat.proposals.asking import Question
from muretai_tui.chat.session import Chat

_GOAL_CHARS = 80


class Request(msgspec.Struct, frozen=True):
    goal: str
    tool: str
    folder: str
    fields: Mapping[str, Any]
    subject: str = ""  # The command or the diff. It comes last, since it may hold any line at all.
    paths: tuple[str, ...] = ()  # The files that it would change.

    def body(self) -> str:
        lines = [f"{_word(self.tool)} in {one_line(self.folder)}", *self._links()]
        lines += (f"{_word(name)}:{_value(value)}" for name, value in self.fields.items())
        return "\n".join(filter(None, [*lines, self.subject]))

    def _links(self) -> Iterator[str]:
        """A line for each path that leads elsewhere than it reads. No field's line starts with two words."""
        for path in dict.fromkeys(self.paths):
            with suppress(ValueError, RuntimeError):  # A NUL, or a ~ of no user, names no file.
                file = self.folder / Path(path).expanduser()
                # The folder may itself lie behind a link, which is nothing to warn of.
                if file.is_relative_to(self.folder):
                    file = os.path.realpath(self.folder) / file.relative_to(self.folder)
                if (real := os.path.realpath(file)) != os.path.normpath(file):
                    yield f"A link leads {one_line(path)} to {one_line(real)}"

    def question(
        self, chat: Chat, seconds: int, options: tuple[str, ...] = (), reply_to: str | None = None
    ) -> Question:
        return Question(
            goal=_shortened(self.goal),
            body=self.body(),
            options=options,
            audience=approvers.required(chat),
            seconds=seconds,
            reply_to=reply_to,
            skip_absent=True,
        )


def one_line(text: str) -> str:
    return text if text and text.isprintable() and text == text.strip() else quoted(text)


def _word(name: str) -> str:
    return name if re.fullmatch(r"\w[\w.-]*", name) else quoted(name)


def _value(value: Any) -> str:
    if isinstance(value, str) and "\n" in value:
        return "".join(f"\n    {line}" for line in value.split("\n"))
    return " " + (one_line(value) if isinstance(value, str) else quoted(value))


def _shortened(goal: str) -> str:
    start = goal.strip().partition("\n")[0][:_GOAL_CHARS]
    return start if start == goal.strip() else f"{start} …"


def as_command(command: str) -> str:
    return f"$ {command}"


def inside(folder: str, path: str) -> str:
    return path.removeprefix(folder.rstrip("/") + "/")
