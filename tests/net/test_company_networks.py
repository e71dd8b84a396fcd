"""A proxy, and a private authority's certificates."""

import dataclasses
import socket
import ssl
import sys
from contextlib import asynccontextmanager, closing

import pytest
import trustme

from muretai_tui import clock
from muretai_tui.chat.invites import invites
from muretai_tui.chat.rooms import rooms
from muretai_tui.chat.session import Profile
from muretai_tui.chat.turns import writing
from muretai_tui.chat.visit import visit
from muretai_tui.errors import Refused
from muretai_tui.net import guard, tls
from muretai_tui.net.errors import NetError, Undeliverable, Unreachable
from muretai_tui.net.http import Http
from muretai_tui.store.config import read_config, write_settings
from muretai_tui.wire.card import sign_card
from muretai_tui.wire.invite import find_card
from muretai_tui.wire.roomtype import RoomType
from tests.net.proxy import Proxy
from tests.shell import shell_of
from tests.world import eventually, identity_of, messages, sync, texts, with_client

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the system's store is not OpenSSL's")


class Authority:
    def __init__(self, path):
        self._ca = trustme.CA()
        self._ca.cert_pem.write_to_path(path)
        self.file = str(path)

    def server(self, name):
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self._ca.issue_cert(name).configure_cert(context)
        return context


@pytest.fixture(autouse=True)
def no_certificates_chosen(monkeypatch):
    for name in "SSL_CERT_FILE", "SSL_CERT_DIR":
        monkeypatch.delenv(name, raising=False)
    tls.context_for.cache_clear()
    yield
    tls.context_for.cache_clear()


@pytest.fixture
def company(tmp_path):
    return Authority(tmp_path / "company.pem")


@pytest.fixture
def system_store(company, monkeypatch):
    """The system trusts the company. Gives a list that grows each time that its store is read."""
    readings = []

    def read(context):
        readings.append(context)
        context.load_verify_locations(company.file)

    monkeypatch.setattr(ssl.SSLContext, "set_default_verify_paths", read)
    return readings


@pytest.fixture
def proxy():
    with closing(Proxy()) as made:
        yield made


@asynccontextmanager
async def through(setting):
    http = Http(lambda: setting)
    try:
        yield http
    finally:
        await http.close()


@pytest.fixture
async def proxied(proxy):
    async with through(proxy.setting) as http:
        yield http


@pytest.fixture
def outside(world):
    """An address of the world's relay that only the proxy can resolve."""
    url = world.url.replace("127.0.0.1", "relay.test")
    world.relay.stop()
    world.relay.settings = dataclasses.replace(world.relay.settings, origins=(url, world.url))
    world.relay.start()
    return url


def behind(proxy, chat):
    write_settings(chat.profile.config_path, proxy=proxy.setting)
    return chat


def hello(request):
    return 200, b"hello"


@on_linux
async def test_the_systems_certificates_are_trusted_and_read_once(
    http, site, company, system_store, tmp_path
):
    own = site(hello, company.server("127.0.0.1"))
    assert [(await http.request(own.url)).body for _ in range(3)] == [b"hello"] * 3
    assert len(system_store) == 1
    for wrong in company.server("other.test"), Authority(tmp_path / "other.pem").server("127.0.0.1"):
        with pytest.raises(Unreachable, match="CERTIFICATE_VERIFY_FAILED"):
            await http.request(site(hello, wrong).url)


async def test_ssl_cert_file_takes_the_systems_place(
    http, site, company, system_store, tmp_path, monkeypatch
):
    team = Authority(tmp_path / "team.pem")
    monkeypatch.setenv("SSL_CERT_FILE", team.file)
    assert (await http.request(site(hello, team.server("127.0.0.1")).url)).body == b"hello"
    with pytest.raises(Unreachable, match="CERTIFICATE_VERIFY_FAILED"):
        await http.request(site(hello, company.server("127.0.0.1")).url)


@pytest.mark.parametrize("name", ["missing.pem", "empty.pem"])
async def test_a_bad_ssl_cert_file_is_named_and_spares_plain_http(http, site, tmp_path, monkeypatch, name):
    (tmp_path / "empty.pem").touch()
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / name))
    plain = site(hello)
    with pytest.raises(Unreachable, match=f"SSL_CERT_FILE names .*{name}"):
        await http.request(plain.url.replace("http:", "https:"))
    assert (await http.request(plain.url)).body == b"hello"


@pytest.mark.parametrize("proxy_has_tls", [False, True])
async def test_tls_goes_through_the_proxy_unread(site, company, monkeypatch, proxy_has_tls):
    monkeypatch.setenv("SSL_CERT_FILE", company.file)
    own = site(hello, company.server("relay.test"))
    with closing(Proxy(company.server("127.0.0.1") if proxy_has_tls else None)) as proxy:
        async with through(proxy.setting) as http:
            assert (await http.request(f"https://relay.test:{own.port}/a", token="ours")).body == b"hello"
            with pytest.raises(Unreachable, match=r"through the proxy .*CERTIFICATE_VERIFY_FAILED"):
                await http.request(f"https://other.test:{own.port}/a")
            assert len(http._pool._open) == 1
    seen, (arrived,) = proxy.requests[0], own.requests
    assert (seen.method, seen.path, seen.headers["Authorization"]) == (
        "CONNECT",
        f"relay.test:{own.port}",
        None,
    )
    assert (arrived.headers["Authorization"], arrived.headers["Proxy-Authorization"]) == ("Bearer ours", None)


def test_mail_short_links_and_doors_go_through_the_proxy(world, proxy, outside, site, monkeypatch):
    ann, bob = (behind(proxy, world.person(name, relay=outside)) for name in ("ann", "bob"))
    looked_up, resolve = [], socket.getaddrinfo
    monkeypatch.setattr(socket, "getaddrinfo", lambda *a, **k: looked_up.append(a[0]) or resolve(*a, **k))
    link = world.http.post(f"{world.url}/i", json=find_card(invites.create(ann))).json()["link"]
    key = invites.accept(bob, with_client(bob, lambda client: client.look_up(link)))
    writing.send(bob, key, "hello")
    assert (sync(bob), sync(ann), texts(ann, "bob")) == ([], [], ["hello"])

    shop = identity_of("shop")
    door = site(lambda request: (200, card if request.method == "GET" else {"error": {"code": -32010}}))
    named = {"did": shop.did, "url": f"http://shop.test:{door.port}", "agentEntry": {"open_door": True}}
    card = sign_card(shop, named, int(clock.now()))
    writing.send(
        bob, invites.accept(bob, with_client(bob, lambda client: client.look_up(named["url"]))), "hi"
    )
    sync(bob)
    assert "introduction" in messages(bob, shop.did)[0].note
    assert set(looked_up) <= {"127.0.0.1", b"127.0.0.1"}


def test_the_agents_model_is_asked_through_the_proxy(world, proxy, site):
    ann, bot = world.person("ann"), behind(proxy, world.person("bot"))
    key, _ = world.befriend(ann, bot)
    model = site(lambda request: (200, {"choices": [{"message": {"content": "Noted."}}]}))
    writing.send(ann, key, "hello")
    with shell_of(bot).running("agent", "--url", f"http://model.test:{model.port}", "--model", "m") as agent:
        eventually(lambda: sync(ann) == [] and texts(ann, "bot") == ["hello", "Noted."])
    assert [request.path for request in proxy.requests] == [
        f"http://model.test:{model.port}/v1/chat/completions"
    ]
    assert "hunter2" not in "".join(agent.err)


def test_a_new_agent_and_a_throwaway_key_use_the_profiles_proxy(world, proxy, outside):
    ann = behind(proxy, world.person("ann", relay=outside))
    link = rooms.own_invite(ann, rooms.create(ann, "deploys", RoomType(), ""))

    async def ask_to_join(_):
        async with visit(link, "ci", 60, ann.profile) as (client, key):
            return await client.deliver(key)

    assert with_client(ann, ask_to_join) == []
    shell_of(ann)("add-agent", "coder")
    assert read_config(Profile("coder", ann.profile.home).config_path).proxy == proxy.setting


async def test_a_throwaway_key_needs_no_home_that_can_be_read(world, tmp_path):
    ann = world.person("ann")
    link = rooms.own_invite(ann, rooms.create(ann, "deploys", RoomType(), ""))
    unreadable = Profile(home=tmp_path / ("x" * 300))  # Unlike permissions, this stops root too.
    async with visit(link, "ci", 60, unreadable) as (client, key):
        assert await client.deliver(key) == []


async def test_loopback_is_never_sent_to_the_proxy(proxied, proxy, site):
    own = site(hello)
    for host in "127.0.0.1", "localhost":
        assert (await proxied.request(f"http://{host}:{own.port}")).body == b"hello"
    assert proxy.requests == []


async def test_proxy_variables_are_not_used(http, proxy, monkeypatch):
    for name in "HTTP_PROXY", "ALL_PROXY":
        monkeypatch.setenv(name, proxy.setting)
    with pytest.raises(Unreachable, match="cannot be found"):
        await http.request("http://relay.test")
    assert proxy.requests == []


def test_an_open_profile_follows_the_setting(world, proxy, outside):
    ann = world.person("ann")

    async def before_and_after(client):
        with pytest.raises(Unreachable):
            await client.check_relay(outside)
        behind(proxy, ann)
        await client.check_relay(outside)

    with_client(ann, before_and_after)
    assert [request.path for request in proxy.requests] == [f"{outside}/health"]


@pytest.mark.parametrize(
    "host",
    [
        "169.254.7.7",
        "169.254.7.7.",
        "2851997447",
        "0xa9.0xfe.1799",
        "%3169.254.7.7",
        "169。254。7。7",
        "0",
        "[fe80::7]",
    ],
)
async def test_a_forbidden_number_is_not_sent_to_the_proxy_in_any_spelling(proxied, proxy, site, host):
    redirecting = site(lambda request: (302, b"", {"Location": f"http://{host}/".encode().decode("latin-1")}))
    with pytest.raises(Undeliverable, match="never dialled"):
        await proxied.check(f"http://{host}")
    for url in f"http://{host}", redirecting.url:
        with pytest.raises(Undeliverable, match="never dialled"):
            await proxied.request(url)
    assert proxy.requests == []


async def test_a_name_is_judged_by_where_it_leads_only_without_a_proxy(http, proxied, monkeypatch):
    async def link_local(*_):
        return ["fe80::7"]

    monkeypatch.setattr(guard, "system_resolver", link_local)
    with pytest.raises(Undeliverable, match="never dialled"):
        await http.check("http://relay.test")
    await proxied.check("http://relay.test")


async def test_an_ipv6_address_is_not_garbled_for_the_proxy(proxied, proxy):
    with pytest.raises(Unreachable, match="needs a name"):
        await proxied.request("http://[2001:db8::1]:707")
    assert proxy.requests == []


async def test_a_proxys_failure_may_pass_and_never_shows_the_password(proxy, company, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", company.file)

    async def failure(setting, url):
        async with through(setting) as http:
            with pytest.raises(
                NetError, match=f"{url} cannot be reached through the proxy {proxy.url},"
            ) as raised:
                await http.request(url)
        assert "hunter2" not in repr(raised.value) + repr(raised.value.__cause__)
        return type(raised.value), str(raised.value).partition(", ")[2]

    mistyped = proxy.setting.replace("ann", "anne")
    advice = "which answered 407. Check its user name and password in config.toml."
    assert await failure(mistyped, "https://relay.test") == (Unreachable, advice)
    assert await failure(mistyped, "http://relay.test") == (NetError, advice)
    assert await failure(proxy.setting, "https://blocked.example") == (Unreachable, "which answered 403.")
    proxy.answer = lambda request: (401, b"", {"WWW-Authenticate": 'Basic realm="Tinyproxy"'})
    assert await failure(mistyped, "http://relay.test") == (NetError, advice.replace("407", "401"))
    proxy.answer = lambda request: (401, b"", {"WWW-Authenticate": "Bearer"})
    async with through(proxy.setting) as http:
        assert (await http.request("http://relay.test")).status == 401
    proxy.close()
    assert await failure(proxy.setting, "https://relay.test") == (Unreachable, "which takes no connection.")


@pytest.mark.parametrize(
    "setting",
    [
        *("socks5://ann:hunter2@proxy.test:1080", "ann:hunter2@proxy.test:3128", "http://ann:hunter2"),
        *("http://ann:1/hunter2@proxy.test", "http://ann:1#hunter2@proxy.test", "http://ann:hunter2@"),
        *("http://ann:[hunter2]@proxy.test", "http://ann:hunter2@proxy.test:99999"),
        *("http://ann:hunter2@proxy.test/proxy.pac", "http://ann:hunter2\\u0007@proxy.test"),
        *("http://ann:hunter2@999.1.1.1", "http://ann:hunter2@[v1.a]:1"),
    ],
)
def test_a_bad_setting_is_refused_by_its_line_without_being_shown(tmp_path, setting):
    path = tmp_path / "config.toml"
    path.write_text(f'name = "ann"\nproxy = "{setting}"\n')
    with pytest.raises(Refused, match=r"line 2: proxy: .*(SOCKS|should look like)") as refusal:
        read_config(path)
    assert "hunter2" not in str(refusal.value)
    assert ("SOCKS" in str(refusal.value)) == setting.startswith("socks")


def test_doctor_points_to_the_setting_and_guards_its_password(world, proxy, outside, monkeypatch):
    for name in "http_proxy", "https_proxy", "all_proxy":
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)
    ann = world.person("ann", relay=outside)
    said = []

    def doctor(code):
        said.append(shell_of(ann).run("doctor", code=code).output)
        return said[-1]

    assert "proxy =" not in doctor(1)
    monkeypatch.setenv("HTTPS_PROXY", proxy.setting)
    assert 'HTTPS_PROXY is set, but is not used. If this network needs it, add proxy = "URL"' in doctor(1)
    behind(proxy, ann)
    assert f"ok      relay: {outside}" in doctor(0)
    ann.profile.config_path.chmod(0o644)
    proxy.close()
    assert f"chmod 600 '{ann.profile.config_path}'" in doctor(1)
    assert "go through the proxy that is set in" in said[-1]
    assert "hunter2" not in "".join(said)
