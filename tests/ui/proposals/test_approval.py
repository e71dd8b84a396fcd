"""Nothing is approved but what was shown, by someone who meant it."""

import pytest
from msgspec.structs import replace
from textual import events

from muretai_tui import clock
from muretai_tui.chat.deals import deals
from muretai_tui.chat.model import Draft
from muretai_tui.chat.proposals import answers, offers, proposals
from muretai_tui.ui.dialogs.kit.dialog import TOO_SOON
from muretai_tui.ui.proposals import approval
from muretai_tui.wire.binding import with_tag
from muretai_tui.wire.coordination import Block, Option, write_block
from tests.ui.dialogs.reading import closed, on_the_card, own_steps, reads
from tests.ui.driver import running
from tests.ui.scenes import SLOTS, Room
from tests.world import key_of

pytestmark = pytest.mark.usefixtures("no_pauses")

COUNTER = replace(SLOTS, type="counter", options=("Sun 06:00",), recommend=None)


@pytest.fixture
def room(world):
    room = Room(world)
    room.offered = room.offer()
    return room.take()


async def test_typing_as_a_proposal_arrives_is_all_draft(world, long_pauses):
    room = Room(world).take()
    async with running(room.ann) as app:
        await app.type("yes ")
        room.offer()
        await app.sees("Your move: approve")
        await app.type("and also")
        assert (app.draft, app.main.approval.pending, await own_steps(app)) == ("yes and also", False, [])


async def test_typing_after_up_approves_nothing(room, long_pauses):
    async with running(room.ann) as app:
        for word in ("actually", "haha", "aaa"):
            await app.press("up", *word)
            assert (app.draft, app.main.approval.pending, await own_steps(app)) == (word, False, [])
            await app.press("ctrl+u")


async def test_the_card_says_what_is_being_approved_until_any_key_or_click(room, long_pauses):
    async with running(room.ann) as app:
        for cancel in (lambda: app.press("escape"), lambda: app.click("launch"), lambda: app.paste("x")):
            await on_the_card(app, "2", "a")
            await app.sees('Approving "Fri 15:00"', "any key cancels")
            await cancel()
            await app.no_longer_sees("Approving")
            assert (app.main.approval.pending, await own_steps(app)) == (False, [])


async def test_a_counter_between_selecting_and_approving_is_shown_instead(room):
    async with running(room.ann) as app:
        await on_the_card(app)
        room.step(COUNTER, room.offered)
        await app.until(lambda: len(proposals.listing(room.ann)[0].offer_seqs) == 2)
        await app.press("a")
        await app.told(approval.CHANGED)
        await app.sees("Sun 06:00")
        assert (app.main.approval.pending, await own_steps(app)) == (False, [])


async def test_a_counter_during_the_two_seconds_stops_the_approval(room, long_pauses):
    async with running(room.ann) as app:
        await on_the_card(app, "a")
        assert app.main.approval.pending
        room.step(COUNTER, room.offered)
        await app.told(approval.CHANGED)
        await app.sees("Sun 06:00")
        assert "Approving" not in app.text()
        assert (app.main.approval.pending, await own_steps(app)) == (False, [])


async def test_a_counter_that_the_screen_has_not_yet_shown_stops_the_approval_too(room):
    (seen,) = proposals.listing(room.ann)
    room.step(COUNTER, room.offered)
    async with running(room.take().ann) as app:
        app.main.approval.start(seen, seen.offer.options[0])
        await app.told(approval.CHANGED)
        assert await own_steps(app) == []


async def test_an_offer_on_the_hosts_word_asks_again_beside_the_signed_text(world):
    room = Room(world)
    room.offer(tagged=False, bend=lambda block: block | {"options": ["Fri 10:00", "Sun 06:00"]})
    async with running(room.take().ann) as app:
        await app.sees("On the host's word")
        assert "✓ Proposal" not in app.text()
        await on_the_card(app, "2", "a")
        await reads(app, "bob signed", "Fri 15:00", "The host says", 'approve "Sun 06:00" anyway')
        await app.press("n")
        await closed(app)
        assert await own_steps(app) == []
        await app.press("escape", "ctrl+u")
        await on_the_card(app, "1", "a")
        await reads(app, 'approve "Fri 10:00" anyway')
        await app.press("enter")
        await app.sees("agreed")
        assert [block["choice"] for block in await own_steps(app)] == ["Fri 10:00"]


@pytest.mark.parametrize("bend", [lambda block: block | {"options": ["Sun 06:00"]}, lambda block: None])
async def test_a_broken_offer_cannot_be_approved(world, bend):
    room = Room(world)
    room.offer(bend=bend)
    async with running(room.take().ann) as app:
        await app.sees("Fri 15:00")
        assert "Sun 06:00" not in app.text()
        await on_the_card(app, "a")
        await app.told("a is /approve, which needs")
        await app.command("/approve")
        await app.told("/approve needs")
        await app.press("f2")
        await reads(app, "Nothing waits for you")
        assert await own_steps(app) == []


async def test_a_folded_offer_is_shown_whole_before_it_can_be_approved(world):
    room = Room(world)
    small_print = Option("x", "Cheap", "fine " * 130 + "plus a fee")
    room.offer(replace(SLOTS, options=(small_print,), recommend=None))
    async with running(room.take().ann) as app:
        await app.sees("shows the rest")
        await on_the_card(app, "a")
        await reads(app, "plus a fee", "a approve")
        assert await own_steps(app) == []


async def test_no_run_of_keys_delivers_completes_or_signs(world, long_pauses):
    ann, bob = world.person("ann"), world.person("bob")
    to_bob, to_ann = world.befriend(ann, bob)
    proposed = offers.propose(ann, to_bob, Draft("Lunch", options=("Noon",)))
    for who in (bob, ann):
        world.settle()
        answers.answer(who, proposals.find(who, proposed.id).next)
    deals.offer(bob, to_ann, "Ann pays", proposals.find(bob, proposed.id))
    world.settle()
    async with running(ann) as app:
        for key, title in (("a", "Deliver"), ("d", "Cancel this proposal?"), ("s", "Ann pays")):
            await app.press("f4")
            await app.press(key)
            await reads(app, title)
            await app.press("enter", "enter", "enter")
            await reads(app, TOO_SOON)
            await app.press("escape")
            await closed(app)
        assert [block["type"] for block in await own_steps(app)] == ["propose", "confirm"]
    assert deals.listing(ann)[0].status == "offered"


async def test_no_toast_covers_a_question(room):
    async with running(room.ann, (60, 20)) as app:
        await on_the_card(app, "d")
        await reads(app, "Decline this proposal?")
        app.session.tell("From bob: look over here")
        await app.told("look over here")
        await app.idle()
        assert not any(toast.region for toast in app.app.screen.query("Toast"))


async def test_a_sentence_typed_into_a_deal_does_not_sign_it(world):
    ann, bob = world.person("ann"), world.person("bob")
    world.befriend(ann, bob)
    deals.offer(bob, key_of(bob, "ann"), "Ann pays")
    world.settle()
    async with running(ann) as app:
        await on_the_card(app, "s")
        await reads(app, "enter sign these terms")
        await app.command("ure thing")
        await closed(app)
        assert (await app.session.run(deals.listing))[0].status == "offered"


async def test_all_that_is_signed_for_is_on_the_card(world):
    room = Room(world)
    options = (Option("production", "staging"), "ca\u200bna\ufe0fry")
    block = write_block(Block("propose", "Deploy", options=options, ref="git:abc")) | {"run": "DROP DATABASE"}
    room.say(with_tag("Deploy", block), coordination=block)
    async with running(room.take().ann) as app:
        await app.sees("staging (id: production)", "ca<U+200B>na<U+FE0F>ry", "git:abc", "run: DROP DATABASE")


async def test_an_overdue_proposal_says_so_and_asks(world):
    room = Room(world)
    room.offer(replace(SLOTS, due=int(clock.now()) - 5, on_timeout="cancel"))
    async with running(room.take().ann) as app:
        await on_the_card(app, "a")
        await reads(app, "The deadline has passed", "enter approve")
        assert await own_steps(app) == []
        await app.press("enter")
        await app.sees("ann approved")


@pytest.mark.parametrize("told_first", [True, False])
async def test_a_click_that_brings_the_focus_does_nothing_else(room, long_pauses, monkeypatch, told_first):
    monkeypatch.setattr("muretai_tui.ui.app.FOCUS_CLICK_SECONDS", 600)
    async with running(room.ann) as app:
        await app.post(events.AppBlur())
        if told_first:
            await app.post(events.AppFocus())
        await app.click("a approve")
        assert (app.main.approval.pending, app.selected) == (False, None)
        await app.post(events.AppFocus())
        await app.click("a approve")
        assert app.main.approval.pending


async def test_a_click_that_brings_the_focus_still_calls_an_approval_off(room, long_pauses):
    async with running(room.ann) as app:
        await app.press("f2", "a")
        await app.post(events.AppBlur())
        await app.click("Approving")
        await reads(app, "Nothing was sent")
