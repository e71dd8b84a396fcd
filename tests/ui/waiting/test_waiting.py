import pytest
from msgspec.structs import replace

from muretai_tui import clock
from muretai_tui.chat import waiting
from muretai_tui.chat.conversations import contacts, conversations
from muretai_tui.chat.deals import deals
from muretai_tui.chat.proposals import proposals
from muretai_tui.chat.rooms import rooms
from muretai_tui.chat.turns import writing
from muretai_tui.ui.proposals import approval
from muretai_tui.wire.coordination import Option
from muretai_tui.wire.roomtype import RoomType
from tests.ui.dialogs.reading import closed, dialog_text, own_steps, reads, synced_until
from tests.ui.driver import running
from tests.ui.scenes import SLOTS, Room, configure
from tests.world import accept, block_of, key_of

pytestmark = pytest.mark.usefixtures("no_pauses")


async def left(app, count):
    """Waits until Waiting is on top again, with this many decisions."""
    await reads(app, "Waiting")
    await app.until(lambda: len(app.app.screen.rows.rows) == count)
    await reads(app, "to select one" if count else "Nothing waits for you")


async def test_every_kind_of_decision_is_listed_by_deadline_and_decided_in_place(world):
    room = Room(world)
    ann, bob, cy, dee = room.ann, *map(world.person, ("sam", "cy", "dee"))
    world.befriend(ann, bob)
    design = world.room("design", ann, room_type=RoomType(join="request"))
    room.offer(replace(SLOTS, goal="Later", due=int(clock.now()) + 7200))
    room.offer(replace(SLOTS, goal="Sooner", due=int(clock.now()) + 3600))
    deals.offer(bob, key_of(bob, "ann"), "One hour, paid")
    accept(cy, rooms.own_invite(ann, key_of(ann, design)))
    writing.send(dee, contacts.start(dee, ann.me), "Got a minute?")
    world.settle()
    async with running(ann) as app:
        await app.click("Waiting")
        await reads(
            app, "Approve Sooner due in 1 h #launch Approve Later due in 2 h #launch Sign A deal with sam"
        )
        await app.press("right", "a")
        await reads(app, "Sent.")
        await left(app, 4)
        await app.click("Later")
        await app.click("d decline")
        await reads(app, "Decline this proposal?", "Later")
        await app.press("enter")
        await left(app, 3)
        await app.press("down", "s")
        await reads(app, "One hour, paid", "enter sign")
        await app.press("enter")
        await left(app, 2)
        await app.press("down")
        await reads(app, "cy asks to join", cy.me)
        await app.press("a")
        await left(app, 1)
        await app.press("down")
        await reads(app, "Got a minute?")
        await app.press("a")
        await reads(app, "Nothing waits for you")
        steps = [(block["type"], block.get("choice")) for block in await own_steps(app)]
        assert steps == [("accept", "Fri 15:00"), ("cancel", None)]
        await synced_until(app, [cy], lambda: conversations.find(cy, design).status == "active")
    assert (waiting.decisions(ann), deals.listing(ann)[0].status) == ([], "signed")
    assert conversations.find(ann, dee.me).status == "active"


async def test_requests_are_refused_declined_and_blocked(world):
    ann, cy, dee, eve = map(world.person, ("ann", "cy", "dee", "eve"))
    design = world.room("design", ann, room_type=RoomType(join="request"))
    accept(cy, rooms.own_invite(ann, key_of(ann, design)))
    for stranger in (dee, eve):
        writing.send(stranger, contacts.start(stranger, ann.me), "Buy now")
    world.settle()
    async with running(ann) as app:
        await app.press("f2")
        for count, key, question in ((2, "d", "Refuse cy?"), (1, "d", "Decline"), (0, "b", "Block")):
            await app.press("home", key)
            await reads(app, question, "back")
            await app.press("enter")
            await left(app, count)
        await synced_until(app, [cy], lambda: conversations.find(cy, design).status == "closed")
    assert [conversations.find(ann, each.me).blocked for each in (dee, eve)] == [False, True]


async def test_a_run_of_keys_approves_nothing(world, long_pauses):
    room = Room(world)
    room.offer()
    room.offer(replace(SLOTS, goal="Another"))
    async with running(room.take().ann) as app:
        for word in ("aaa", "haha", "actually"):
            await app.press("f2", *word)
            await reads(app, "to select one")
            assert "Approving" not in dialog_text(app)
            await app.press("escape")
        assert await own_steps(app) == []


async def test_a_counter_stops_an_approval_and_the_key_must_be_pressed_afresh(world, long_pauses):
    room = Room(world)
    offered = room.offer()
    async with running(room.take().ann) as app:
        await app.press("f2", "a")
        await reads(app, 'Approving "Fri 10:00"')
        room.step(replace(SLOTS, type="counter", options=("Sun 06:00",), recommend=None), offered)
        await reads(app, "Sun 06:00", "The offer changed")
        await app.press("a")
        await reads(app, approval.CHANGED)
        await app.press("a")
        await reads(app, "too soon")
        assert await own_steps(app) == []


async def test_terms_that_do_not_fit_the_screen_open_in_the_reader(world):
    room = Room(world)
    fields = {f"term {number}": "x" * 30 for number in range(9)}
    room.offer(replace(SLOTS, options=(Option("a", "Long", None, fields),), recommend=None))
    async with running(room.take().ann, (60, 20)) as app:
        await app.press("f2")
        await reads(app, "Long")
        assert "term 8" not in dialog_text(app)
        await app.press("a")
        await reads(app, "term 8", "a approve d decline esc")
        await app.press("escape", "down", "g")
        await closed(app)
        assert (block_of(app.selected)["type"], await own_steps(app)) == ("propose", [])


async def test_quitting_during_an_approval_sends_nothing(room, long_pauses):
    room.offer()
    async with running(room.take().ann) as app:
        await app.press("f2", "a")
        await reads(app, "Approving")
        await app.press("ctrl+q")
        await app.until(lambda: app.app._exit)
    assert (app.app.return_code, proposals.listing(room.ann)[0].state) == (0, "open")


async def test_it_obeys_the_users_keys(world):
    room = Room(world)
    room.offer()
    world.foreigner("sam").say(room.ann, "Buy now")
    keys = 'approve = "Y, f9"\nnext-option = "n"\ndown = "m"\nblock-sender = "!"\ndecline = ""'
    configure(room.take().ann, f"[keys]\n{keys}")
    async with running(room.ann) as app:
        await app.press("f2")
        await reads(app, "Y approve c counter decline left n option", "up m move")
        await app.press("a")
        await reads(app, "Press m to select one")
        await app.press("m", "n", "f9")
        await reads(app, "Sent.")
        assert [block["choice"] for block in await own_steps(app)] == ["Fri 15:00"]
        await left(app, 1)
        await app.press("m")
        await reads(app, "Y accept")
        await app.press("!")
        await reads(app, "Block")


async def test_approving_with_nothing_selected_says_so(world):
    room = Room(world)
    async with running(room.take().ann) as app:
        await app.press("f2")
        await reads(app, "Nothing waits")
        room.ask()
        await reads(app, "Deploy v1.4")
        await app.press("a")
        await reads(app, "Nothing is selected")
