import pytest
from msgspec.structs import replace

from muretai_tui import clock
from muretai_tui.chat.deals import deals
from muretai_tui.chat.model import Draft
from muretai_tui.chat.proposals import answers, offers, proposals
from muretai_tui.ui.proposals.offers import read_options
from muretai_tui.wire.coordination import Option, Review
from muretai_tui.wire.deal import read_receipt
from tests.ui.dialogs.reading import closed, dialog_lines, dialog_text, on_the_card, own_steps, reads, serving
from tests.ui.driver import running
from tests.ui.scenes import SLOTS, Room
from tests.world import block_of, key_of, messages

pytestmark = pytest.mark.usefixtures("no_pauses")

NORTH = Option("n", "Northside", "Can collect", {"price": 420, "ready": "3 days"}, ("https://n.example/q",))
INK = Option("i", "InkWorks", None, {"price": 310, "paper": "gloss"}, review=Review("unsure", "Slow"))
PRINTERS = replace(SLOTS, goal="Pick a printer", brief="200 posters", options=(NORTH, INK), recommend="n")


async def step(app, move, *keys):
    await app.sees(f"Your move: {move}")
    await app.press("f4")
    for key in keys:
        await app.press(key)


async def test_two_members_who_are_not_contacts_go_from_propose_to_a_receipt_by_keys(world):
    host, ann, bob = (world.person(name) for name in ("host", "ann", "bob"))
    room = world.room("launch", host, ann, bob)
    async with running(ann) as first, running(bob) as second, serving(host):
        await first.command("/propose Kick-off slot")
        await reads(first, "Propose in #launch")
        await first.press("tab", "tab", *"Fri 10:00", "enter", *"Fri 15:00", "enter", *" price: 120", "tab")
        await first.press("1", "enter", *"@bob", "enter", *"2h", "enter", "right", "enter", "enter")
        await second.sees("Kick-off slot", "due in 2 h", "for bob", "on timeout: hold", "recommended")
        await step(second, "approve", "2", "a")
        await first.sees("agreed", "bob approved Fri 15:00")
        await step(first, "confirm", "a")

        await step(first, "deliver", "s")
        await reads(first, "Offer a deal to bob", "Fri 15:00 price: 120")
        await first.press("enter", *"Paid on the day", "ctrl+s")
        await second.sees("waiting for you to sign")
        await second.press("f4", "s")
        await reads(second, "Paid on the day", "cannot be taken back")
        await second.press("enter")
        await closed(second)
        await first.sees("Deal with bob: signed by both")

        await step(first, "deliver", "a")
        await reads(first, "References")
        await first.command("notes")
        await reads(first, "notes is not a URI")
        await first.press("ctrl+u", *"https://example.org/notes", "enter")
        await step(second, "complete", "a")
        await reads(second, "Complete this proposal?", "https://example.org/notes", "Signed by both")
        await second.press("enter")
        for app in (first, second):
            await app.sees("Kick-off slot · approved by bob: Fri 15:00")

    (deal,) = deals.listing(ann)
    receipt = read_receipt(deals.export(bob, deal.terms_hash, reveal=False), co_signed=True)
    assert (receipt["partyA"], receipt["partyB"], receipt["ref"]) == (ann.me, bob.me, deal.proposal)
    assert deal.terms == "Kick-off slot\nFri 15:00\nprice: 120\nPaid on the day"
    assert block_of(messages(ann, room)[-1])["ref"] == f"deal:{deal.terms_hash}"
    assert deals.listing(host) == []


async def test_one_to_one_a_counter_goes_all_the_way_by_mouse(world):
    ann, bob = world.person("ann"), world.person("bob")
    to_bob, _ = world.befriend(ann, bob)
    offers.propose(ann, to_bob, Draft("Lunch", options=("Noon", "One")))
    async with running(ann) as first, running(bob) as second:
        await second.click("c counter")
        await reads(second, "Counter ann's offer")
        await second.click("Noon", offset=8)
        await second.press("ctrl+u", *"Two")
        await second.click("Send the counter")
        await first.sees("counter by bob")
        await first.click("2  One")
        await first.click("a approve")
        await second.click("a confirm")
        await second.sees("a deliver")
        await second.no_longer_sees("queued")  # The card moves down when that line goes.
        await second.click("a deliver")
        await second.click("deliver with none")
        await first.sees("Your move: complete")
        await first.click("a complete")
        await first.click("enter complete")
        await second.sees("bob's counter: Lunch · approved by ann: One")
    (done,) = proposals.listing(bob)
    assert (done.choice.id, [option.id for option in done.offer.options]) == ("One", ["Two", "One"])


async def test_the_form_names_each_fault_and_keeps_what_was_typed(world):
    room = Room(world).take()
    async with running(room.ann) as app:
        await app.command("/propose")
        await app.press("ctrl+s")
        await reads(app, "Say what is to be decided")
        await app.press(*"Venue", "tab", "tab", *"Hall", "tab", "7", "ctrl+s")
        await reads(app, "Recommend an option by its number")
        await app.press("ctrl+u", "tab", *"nobody", "tab", *"whenever")
        await reads(app, "is not a deadline")
        await app.press("ctrl+u", *"tomorrow 17:00", "ctrl+s")
        await reads(app, "No one here is called “nobody”", "17:00, due in")
        await app.press("escape")
        await app.command("/propose")
        await reads(app, "Venue", "Hall", "start over")
        await app.click("nobody", offset=8)
        await app.press("ctrl+u", "ctrl+s")
        await closed(app)
        (block,) = await own_steps(app)
    assert (block["goal"], block["options"]) == ("Venue", ["Hall"])
    assert 0 < block["due"] - clock.now() < 2 * 86_400


def test_options_as_typed():
    typed = "Hall\n  price: 120\n  code: 007\n  Near the station\n\nTent: small"
    hall = Option("Hall", "Hall", "Near the station", {"price": 120, "code": "007"})
    assert read_options(typed) == [hall, "Tent: small"]


async def test_a_bundle_is_compared_reviewed_and_countered(world):
    room = Room(world)
    room.offer(PRINTERS)
    async with running(room.take().ann) as app:
        opened = []
        app.app.open_url = opened.append
        await on_the_card(app, "enter")
        await reads(app, "price 420 310", "ready 3 days -", "paper - gloss", "bob: unsure", "recommended")
        await app.press("o")
        await reads(app, "https://n.example/q", "open n.example")
        await app.press("escape")
        await app.click("InkWorks")
        assert any("▸ 2 InkWorks" in line for line in dialog_lines(app))
        await app.press("enter")
        await closed(app)
        assert (await own_steps(app), opened) == ([], [])

        await app.press("v")
        await reads(app, "Review InkWorks")
        await app.command("ery good")
        await reads(app, "Choose a verdict")
        await app.click("reject")
        await app.press("tab", *"Too slow", "tab", *"high", "enter")
        await reads(app, "A score is a number")
        await app.press("ctrl+u", *"1.5", "enter")
        await closed(app)
        await on_the_card(app, "2")
        await app.sees("ann: reject · score 1.5 · Too slow", "Your move: approve")

        await app.press("c")
        await reads(app, "Counter bob's offer")
        await app.click("420", offset=6)
        await app.press("ctrl+u", *"350")
        await app.click("InkWorks", offset=12)
        await app.press("ctrl+u", "ctrl+s")
        await app.sees("counter by ann")
    (proposal,) = proposals.listing(room.ann)
    assert proposal.offer.options == (replace(NORTH, fields={"price": 350, "ready": "3 days"}),)
    assert (proposal.offer.brief, proposal.offer.recommend) == ("200 posters", "n")


async def test_of_two_approvals_the_proposer_confirms_the_one_selected(world):
    ann, bob, cy = map(world.person, ("ann", "bob", "cy"))
    room = world.room("launch", ann, bob, cy)
    proposed = offers.propose(ann, key_of(ann, room), Draft("Lunch", options=("Noon", "One")))
    for who, choice in ((bob, "Noon"), (cy, "One")):
        world.settle()
        answers.answer(who, proposals.find(who, proposed.id).next, choice=choice)
    world.settle()
    async with running(ann) as app:
        await on_the_card(app)
        await app.sees("bob approved Noon", "That takes up cy's approval")
        await app.press("up")
        await app.sees("That takes up bob's approval")
        await app.press("a")
        await app.sees("confirmed", "cy approved (not taken up) One")
    assert proposals.find(ann, proposed.id).choice.id == "Noon"


async def test_declining_and_cancelling_ask_first(world):
    room = Room(world)
    room.offer()
    async with running(room.take().ann) as app:
        await on_the_card(app, "d")
        await reads(app, "Decline this proposal?", "Kick-off slot")
        await app.press("escape")
        assert await own_steps(app) == []
        await on_the_card(app, "d")
        await reads(app, "Decline this proposal?")
        await app.press("enter")
        await app.sees("ann DECLINED")
        await app.session.run(offers.propose, room.key, Draft("Mine"))
        await app.sees("d cancel")
        await on_the_card(app, "d")
        await reads(app, "This ends it for everyone")
        await app.press("enter")
        await app.sees("Mine · cancelled by ann")


async def test_a_deadline_counts_down_and_is_reported_without_sending_anything(world, later):
    room = Room(world)
    room.offer(replace(SLOTS, due=int(clock.now()) + 7200, on_timeout="cancel"))
    async with running(room.take().ann) as app:
        await app.sees("due in 2 h")
        for seconds, shown in ((3600, "due in 1 h"), (7200, "overdue by 1 h")):
            later(seconds)
            app.app._updates.changed()
            await app.sees(shown)
        await app.told("cancel")
        assert await own_steps(app) == []
        assert proposals.listing(room.ann)[0].state == "open"


async def test_a_long_deal_is_read_to_its_end_before_it_is_signed(world):
    ann, bob = world.person("ann"), world.person("bob")
    world.befriend(ann, bob)
    deals.offer(bob, key_of(bob, "ann"), "\n".join(f"clause {number}" for number in range(1, 21)))
    world.settle()
    async with running(ann, (60, 20)) as app:
        await on_the_card(app, "s")
        await reads(app, "clause 1", "space read on, then enter to sign")
        await app.press("enter", "enter")
        assert "clause 20" not in dialog_text(app)
        await app.press(*["space"] * 5)
        await reads(app, "clause 20", "enter sign these terms")
        assert deals.listing(ann)[0].status == "offered"
        await app.press("enter")
        await app.sees("Deal signed by both")
    assert deals.listing(ann)[0].status == "signed"
