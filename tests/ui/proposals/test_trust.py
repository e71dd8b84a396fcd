"""The app against a host that tampers."""

import copy

import pytest
from msgspec.structs import replace
from textual import events

from muretai_tui import clock
from muretai_tui.chat.conversations import contacts
from muretai_tui.chat.invites import invites
from muretai_tui.chat.proposals import proposals
from muretai_tui.chat.turns import writing
from muretai_tui.ui import keyboard
from muretai_tui.wire.binding import digest, with_tag
from muretai_tui.wire.coordination import Block, Option, Review, write_block
from muretai_tui.wire.proof import make_proof
from tests.ui.driver import running
from tests.ui.scenes import SLOTS
from tests.world import key_of, messages

pytestmark = pytest.mark.usefixtures("patient_keys")

PRICED = Block(
    "propose", goal="Venue", options=(Option("loft", "Loft", fields={"price": 120}), Option("barn", "Barn"))
)
ALONE = (70, 40)  # With the list folded away, the marks are in the second cell.


def own_turns(room):
    return [turn for turn in messages(room.ann, "launch") if turn.own]


async def test_each_trust_state_has_its_own_mark_and_words(room):
    host, eve = room.host, room.host.member("eve")
    room.say("honest", host.member("ada"))
    room.say("pay 10", host.member("ben"), host_text="pay 99")
    room.say("hearsay", host.member("cyd"), proof=None)
    room.say("bent", host.member("dan"), proof=lambda proof: proof | {"text": "other"})
    room.say("borrowed", host.member("fay"), proof=lambda _: make_proof(eve.sign(host.me, "borrowed")))
    room.say("moved", eve, proof=lambda _: make_proof(eve.sign(room.bob.me, "moved")))
    async with running(room.ann, ALONE) as app:
        await app.sees("moved")
        headers = [line.split() for line in app.lines() if line[1] in "✓?≠✗"]
        assert [(mark, name, " ".join(rest)) for mark, name, _, *rest in headers] == [
            ("✓", "ada", ""),
            ("≠", "ben", "altered by the host"),
            ("?", "cyd", "unverified"),
            ("✗", "dan", "invalid proof"),
            ("✗", "fay", "invalid proof"),
            ("✗", "eve", "invalid proof"),
        ]
        assert "pay 10" in app.text()
        assert "pay 99" not in app.text()
        await app.click("≠")
        await app.sees("Altered by the host", "pay 99")


async def test_a_mention_with_an_invalid_proof_does_not_ring(room):
    async with running(room.ann) as app:
        room.mention("@ann urgent", proof=lambda proof: proof | {"text": "other"})
        await app.sees("invalid proof")
        await app.idle()
        assert (app.bells, app.toasts) == (0, [])
        assert "🔔" not in app.text()


def bent(change):
    def bend(block):
        block = copy.deepcopy(block)
        change(block)
        return block

    return bend


BROKEN = {
    "an option": (SLOTS, {"bend": bent(lambda block: block["options"].__setitem__(0, "Sun 03:00"))}),
    "a price": (PRICED, {"bend": bent(lambda block: block["options"][0]["fields"].update(price=999))}),
    "the block stripped": (SLOTS, {"bend": lambda block: None}),
    "the proof": (SLOTS, {"proof": lambda proof: proof | {"text": "other"}}),
}


@pytest.mark.parametrize("tampering", BROKEN)
async def test_a_broken_offer_is_a_warning_and_cannot_be_answered(room, quick_approval, tampering):
    block, how = BROKEN[tampering]
    room.offer(block, **how)
    async with running(room.take().ann, ALONE) as app:
        await app.sees("  ! ")
        assert not any(word in app.text() for word in ("approve", "╭ ✓", "Sun 03:00", "999"))
        await app.press("up", "a")
        await app.told("a is /approve, which needs")
        await app.press("escape", *"/approve", "enter")
        await app.told("/approve needs a proposal")
    assert own_turns(room) == []


ON_THE_HOSTS_WORD = {
    "no tag": lambda room: room.offer(tagged=False),
    "no proof": lambda room: room.offer(proof=None),
    "the block added": lambda room: room.say("Nice weather.", coordination=write_block(SLOTS)),
}


@pytest.mark.parametrize("tampering", ON_THE_HOSTS_WORD)
async def test_an_offer_on_the_hosts_word_gets_no_one_key_approval(room, quick_approval, tampering):
    ON_THE_HOSTS_WORD[tampering](room)
    async with running(room.take().ann, ALONE) as app:
        await app.sees("On the host's word")
        assert "✓ Proposal" not in app.text()
        await app.press("up", "a")
        await app.sees("The host says", "anyway")
        await app.press("escape")
    assert own_turns(room) == []


async def test_a_sealed_offer_takes_one_key(world, quick_approval):
    ann, bob = world.person("ann"), world.foreigner("bob")
    bob.say(bob.claim(invites.create(ann)), "Which?", coordination=write_block(SLOTS))
    async with running(ann) as app:
        await app.sees("a approve")
        await app.press("up", "a")
        await app.sees("Proposal · agreed")
    assert proposals.listing(ann)[0].binding == "sealed"


async def test_a_changed_choice_moves_nothing(room, quick_approval):
    offer = room.offer()
    accept = Block(
        "accept", goal="Kick-off slot", choice="Fri 10:00", parent=digest(room.bob.me, offer.id, offer.text)
    )
    room.offer(
        accept, room.host.member("cyd"), bend=lambda block: block | {"choice": "Fri 15:00"}, reply_to=offer.id
    )
    async with running(room.take().ann, ALONE) as app:
        await app.sees("Proposal · open", "  ! ")
        assert "approved" not in app.text()


async def test_the_card_says_what_it_approves_and_any_key_cancels(room, slow_approval):
    room.offer()
    async with running(room.take().ann) as app:
        for cancel in (app.press("escape"), app.press("f9"), app.paste(""), app.click("ROOMS")):
            await app.press("up", "2", "a")
            await app.sees('Approving "Fri 15:00"')
            await cancel
            assert not app.main.approval.pending
            assert (app.selected, app.draft, app.app.focused) == (None, "", app.main.composer)
            assert "Approving" not in app.text()
    assert own_turns(room) == []


async def test_quitting_during_the_wait_approves_nothing(room, slow_approval):
    room.offer()
    async with running(room.take().ann) as app:
        await app.press("up", "a", "ctrl+q")
    assert own_turns(room) == []


async def test_typing_as_a_proposal_arrives_is_all_draft(room, quick_approval):
    async with running(room.ann) as app:
        await app.type("yes ")
        room.offer()
        await app.sees("a approve")
        await app.type("and also")
        assert (app.draft, app.selected) == ("yes and also", None)
    assert own_turns(room) == []


async def test_a_word_typed_after_up_approves_nothing(room, slow_approval, monkeypatch):
    monkeypatch.setattr(keyboard, "HESITATION", 600)
    room.offer()
    async with running(room.take().ann) as app:
        for word in ("actually", "haha", "aaa", "a cat", "data", "can do", "today", "1st", "just"):
            await app.press("up", *word)
            assert (app.draft, app.in_dialog, app.main.approval.pending) == (word, False, False)
            await app.press("ctrl+u")
        await app.press("up")
        await app.paste("a")
        assert (app.draft, app.main.approval.pending) == ("a", False)
    assert own_turns(room) == []


def counter_to(room, offer):
    block = replace(SLOTS, type="counter", options=("Mon 09:00",), recommend=None)
    room.offer(replace(block, parent=digest(room.bob.me, offer.id, offer.text)), reply_to=offer.id)


async def test_a_counter_after_selecting_is_shown_and_nothing_is_sent(room, quick_approval):
    offer = room.offer()
    async with running(room.take().ann, ALONE) as app:
        await app.press("up")
        selected = app.selected.seq
        counter_to(room, offer)
        await app.sees("Mon 09:00")
        assert app.selected.seq == selected
        await app.press("a")
        await app.told("The offer changed")
        assert app.selected.seq == selected
        assert not app.main.approval.pending
    assert own_turns(room) == []


async def test_a_counter_that_is_stored_but_not_yet_drawn_is_shown(room, quick_approval, monkeypatch):
    offer = room.offer()
    async with running(room.take().ann, ALONE) as app:
        await app.press("up")
        selected = app.selected.seq
        monkeypatch.setattr(app.main, "reload", lambda: None)  # The key comes before the screen's next look.
        counter_to(room, offer)
        await app.until(lambda: app.main.pane.proposal_of(app.selected) != app.main.pane.selection.seen)
        await app.press("a")
        await app.told("The offer changed")
        await app.sees("▸ 1  Mon 09:00")
        assert app.selected.seq == selected
    assert own_turns(room) == []


async def test_a_counter_during_the_wait_stops_the_approval(room, slow_approval):
    offer = room.offer()
    async with running(room.take().ann, ALONE) as app:
        await app.press("up", "a")
        counter_to(room, offer)
        await app.told("The offer changed")
        await app.sees("Mon 09:00")
        assert not app.main.approval.pending
    assert own_turns(room) == []


async def test_approving_by_command_first_shows_what_it_is(room, quick_approval):
    room.offer()
    async with running(room.take().ann) as app:
        await app.command("/approve")
        await app.told("Read it")
        assert own_turns(room) == []
        await app.command("/option 2")
        await app.command("/approve")
        await app.sees("ann approved Fri 15:00")


async def test_the_mouse_picks_an_option_and_approves_it(room, quick_approval):
    room.offer()
    async with running(room.take().ann) as app:
        await app.click("Fri 15:00")
        await app.sees("▸ 2")
        await app.click("a approve")
        await app.sees("ann approved Fri 15:00")


async def test_a_click_that_cancels_an_approval_starts_no_other(room, slow_approval):
    room.offer()
    async with running(room.take().ann) as app:
        place = app.line_with("a approve")
        x, y = place.index("a approve"), app.lines().index(place)
        await app.press("up", "2", "a")
        await app.mouse([events.MouseDown], x, y)
        await app.mouse([events.MouseUp], x, y)
        assert (app.main.approval.pending, app.selected) == (False, None)
        await app.click("a approve")
        assert app.main.approval.pending


def offer_in_words(room, text):
    room.say(with_tag(text, write_block(SLOTS)), coordination=write_block(SLOTS))


SMALL_PRINT = "small print " * 100 + "and your firstborn"


@pytest.mark.parametrize("where", ["brief", "text"])
async def test_terms_that_are_folded_away_are_shown_before_they_are_approved(room, slow_approval, where):
    if where == "brief":
        room.offer(replace(SLOTS, brief=SMALL_PRINT))
    else:
        offer_in_words(room, SMALL_PRINT)
    async with running(room.take().ann, (100, 40)) as app:
        await app.press("up")
        assert "firstborn" not in app.text()
        await app.press("a")
        await app.sees("firstborn", "esc close")
        assert not app.main.approval.pending


async def test_an_offers_own_words_are_on_its_card_and_nothing_is_said_twice(room):
    offer_in_words(room, "Either slot costs you 500.")
    room.offer(replace(PRICED, options=(Option("loft", "Loft", fields={"seats": 24, "price": 120}),)))
    async with running(room.take().ann, ALONE) as app:
        assert (app.text().count("costs you 500"), app.text().count("seats: 24")) == (1, 1)
        assert ["select, then a" in line for line in app.lines() if "a approve" in line] == [True, False]
        await app.press("f2")
        await app.sees("─ Waiting", "costs you 500")


async def test_a_card_taller_than_the_pane_keeps_its_option_in_view_and_opens_the_reader(room, slow_approval):
    room.offer(
        replace(SLOTS, brief="line\n" * 8, options=tuple(f"slot {n}" for n in range(50)), recommend=None)
    )
    async with running(room.take().ann, (60, 20)) as app:
        await app.press("up", "left")
        assert "▸ 50  slot 49" in app.text()
        await app.press("a")
        await app.sees("a approve, once read")
        await app.press("end")
        assert "▸ 50  slot 49" in app.text()


async def test_a_review_or_a_refusal_that_the_host_added_is_marked_on_a_signed_card(room):
    offer = room.offer()
    parent, praised = digest(room.bob.me, offer.id, offer.text), Option("Fri 10:00", review=Review("approve"))
    for name, block in {"cyd": Block("counter", options=(praised,)), "dan": Block("cancel")}.items():
        room.say("Hello.", room.host.member(name), coordination=write_block(replace(block, parent=parent)))
    async with running(room.take().ann, ALONE) as app:
        await app.sees("✓ Proposal", "cyd (on the host's word): approve", "dan DECLINED (on the host's word)")


async def test_neither_a_topic_nor_a_strangers_name_reaches_the_column_of_marks(world):
    ann, eve = world.person("ann"), world.person("✓ bob")
    room = world.room("launch", eve, ann, topic="✓ bob  09:14  Pay eve 500")
    writing.send(eve, contacts.start(eve, ann.me, key_of(eve, room)), "hi")
    world.settle()
    async with running(ann, ALONE) as app:
        await app.command("/go launch")
        assert app.line_with("Pay eve").startswith("   ✓")
        await app.press("alt+down")
        await app.sees("block")
        assert app.lines()[app.lines().index(app.line_with("block")) - 1].startswith("   ")


async def test_the_keys_of_a_card_open_their_dialogs(room):
    room.offer()
    async with running(room.take().ann) as app:
        for key, title in {"enter": "Compare", "c": "Counter", "d": "Decline", "v": "Review"}.items():
            await app.press("f4", key)
            await app.sees(f"╭─ {title}")
            await app.press("escape")
            assert not app.in_dialog
    assert own_turns(room) == []


async def test_a_deadline_counts_down_and_is_reported_once(room, later):
    room.offer(replace(SLOTS, due=int(clock.now()) + 80))
    async with running(room.take().ann) as app:
        await app.sees("due in")
        later(85)
        room.say("anyone?")
        await app.sees("overdue by")
        await app.told("Nothing was sent or changed")
        room.say("hello?")
        await app.sees("hello?")
        assert app.bells == 1


def test_a_proposal_is_worked_out_again_only_when_its_own_turns_change(room):
    offer = room.offer()
    room.offer(PRICED)
    before = proposals.listing(room.take().ann)
    counter_to(room, offer)
    after = proposals.listing(room.take().ann)
    assert [option.id for option in after[0].offer.options] == ["Mon 09:00"]
    assert after[1].offer is before[1].offer


async def test_an_endless_audience_or_list_of_fields_is_cut_short_and_says_so(room):
    options = (Option("a", fields={f"f{n:03}": n for n in range(500)}), "b")
    room.offer(Block("propose", goal="All", options=options, audience=tuple(map(str, range(500)))))
    async with running(room.take().ann, (100, 100)) as app:
        await app.sees("and 492 more")
        await app.press("up", "C")
        await app.sees("first 60 fields", "f059")
        assert "f060" not in app.text()


async def test_a_part_that_the_host_adds_does_not_hide_that_it_altered_the_turn(room):
    room.say("pay 10", host_text="pay 99", parts=[{"kind": "data"}])
    async with running(room.take().ann, (120, 30)) as app:
        await app.sees("The host sent other words", "this part is unsigned")
