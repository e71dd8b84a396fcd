"""HTTP through the URL guard, with bounded time, size and redirects."""

import asyncio
import calendar
import ssl
import time
from contextlib import suppress
from email.utils import parsedate_to_datetime
from functools import cache
from urllib.parse import urljoin

import httpx
import msgspec

from muretai_tui import __version__, clock
from muretai_tui.net import guard
from muretai_tui.net.errors import NetError, NotUnderstood, Undeliverable, Unreachable
from muretai_tui.wire import limits
from muretai_tui.wire.deposit import origin_of
from muretai_tui.wire.errors import WireError

TIMEOUT_SECONDS = 15.0
_CONNECT_SECONDS = 5.0
_REDIRECTS = 5
_RESOLVED_SECONDS = 60
_LONGEST_PAUSE_SECONDS = 300
_HEADERS = {"User-Agent": f"muretai-tui/{__version__}", "Accept-Encoding": "identity"}
# Each listener parks one connection. Idle ones go before a server's usual five seconds are up.
_POOL = httpx.Limits(max_connections=None, max_keepalive_connections=None, keepalive_expiry=4)


class Reply(msgspec.Struct, frozen=True):
    status: int
    headers: httpx.Headers
    body: bytes

    @property
    def date(self) -> float | None:
        """The time by the server's clock."""
        return _moment(self.headers.get("Date", ""))

    @property
    def retry_after(self) -> float | None:
        """The pause that the server asks for. A date counts from the server's own time, if it gives that."""
        value = self.headers.get("Retry-After", "")
        if value.isascii() and value.isdigit():
            return min(float(value), _LONGEST_PAUSE_SECONDS)
        if until := _moment(value):
            now = self.date or clock.now()
            return min(max(until - now, 1), _LONGEST_PAUSE_SECONDS)
        return None


def _moment(http_date: str) -> float | None:
    with suppress(ValueError, OverflowError):
        return calendar.timegm(parsedate_to_datetime(http_date).utctimetuple())
    return None


@cache
def _tls(scheme: str) -> ssl.SSLContext:
    # Loading the certificates is slow, and plain HTTP needs none.
    return httpx.create_ssl_context() if scheme == "https" else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


class Http:
    """An HTTP client that dials only the addresses that the guard allows."""

    def __init__(self) -> None:
        # One pool for each origin: connections are made by IP address, but certified by name.
        self._pools: dict[str, httpx.AsyncHTTPTransport] = {}
        self._resolved: dict[str, tuple[float, list[str]]] = {}

    async def close(self) -> None:
        for pool in self._pools.values():
            await pool.aclose()
        self._pools.clear()

    async def request(
        self,
        url: str,
        body: bytes | None = None,
        *,
        token: str | None = None,
        timeout: float | None = None,
        limit: int = limits.BODY_BYTES,
    ) -> Reply:
        """GET, or POST a JSON body. `timeout` bounds each silence; the whole may take three times that."""
        timeout = timeout or TIMEOUT_SECONDS
        try:
            first_origin = origin_of(url)
            async with asyncio.timeout(3 * timeout):
                for _ in range(_REDIRECTS + 1):
                    bearer = token if origin_of(url) == first_origin else None
                    reply = await self._exchange(url, body, bearer, timeout, limit)
                    if reply.status not in (301, 302, 303, 307, 308) or "Location" not in reply.headers:
                        return reply
                    url = urljoin(url, reply.headers["Location"])
                    body = None if reply.status == 303 else body
        except (TimeoutError, httpx.TimeoutException) as error:
            raise NetError(f"{first_origin} does not answer.") from error
        except (httpx.TransportError, OSError) as error:
            raise NetError(f"The connection to {first_origin} broke.") from error
        except (WireError, httpx.InvalidURL, ValueError) as error:
            raise Undeliverable(f"{url[:200]} cannot be dialled: {error}") from error
        raise NetError(f"{first_origin} redirects more than {_REDIRECTS} times.")

    async def _addresses(self, url: str, origin: str) -> list[str]:
        expires, addresses = self._resolved.get(origin, (0.0, []))
        if expires <= time.monotonic():
            addresses = await guard.allowed_addresses(url, guard.system_resolver)
            self._resolved[origin] = (time.monotonic() + _RESOLVED_SECONDS, addresses)
        return addresses

    async def _exchange(
        self, url: str, body: bytes | None, token: str | None, timeout: float, limit: int
    ) -> Reply:
        origin, target = origin_of(url), httpx.URL(url)
        addresses = await self._addresses(url, origin)
        if origin not in self._pools:
            self._pools[origin] = httpx.AsyncHTTPTransport(verify=_tls(target.scheme), limits=_POOL)
        headers = {**_HEADERS, "Host": target.netloc.decode()}
        if body is not None:
            headers["Content-Type"] = "application/json"
        if token:
            headers["Authorization"] = f"Bearer {token}"
        extensions = {
            "sni_hostname": target.raw_host.decode(),
            "timeout": {"connect": _CONNECT_SECONDS, "read": timeout, "write": timeout},
        }
        cause = ""
        for address in tuple(addresses):
            dialled = target if address == target.host else target.copy_with(host=address)
            method = "GET" if body is None else "POST"
            request = httpx.Request(method, dialled, headers=headers, content=body, extensions=extensions)
            try:
                response = await self._pools[origin].handle_async_request(request)
            except (httpx.ConnectError, httpx.ConnectTimeout) as error:
                cause = f" ({error})" if _is_about_tls(error) else ""
                continue
            # The one that worked is tried first next time.
            addresses.sort(key=lambda other: other != address)
            return await _read(response, origin, limit)
        self._resolved.pop(origin, None)
        raise Unreachable(f"{origin} cannot be reached{cause}.")


def _is_about_tls(error: BaseException | None) -> bool:
    return error is not None and (isinstance(error, ssl.SSLError) or _is_about_tls(error.__context__))


async def _read(response: httpx.Response, origin: str, limit: int) -> Reply:
    body = bytearray()
    try:
        async for chunk in response.aiter_raw():
            body += chunk
            if len(body) > limit:
                raise NotUnderstood(f"{origin} answered with more than {limit:,} bytes.")
    finally:
        await response.aclose()
    return Reply(response.status_code, response.headers, bytes(body))
