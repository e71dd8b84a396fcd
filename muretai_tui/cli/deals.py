"""Offering, signing, listing and exporting deals."""

import click

from muretai_tui.chat import json_fields
from muretai_tui.chat.client import Client
from muretai_tui.chat.deals import deals
from muretai_tui.chat.model import Turn
from muretai_tui.chat.session import Chat
from muretai_tui.cli.arguments import FREE_TEXT, Commands, json_option, text_or_stdin, with_chat, with_client
from muretai_tui.cli.delivery import report_turn
from muretai_tui.cli.output import remark, result, result_json, result_text

commands = Commands()


@commands.group()
def deal() -> None:
    """Offer, sign, list and export deals."""


async def _deliver(client: Client, turn: Turn) -> None:
    report_turn(await client.deliver_turn(turn), deals.in_turn(client.chat, turn).terms_hash)


@deal.command(context_settings=FREE_TEXT)
@click.argument("target")
@click.argument("terms")
@click.option("--proposal", metavar="ID", help="What it settles. TARGET may then be its room, or a member.")
@with_client
async def offer(client: Client, target: str, terms: str, proposal: str | None) -> None:
    """Sign TERMS and offer them, and print their hash. - is stdin."""
    await _deliver(client, client.offer_deal(target, text_or_stdin(terms), proposal))


@deal.command()
@click.argument("terms_hash", metavar="HASH")
@with_client
async def sign(client: Client, terms_hash: str) -> None:
    """Co-sign a deal that was offered to you. Read it first with deal list."""
    await _deliver(client, client.write(deals.sign, terms_hash))


@deal.command("list")
@json_option
@with_chat
def list_deals(chat: Chat, as_json: bool) -> None:
    """List the deals with their terms in full."""
    found = deals.listing(chat)
    for each in found:
        if as_json:
            result_json(json_fields.of_deal(each))
        else:
            whose = "to" if each.offered_by_me else "from"
            result(f"{each.terms_hash}  {each.status}  {whose} {each.peer_name}")
            result_text(each.terms_text)
    if not found and not as_json:
        remark("There are no deals yet. Offer one with deal offer.")


@deal.command("export")
@click.argument("terms_hash", metavar="HASH")
@click.option("--reveal", is_flag=True, help="Add the terms and the salt, which show what was agreed.")
@with_chat
def export_deal(chat: Chat, terms_hash: str, reveal: bool) -> None:
    """Print a deal's receipt, without its terms."""
    result_json(deals.export(chat, terms_hash, reveal=reveal))
