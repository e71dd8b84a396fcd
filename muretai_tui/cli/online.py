"""Using the network from a command. The HTTP client is imported only when one does."""

import asyncio
import logging
import signal
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TYPE_CHECKING, TypeVar

from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.model import Connection, Turn
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns import history
from muretai_tui.cli.output import remark, result
from muretai_tui.errors import Refused

if TYPE_CHECKING:
    from muretai_tui.chat.network import Network

T = TypeVar("T")

log = logging.getLogger(__name__)

ANSWER_SECONDS = 1.0  # Long enough for an inviter who is online to answer a claim.


def once(chat: Chat, work: Callable[["Network"], Awaitable[T]]) -> T:
    from muretai_tui.chat.network import Network

    async def run() -> T:
        network = Network(chat)
        try:
            return await work(network)
        finally:
            await network.close()

    return asyncio.run(run())


def until_stopped(chat: Chat, work: Callable[["Network"], Awaitable[None]]) -> None:
    """Listen, host and send beside `work`, until SIGINT or SIGTERM."""

    async def run(network: "Network") -> None:
        loop, task = asyncio.get_running_loop(), asyncio.ensure_future(network.alongside(work(network)))
        stops = (signal.SIGINT, signal.SIGTERM)
        before = [signal.signal(stop, lambda *_: loop.call_soon_threadsafe(task.cancel)) for stop in stops]
        try:
            with suppress(asyncio.CancelledError):
                await task
        finally:
            for stop, handler in zip(stops, before, strict=True):
                signal.signal(stop, handler)

    once(chat, run)


class ConnectionNotes:
    """Logs what needs a person, once. A profile that moved to another machine has no more to do here."""

    def __init__(self) -> None:
        self._told: str | None = None

    def tell_news(self, connection: Connection) -> None:
        if connection.state == "elsewhere":
            raise Refused(f"{connection.detail} Start again here to take over.")
        note = connection.detail if connection.state == "shared" else connection.warning
        if note and note != self._told:
            log.warning("%s", note)
        self._told = note


async def await_answer(network: "Network", key: int) -> None:
    await network.until(lambda: network.chat.row(key).status != "pending", ANSWER_SECONDS)


def await_roster(chat: Chat, target: str, *, names_members: bool) -> None:
    """The host's welcome may be waiting at the relay. A turn that needs it takes the mail first."""
    with suppress(Refused):
        room = conversations.find(chat, target)
        needs_admission = room.room_type is not None and room.room_type.join == "request"
        if (room.kind, room.status) == ("room", "pending") and (names_members or needs_admission):
            once(chat, lambda network: await_answer(network, room.key))


def _try_sending(chat: Chat, key: int | None) -> list[Refused]:
    """What is in the outbox will leave, so no trouble here may read as a reason to send it again."""
    try:
        return once(chat, lambda network: network.deliver(key))
    except Refused as error:
        return [error]


def say_it_waits(cause: object) -> None:
    remark(f"{cause or ''} It waits in the outbox, and leaves when the app, sync or serve runs.".strip())


def deliver(chat: Chat, key: int | None = None) -> None:
    """Try once to send what waits for one conversation, or for any."""
    if errors := _try_sending(chat, key):
        say_it_waits(errors[0])


def deliver_turn(chat: Chat, turn: Turn, shown: str | None = None) -> None:
    """Try once to send a turn, and print its id, or else `shown`."""
    errors = _try_sending(chat, turn.conversation)
    turn = history.turn(chat, turn.seq)
    if turn.delivery == "failed":
        raise Refused(f"It was not delivered. {turn.note}")
    result(shown or turn.id)
    if turn.delivery == "queued":
        say_it_waits(turn.note or next(iter(errors), None))
    elif turn.note:
        remark(turn.note)


def deliver_command(chat: Chat, key: int) -> None:
    deliver(chat, key)
    room = conversations.get(chat, key)
    if room.hosting:
        remark("This profile hosts the room: it takes effect when the app, sync or serve runs.")
    elif room.status != "closed":
        remark("It takes effect when the room's host picks it up.")
