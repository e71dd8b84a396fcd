"""What several commands take: the profile, the --json flag, and text from stdin."""

import asyncio
import re
import sys
from collections.abc import Awaitable, Callable
from contextlib import closing
from functools import wraps
from pathlib import Path
from typing import BinaryIO, Concatenate, ParamSpec, TypeVar

import click

from muretai_tui.chat.client import Client
from muretai_tui.chat.session import Chat, Profile, opened
from muretai_tui.chat.text import with_lf_endings
from muretai_tui.errors import Refused
from muretai_tui.wire import limits

P = ParamSpec("P")
Command = TypeVar("Command", bound=Callable[..., None])

FILE = click.Path(path_type=Path, readable=False)
STDIN = Path("-")
# For commands that take free text, which may well start with two dashes.
FREE_TEXT = {"ignore_unknown_options": True}

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")


class DashTolerantCommand(click.Command):
    """A command that takes a word with a single dash as an id, a name or a text.

    No option has a single dash. Only -h alone asks for help.
    """

    def get_help_option_names(self, ctx: click.Context) -> list[str]:
        return ["--help"]

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.ignore_unknown_options |= any(re.match("-[^-]", word) for word in args)
        return super().parse_args(ctx, ["--help"] if args == ["-h"] else args)


class Commands(click.Group):
    command_class = DashTolerantCommand
    group_class = type


def chosen_profile() -> Profile:
    return Profile(click.get_current_context().obj)


def with_chat(command: Callable[Concatenate[Chat, P], None]) -> Callable[P, None]:
    """Run a command with an open `Chat`. One that only reads works on a full disk too."""

    @wraps(command)
    def run(*args: P.args, **kwargs: P.kwargs) -> None:
        with closing(Chat(chosen_profile(), or_read_only=True)) as chat:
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


def _read_text(stream: BinaryIO, source: str) -> str:
    longest = 2 * limits.TEXT_BYTES + 8  # Room for CRLF line endings, which become LF.
    data = stream.read(longest + 1)
    if len(data) > longest:
        raise Refused(f"{source} is too long; the limit is {limits.TEXT_BYTES:,} bytes.")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise Refused(f"{source} is not UTF-8. Convert it, or save it as UTF-8.") from error


def read_start(file: Path, size: int) -> tuple[bytes, str]:
    """Up to `size` bytes of a file, or for `-` of stdin, and what to call it."""
    if file == STDIN:
        return sys.stdin.buffer.read(size), "<stdin>"
    with opened(file) as stream:
        return stream.read(size), str(file)


def text_or_stdin(text: str) -> str:
    """The text itself, or for `-` all of stdin without its last line ending."""
    if text != "-":
        return text
    return _read_text(sys.stdin.buffer, "The text on stdin").replace("\r\n", "\n").removesuffix("\n")


def body_options(command: Command) -> Command:
    text = click.option("--body", metavar="TEXT", help="The command, diff or details; - is stdin.")
    file = click.option("--body-file", type=FILE, metavar="FILE", help="The same, from a file.")
    return text(file(command))


def read_body(body: str | None, body_file: Path | None) -> str | None:
    """A proposal's body, from --body, --body-file or stdin."""
    if body is not None and body_file is not None:
        raise click.UsageError("Give --body or --body-file, not both.")
    if body == "-" or body_file == STDIN:
        text = _read_text(sys.stdin.buffer, "The body on stdin")
    elif body_file is not None:
        with opened(body_file) as stream:
            text = _read_text(stream, str(body_file))
    else:
        return body
    if not text.strip():  # Whatever was to write it has probably failed.
        raise Refused("The body is empty, so there is nothing to show those who decide.")
    return with_lf_endings(text).removesuffix("\n")
