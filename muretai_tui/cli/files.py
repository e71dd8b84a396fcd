"""Fetching a shared file."""

import click

from muretai_tui.chat.client import Client
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.files import receiving
from muretai_tui.chat.turns import history
from muretai_tui.cli.arguments import Commands, with_client
from muretai_tui.cli.output import remark, result

commands = Commands()


@commands.command()
@click.argument("target")
@click.argument("turn_id", metavar="ID")
@click.argument("path")
@with_client
async def download(client: Client, target: str, turn_id: str, path: str) -> None:
    """Fetch a turn's file, check it, and print where it was saved.

    PATH is a new file, or a folder in which it gets a safe name. No file is ever overwritten.
    """
    turn = history.with_id(client.chat, conversations.find(client.chat, target).key, turn_id)
    result(str(await client.download(turn, path)))
    if caution := receiving.caution(turn):
        remark(caution)
