"""Saying no, changing one's mind, and what can no longer be taken back."""

import pytest

from muretai_tui.chat import waiting
from muretai_tui.chat.deals import deals
from muretai_tui.chat.model import Draft, OfferChanged
from muretai_tui.chat.proposals import answers, offers, proposals
from muretai_tui.chat.turns import history, unsent, writing
from muretai_tui.errors import Refused
from muretai_tui.wire.roomtype import NAMED_TYPES
from tests.chat.proposals.steps import agreed_view, as_json, take
from tests.world import alerts, key_of, messages, notices, sync


def test_a_decline_withdraws_an_approval_within_the_same_second_and_can_be_thought_better_of(world, three):
    ann, bob, cy, key = three
    proposed = offers.propose(ann, key, Draft("Deploy")).id
    world.settle()
    accept = take(bob, proposed, "accept")
    world.settle()
    assert (waiting.decisions(cy), proposals.find(cy, proposed).next.verb) == ([], "approve")
    confirm = proposals.find(ann, proposed).next
    assert proposals.find(bob, proposed).cancel.verb == "withdraw"
    take(bob, proposed, "cancel", reason="Wait")
    assert agreed_view(world, proposed) == ("open", None)
    assert len(waiting.decisions(cy)) == 1
    with pytest.raises(OfferChanged):
        answers.answer(ann, confirm)
    for to in (None, accept.id):
        with pytest.raises(Refused, match="withdrawn"):
            take(ann, proposed, "confirm", to)
    with pytest.raises(Refused, match="already declined"):
        take(bob, proposed, "cancel")
    seen = as_json(ann, proposed)
    assert (seen["approved_by"], seen["declined_by"], seen["outcome"]) == ([], [bob.me], None)
    told = [(each["type"], each["reason"], each["lapsed"]) for each in seen["answers"]]
    assert told == [("accept", None, "withdrawn"), ("cancel", "Wait", None)]
    take(bob, proposed, "accept")
    assert agreed_view(world, proposed) == ("agreed", None)
    assert (as_json(cy, proposed)["approved_by"], as_json(cy, proposed)["declined_by"]) == ([bob.me], [])


def test_the_only_member_in_for_declines(world, three):
    ann, bob, _, key = three
    proposed = offers.propose(ann, key, Draft("Deploy", audience=("bob",))).id
    world.settle()
    assert proposals.find(bob, proposed).cancel.ends_it
    take(bob, proposed, "cancel", reason="Not on a Friday")
    assert agreed_view(world, proposed) == ("cancelled", None)
    assert (as_json(ann, proposed)["outcome"], proposals.listing(ann, unfinished=True)) == ("declined", [])
    assert [[each.id for each in proposals.decided(ann, query, 9)] for query in ("FRIDAY bob", "cy")] == [
        [proposed],
        [],
    ]


def test_declining_a_revised_offer_withdraws_the_approval_of_the_first(world, three):
    ann, bob, _, key = three
    proposed = offers.propose(ann, key, Draft("Deploy")).id
    world.settle()
    accept = take(bob, proposed, "accept")
    take(ann, proposed, "counter", draft=Draft("Deploy and migrate"))
    world.settle()
    take(bob, proposed, "cancel")
    world.settle()
    with pytest.raises(Refused, match="withdrawn"):
        take(ann, proposed, "confirm", accept.id)


def test_an_approval_that_never_left_is_not_sent_ahead_of_its_withdrawal(world, three):
    ann, bob, _, key = three
    proposed = offers.propose(ann, key, Draft("Deploy")).id
    world.settle()
    take(bob, proposed, "accept")
    take(bob, proposed, "cancel")
    world.settle()
    assert [each["type"] for each in as_json(ann, proposed)["answers"]] == ["cancel"]


def test_every_copy_has_its_turns_first_time(world, later):
    ann, bob, cy = map(world.person, ("ann", "bob", "cy"))
    key = key_of(ann, world.room("secret", ann, bob, cy, room_type=NAMED_TYPES["secret"]))
    written = writing.send(ann, key, "hello")
    later(30)
    world.settle()
    assert [messages(who, "secret")[0].timestamp for who in (bob, cy)] == [written.timestamp] * 2


@pytest.mark.parametrize("place", ["two", "three"])
def test_a_decline_that_crosses_the_confirm_is_too_late_and_rings_for_both(world, request, place):
    ann, bob, *others, key = request.getfixturevalue(place)
    proposed = offers.propose(ann, key, Draft("Deploy")).id
    world.settle()
    take(bob, proposed, "accept")
    world.settle()
    take(bob, proposed, "cancel", reason="Stop")
    take(ann, proposed, "confirm")
    assert agreed_view(world, proposed) == ("confirmed", None)
    take(ann, proposed, "deliver")
    world.settle()
    for who in (ann, bob):
        (alert,) = alerts(who)
        assert (alert.latest.text[:9], alert.conversation.mentions) == ("Too late:", 1)
        seen = as_json(who, proposed)
        assert (seen["approved_by"], seen["declined_by"], seen["answers"][-1]["lapsed"]) == (
            [bob.me],
            [],
            "too late",
        )
    assert not any("Too late" in text for who in others for text in notices(who, "launch"))


@pytest.mark.parametrize(("step", "state"), [("accept", "agreed"), ("cancel", "cancelled")])
def test_a_step_stands_though_the_peer_refuses_it(world, step, state):
    ann, sam = world.person("ann"), world.foreigner("sam")
    proposed = sam.say(ann, "Buy?", coordination={"type": "propose"}).id
    sync(ann)
    turn = take(ann, proposed, step)
    sync(ann)
    sam.deposit(ann, {"id": turn.id, "error": {"code": -32004}})
    sync(ann)
    assert (history.turn(ann, turn.seq).delivery, proposals.find(ann, proposed).state) == ("failed", state)
    with pytest.raises(Refused, match="cannot be taken back"):
        unsent.discard(ann, turn.seq)
    again = unsent.retry(ann, turn.seq)
    assert (again.text, proposals.find(ann, proposed).leading_turn) == (turn.text, again.id)
    with pytest.raises(Refused, match="later step"):
        unsent.retry(ann, turn.seq)


@pytest.mark.parametrize("answer", [None, (400, {"error": "no"})], ids=["no answer", "refused"])
def test_what_may_have_reached_the_relay_cannot_be_discarded(world, link, answer):
    ann, bob = world.person("ann", relay=link.url), world.person("bob")
    key, _ = world.befriend(ann, bob)
    proposed = offers.propose(ann, key, Draft("Deploy")).id
    terms_hash = deals.offer(ann, key, "Ten apples").content.terms_hash
    world.settle()
    link.answer = lambda request: (
        link.forward(request) and answer if request.path == "/send" else link.forward(request)
    )
    signature = deals.sign(bob, terms_hash)
    sync(bob)
    with pytest.raises(Refused, match="cannot be taken back"):
        unsent.discard(bob, signature.seq)
    link.close()
    accept = take(bob, proposed, "accept")
    sync(bob)
    unsent.discard(bob, accept.seq)  # No connection was made for this one.
    assert (deals.get(bob, terms_hash).status, proposals.find(bob, proposed).state) == ("signed", "open")
