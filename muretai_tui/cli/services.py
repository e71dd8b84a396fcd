"""What runs without the app: taking mail, hosting rooms, a model as a member, and a relay."""

import asyncio
import logging
import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from muretai_tui.agents.context import system_prompt
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.proposals import proposals
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns import history
from muretai_tui.cli import online
from muretai_tui.cli.arguments import FILE, Commands, chosen_profile, with_chat
from muretai_tui.cli.output import log_to_stderr, remark, result
from muretai_tui.errors import Refused
from muretai_tui.relay.settings import DEFAULT_HOST, DEFAULT_PORT, DEFAULT_RATE, Settings

if TYPE_CHECKING:
    from muretai_tui.chat.network import Network

commands = Commands()

log = logging.getLogger(__name__)

_OVERDUE_SECONDS = 30


def _overdue_reports(chat: Chat) -> list[str]:
    return [
        f"The proposal {each.id} is overdue: {each.leading_offer.goal}."
        f" On timeout it asks for: {each.on_timeout or 'nothing'}. Nothing was sent or changed."
        for each in proposals.take_overdue(chat)
    ]


def _setbacks(chat: Chat) -> set[str]:
    ended = [each for each in conversations.listing(chat) if each.status == "closed"]
    return {f"{each.label}: {each.note}" for each in ended if each.note} | {
        f"The turn {turn.id} was not delivered. {turn.note}" for turn in history.failed(chat)
    }


@commands.command()
@with_chat
def sync(chat: Chat) -> None:
    """Send, take the mail and run hosted rooms until all is quiet."""

    async def work(network: "Network") -> list[Refused]:
        errors = await network.sync()
        if network.connection.state == "shared":
            remark("Another process of this profile takes the mail, so this one only sent.")
        if network.connection.warning:
            remark(network.connection.warning)
        return errors

    before = _setbacks(chat)
    errors = online.once(chat, work)
    for line in [*sorted(_setbacks(chat) - before), *_overdue_reports(chat)]:
        remark(line)
    if errors:
        raise Refused(" ".join(dict.fromkeys(map(str, errors))))


async def _watch(network: "Network") -> None:
    loop, notes, next_look = asyncio.get_running_loop(), online.ConnectionNotes(), 0.0
    async for _ in network.changes(at_least_every=_OVERDUE_SECONDS):
        notes.tell_news(network.connection)
        if loop.time() >= next_look:
            next_look = loop.time() + _OVERDUE_SECONDS
            with suppress(Refused):  # A database that cannot be written is in the connection's notes.
                for report in _overdue_reports(network.chat):
                    log.warning("%s", report)


@commands.command()
@with_chat
def serve(chat: Chat) -> None:
    """Send, take the mail and run hosted rooms until stopped."""
    log_to_stderr()
    hosted = [each.label for each in conversations.listing(chat, hidden=True) if each.hosting]
    log.info("Serving %s (%s). Hosted rooms: %s.", chat.config.name, chat.me, ", ".join(hosted) or "none")
    online.until_stopped(chat, _watch)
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
@with_chat
def agent(chat: Chat, url: str, model: str, rate: int, key_env: str) -> None:
    """Let a model answer this profile's direct messages and mentions."""
    from muretai_tui.agents.member import Agent, Model

    endpoint = Model(url, model, os.environ.get(key_env))
    log_to_stderr()
    log.info("%s (%s) answers with %s at %s.", chat.config.name, chat.me, model, endpoint.url)

    async def work(network: "Network") -> None:
        await asyncio.gather(Agent(network, endpoint, rate).run(), _watch(network))

    online.until_stopped(chat, work)
    log.info("Stopped.")


@commands.command()
@click.argument("target")
@with_chat
def context(chat: Chat, target: str) -> None:
    """Print the system prompt that a model gets for a conversation."""
    for line in system_prompt(chat, conversations.find(chat, target).key).split("\n"):
        result(line)


@commands.command()
@click.option("--host", default=DEFAULT_HOST, show_default=True, help="The address to listen on.")
@click.option("--port", type=click.IntRange(0, 65_535), default=DEFAULT_PORT, show_default=True, metavar="P")
@click.option("--db", type=FILE, metavar="FILE", help="Where mail waits.  [default: in the home folder]")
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
def relay(host: str, port: int, db: Path | None, origins: tuple[str, ...], rate: float) -> None:
    """Run a relay, where sealed mail waits for its recipients."""
    from muretai_tui.relay.server import serve as serve_relay

    db = db or chosen_profile().home / f"relay-{port}.db"
    log_to_stderr()
    settings = Settings(db=db, host=host, port=port, origins=origins, rate=rate)
    serve_relay(settings, lambda url: log.info("The relay is listening on %s, with its mail in %s", url, db))
    log.info("Stopped.")
