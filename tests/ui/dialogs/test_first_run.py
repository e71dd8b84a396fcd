import socket

import pytest

from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.invites import invites
from muretai_tui.chat.session import Profile
from tests.ui.dialogs.reading import closed, dialog_text, reads, synced_until
from tests.ui.driver import running


@pytest.fixture
def profile(world, tmp_path):
    """A home whose local relay is the world's, so that no process outlives the test."""
    home = tmp_path / "new"
    home.mkdir()
    (home / "relay.port").write_text(world.url.rpartition(":")[2])
    return Profile(home=home)


async def test_a_name_and_a_pasted_invite_lead_to_a_conversation(world, profile):
    bob = world.person("bob")
    link = invites.create(bob)
    async with running(profile) as app:
        await reads(app, "What should others call you?")
        await app.press("enter")
        await reads(app, "Type your name first")
        await app.type("Kaj")
        await app.paste(link)
        await reads(app, "That is an invite")
        await app.press("enter")
        await reads(app, "Paste an invite, or the address")
        await app.paste(link)
        await reads(app, "bob invites you to a direct conversation", bob.me)
        await app.press("enter")
        await closed(app)
        await synced_until(app, [bob], lambda: conversations.listing(bob))
    assert conversations.listing(bob)[0].name == "Kaj"


async def test_the_first_room_asks_about_the_relay_once(world, profile):
    async with running(profile) as app:
        await reads(app, "Welcome")
        await app.type("ann")
        await app.click("Create a room")
        await reads(app, "Where will the others be?", "muretai-tui relay")
        await app.press("enter")
        await reads(app, "This profile hosts it")
        await app.command("launch")
        await closed(app)
        assert app.session.chat.config.relay == "local"
        await app.command("/invite-me")
        await reads(app, "Invite someone")
        await app.press("enter")
        await reads(app, "It works only on this machine")


async def test_the_relays_address_is_checked_and_one_that_is_down_shows_before_a_room_is_made(profile, fence):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        fence.allow(silent.getsockname()[1])
        address = f"http://127.0.0.1:{silent.getsockname()[1]}"
        async with running(profile) as app:
            await reads(app, "Welcome")
            await app.press(*"ann", "down", "enter")
            await reads(app, "Where will the others be?")
            await app.press("right", "enter")
            await reads(app, "Type the relay's address")
            await app.command("ftp://x")
            await reads(app, "ftp://x", "http")
            assert app.session.chat.config.relay is None
            await app.press("ctrl+u", *address, "/", "enter")
            await reads(app, "Create a room", "mend it first with /relay")
            assert app.session.chat.config.relay == address


@pytest.mark.parametrize(("keys", "wish"), [(["down", "down", "enter"], "demo"), (["escape"], None)])
async def test_the_demo_and_quitting_make_no_profile(profile, keys, wish):
    async with running(profile) as app:
        await reads(app, "Try the demo")
        await app.click("Welcome", offset=-12)
        assert "Try the demo" in dialog_text(app)
        await app.press(*keys)
        await app.until(lambda: app.app._exit)
    assert (app.app.return_value, profile.exists()) == (wish, False)
