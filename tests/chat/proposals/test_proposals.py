import json

import pytest

from muretai_tui import clock
from muretai_tui.chat import waiting
from muretai_tui.chat.invites import invites
from muretai_tui.chat.model import Draft, OfferChanged
from muretai_tui.chat.proposals import answers, offers, proposals, upkeep
from muretai_tui.chat.proposals.bundle import read_bundle
from muretai_tui.chat.rooms import rooms
from muretai_tui.errors import Refused
from muretai_tui.store import outbox
from muretai_tui.wire import limits
from muretai_tui.wire.coordination import Option
from tests.chat.proposals.steps import SLOT, agreed_view, take
from tests.world import key_of, messages, sync


@pytest.mark.parametrize("place", ["one-to-one", "room"])
@pytest.mark.parametrize("proposer", ["peer", "user"])
def test_a_peer_with_the_bare_block_goes_all_the_way(world, place, proposer):
    ann, sam = world.person("ann"), world.foreigner("sam")
    if place == "room":
        link = rooms.own_invite(ann, key_of(ann, world.room("sam", ann)))
    else:
        link = invites.create(ann)
    address = sam.claim(link)
    sync(ann)

    def peer(step_type, **block):
        sam.say(address, step_type, coordination={"type": step_type, "ref": None, **block})
        sync(ann)
        return proposals.listing(ann)[0]

    def user(step_type, **options):
        take(ann, proposals.listing(ann)[0].id, step_type, on_hosts_word=place == "room", **options)
        return proposals.listing(ann)[0]

    if proposer == "peer":
        seen = [peer("propose", options=["a", "b"]), user("accept", choice="b"), peer("confirm")]
        seen += [peer("deliver", ref="https://files.test/a"), user("complete")]
    else:
        offers.propose(ann, key_of(ann, "sam"), Draft("Pick", options=("a", "b")))
        seen = [proposals.listing(ann)[0], peer("accept", choice="b"), user("confirm"), user("deliver")]
        seen.append(peer("complete"))
    assert [each.state for each in seen] == ["open", "agreed", "confirmed", "delivered", "completed"]
    assert (seen[-1].choice.id, seen[-1].binding) == ("b", "unsigned" if place == "room" else "sealed")


def test_a_counter_is_accepted_by_the_proposer_and_confirmed_by_its_author(world, two):
    ann, bob, key = two
    proposed = offers.propose(ann, key, SLOT).id
    world.settle()
    assert offers.counter_draft(proposals.find(bob, proposed).offer) == SLOT
    counter = take(bob, proposed, "counter", draft=Draft(options=("17:00",)))
    assert agreed_view(world, proposed) == ("open", None)
    assert proposals.find(ann, proposed).whose_move == "Your move: approve"
    with pytest.raises(Refused, match="name the offer"):
        take(ann, proposed, "accept")
    take(ann, proposed, "accept", counter.id)
    assert agreed_view(world, proposed) == ("agreed", "17:00")
    with pytest.raises(Refused, match="not for you to confirm"):
        take(ann, proposed, "confirm")
    take(bob, proposed, "confirm")
    assert agreed_view(world, proposed) == ("confirmed", "17:00")
    take(ann, proposed, "cancel")
    assert agreed_view(world, proposed) == ("cancelled", "17:00")
    with pytest.raises(Refused, match="takes no more answers"):
        take(bob, proposed, "deliver")


def test_an_offer_that_was_revised_is_not_approved(world, two):
    ann, bob, key = two
    proposed = offers.propose(ann, key, SLOT).id
    world.settle()
    shown = proposals.find(bob, proposed).next
    take(ann, proposed, "counter", draft=Draft(options=("10:00", "03:00")))
    world.settle()
    with pytest.raises(OfferChanged):
        answers.answer(bob, shown, choice="10:00")
    assert outbox.lanes(bob.db) == []
    assert [option.id for option in proposals.find(bob, proposed).offer.options] == ["10:00", "03:00"]


def test_a_step_that_is_not_allowed_is_refused_before_it_is_sent(world, two):
    ann, bob, key = two
    proposed = offers.propose(ann, key, SLOT).id
    world.settle()
    for who, step_type, options, reason in [
        (ann, "accept", {"choice": "10:00"}, "not for you"),
        (bob, "accept", {"choice": "noon"}, "Choose one"),
        (bob, "accept", {}, "Choose one"),
        (bob, "complete", {}, "cannot complete a proposal that is open"),
        (bob, "counter", {"draft": Draft()}, "needs options or a goal"),
    ]:
        with pytest.raises(Refused, match=reason):
            take(who, proposed, step_type, **options)
    move = proposals.find(bob, proposed).next
    answers.answer(bob, move, choice="2")
    with pytest.raises(OfferChanged):
        answers.answer(bob, move, choice="1")
    assert agreed_view(world, proposed) == ("agreed", "15:00")
    assert len(messages(ann, "bob")) == 2


def test_of_two_accepts_the_proposer_confirms_one(world, three):
    ann, bob, cy, key = three
    proposed = offers.propose(ann, key, SLOT).id
    world.settle()
    take(bob, proposed, "accept", choice="10:00")
    chosen = take(cy, proposed, "accept", choice="15:00")
    assert agreed_view(world, proposed)[0] == "agreed"
    take(ann, proposed, "confirm", chosen.id)
    assert agreed_view(world, proposed) == ("confirmed", "15:00")
    lost = proposals.find(bob, proposed)
    assert [event.author_name for event in lost.events if event.passed_over] == ["bob"]
    assert (lost.next, lost.deal_peer) == (None, None)


def test_a_bystander_neither_blocks_nor_cancels(world, three):
    ann, bob, cy, key = three
    proposed = offers.propose(ann, key, SLOT).id
    world.settle()
    take(cy, proposed, "counter", draft=Draft(options=("never",)))
    assert proposals.find(cy, proposed).cancel.verb == "decline"
    take(cy, proposed, "cancel")
    assert agreed_view(world, proposed) == ("open", None)
    assert waiting.decisions(cy) == []
    answers.answer(bob, proposals.find(bob, proposed).next, choice="10:00")
    assert agreed_view(world, proposed) == ("agreed", "10:00")


def test_a_bundle_for_one_member_is_reviewed_by_another(world, three):
    ann, bob, cy, key = three
    option = {
        "id": "s",
        "title": "Small",
        "summary": None,
        "fields": {"price": 10.0},
        "refs": ["did:web:a.test"],
    }
    bundle = {"goal": "Server", "brief": "Why", "options": [option, "none"], "recommend": "s", "for": "bob"}
    turn = offers.propose(ann, key, read_bundle(json.dumps(bundle | {"due": "2h"}).encode(), "b.json"))
    assert "1. Small (recommended)\n   price: 10" in turn.text
    world.settle()
    theirs = proposals.find(cy, turn.id)
    assert (theirs.next, theirs.counter, theirs.audience) == (None, None, {bob.me: "bob"})
    answers.review(cy, theirs, "Small", "unsure")
    answers.review(cy, theirs, "s", "reject", "Too slow", 2.5)
    assert agreed_view(world, turn.id) == ("open", None)
    mine = proposals.find(bob, turn.id)
    assert mine.offer.options[0] == Option("s", "Small", None, {"price": 10}, ("did:web:a.test",))
    assert [(r.reviewer_name, r.option, r.review.verdict, r.review.score) for r in mine.reviews] == [
        ("cy", "s", "reject", 2.5)
    ]
    assert (mine.needs_me, mine.offer_seqs, messages(bob, "launch")[0].mentioned) == (True, (mine.seq,), True)


def test_a_deadline_is_reported_once_and_changes_nothing(world, two, later):
    ann, bob, key = two
    for goal, due in (("none", None), ("far", 9000), ("near", 60)):
        offers.propose(ann, key, Draft(goal, due=due and int(clock.now()) + due, on_timeout="cancel"))
    world.settle()
    assert [each.subject.offer.goal for each in waiting.decisions(bob)] == ["near", "far", "none"]
    assert upkeep.take_overdue(bob) == []
    later(61)
    (overdue,) = upkeep.take_overdue(bob)
    assert (overdue.offer.goal, overdue.on_timeout, upkeep.take_overdue(bob)) == ("near", "cancel", [])
    assert agreed_view(world, overdue.id) == ("open", None)
    assert len(messages(ann, "bob")) == 3
    take(bob, overdue.id, "accept")
    assert agreed_view(world, overdue.id) == ("agreed", None)


def test_a_proposal_that_cannot_be_written_says_why(two):
    ann, bob, key = two
    offers.propose(ann, key, Draft("g", options=tuple(map(str, range(limits.OPTIONS)))))
    for draft, reason in [
        (Draft(" "), "needs a goal"),
        (Draft("g", options=("a", " a ")), "are the same"),
        (Draft("g", options=("",)), "cannot be empty"),
        (Draft("g", options=tuple(map(str, range(limits.OPTIONS + 1)))), "at most 50 options"),
        (Draft("g", options=("a",), recommend="b"), "not among"),
        (Draft("g", audience=("ann",)), "other members"),
        (Draft("g", audience=("zed",)), "No one here"),
        (Draft("g", "x" * limits.TEXT_BYTES), "the limit is 65,536"),
        (Draft("g", "x" * limits.BLOCK_BYTES), "at most 262,144 bytes"),
        (Draft("g", options=(Option("a", fields={"n": 2**53}),)), "too large"),
        (Draft("\udc80"), "UTF-8"),
    ]:
        with pytest.raises(Refused, match=reason):
            offers.propose(ann, key, draft)
    assert len(messages(ann, bob.me)) == 1


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b'{"goal":\n}', "line 2"),
        (b"[]", "one JSON object"),
        (b'{"gaol": "g"}', "gaol"),
        (b'{"options": [{"id": "a", "price": 1}]}', "price"),
        (b'{"due": "whenever"}', "not a deadline"),
        (b'{"brief": ' + b"[" * 40 + b"]" * 40 + b"}", "nested more than 32"),
    ],
)
def test_a_bad_bundle_names_its_file_and_its_fault(data, reason):
    with pytest.raises(Refused, match=f"^b.json: .*{reason}"):
        read_bundle(data, "b.json")
