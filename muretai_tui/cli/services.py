"""What runs without the app: taking mail, hosting rooms, a model as a member, and a relay."""

import asyncio
import logging
import os
import re
from collections.abc import AsyncIterator
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

import click

from muretai_tui import garbage
from muretai_tui.agents.context import system_prompt
from muretai_tui.chat import notifications
from muretai_tui.chat.changes import Change
from muretai_tui.chat.client import Client
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.proposals import upkeep
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns import history
from muretai_tui.cli.arguments import Commands, DashTolerantCommand, chosen_profile, with_chat, with_client
from muretai_tui.cli.output import log_to_stderr, remark, result
from muretai_tui.cli.serving import ConnectionNotes, until_stopped
from muretai_tui.errors import Refused
from muretai_tui.relay.database_url import PostgresUrl, may_hold_password, read_database
from muretai_tui.relay.settings import DEFAULT_FILE_BYTES, DEFAULT_HOST, DEFAULT_PORT, DEFAULT_RATE, Settings

commands = Commands()

log = logging.getLogger(__name__)

_OVERDUE_SECONDS = 30


def _overdue_reports(chat: Chat) -> list[str]:
    return [
        f"The proposal {each.id} is overdue: {each.leading_offer.goal}."
        f" On timeout it asks for: {each.on_timeout or 'nothing'}. Nothing was sent or changed."
        for each in upkeep.take_overdue(chat)
    ]


def _setbacks(chat: Chat) -> dict[tuple[str, int], str]:
    """In words, each conversation that has ended and each turn that has failed."""
    ended = [each for each in conversations.listing(chat) if each.status == "closed" and each.note]
    setbacks = {("conversation", each.key): f"{each.label}: {each.note}" for each in ended}
    for turn in history.failed(chat):
        setbacks["turn", turn.seq] = f"The turn {turn.id} was not delivered. {turn.note}"
    return setbacks


@commands.command()
@with_client
async def sync(client: Client) -> None:
    """Send, take the mail and run hosted rooms until all is quiet."""
    before = _setbacks(client.chat)
    errors = await client.sync()
    if client.connection.state == "shared":
        remark("Another process of this profile takes the mail, so this one only sent.")
    if client.connection.warning:
        remark(client.connection.warning)
    new_setbacks = sorted(words for which, words in _setbacks(client.chat).items() if which not in before)
    for line in [*new_setbacks, *_overdue_reports(client.chat)]:
        remark(line)
    if errors:
        raise Refused(" ".join(dict.fromkeys(map(str, errors))))


async def _watch(client: Client) -> None:
    loop = asyncio.get_running_loop()
    notes = ConnectionNotes()
    next_look = 0.0
    async for _ in client.follow(at_least_every=_OVERDUE_SECONDS):
        notes.tell_news(client.connection)
        if loop.time() >= next_look:
            next_look = loop.time() + _OVERDUE_SECONDS
            with suppress(Refused):  # A database that cannot be written is in the connection's notes.
                for report in _overdue_reports(client.chat):
                    log.warning("%s", report)


async def _notify(client: Client, batches: AsyncIterator[list[Change]]) -> None:
    """Run `notify_command` for asks and mentions, on another thread, so that a slow one holds up no mail."""
    async for changes in batches:
        config = client.chat.config
        alerts = []
        with suppress(Refused):  # The conversation has just been deleted.
            alerts = notifications.while_away(client.chat, changes) if config.notify_command else []
        for alert in alerts:
            title, body = alert.conversation.label, notifications.describe(alert, config)
            try:
                await asyncio.to_thread(notifications.run_command, config.notify_command, title, body)
            except Refused as refusal:
                log.warning("%s", refusal)


@commands.command()
@with_client
async def serve(client: Client) -> None:
    """Send, take the mail and run hosted rooms until stopped."""
    log_to_stderr()
    hosted = [each.label for each in conversations.listing(client.chat, hidden=True) if each.hosting]
    log.info(
        "Serving %s (%s). Hosted rooms: %s.",
        client.chat.config.name,
        client.chat.me,
        ", ".join(hosted) or "none",
    )
    await until_stopped(client, _watch(client), _notify(client, client.follow()))
    log.info("Stopped.")


@commands.command()
@click.option("--url", required=True, help="An OpenAI-compatible endpoint, such as http://localhost:8080/v1.")
@click.option("--model", required=True, metavar="NAME", help="The model to ask for.")
@click.option(
    "--rate", type=click.IntRange(1), default=10, metavar="N", show_default=True, help="Replies a minute."
)
@click.option(
    "--key-env",
    default="OPENAI_API_KEY",
    metavar="NAME",
    show_default=True,
    help="The environment variable that holds the endpoint's key.",
)
@with_client
async def agent(client: Client, url: str, model: str, rate: int, key_env: str) -> None:
    """Let a model answer this profile's direct messages and mentions."""
    from muretai_tui.agents.member import Agent, Model

    endpoint = Model(url, model, os.environ.get(key_env), lambda: client.chat.config.proxy)
    log_to_stderr()
    log.info("%s (%s) answers with %s at %s.", client.chat.config.name, client.chat.me, model, endpoint.url)
    if endpoint.exposes_key:
        log.warning("The key in %s goes to another machine in the clear. Use https, or unset it.", key_env)
    await until_stopped(client, Agent(client, endpoint, rate).run(), _watch(client))
    log.info("Stopped.")


@commands.command()
@click.argument("target")
@with_chat
def context(chat: Chat, target: str) -> None:
    """Print the system prompt that a model gets for a conversation."""
    for line in system_prompt(chat, conversations.find(chat, target).key).split("\n"):
        result(line)


def _size(context: click.Context, option: click.Parameter, text: str) -> int:
    size = re.fullmatch(r"([0-9]{1,18}(?:\.[0-9]+)?) ?(?:([KMGT])I?)?B?", text.strip().upper())
    if size is None:
        raise click.BadParameter("Give a size such as 500M or 2G, or a number of bytes.")
    return int(float(size[1]) * 1024 ** " KMGT".index(size[2] or " "))


class _RelayCommand(DashTolerantCommand):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """A misplaced argument would be quoted in the error, with any password in it."""
        for before, argument in pairwise(["", *args]):
            if before != "--db" and not argument.startswith("--db=") and may_hold_password(argument):
                raise click.UsageError("Only --db takes a URL with a user or a password.", ctx)
        return super().parse_args(ctx, args)


def _import(file: str, db: Path | PostgresUrl) -> None:
    from muretai_tui.relay.storage.storage import import_file

    source = read_database(file)
    if not (isinstance(source, Path) and isinstance(db, PostgresUrl)):
        raise Refused("--import takes an SQLite relay's file, and needs --db with a PostgreSQL URL.")
    counts = import_file(source, db)
    remark(
        "Imported. Messages: {mail:,}. Cards: {card:,}. Short links: {invite:,}. Files: {file:,}.".format(
            **counts
        )
    )


@commands.command(cls=_RelayCommand)
@click.option("--host", default=DEFAULT_HOST, show_default=True, help="The address to listen on.")
@click.option("--port", type=click.IntRange(0, 65_535), default=DEFAULT_PORT, show_default=True, metavar="P")
@click.option(
    "--db",
    "database",
    envvar="MURETAI_RELAY_DB",
    metavar="FILE|URL",
    help="Where mail waits: an SQLite file, or postgresql://USER@HOST/NAME."
    "  [default: $MURETAI_RELAY_DB, or a file in the home folder]",
)
@click.option(
    "--import",
    "imported",
    metavar="FILE",
    help="Copy a stopped SQLite relay's file into PostgreSQL, and exit.",
)
@click.option(
    "--origin", "origins", multiple=True, metavar="URL", help="An address by which people reach this relay."
)
@click.option(
    "--rate",
    type=click.FloatRange(0),
    default=DEFAULT_RATE,
    show_default=True,
    metavar="N",
    help="Deposits a second from one sender; 0 for no limit.",
)
@click.option(
    "--file-quota",
    default=f"{DEFAULT_FILE_BYTES >> 30}G",
    show_default=True,
    metavar="SIZE",
    callback=_size,
    help="Room for shared files, such as 500M; 0 turns files off.",
)
def relay(
    host: str,
    port: int,
    database: str | None,
    imported: str | None,
    origins: tuple[str, ...],
    rate: float,
    file_quota: int,
) -> None:
    """Run a relay, where sealed mail waits for its recipients."""
    from muretai_tui.relay.server import serve as serve_relay

    db = chosen_profile().home / f"relay-{port}.db" if database is None else read_database(database)
    if imported is not None:
        _import(imported, db)
        return
    log_to_stderr()
    garbage.started()
    settings = Settings(db=db, host=host, port=port, origins=origins, rate=rate, file_bytes=file_quota)
    serve_relay(settings, lambda url: log.info("The relay is listening on %s, with its mail in %s", url, db))
    log.info("Stopped.")
