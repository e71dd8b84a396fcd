"""Making a short link, and accepting one as it is pasted."""

import string

import pytest

from muretai_tui.chat.conversations import contacts
from muretai_tui.chat.invites import invites
from muretai_tui.errors import Refused
from muretai_tui.net.local_relay import LocalRelay
from muretai_tui.net.relay import Relays
from muretai_tui.wire.invite import find_card, find_short_link
from tests.relay.client import invite
from tests.world import with_client

PASTES = [
    "{}",
    "Join me: {}.",
    "<{}>",
    "({}), or not?",
    "[join]({})",
    "[{0}]({0})",
    "<{}|join>",
    "`{}`",
    "**{}**",
    "_{}_",
    "__{}__.",
    "“{}”",
    "{}から参加",
    "> {}\r\n> Ann",
]


@pytest.fixture
def relays(http, tmp_path):
    return Relays(http, LocalRelay(tmp_path))


@pytest.mark.parametrize("paste", PASTES)
def test_a_code_is_read_whole_whatever_it_ends_in(paste):
    for last in string.ascii_letters + string.digits + "_-":
        link = f"https://relay.example:8443/i/Ab3{last}"
        assert find_short_link(paste.format(link)) == link


async def test_a_short_link_is_accepted_as_it_is_pasted(world, relays):
    ann, bob = world.person("ann"), world.person("bob")
    link = await relays.shorten(world.url, find_card(invites.create(ann)))
    assert len(link) <= len(world.url) + 25

    async def makers(client):
        pastes = [*PASTES, "_Join me at {}_", "{}--and soon"]
        return {(await client.look_up(paste.format(link))).did for paste in pastes}

    assert with_client(bob, makers) == {ann.me}
    with pytest.raises(Refused, match="expired or cut short"):
        with_client(bob, lambda client: client.look_up(link[:-1]))
    invites.accept(bob, with_client(bob, lambda client: client.look_up(link)))
    world.settle()
    assert [each.name for each in contacts.listing(ann)] == ["bob"]


async def test_a_relays_refusal_is_passed_on(world, relays):
    with pytest.raises(Refused, match="expire within 90 days"):
        await relays.shorten(world.url, invite(seconds=10**8))


async def test_a_link_that_would_not_work_is_never_handed_out(site, relays):
    card = invite()
    pages = {"/i/good": (200, card), "/i/other": (200, invite()), "/i/busy": (503, b"")}
    relay = site(lambda request: pages.get(request.path, (404, {"error": "Not Found"})))
    good = f"{relay.url}/i/good"
    for answer, reason in [
        ((404, {"error": "Not Found"}), "makes no short links"),
        ((429, {"error": "Slow down."}), "answered 429: Slow down"),
        ((200, b"<html>"), "no short link that"),
        ((200, {"code": "good"}), "no short link that"),
        ((200, {"link": f"{good}?x=1"}), "no short link that"),
        ((200, {"link": f"\x1b[2J{good}"}), "no short link that"),
        ((200, {"link": good.replace("//", "//bank.example@")}), "user name"),
        ((200, {"link": f"{relay.url}/i/dead"}), "does not work.*404"),
        ((200, {"link": f"{relay.url}/i/busy"}), "does not work.*answered 503"),
        ((200, {"link": f"{relay.url}/i/other"}), "another invite"),
    ]:
        pages["/i"] = answer
        with pytest.raises(Refused, match=reason):
            await relays.shorten(relay.url, card)
    pages["/i"] = 201, {"link": good}
    assert await relays.shorten(relay.url, card) == good


async def test_the_site_of_a_link_is_no_judge_of_the_clock(site, relays):
    shortener = site(lambda request: (200, invite(), {"Date": "Mon, 01 Jan 2001 00:00:00 GMT"}))
    await relays.expand(f"{shortener.url}/i/code")
    assert relays.clock_offsets == {}
