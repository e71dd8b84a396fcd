"""Which addresses may be dialled. Names are resolved, and judged by these rules, when connecting."""

import ipaddress
from urllib.parse import urlsplit

from muretai_tui.wire import limits
from muretai_tui.wire.deposit import origin_of
from muretai_tui.wire.errors import WireError

_Ip = ipaddress.IPv4Address | ipaddress.IPv6Address
# IPv6 ranges whose last four bytes are an IPv4 address: compatible, mapped, translated and NAT64.
_WRAPPERS = tuple(
    ipaddress.IPv6Network(network)
    for network in ("::/96", "::ffff:0:0/96", "::ffff:0:0:0/96", "64:ff9b::/96", "64:ff9b:1::/48")
)


def _literal(host: str) -> _Ip | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def _forms(ip: _Ip) -> list[_Ip]:
    """The address itself, and any IPv4 addresses that it wraps."""
    if isinstance(ip, ipaddress.IPv4Address) or ip.is_loopback:
        return [ip]
    forms: list[_Ip] = [ip]
    if any(ip in net for net in _WRAPPERS):
        forms.append(ipaddress.IPv4Address(ip.packed[-4:]))
    if ip.sixtofour:
        forms.append(ip.sixtofour)
    if ip.teredo:
        forms.extend(ip.teredo)
    return forms


def check_host(host: str) -> None:
    """Refuse an IP address that no peer has a reason to send us to. A name passes."""
    ip = _literal(host)
    if ip and any(form.is_link_local or form.is_unspecified or form.is_multicast for form in _forms(ip)):
        raise WireError(f"{host} is a link-local, unspecified or multicast address, which is never dialled.")


def check_url(url: str) -> str:
    """Refuse an address that may not be dialled, or else return its host."""
    if len(url) > limits.URL_CHARS or not url.isprintable() or " " in url:
        raise WireError(f"{url[:80]} is not an address.")
    origin_of(url)
    parts = urlsplit(url)
    if "@" in parts.netloc:
        raise WireError(f"{url} has a user name in it, which can hide where it leads.")
    check_host(parts.hostname or "")
    return parts.hostname or ""


def base_url(url: str) -> str:
    """Check an address to which paths will be added, and return it in its one normal spelling."""
    check_url(url)
    if "?" in url or "#" in url:
        raise WireError(f"{url} cannot serve as a base address: it has a ? or a # in it.")
    return origin_of(url) + urlsplit(url).path.rstrip("/")


def is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    ip = _literal(host)
    return ip.is_loopback if ip else host == "localhost"


def typed_url(text: str) -> str:
    """The base URL for what a person typed. The scheme may be left out where only one makes sense."""
    text = text.strip().strip("<>\"'")
    if "://" in text:
        return base_url(text)
    plain = base_url(f"http://{text}")
    if is_loopback(plain):
        return plain
    parts = urlsplit(f"//{text}")
    if parts.port in (None, 443) and "." in parts.netloc and not _literal(parts.hostname or ""):
        return base_url(f"https://{text}")
    raise WireError(f"{text} has no scheme. Write http://{text} or https://{text}.")
