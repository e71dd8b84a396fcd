"""The bar that shows a file leaving."""

import asyncio
import sys

import click

from muretai_tui.chat.client import Client
from muretai_tui.chat.model import Attempt, Turn
from muretai_tui.chat.turns import history

_REDRAW_SECONDS = 0.1


async def deliver_with_bar(client: Client, turn: Turn) -> Attempt:
    if turn.file is None or not sys.stderr.isatty():
        return await client.deliver_turn(turn)
    delivery = asyncio.create_task(client.deliver_turn(turn))
    with click.progressbar(length=100, label="Uploading", file=sys.stderr, width=0) as bar:
        while not delivery.done():
            await asyncio.wait([delivery], timeout=_REDRAW_SECONDS)
            now = history.turn(client.chat, turn.seq)
            share = 1 if now.deposited else now.uploaded or 0
            bar.update(max(0, round(100 * share) - bar.pos))
    return delivery.result()
