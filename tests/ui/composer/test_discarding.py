"""Turns whose deposit reached the relay, and got no answer."""

import pytest

from muretai_tui.chat.deals import deals
from muretai_tui.net.errors import NetError
from muretai_tui.net.relay import Relays
from tests.ui.dialogs.reading import closed, on_the_card, reads
from tests.ui.driver import running
from tests.world import messages

pytestmark = pytest.mark.usefixtures("no_pauses")


@pytest.fixture
def lose_answers(monkeypatch):
    deposit = Relays.deposit

    async def unanswered(*arguments):
        await deposit(*arguments)
        raise NetError("The relay did not answer.")

    return lambda: monkeypatch.setattr(Relays, "deposit", unanswered)


async def in_doubt(app, chat, target):
    await app.until(lambda: messages(chat, target)[-1:] and messages(chat, target)[-1].may_have_left)
    await app.sees("queued")


async def test_a_plain_turn_asks_first(room, lose_answers):
    lose_answers()
    async with running(room.ann) as app:
        await app.command("oops")
        await in_doubt(app, room.ann, "launch")
        await on_the_card(app, "x")
        await reads(app, "Discard this turn?", "it may have arrived")
        await app.press("escape")
        await closed(app)
        assert len(messages(room.ann, "launch")) == 1
        await app.press("x")
        await reads(app, "Discard this turn?")
        await app.press("enter")
        await app.until(lambda: app.draft == "oops")


async def test_an_approval_stands(room, lose_answers):
    room.ask()
    room.take()
    lose_answers()
    async with running(room.ann) as app:
        await on_the_card(app, "a")
        await in_doubt(app, room.ann, "launch")
        await on_the_card(app, "x")
        await app.told("cannot be taken back")
    assert len(messages(room.ann, "launch")) == 2


async def test_a_co_signature_stands(world, lose_answers):
    ann, bob = world.person("ann"), world.person("bob")
    _, to_ann = world.befriend(ann, bob)
    deals.offer(bob, to_ann, "Ann pays")
    world.settle()
    deals.sign(ann, deals.listing(ann)[0].terms_hash)
    lose_answers()
    async with running(ann) as app:
        await in_doubt(app, ann, "bob")
        await on_the_card(app, "x")
        await app.told("cannot be taken back")
    assert deals.listing(ann)[0].status == "signed"
