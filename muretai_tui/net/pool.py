"""Keeping connections for the next request, at a cost that does not grow with their number.

httpcore's pool walks all of its connections at each request, and all again for each idle one, while a host
parks one for each room. So every request borrows a transport to itself, which holds one connection.
"""

import time
from collections import defaultdict, deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import httpx

from muretai_tui.net import tls

_IDLE_SECONDS = 4  # Less than a server's usual five.

_Idle = deque[tuple[float, httpx.AsyncHTTPTransport]]  # Each with the time of its last use, oldest first.


class Pool:
    def __init__(self) -> None:
        self._open: set[httpx.AsyncHTTPTransport] = set()
        # By origin and proxy: connections are made by IP address, but certified by name.
        self._idle: defaultdict[tuple[str, str], _Idle] = defaultdict(deque)

    @asynccontextmanager
    async def borrow(self, origin: str, proxy: str) -> AsyncIterator[httpx.AsyncHTTPTransport]:
        """A transport for one request and the reading of its reply."""
        idle = self._idle[origin, proxy]
        while idle and idle[0][0] + _IDLE_SECONDS < time.monotonic():
            await self._discard(idle.popleft()[1])
        transport = idle.pop()[1] if idle else _new_transport(origin, proxy)
        self._open.add(transport)
        try:
            yield transport
        except BaseException:
            await self._discard(transport)  # httpcore would keep a tunnel whose handshake failed for ever.
            raise
        idle.append((time.monotonic(), transport))

    async def _discard(self, transport: httpx.AsyncHTTPTransport) -> None:
        self._open.discard(transport)
        await transport.aclose()

    async def close(self) -> None:
        self._idle.clear()
        while self._open:
            await self._open.pop().aclose()


def _new_transport(origin: str, proxy: str) -> httpx.AsyncHTTPTransport:
    proxy_tls = tls.context_for("https") if proxy.startswith("https:") else None
    return httpx.AsyncHTTPTransport(
        verify=tls.context_for(origin.partition(":")[0]),
        limits=httpx.Limits(keepalive_expiry=_IDLE_SECONDS),
        proxy=httpx.Proxy(proxy, ssl_context=proxy_tls) if proxy else None,
    )
