"""Answering a program that waits, and taking an answer back."""

import pytest

from muretai_tui.ui.dialogs.kit import dialog
from muretai_tui.wire.binding import with_tag
from muretai_tui.wire.coordination import Block
from tests.ui.dialogs.reading import closed, on_the_card, own_steps, reads
from tests.ui.driver import running
from tests.ui.scenes import Room, digest_of
from tests.world import messages

pytestmark = pytest.mark.usefixtures("no_pauses")


def own_answer(room):
    return [turn for turn in messages(room.ann, "launch") if turn.own][-1]


async def test_an_ask_is_one_card_that_changes_in_place_and_ends_as_one_line(world, room, later):
    raj, elsewhere = room.host.member("raj"), Room(world, "elsewhere", room.ann)
    async with running(room.ann) as app:
        app.main.open(elsewhere.key)
        ask = room.ask(others=[raj], need=2)
        await app.told("From bob: Ask: Deploy v1.4 (for ann, raj)")
        app.main.open(room.key)
        await app.sees("Asks you · 0 of 2", "a approve · d decline")
        await on_the_card(app)
        first = room.step(Block("accept"), ask, raj)
        await app.sees("1 of 2", "✓ raj approved")
        assert (app.selected.id, app.text().count("raj approved")) == (ask.id, 1)
        later(2)  # Approvers are named in the order of their signed times.
        await app.press("a")
        await app.sees("2 of 2", "Waiting for bob to confirm")
        room.confirm(first, own_answer(room))
        await app.until(lambda: len(messages(room.ann, "launch")) == 5)
        await app.sees("Deploy v1.4 · approved by raj, ann")
        assert "✓ bob" in app.line_with("Deploy v1.4")
        assert app.text().count("Deploy v1.4") == 1
        await on_the_card(app, "e")
        await app.sees("Ask · approved", "✓ raj approved", "✓ ann approved")
        assert not any(word in app.text() for word in ("confirmed", "completed"))
        await app.command("/mentions")
        await reads(app, "Ask: Deploy v1.4 (for ann, raj)")


async def test_an_asks_own_steps_are_not_unread(room):
    raj = room.host.member("raj")
    accept = room.step(Block("accept"), room.ask(others=[raj]), raj)
    async with running(room.take().ann) as app:
        await app.until(lambda: app.main.conversation.unread == 0)
        app.app.app_focus = False
        room.confirm(accept)
        room.step(Block("cancel"), room.ask("Second"), goal="Second")
        await app.sees("approved by raj", "Second · cancelled by bob")
        assert (app.main.conversation.unread, app.text().count("✓ bob")) == (1, 2)


async def test_an_asks_cancel_is_drawn_if_it_says_why(room):
    block = {"type": "cancel", "parent": digest_of(room.ask())}
    room.say(with_tag("The build broke", block), coordination=block)
    async with running(room.take().ann) as app:
        await app.sees("cancelled by bob", "The build broke")


async def test_an_approval_is_withdrawn_with_a_reason(room):
    room.ask(others=[room.host.member("raj")], need=2)
    async with running(room.take().ann) as app:
        await on_the_card(app, "a")
        await app.sees("1 of 2", "d withdraw")
        await app.until(lambda: own_answer(room).delivery == "sent")
        await app.press("f4", "d")
        await reads(app, "Withdraw your approval?", "ends it for everyone")
        await app.command("wrong branch")
        await app.sees("DECLINED by ann: wrong branch")
        assert [block.get("brief") for block in await own_steps(app)] == [None, "wrong branch"]


async def test_a_sentence_that_starts_with_d_declines_nothing(room, monkeypatch):
    monkeypatch.setattr(dialog, "FIRST_PAUSE", 600)
    room.ask()
    async with running(room.take().ann) as app:
        await app.press("f2")
        await app.command("done")
        await reads(app, dialog.TOO_SOON)
        assert await own_steps(app) == []


async def test_a_decline_that_crossed_the_confirm_says_too_late_and_rings(room):
    raj = room.host.member("raj")
    accept = room.step(Block("accept"), room.ask(others=[raj]), raj)
    async with running(room.take().ann) as app:
        await app.press("f2")
        await reads(app, "Nothing waits for you")  # It has the one approval that it needs.
        await app.press("escape")
        await app.press("f4", "d")
        await reads(app, "Decline this ask?")
        await app.press("enter")
        await app.sees("DECLINED by ann")
        bells = app.bells
        room.confirm(accept)
        await app.sees(
            "Too late: You declined, but bob had confirmed", "approved by raj", "declined (too late)"
        )
        await app.until(lambda: app.bells == bells + 1)  # A redraw may read it before it is announced.


async def test_a_decline_that_is_written_after_the_confirm_is_refused(room):
    raj = room.host.member("raj")
    ask = room.ask(others=[raj])
    async with running(room.take().ann) as app:
        await on_the_card(app, "d")
        await reads(app, "Decline this ask?")
        room.confirm(room.step(Block("accept"), ask, raj))
        await app.until(lambda: len(messages(room.ann, "launch")) == 4)
        await app.command("no")
        await reads(app, "Too late", "approved by raj")
        assert await own_steps(app) == []


async def test_an_ask_takes_no_counter_and_no_approval_after_its_deadline(room, later):
    room.ask()
    async with running(room.take().ann) as app:
        await app.command("/counter")
        await app.told("/counter needs")
        await app.press("ctrl+u", "f2")
        await reads(app, "Approve Deploy v1.4")
        later(1801)
        app.app._updates.changed()
        await reads(app, "Nothing waits for you")
        assert app.main.sidebar.waiting == 0
        await app.press("escape")
        await closed(app)
        await app.sees("The deadline has passed")
        await on_the_card(app, "a")
        await app.told("a is /approve, which needs")
        assert await own_steps(app) == []


async def test_a_deadline_that_passes_in_the_two_seconds_stops_the_approval(room, later, timers):
    room.ask()
    async with running(room.take().ann) as app:
        await on_the_card(app, "a")
        await app.sees("Approving")
        later(1801)
        timers.advance(5)
        await app.told("deadline has passed")
        assert await own_steps(app) == []
