"""Editing, retracting and reacting to turns."""

import click

from muretai_tui.chat.client import Client
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.turns import amending, history
from muretai_tui.cli.arguments import FREE_TEXT, Commands, text_or_stdin, with_client
from muretai_tui.cli.delivery import report_turn
from muretai_tui.cli.output import remark

commands = Commands()


def _seq(client: Client, target: str, turn_id: str) -> int:
    return history.with_id(client.chat, conversations.find(client.chat, target).key, turn_id).seq


@commands.command(context_settings=FREE_TEXT)
@click.argument("target")
@click.argument("turn_id", metavar="ID")
@click.argument("text")
@with_client
async def edit(client: Client, target: str, turn_id: str, text: str) -> None:
    """Give a turn of yours a new text, and print the edit's id.

    A TEXT of - is read from stdin. The earlier versions stay with those who have them.
    """
    sent = client.write(amending.edit, _seq(client, target, turn_id), text_or_stdin(text))
    report_turn(await client.deliver_turn(sent))


@commands.command()
@click.argument("target")
@click.argument("turn_id", metavar="ID")
@with_client
async def retract(client: Client, target: str, turn_id: str) -> None:
    """Take back a turn of yours, and print the retraction's id.

    Every version of its text is erased here, at the host and at each member. That is final.
    """
    sent = client.write(amending.retract, _seq(client, target, turn_id))
    report_turn(await client.deliver_turn(sent))
    remark(amending.COPIES_MAY_REMAIN)


@commands.command(context_settings=FREE_TEXT)
@click.argument("target")
@click.argument("turn_id", metavar="ID")
@click.argument("emoji")
@click.option("--remove", is_flag=True, help="Take this reaction of yours off again.")
@with_client
async def react(client: Client, target: str, turn_id: str, emoji: str, remove: bool) -> None:
    """React to a turn, and print the reaction's id.

    EMOJI is one emoji, or a shortcode such as :tada:. A reaction is never an approval.
    """
    sent = client.write(amending.react, _seq(client, target, turn_id), emoji, remove=remove)
    report_turn(await client.deliver_turn(sent))
