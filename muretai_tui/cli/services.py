"""What runs without the app: taking mail, hosting rooms, and a model as a member."""

import asyncio
import logging
import os
from collections.abc import AsyncIterator
from contextlib import suppress

import click

from muretai_tui.agents.context import system_prompt
from muretai_tui.chat import notifications
from muretai_tui.chat.changes import Change
from muretai_tui.chat.client import Client
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.proposals import upkeep
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns import history
from muretai_tui.cli.arguments import Commands, with_chat, with_client
from muretai_tui.cli.output import log_to_stderr, remark, result
from muretai_tui.cli.serving import ConnectionNotes, until_stopped
from muretai_tui.errors import Refused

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
    "--rate", type=click.IntRange(1), default=10, metavar="N", show_default=True, help="Requests a minute."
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
