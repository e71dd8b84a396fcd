"""The URL guard. Names come from the fence's table, and nothing that is refused is ever dialled."""

import pytest

from muretai_tui.net import guard
from muretai_tui.net.errors import NetError, NotUnderstood, Undeliverable, Unreachable
from muretai_tui.wire.address import base_url, typed_url
from muretai_tui.wire.errors import WireError

FORBIDDEN = [
    "169.254.7.7", "0.0.0.0", "224.0.0.9", "::", "fe80::7", "ff02::7", "::ffff:169.254.7.7", "::169.254.7.7",
    "64:ff9b::a9fe:707", "2002:a9fe:707::", "::ffff:0.0.0.0",
]  # fmt: skip


def resolver(*answers):
    async def resolve(host):
        return list(answers)

    return resolve


@pytest.mark.parametrize("address", FORBIDDEN)
async def test_one_forbidden_answer_refuses_the_name(address):
    with pytest.raises(Undeliverable, match="never dialled"):
        await guard.allowed_addresses("https://relay.test", resolver("192.0.2.1", address))
    with pytest.raises(WireError, match="never dialled"):
        base_url(f"http://[{address}]" if ":" in address else f"http://{address}")


@pytest.mark.parametrize("address", ["127.0.0.1", "::1", "10.1.2.3", "fd00::1", "192.0.2.1"])
async def test_loopback_private_and_public_addresses_pass(address):
    assert await guard.allowed_addresses("https://relay.test", resolver(address)) == [address]


@pytest.mark.parametrize(
    "url",
    [
        *("ftp://a.test", "file:///a", "http://", "http://a.test/?x", "http://a.test#x", "http://u@a.test"),
        *("http://a.test:99999", "http://a.test/\r\nX: y", "http://[", "http://a.test/" + "x" * 2048),
    ],
    ids=range(10),
)
def test_what_cannot_be_a_base_address(url):
    with pytest.raises(WireError):
        base_url(url)


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        ("relay.test", "https://relay.test"),
        (" <HTTPS://Relay.Test:443/a/> ", "https://relay.test/a"),
        ("localhost:8765/", "http://localhost:8765"),
    ],
)
def test_an_address_as_typed(typed, url):
    assert typed_url(typed) == url


async def test_a_name_is_dialled_at_the_address_that_was_judged(http, site, fence):
    own = site(lambda request: (200, b"hello"))
    fence.names["relay.test"] = ["127.0.0.1"]
    await http.request(f"http://relay.test:{own.port}/")
    fence.names["relay.test"] = ["169.254.7.7"]
    assert (await http.request(f"http://relay.test:{own.port}/")).body == b"hello"
    assert own.requests[1].headers["Host"] == f"relay.test:{own.port}"
    assert own.requests[1].headers["User-Agent"].startswith("muretai-tui/")


async def test_a_name_that_is_not_found_may_be_tried_again(http):
    with pytest.raises(Unreachable, match="cannot be found"):
        await http.request("http://nowhere.test/")


@pytest.mark.parametrize("target", ["http://inside.test/", "file:///x"])
async def test_a_redirect_is_judged_too(http, site, fence, target):
    fence.names["inside.test"] = ["169.254.7.7"]
    with pytest.raises(Undeliverable):
        await http.request(site(lambda request: (302, b"", {"Location": target})).url)


async def test_five_redirects_are_followed_and_no_more(http, site):
    def countdown(request):
        left = int(request.path[1:])
        return (307, b"", {"Location": f"/{left - 1}"}) if left else (200, request.body)

    url = site(countdown).url
    assert (await http.request(url + "/5", b"kept")).body == b"kept"
    with pytest.raises(NetError, match="more than 5 times"):
        await http.request(url + "/6")


async def test_a_token_does_not_follow_a_redirect_to_another_origin(http, site):
    other = site(lambda request: (200, {}))
    first = site(lambda request: (307, b"", {"Location": other.url}))
    await http.request(first.url, token="secret")
    assert [each.requests[0].headers["Authorization"] for each in (first, other)] == ["Bearer secret", None]


async def test_a_response_is_bounded_in_size_and_time(http, site):
    url = site(lambda request: (200, b"x" * 1001)).url
    assert len((await http.request(url, limit=1001)).body) == 1001
    with pytest.raises(NotUnderstood, match="more than 1,000 bytes"):
        await http.request(url, limit=1000)
    silent = site(lambda request: silent.closing.wait(30) and None)
    with pytest.raises(NetError, match="does not answer"):
        await http.request(silent.url, timeout=0.05)


async def test_a_failure_of_tls_is_named_and_a_closed_port_is_not_called_one(http, site):
    plain = site(lambda request: (200, b""))
    with pytest.raises(Unreachable, match=r"cannot be reached \(.*SSL"):
        await http.request(plain.url.replace("http:", "https:"))
    plain.close()
    with pytest.raises(Unreachable, match=r"cannot be reached\.$"):
        await http.request(plain.url.replace("http:", "https:"))
