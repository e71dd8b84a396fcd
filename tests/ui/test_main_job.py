"""Two people, two apps and a room, by keys alone."""

import pytest

from muretai_tui import clock
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.proposals import proposals
from muretai_tui.chat.session import Chat, Profile
from muretai_tui.ui.dialogs.kit import dialog
from tests.ui.driver import running
from tests.world import messages

pytestmark = pytest.mark.usefixtures("patient_keys")


async def test_invite_accept_chat_reply_mention_verify_propose_approve(world, monkeypatch, quick_approval):
    monkeypatch.setattr(dialog, "FIRST_PAUSE", 0)
    ann, bob = world.person("ann"), world.person("bob")
    async with running(ann, (90, 36)) as anns, running(bob, (90, 36)) as bobs:
        await anns.sees("No conversations yet")
        await anns.command("/room launch")
        await anns.press("enter")
        await anns.sees("Message #launch")
        await anns.command("/invite")
        await anns.sees("Invite to #launch")
        await anns.press("enter")
        await anns.sees("agent://invite")
        await anns.press("y", "escape")

        await bobs.paste(anns.app.clipboard)
        await bobs.sees("#launch is a room that you can join", "enter join")
        await bobs.press("enter")
        await bobs.sees("# launch · 2 members")
        assert bobs.draft == ""
        await anns.sees("bob joined")

        # Signed times are whole seconds. A turn from the second in which an app went live gets a "new" line.
        went_live = max(app.session.engine.connection.live_since for app in (anns, bobs))
        await anns.until(lambda: int(clock.now()) > went_live)
        await anns.command("Kick-off moves to Friday.")
        await bobs.sees("✓ ann", "Kick-off moves to Friday.")
        await anns.sees("● received")

        await bobs.press("up", "r", *"Fine by me, @a", "tab", "enter")
        await anns.sees("✓ └ bob", "Fine by me, @ann", "1 reply")
        assert "🔔" in anns.line_with("✓ └ bob")
        await anns.until(lambda: anns.bells)
        assert (anns.bells, [toast for toast in anns.toasts if "Fine by me" in toast]) == (1, [])
        first, second = messages(ann, "launch")
        assert (second.reply_to, second.author) == (first.id, bob.me)

        await anns.press("up", "i")
        await anns.sees("bob signed exactly this text", bob.me)
        await anns.press("escape", "escape")

        await anns.command("/propose Kick-off slot")
        await anns.press("tab", "tab", *"Fri 10:00", "enter", *"Fri 15:00", "ctrl+s")
        await bobs.sees("Proposal · open", "a approve")
        assert bobs.line_with("Waiting").split()[:2] == ["Waiting", "1"]
        await bobs.press("up", "2", "a")
        for app in (anns, bobs):
            await app.sees("Proposal · agreed", "bob approved Fri 15:00")

    for person in (ann, bob):
        [proposal] = proposals.listing(person)
        assert (proposal.state, proposal.choice.label, proposal.binding) == ("agreed", "Fri 15:00", "signed")


async def test_the_first_run_makes_a_profile_and_goes_on_to_the_main_screen(world, tmp_path):
    profile = Profile(home=tmp_path / "new")
    profile.make_folders()
    profile.config_path.write_text(f'name = "x"\nrelay = "{world.url}"\n')
    async with running(profile) as app:
        await app.sees("What should others call you?")
        await app.press(*"cleo", "enter")
        await app.sees("Accept an invite")
        await app.press("escape")
        await app.sees("No conversations yet", "online")
    chat = Chat(profile)
    assert (chat.config.name, conversations.listing(chat)) == ("cleo", [])
    chat.close()


async def test_the_demo_is_asked_for_without_making_a_profile(tmp_path):
    profile = Profile(home=tmp_path / "new")
    async with running(profile) as app:
        await app.sees("Try the demo")
        await app.press("down", "down", "enter")
        assert await app.until(lambda: app.app.return_value) == "demo"
    assert not profile.exists()
