"""The relay's port, and the origins for which it accepts tokens."""

import errno
import ipaddress
import re
import socket

from muretai_tui.errors import Refused
from muretai_tui.relay.settings import Settings
from muretai_tui.wire.deposit import origin_of

_LOOPBACK_NAMES = ("127.0.0.1", "localhost", "::1")
BACKLOG = 4096


class PortTaken(Refused):
    """Another program, or another relay, listens there."""


def http_url(host: str, port: int) -> str:
    return origin_of(f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}")


def stated_origins(settings: Settings) -> list[str]:
    """The origins in the settings, checked.

    They never come from a request, since another relay could then replay its users' tokens here.
    """
    if not settings.origins and not _is_loopback(settings.host):
        raise Refused(
            f"A relay on {settings.host or 'every address'} needs --origin with the address that people "
            "will use, such as --origin https://relay.example.org."
        )
    origins = [origin_of(url) for url in settings.origins]
    for url, origin in zip(settings.origins, origins, strict=True):
        if not re.fullmatch(r"https?://[\w.:\[\]-]+", origin) or re.search("[?#@]", url):
            raise Refused(f"{url} is not an origin. One looks like https://relay.example.org.")
    return origins


def loopback_origins(host: str, port: int) -> list[str]:
    return [http_url(name, port) for name in dict.fromkeys((host, *_LOOPBACK_NAMES))]


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def bind(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    if not 0 <= port <= 65_535:
        raise Refused(f"{port} is not a port: one is from 1 to 65535.")
    try:
        bound = socket.create_server((host, port), family=family, backlog=BACKLOG)
    except (OSError, TypeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise PortTaken(f"Port {port} on {host} is in use. Is a relay already running?") from error
        raise Refused(f"The relay cannot listen on {host}, port {port}: {error}.") from error
    # asyncio sets TCP_NODELAY only on sockets that name their protocol. Without it, the body of each
    # reply waits 40 ms for the client to acknowledge the headers.
    return socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP, bound.detach())
