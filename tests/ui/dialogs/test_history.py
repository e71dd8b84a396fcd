"""Sharing a room's history, and being told of it."""

import pytest

from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.rooms import rooms
from muretai_tui.chat.turns import writing
from muretai_tui.wire.roomtype import NAMED_TYPES
from tests.ui.dialogs.reading import closed, dialog_text, reads, synced_until
from tests.ui.driver import running
from tests.world import messages

pytestmark = pytest.mark.usefixtures("no_pauses")


async def test_the_owner_shares_it_from_the_form_or_later(world):
    ann = world.person("ann")
    async with running(ann, (80, 40)) as app:
        await app.command("/room a-room-whose-name-is-very-long-indeed")
        await app.click("○ shared")
        await app.click("○ secret")
        assert "History" not in dialog_text(app)
        await app.click("○ default")
        await app.press("enter")
        await app.sees("the host can read · history shared")
        await app.command("/share-history off")
        await app.no_longer_sees("history shared")
        await app.command("/share-history maybe")
        await app.told("not one of: on, off")
        await app.press("ctrl+u")
        for answer in ("escape", "enter"):
            assert not (await app.session.run(conversations.listing))[0].shares_history
            await app.command("/share-history on")
            await reads(app, "whoever joins later can read it")
            await app.press(answer)
            await closed(app)
        await app.sees("history shared")
        await app.command("/room quiet")
        await app.click("○ shared")
        await app.click("○ secret")
        await app.press("enter")
        await app.sees("# quiet · 1 member · the host cannot read")
        await app.command("/share-history on")
        await app.told("cannot share a history")
        assert not app.in_dialog


async def test_a_newcomer_is_told_and_cannot_change_it(world):
    bob, ann = world.person("bob"), world.person("ann")
    key = rooms.create(bob, "launch", NAMED_TYPES["public"], share_history=True)
    writing.send(bob, key, "before you came")
    world.settle(bob)
    async with running(ann) as app:
        await app.command("/find")
        await reads(app, "history shared")
        await app.press("enter")
        await reads(app, "History Shared")
        await app.press("enter")
        await closed(app)
        (turn,) = await synced_until(app, [bob], lambda: messages(ann, "launch"))
        await app.command("/share-history on")
        await app.told("owner")
        app.main.open(turn.conversation, turn.seq)
        await app.press("i")
        await reads(app, "From the host's history")
