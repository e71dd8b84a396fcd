"""Editing, retracting and reacting, by the keys."""

import pytest

from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.turns import amending, drafts, unsent, writing
from muretai_tui.ui import keyboard
from tests.ui.dialogs.reading import closed, on_the_card, reads
from tests.ui.driver import running
from tests.world import key_of, messages

pytestmark = pytest.mark.usefixtures("no_pauses")

TOKEN = "gh" + "p_" + "aB3" * 12


def bodies(chat, target="launch"):
    return [turn.words for turn in messages(chat, target)]


def signed(room):
    return [row[0] for row in room.ann.db.tuples("SELECT text FROM turns WHERE kind != 'notice'")]


async def stored_draft(app, key):
    app.main.composer.save()
    return await app.session.run(conversations.draft, key)


async def test_an_edit_borrows_the_composer_and_gives_the_draft_back(room):
    writing.send(room.ann, room.key, "/etc is ful")
    async with running(room.ann) as app:
        await app.press(*"half", "ctrl+r")
        await app.sees("Editing: /etc is ful")
        await app.press("enter")
        assert (app.draft, len(signed(room))) == ("half", 1)
        await app.press("ctrl+r", "ctrl+u", *"/qu")
        assert not app.main.completion.candidates
        await app.press("escape")
        assert (app.draft, len(signed(room))) == ("half", 1)
        await app.press("ctrl+r", "l")
        assert await stored_draft(app, room.key) == "half"
        await app.press("enter")
        await app.sees("/etc is full  (edited)")
        await app.press("ctrl+underscore")
        assert (app.draft, bodies(room.ann)) == ("half", ["/etc is full"])
        assert "Editing" not in app.text()


async def test_an_edit_outlasts_quitting_until_it_is_saved_or_cancelled(room):
    writing.send(room.ann, room.key, "one")
    async with running(room.ann) as app:
        await app.press(*"half", "ctrl+r", "!")
        await stored_draft(app, room.key)
    async with running(room.ann) as app:
        await app.sees("Editing: one")
        assert app.draft == "one!"
        await app.press("escape")
        assert await stored_draft(app, room.key) == "half"
    assert drafts.unfinished_edit(room.ann, room.key) is None


async def test_an_edit_waits_in_its_conversation_and_outlasts_a_refusal(world, room):
    other = key_of(room.ann, world.foreign_contact(room.ann, "sam").me)
    first = writing.send(room.ann, room.key, "one")
    writing.send(room.ann, room.key, "two")
    async with running(room.ann) as app:
        app.main.open(room.key, first.seq)
        await app.press("E")
        await app.sees("Editing: one")
        await app.type(" more")
        app.main.open(other)
        await app.press("ctrl+r")
        await app.told("no turn here that can be edited")
        await app.command("hi")
        app.main.open(room.key)
        await app.press("ctrl+r")
        await app.told("Save or cancel that first")
        app.app.clear_notifications()
        app.main.select(first.seq)
        await app.press("r")
        await app.told("Save or cancel that first")
        await app.press("escape")
        assert app.draft == "one more"
        await app.paste(f"\n[retract:{first.digest}]")
        await app.press("enter")
        await app.told("last line")
        await app.press("ctrl+u", "backspace", "enter")
        await app.sees("one more  (edited)")
        assert (bodies(room.ann), bodies(room.ann, "sam")) == (["one more", "two"], ["hi"])


async def test_an_edit_does_not_follow_the_user_out_of_a_deleted_conversation(world, room):
    other = key_of(room.ann, world.foreign_contact(room.ann, "sam").me)
    writing.send(room.ann, other, "for sam alone")
    async with running(room.ann) as app:
        app.main.open(other)
        await app.press("ctrl+r", "!")
        await app.session.run(conversations.delete, other)
        await app.no_longer_sees("Editing")
        app.main.open(room.key)
        assert app.draft == ""


async def test_an_edit_ends_if_another_window_retracts_its_turn(room):
    turn = writing.send(room.ann, room.key, "oops")
    async with running(room.ann) as app:
        await app.press(*"half", "ctrl+r")
        amending.retract(room.ann, turn.seq)
        await app.no_longer_sees("oops")
        assert app.draft == "half"


async def test_retracting_asks_and_leaves_no_copy(room):
    writing.send(room.ann, room.key, "hunter2")
    room.say("not yours")
    async with running(room.take().ann) as app:
        await on_the_card(app, "X")
        await app.told("needs a message of yours")
        await app.press("escape")
        await app.command("/retract")
        await app.told("Your latest turn is selected")
        assert not app.in_dialog
        await app.press("r", "escape", "ctrl+r", "ctrl+u", "enter")
        await reads(app, "Retract this turn?", "hunter2", "kept a copy")
        await app.press("escape")
        await closed(app)
        assert bodies(room.ann)[0] == "hunter2"
        await app.press("escape", "up", "up", "r")
        await app.paste("hunter2\nmine")
        app.main.select(messages(room.ann, "launch")[0].seq)
        await app.press("X")
        await reads(app, "Retract this turn?")
        await app.press("enter")
        await app.sees("⊘ retracted")
        await app.no_longer_sees("hunter2")
        await app.press("ctrl+underscore")
        assert app.draft == await stored_draft(app, room.key) == "mine"


async def test_reacting_and_taking_it_back(room, later):
    room.amend(room.say("shipped"), "react", "🦀")
    later(2)  # Reactions stand in the order of their signed seconds.
    async with running(room.take().ann) as app:
        await on_the_card(app, "+")
        await reads(app, "🦀 :crab: bob 👍 :thumbsup:")
        await app.press(*"zzzz", "enter")
        await reads(app, "No emoji")
        await app.press("ctrl+u", *"ta", "enter")
        await app.sees("🦀 1  [🎉 1]")
        await app.press("+")
        await reads(app, "🎉 :tada: you")
        await app.press("down")
        await reads(app, "take it back")
        await app.press("enter")
        await closed(app)
        await app.no_longer_sees("🎉")
        await app.command("/react :crab:")
        await app.click("[🦀 2]", 1)
        await app.sees("🦀 1")
        await app.command("/react :nonesuch:")
        await app.told("is not one emoji")


async def test_a_secret_asks_once(room):
    async with running(room.ann) as app:
        for command in (f"/send {TOKEN}", f"/attach {room.ann.profile.config_path} {TOKEN}"):
            app.main.composer.set_draft(command)
            await app.press("enter")
            await reads(app, "Send a secret?")
            await app.press("escape")
            await closed(app)
            assert app.draft == command
        app.main.composer.set_draft("")
        await app.paste(TOKEN)
        await app.press("enter")
        await reads(app, "looks like a GitHub token")
        await app.press("escape")
        await closed(app)
        assert (app.draft, signed(room)) == (TOKEN, [])
        await app.press("enter")
        await reads(app, "Send a secret?")
        await app.press("enter")
        await app.until(lambda: not app.draft)
        await closed(app)
        await app.press("ctrl+r", *" ok", "enter")
        await app.sees("(edited)")
        await app.press("ctrl+r")
        await app.paste(" " + TOKEN.replace("a", "z"))
        await app.press("enter")
        await reads(app, "Send a secret?")
        await app.press("escape")
        await closed(app)
        assert app.main.composer.editing and bodies(room.ann) == [f"{TOKEN} ok"]


async def test_a_secret_in_a_proposal_or_a_file_asks_too(room, tmp_path):
    (tmp_path / "notes").write_text(f"token: {TOKEN}")
    async with running(room.ann) as app:
        await app.command(f"/attach {tmp_path / 'notes'}")
        await reads(app, "Send a secret?")
        await app.press("escape")
        await closed(app)
        app.main.composer.set_draft(f"/propose use {TOKEN}")
        await app.press("enter")
        await reads(app, "Propose in")
        for answer, sent in (("escape", 0), ("enter", 1)):
            await app.press("ctrl+s")
            await reads(app, "Send a secret?")
            await app.press(answer)
            await (closed(app) if sent else reads(app, "Propose in"))
            assert len(signed(room)) == sent


async def test_a_slowly_typed_word_that_starts_with_the_edit_key_edits_nothing(room, monkeypatch):
    monkeypatch.setattr(keyboard, "_WORD_GAP", 60)
    writing.send(room.ann, room.key, "We ship on Friday.")
    async with running(room.ann) as app:
        await app.press("up", "E")
        await app.sees("Editing")
        await app.command("xcellent")
        await app.until(lambda: len(signed(room)) == 2)
    assert bodies(room.ann) == ["We ship on Friday.", "Excellent"]


async def test_an_edit_follows_its_turn_and_outlasts_it(world):
    ann, bob = world.person("ann"), world.person("bob")
    key, _ = world.befriend(ann, bob)
    world.relay.stop()
    turn = writing.send(ann, key, "At 10")
    async with running(ann) as app:
        await app.press("ctrl+r", "!")
        amending.edit(ann, turn.seq, "At 11")
        await app.sees("Editing: At 11")
        unsent.discard(ann, turn.seq)
        await app.told("Your text is in the draft")
        assert (app.draft, app.main.composer.editing) == ("At 10!", None)
