"""HTTP through the URL guard, with bounded time, size and redirects."""

import asyncio
import calendar
import ssl
import time
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from email.utils import parsedate_to_datetime
from urllib.parse import urljoin

import httpx
import msgspec

from muretai_tui import __version__, clock
from muretai_tui.net import guard
from muretai_tui.net.errors import NetError, TooLong, Undeliverable, Unreachable
from muretai_tui.net.pool import Pool
from muretai_tui.net.sharing import Joint
from muretai_tui.wire import limits
from muretai_tui.wire.address import is_loopback
from muretai_tui.wire.deposit import origin_of
from muretai_tui.wire.errors import WireError

TIMEOUT_SECONDS = 15.0
_CONNECT_SECONDS = 5.0
_REDIRECTS = 5
_CHUNK_BYTES = 65_536
_RESOLVED_SECONDS = 60
_LONGEST_PAUSE_SECONDS = 300
_HEADERS = {"User-Agent": f"muretai-tui/{__version__}", "Accept-Encoding": "identity"}

ProxySetting = Callable[[], str]  # The proxy's URL, or "" for none. It may change between two requests.
Progress = Callable[[float], None]


class Reply(msgspec.Struct, frozen=True):
    status: int
    headers: httpx.Headers
    body: bytes

    @property
    def may_pass(self) -> bool:
        """Whether it is a failure that is worth another try."""
        return self.status in (408, 429) or self.status >= 500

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


class _Upload:
    """A request body that reports its progress. Unlike a generator, it can be sent again on a retry."""

    def __init__(self, body: bytes, progress: Progress) -> None:
        self._body = body
        self._progress = progress

    async def __aiter__(self) -> AsyncIterator[bytes]:
        for start in range(0, len(self._body), _CHUNK_BYTES):
            yield self._body[start : start + _CHUNK_BYTES]
            self._progress(min(1, (start + _CHUNK_BYTES) / len(self._body)))


class Http:
    """An HTTP client that dials only the addresses that the guard allows, or else the user's proxy."""

    def __init__(self, proxy: ProxySetting = lambda: "") -> None:
        self._proxy = proxy
        self._pool = Pool()
        self._resolved: dict[str, tuple[float, list[str]]] = {}
        self._look_ups: Joint[list[str]] = Joint()

    async def close(self) -> None:
        await self._pool.close()

    async def request(
        self,
        url: str,
        body: bytes | None = None,
        *,
        token: str | None = None,
        timeout: float | None = None,
        limit: int = limits.BODY_BYTES,
        extra_seconds: float = 0,
        progress: Progress | None = None,
    ) -> Reply:
        """GET, or POST a body, which is JSON unless its `progress` is followed.

        `timeout` bounds each silence. The whole may take three times that, and `extra_seconds`.
        """
        timeout = timeout or TIMEOUT_SECONDS
        try:
            first_origin = origin_of(url)
            async with asyncio.timeout(3 * timeout + extra_seconds):
                for _ in range(_REDIRECTS + 1):
                    bearer = token if origin_of(url) == first_origin else None
                    reply = await self._exchange(url, body, bearer, timeout, limit, progress)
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

    def _proxy_for(self, url: str) -> str:
        return "" if is_loopback(url) else self._proxy()

    async def check(self, url: str) -> None:
        """Raise as the guard would for a request to this address."""
        if self._proxy_for(url):
            guard.check_unresolved(url)
        else:
            await guard.allowed_addresses(url, guard.system_resolver)

    async def _resolve(self, host: str) -> list[str]:
        return await self._look_ups.result(host, lambda: guard.system_resolver(host))

    async def _addresses(self, url: str, origin: str) -> list[str]:
        expires, addresses = self._resolved.get(origin, (0.0, []))
        if expires <= time.monotonic():
            addresses = await guard.allowed_addresses(url, self._resolve)
            self._resolved[origin] = (time.monotonic() + _RESOLVED_SECONDS, addresses)
        return addresses

    async def _exchange(
        self,
        url: str,
        body: bytes | None,
        token: str | None,
        timeout: float,
        limit: int,
        progress: Progress | None,
    ) -> Reply:
        headers = dict(_HEADERS)
        content: bytes | _Upload | None = body
        if body and progress:
            content = _Upload(body, progress)
            headers |= {"Content-Type": "application/octet-stream", "Content-Length": str(len(body))}
        elif body is not None:
            headers["Content-Type"] = "application/json"
        if token:
            headers["Authorization"] = f"Bearer {token}"
        timeouts = {"connect": _CONNECT_SECONDS, "read": timeout, "write": timeout}
        method = "GET" if body is None else "POST"
        request = httpx.Request(
            method, url, headers=headers, content=content, extensions={"timeout": timeouts}
        )
        origin, proxy = origin_of(url), self._proxy_for(url)
        if proxy:
            guard.check_unresolved(url)
        addresses = [] if proxy else await self._addresses(url, origin)
        async with self._pool.borrow(origin, proxy) as transport:
            if proxy:
                response = await _send_through(proxy, transport, origin, request)
            else:
                response = await self._send(addresses, transport, origin, request)
            return await _read(response, origin, limit)

    async def _send(
        self, addresses: list[str], transport: httpx.AsyncHTTPTransport, origin: str, request: httpx.Request
    ) -> httpx.Response:
        target = request.url
        request.extensions["sni_hostname"] = target.raw_host.decode()
        cause = ""
        for address in tuple(addresses):
            request.url = target if address == target.host else target.copy_with(host=address)
            try:
                response = await transport.handle_async_request(request)
            except (httpx.ConnectError, httpx.ConnectTimeout) as error:
                cause = f" ({error})" if _is_about_tls(error) else ""
                continue
            # The one that worked is tried first next time.
            addresses.sort(key=lambda other: other != address)
            return response
        self._resolved.pop(origin, None)
        raise Unreachable(f"{origin} cannot be reached{cause}.")


async def _send_through(
    proxy: str, transport: httpx.AsyncHTTPTransport, origin: str, request: httpx.Request
) -> httpx.Response:
    # Only the proxy's origin is ever named, since its address may hold a password.
    failed = f"{origin} cannot be reached through the proxy {origin_of(proxy)}"
    if ":" in request.url.host:  # httpcore drops the brackets, so a proxy could read another address.
        raise Unreachable(f"{failed}: an IPv6 address needs a name.")
    try:
        response = await transport.handle_async_request(request)
    except httpx.ProxyError as error:
        raise Unreachable(f"{failed}, {_proxys_answer(str(error)[:3])}") from error
    except (httpx.ConnectError, httpx.ConnectTimeout) as error:
        if not _is_about_tls(error):
            raise Unreachable(f"{failed}, which takes no connection.") from error
        raise Unreachable(f"{failed} ({error}).") from error
    if request.url.scheme == "http" and _wants_password(response):
        await response.aclose()
        # Not Unreachable: whoever got the request could say this too.
        raise NetError(f"{failed}, {_proxys_answer(str(response.status_code))}")
    return response


def _wants_password(response: httpx.Response) -> bool:
    """tinyproxy answers a wrong password with 401, which from a relay would fail the mail for good."""
    asks_for_basic = response.headers.get("WWW-Authenticate", "").lower().startswith("basic")
    return response.status_code == 407 or (response.status_code == 401 and asks_for_basic)


def _proxys_answer(status: str) -> str:
    advice = " Check its user name and password in config.toml." if status in ("401", "407") else ""
    return f"which answered {status}.{advice}"


def _is_about_tls(error: BaseException | None) -> bool:
    return error is not None and (isinstance(error, ssl.SSLError) or _is_about_tls(error.__context__))


async def _read(response: httpx.Response, origin: str, limit: int) -> Reply:
    body = bytearray()
    try:
        async for chunk in response.aiter_raw():
            body += chunk
            if len(body) > limit:
                raise TooLong(f"{origin} answered with more than {limit:,} bytes.")
    finally:
        await response.aclose()
    return Reply(response.status_code, response.headers, bytes(body))
