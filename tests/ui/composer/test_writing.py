"""The composer: sending, drafts, completion and commands."""

from dataclasses import replace

import pytest

from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.deals import deals
from muretai_tui.chat.invites import invites
from muretai_tui.relay.server import RelayThread
from muretai_tui.ui.dialogs.kit import dialog
from muretai_tui.wire.errors import RATE_LIMITED
from tests.ui.driver import running
from tests.ui.scenes import Room
from tests.world import messages, texts

pytestmark = pytest.mark.usefixtures("patient_keys")


async def test_fast_typing_keeps_its_order_across_sends(room):
    async with running(room.ann) as app:
        await app.press(
            *"ok", "enter", *"ok", "enter", "enter", *"thx", "backspace", *"ree", "enter", *"four"
        )
        assert (texts(room.ann, "launch"), app.draft) == (["ok", "ok", "three"], "four")


async def test_each_way_to_a_new_line(room):
    async with running(room.ann) as app:
        await app.press("a", "ctrl+j", "b", "shift+enter", "c", "\\", "enter", "d", "up", "!", "enter")
        assert texts(room.ann, "launch") == ["a\nb\nc!\nd"]


async def test_a_draft_belongs_to_its_conversation_and_outlives_the_app(world):
    launch = Room(world)
    design = Room(world, "design", launch.ann)
    async with running(launch.ann) as app:
        await app.press(*"/go launch", "enter", *"one", "alt+up", *"two")
        assert "draft" in app.line_with("# launch")
        await app.press("alt+down")
        assert app.draft == "one"
        await app.press("!", "ctrl+q")
    assert conversations.draft(design.ann, design.key) == "two"
    async with running(launch.ann) as app:
        assert (app.main.conversation.name, app.draft) == ("launch", "one!")


async def test_what_is_typed_with_nowhere_to_go_is_not_sent_to_the_first_who_writes(world):
    ann, eve = world.person("ann"), world.foreigner("eve")
    async with running(ann) as app:
        await app.type("a secret")
        eve.say(ann, "psst")
        await app.sees("REQUESTS")
        await app.press("enter")
        await app.told("There is no conversation yet")
        await app.press("ctrl+n")
        await app.sees("psst", "accept", "block")
        assert app.draft == "a secret"
        await app.press("ctrl+g")
        await app.sees("DIRECT")
    assert texts(ann, eve.me) == ["psst"]


async def test_names_and_commands_complete(room):
    room.say("hi", room.host.member("Apple Mini"))
    async with running(room.take().ann) as app:
        await app.press(*"(@mi", "tab", *"and @", "down", "enter", *"x@b", "tab")
        assert app.draft == "(@Apple Mini and @bob x@b"
        await app.press("ctrl+u", *"お願い@Ap", "tab", *"と＠b", "tab")
        assert app.draft == "お願い@Apple Mini と@bob "
        await app.press("ctrl+u", *"/memb")
        await app.sees("Members, or this contact")
        await app.press("escape")
        assert "Members, or" not in app.text()
        await app.press("e")
        await app.click("/members")
        assert app.draft == "/members "


async def test_chat_that_reads_as_a_command_is_refused_and_kept(world):
    ann = world.person("ann")
    world.room("launch", ann)
    refusals = {
        "/close the door behind you": "/close takes nothing after it",
        "//close the door behind you": "The room would read this",
        "/kick bob": "in the list of /members",
        "/membres": "Did you mean /members?",
        "/notify loudly": "loudly is not one of",
    }
    async with running(ann) as app:
        for text, refusal in refusals.items():
            await app.command(text)
            await app.told(refusal)
            assert (app.draft, app.in_dialog) == (text, False)
            await app.press("ctrl+u")
        await app.command("//etc/hosts")
        await app.sees("● received")
    assert texts(ann, "launch") == ["/etc/hosts"]
    assert conversations.find(ann, "launch").status == "active"


async def test_a_paste_is_sent_as_it_was_pasted_and_a_typed_slash_is_still_a_command(room):
    pastes = ["// a comment", "/var/log/app.log is full", "/quit", "C:\\logs\\"]
    async with running(room.ann) as app:
        for text in pastes:
            await app.paste(text)
            await app.press("enter")
        await app.paste("/tmp/a.log")
        await app.press("backspace", "enter")
        await app.paste("/nonsense")
        await app.press("ctrl+u", *"/nonsense", "enter")
        await app.told("There is no command /nonsense")
    assert texts(room.ann, "launch") == [*pastes, "/tmp/a.lo"]


async def test_a_paste_cannot_bring_control_codes_into_the_composer(room):
    async with running(room.ann) as app:
        await app.paste("a\x1b[2J\r\nb\tc")
        assert app.draft == "a␛[2J\nb\tc"


@pytest.mark.parametrize("form", ["Join us: <{}> today", '"{}"\n'])
async def test_a_pasted_invite_is_previewed_and_stays_a_draft_unless_accepted(world, monkeypatch, form):
    monkeypatch.setattr(dialog, "FIRST_PAUSE", 0)
    ann, bob = world.person("ann"), world.person("bob")
    link = invites.create(bob)
    pasted = form.format(f"{link[:70]}\n {link[70:]}")
    async with running(ann) as app:
        await app.paste(pasted)
        await app.sees("bob invites you")
        await app.press("escape")
        assert app.draft == pasted
        await app.press("ctrl+g")
        await app.sees("bob invites you")
        await app.press("enter")
        await app.sees("Message bob")
        assert app.draft == ""


async def test_an_invite_that_was_cut_short_says_so(world):
    async with running(world.person("ann")) as app:
        await app.paste(invites.create(world.person("bob"))[:120])
        await app.sees("cut short")


async def test_an_invite_in_a_turn_is_previewed_with_a_key(world, room):
    room.say(f"Talk to cyd: {invites.create(world.person('cyd'))}")
    async with running(room.take().ann) as app:
        await app.sees("Invite to talk to cyd · o preview")
        await app.press("up", "o")
        await app.sees("cyd invites you")


async def test_a_turn_waits_out_an_outage_and_can_be_discarded_or_retried(world, room):
    world.relay.stop()
    async with running(room.ann) as app:
        await app.press(*"one", "enter", *"oops", "enter")
        await app.sees("◌ queued", "○ offline", "What you send waits")
        await app.press("up", "x")
        await app.told("Its text is back in the composer")
        assert app.draft == "oops"
        world.relay = RelayThread(replace(world.settings, port=int(world.url.rpartition(":")[2])))
        world.relay.start()
        await app.press("home", "up", "R")
        await app.sees("→ sent, not picked up yet", "● online")
    assert room.posts() == ["one"]


async def test_a_failed_turn_says_why_and_goes_again_on_a_click(room):
    async with running(room.ann) as app:
        await app.command("too fast")
        await app.sees("→ sent")
        room.host.deposit(
            room.ann, {"id": messages(room.ann, "launch")[0].id, "error": {"code": RATE_LIMITED}}
        )
        await app.sees("✗ failed", "too many messages")
        await app.click("R retry")
        await app.sees("→ sent")
        assert "failed" not in app.text()
    assert room.posts() == ["too fast"] * 2


async def test_an_invite_that_was_copied_here_is_pasted_as_text(room):
    async with running(room.ann) as app:
        app.session.copy(link := invites.create(room.ann))
        await app.paste(link)
        assert (app.draft, app.in_dialog) == (link, False)


async def test_a_reply_is_called_off_with_escape(room):
    room.say("question")
    async with running(room.take().ann) as app:
        await app.press("up", "r", *"No")
        await app.sees("↱ bob: question")
        await app.press("escape", "enter")
    assert [(turn.text, turn.reply_to) for turn in messages(room.ann, "launch")][-1] == ("No", None)


async def test_a_second_app_on_the_profile_shares_it(room):
    async with running(room.ann) as first:
        await first.sees("● online")
        async with running(room.ann) as second:
            await second.sees("online (shared)")
            await second.command("from the second")
            await first.sees("from the second")
            room.say("to both")
            await second.sees("to both")


async def test_two_windows_lose_neither_draft(room):
    def stored():
        return conversations.draft(room.ann, room.key)

    async with running(room.ann) as first:
        await first.type("one")
        await first.until(lambda: stored() == "one")
        async with running(room.ann) as second:
            await second.press("ctrl+u", *"two")  # It found the first's draft, and erases it.
            await second.until(lambda: stored() == "two")
            await first.type("!")
            await first.until(lambda: stored() == "two\none!")
            await second.press("enter")
            assert (texts(room.ann, "launch"), stored()) == (["two"], "one!")
            await second.press(*"one! one!")
        conversations.save_draft(room.ann, room.key, "none!")  # As a third window would, erasing both.
    assert stored() == "none!\none!"


async def test_the_same_key_on_another_machine_is_noticed_and_taken_over(world):
    here, there = world.person("ann"), world.person("ann")
    async with running(here) as first:
        await first.sees("● online")
        async with running(there) as second:
            await first.sees("listening on another machine", "/take-over")
            await first.click("/take-over")
            await first.sees("● online")
            await second.sees("listening elsewhere")


async def test_a_conversation_deleted_from_outside_neither_takes_the_draft_nor_passes_it_on(world, room):
    bob = world.person("bob")
    key, bobs_key = world.befriend(room.ann, bob)
    deals.offer(bob, bobs_key, "terms")
    world.settle()
    async with running(room.ann) as app:
        await app.command("/go bob")
        await app.sees("Deal waiting for you")
        await app.type("for bob")
        conversations.delete(room.ann, key)
        with app.app._context():
            app.main.pane.redraw()  # Before the app has heard of it.
        await app.sees("No conversation is open")
        await app.command(" only")
        assert app.draft == "for bob only"
    assert texts(room.ann, "launch") == []
