"""Taking connections while there are descriptors for them, and closing those whose peers have stalled."""

import asyncio
import errno
import logging
import socket
import time
from collections.abc import Callable, Collection
from contextlib import ExitStack, suppress
from typing import NamedTuple, Protocol

from muretai_tui import open_files

log = logging.getLogger(__name__)

STALL_SECONDS = 60.0
_LOOK_SECONDS = 5.0
_UNSENT_BYTES = 128 << 10
_SPARE_DESCRIPTORS = 16
_RETRY_SECONDS = 0.25
_REMINDER_SECONDS = 300


class Wait(NamedTuple):
    """How long a peer may take over its next step. `step` changes once it has taken that."""

    seconds: float
    step: object


class Watched(Protocol):
    def waits_for_peer(self) -> Wait | None: ...

    def abort(self) -> None: ...


async def close_stalled(connections: Collection[Watched]) -> None:
    """Look at every connection now and then, so that a request needs no timer of its own."""
    # Looks are counted, not seconds, so that a relay that was itself held up blames no peer.
    before: dict[tuple[Watched, Wait], int] = {}
    while True:
        await asyncio.sleep(_LOOK_SECONDS)
        waits = ((each, wait) for each in connections if (wait := each.waits_for_peer()))
        before = {key: before.get(key, -1) + 1 for key in waits}
        for (connection, wait), looks in before.items():
            if looks * _LOOK_SECONDS >= wait.seconds:
                connection.abort()


async def accept(listening: socket.socket, protocol: Callable[[], asyncio.Protocol]) -> None:
    """Take connections until cancelled. Out of descriptors, asyncio's own server retries ever faster."""
    listening.setblocking(False)
    # Or the system takes megabytes of a reply at once, and a slow reader seems to read nothing for minutes.
    with suppress(AttributeError, OSError):
        listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NOTSENT_LOWAT, _UNSENT_BYTES)
    quiet_until = 0.0
    while True:
        try:
            await _accept_while_possible(listening, protocol)
        except OSError as error:
            if time.monotonic() >= quiet_until:
                quiet_until = time.monotonic() + _REMINDER_SECONDS
                log.warning("New connections have to wait: %s", _in_words(error))
        await asyncio.sleep(_RETRY_SECONDS)


async def _accept_while_possible(listening: socket.socket, protocol: Callable[[], asyncio.Protocol]) -> None:
    loop = asyncio.get_running_loop()
    with ExitStack() as spare:
        # Given up when the rest run out, so that the database and the requests under way still get some.
        for _ in range(_SPARE_DESCRIPTORS):
            spare.enter_context(socket.socket(listening.family))
        while True:
            with suppress(ConnectionError):  # Its peer has hung up already.
                connection, _ = await loop.sock_accept(listening)
                loop.create_task(_serve(connection, protocol))  # noqa: RUF006 (It waits only for the loop.)


async def _serve(connection: socket.socket, protocol: Callable[[], asyncio.Protocol]) -> None:
    try:
        await asyncio.get_running_loop().connect_accepted_socket(protocol, connection)
    except OSError:
        connection.close()


def _in_words(error: OSError) -> str:
    if error.errno != errno.EMFILE:
        return f"{error.strerror}."
    return f"the relay is at its limit of {open_files.allow()} open files. {open_files.HOW_TO_RAISE}"
