"""What several commands take: the profile, the --json flag, and text from stdin."""

import asyncio
import re
import sys
from collections.abc import Awaitable, Callable
from contextlib import closing
from functools import wraps
from pathlib import Path
from typing import Concatenate, ParamSpec

import click

from muretai_tui.chat.client import Client
from muretai_tui.chat.session import Chat, Profile
from muretai_tui.errors import Refused
from muretai_tui.wire import limits

P = ParamSpec("P")

FILE = click.Path(path_type=Path, readable=False)
# For commands that take free text, which may well start with two dashes.
FREE_TEXT = {"ignore_unknown_options": True}

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")


class _Command(click.Command):
    """A command that takes a word with a single dash as an id, a name or a text.

    No option has a single dash. Only -h alone asks for help.
    """

    def get_help_option_names(self, ctx: click.Context) -> list[str]:
        return ["--help"]

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.ignore_unknown_options |= any(re.match("-[^-]", word) for word in args)
        return super().parse_args(ctx, ["--help"] if args == ["-h"] else args)


class Commands(click.Group):
    command_class = _Command
    group_class = type


def chosen_profile() -> Profile:
    return Profile(click.get_current_context().obj)


def with_chat(command: Callable[Concatenate[Chat, P], None]) -> Callable[P, None]:
    @wraps(command)
    def run(*args: P.args, **kwargs: P.kwargs) -> None:
        with closing(Chat(chosen_profile())) as chat:
            command(chat, *args, **kwargs)

    return run


def with_client(command: Callable[Concatenate[Client, P], Awaitable[None]]) -> Callable[P, None]:
    """Run an async command with an open `Client`, for commands that use the network."""

    async def run_async(*args: P.args, **kwargs: P.kwargs) -> None:
        async with Client(chosen_profile()) as client:
            await command(client, *args, **kwargs)

    @wraps(command)
    def run(*args: P.args, **kwargs: P.kwargs) -> None:
        asyncio.run(run_async(*args, **kwargs))

    return run


def text_or_stdin(text: str) -> str:
    """The text itself, or for `-` all of stdin without its last line ending."""
    if text != "-":
        return text
    longest = 2 * limits.TEXT_BYTES + 8  # Room for CRLF line endings, which become LF.
    data = sys.stdin.buffer.read(longest + 1)
    if len(data) > longest:
        raise Refused(f"The text on stdin is too long; the limit is {limits.TEXT_BYTES:,} bytes.")
    try:
        return data.decode("utf-8-sig").replace("\r\n", "\n").removesuffix("\n")
    except UnicodeDecodeError as error:
        raise Refused("The text on stdin is not UTF-8. Convert it, or save it as UTF-8.") from error
