"""The URL guard: a name is resolved once, every answer is judged, and only those answers are dialled."""

import asyncio
import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress
from urllib.parse import unquote

from muretai_tui.net.errors import Undeliverable, Unreachable
from muretai_tui.wire.address import check_host, check_url
from muretai_tui.wire.errors import WireError

Resolver = Callable[[str], Awaitable[list[str]]]


async def system_resolver(host: str) -> list[str]:
    answers = await asyncio.get_running_loop().getaddrinfo(host, None, type=socket.SOCK_STREAM)
    return list(dict.fromkeys(str(answer[4][0]) for answer in answers))


async def allowed_addresses(url: str, resolve: Resolver) -> list[str]:
    try:
        host = check_url(url)
        addresses = await resolve(host)
        for address in addresses:
            check_host(address)
    except (WireError, UnicodeError) as error:
        raise Undeliverable(f"{url[:200]} is refused: {error}") from error
    except OSError as error:
        raise Unreachable(f"The name {host} cannot be found.") from error
    return addresses


def check_unresolved(url: str) -> None:
    """Judge an address that a proxy will resolve: a name passes, but no spelling of a forbidden number."""
    try:
        host = unquote(check_url(url)).encode("idna").decode().rstrip(".")
        with suppress(OSError):  # Resolvers also read such forms as 2130706433 and 0x7f.1.
            host = socket.inet_ntoa(socket.inet_aton(host))
        check_host(host)
    except (WireError, ValueError) as error:
        raise Undeliverable(f"{url[:200]} is refused: {error}") from error
