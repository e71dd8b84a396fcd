from typing import get_args

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from muretai_tui.wire.coordination import Option, Review, StepType
from muretai_tui.wire.proposal import FINISHED
from tests.wire.talk import Talk

TYPES = get_args(StepType)
MEMBERS = ("ann", "bob", "cat", "dan")
REVIEW = (Option("x", review=Review("reject")),)
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)


ANYONE = "ann bob cat"
BOBS_OFFER = "bob counter, ann accept"
# After each chain: who may take which step, and the state that it gives. Nothing else moves it.
TABLE = {
    "": {"counter": (ANYONE, "open"), "accept": ("bob cat", "agreed"), "cancel": ("ann", "cancelled")},
    "bob counter": {"counter": (ANYONE, "open"), "accept": ("ann", "agreed"), "cancel": ("ann", "cancelled")},
    "bob counter, ann counter": {
        "counter": (ANYONE, "open"),
        "accept": ("bob cat", "agreed"),
        "cancel": ("ann", "cancelled"),
    },
    "bob accept": {
        "counter": ("ann bob", "open"),
        "confirm": ("ann", "confirmed"),
        "cancel": ("ann", "cancelled"),
    },
    BOBS_OFFER: {
        "counter": ("ann bob", "open"),
        "confirm": ("bob", "confirmed"),
        "cancel": ("ann", "cancelled"),
    },
    **{
        chain: {
            "deliver": ("ann bob", "delivered"),
            "complete": ("ann bob", "completed"),
            "cancel": ("ann bob", "cancelled"),
        }
        for chain in ("bob accept, ann confirm", f"{BOBS_OFFER}, bob confirm, bob deliver")
    },
    "bob accept, ann confirm, bob complete": {},
    "ann cancel": {},
}


@pytest.mark.parametrize("chain", TABLE)
@pytest.mark.parametrize("type", TYPES)
def test_transitions(chain, type):
    allowed, state = TABLE[chain].get(type, ("", None))
    for who in ANYONE.split():
        talk = Talk()
        assert talk.moved(talk.say(who, type, talk.chain(chain))) == (state if who in allowed else None), who


@pytest.mark.parametrize("chain", ["", "bob accept"])
def test_anothers_cancel_is_a_decline_in_a_room_and_ends_it_one_to_one(chain):
    room, pair = Talk(), Talk(one_to_one=True)
    decline = room.say("bob", "cancel", room.chain(chain))
    pair.say("bob", "cancel", pair.chain(chain))
    assert [step for _, step in room.tree.declines] == [decline]
    assert room.tree.leading.state not in FINISHED
    assert pair.tree.leading.state == "cancelled"


def test_an_accept_chooses_from_the_offer_that_it_answers():
    talk = Talk()
    counter = talk.say("ann", "counter", talk.root, options=(Option("z", "Zed"),))
    choices = [
        talk.moved(talk.say("bob", "accept", counter, choice=each)) for each in ("x", "Zed", None, "z")
    ]
    assert choices == [None, None, None, "agreed"]
    bare = Talk(options=())
    assert bare.moved(bare.say("bob", "accept", bare.root, choice=None)) == "agreed"


def test_a_confirm_cannot_change_the_choice():
    talk = Talk()
    talk.say("ann", "confirm", talk.say("bob", "accept", talk.root, choice="y"), choice="x")
    assert (talk.tree.leading.choice, talk.tree.leading.parties) == ("y", ("ann", "bob"))


@pytest.mark.parametrize("type", ["accept", "counter"])
def test_for_limits_who_may_answer(type):
    talk = Talk(audience=("bob",))
    assert talk.moved(talk.say("cat", type, talk.root)) is None
    assert talk.moved(talk.say("bob", type, talk.chain("ann counter")))


@pytest.mark.parametrize("chain", ["", "bob accept", "ann cancel"])
def test_a_review_is_credited_at_any_stage_and_moves_nothing(chain):
    talk = Talk(audience=("bob",))
    last = talk.chain(chain)
    review = talk.say("cat", "counter", last, options=(*REVIEW, "y"))
    assert [step for _, step in talk.tree.reviews] == [review]
    assert talk.tree.leading.step is last


def test_a_review_that_adds_an_option_is_a_counter():
    talk = Talk()
    assert talk.moved(talk.say("cat", "counter", talk.root, options=(*REVIEW, "z"))) == "open"


def test_a_turn_that_moves_nothing_cannot_be_answered():
    talk = Talk()
    for dead in (
        talk.say("bob", "accept", talk.root, "broken"),
        talk.say("bob", "accept", talk.root, choice="q"),
    ):
        assert talk.moved(talk.say("ann", "confirm", dead)) is None
    assert Talk(binding="broken").tree is None


def test_a_block_on_the_hosts_word_moves_only_a_verified_author_who_has_not_tagged():
    talk = Talk()
    assert talk.moved(talk.say("cat", "accept", talk.root, "unsigned", verified=False)) is None
    accept = talk.say("bob", "accept", talk.root, "unsigned")
    assert talk.moved(talk.say("ann", "confirm", accept, "unsigned")) is None
    talk.say("ann", "confirm", accept)
    assert (talk.tree.leading.state, talk.tree.leading.binding) == ("confirmed", "unsigned")


BEST_FIRST = [
    "bob accept, ann confirm, bob complete",
    "bob accept, ann confirm, bob cancel",
    "bob accept, ann confirm, bob deliver",
    "bob accept, ann confirm",
    "ann cancel",
    "ann counter, ann counter",
    "ann counter, bob accept",
    "ann counter",
    "bob accept",
    "bob counter, cat counter",
]


@pytest.mark.parametrize("rank", range(len(BEST_FIRST)))
def test_the_leading_turn(rank):
    talk = Talk()
    ends = [talk.chain(chain) for chain in BEST_FIRST[rank:]]
    assert talk.tree.leading.step is ends[0]


def test_a_tie_goes_to_the_lowest_digest():
    talk = Talk()
    accepts = [talk.chain(f"{who} accept") for who in MEMBERS[1:]]
    assert talk.tree.leading.step is min(accepts, key=lambda step: step.digest)


def test_a_step_answers_the_furthest_turn_open_to_it():
    talk = Talk()
    revised = talk.chain("bob counter, ann counter")
    talk.say("cat", "counter", revised)
    assert talk.tree.open_to("accept", "dan")[0].step is revised


@pytest.mark.parametrize("one_to_one", [False, True])
@pytest.mark.parametrize(("declined_at", "approval_stands"), [(4, True), (5, False), (6, False)])
@pytest.mark.parametrize("under_the_accept", [False, True])
def test_the_later_answer_stands_and_the_decline_on_a_tie(
    one_to_one, declined_at, approval_stands, under_the_accept
):
    talk = Talk(one_to_one)
    accept = talk.say("bob", "accept", talk.root, at=5)
    talk.say("bob", "cancel", accept if under_the_accept else talk.root, at=declined_at)
    assert talk.words == ((["bob"], []) if approval_stands else ([], ["bob"]))
    assert bool(talk.tree.open_to("confirm", "ann")) == approval_stands
    otherwise = ("cancelled", "declined") if one_to_one else ("open", None)
    assert talk.ending == (("agreed", None) if approval_stands else otherwise)


@pytest.mark.parametrize("choice", ["x", "not offered"])
def test_a_decline_under_anyones_accept_is_of_the_offer(choice):
    talk = Talk()
    mine = talk.chain("bob accept")
    talk.say("bob", "cancel", talk.say("cat", "accept", talk.root, choice=choice))
    assert (talk.lapse(mine), talk.words[1]) == ("withdrawn", ["bob"])


def test_a_host_neither_withdraws_nor_revives_a_signed_answer():
    approved, declined = Talk(), Talk()
    approved.chain("bob accept")
    approved.say("bob", "cancel", approved.root, "unsigned")
    declined.chain("bob cancel")
    declined.say("bob", "accept", declined.root, "unsigned")
    assert (approved.words, declined.words) == ((["bob"], []), ([], ["bob"]))


@pytest.mark.parametrize(("who", "one_to_one"), [("bob", False), ("bob", True), ("ann", False)])
@pytest.mark.parametrize("confirmed_at", [2, 1000])
def test_a_confirm_wins_whatever_the_times(who, one_to_one, confirmed_at):
    talk = Talk(one_to_one, audience=("bob",))
    accept = talk.say("bob", "accept", talk.root, at=1)
    crossing = talk.say(who, "cancel", talk.root, at=5)
    bystanders = talk.say("cat", "cancel", talk.root) if not one_to_one else None
    assert talk.ending[0] == "cancelled"
    talk.say("ann", "confirm", accept, at=confirmed_at)
    assert (talk.ending, talk.lapse(crossing)) == (("confirmed", "approved"), "too late")
    assert talk.words == (["bob"], ["cat"] if bystanders else [])


def test_it_is_cancelled_once_all_of_for_have_declined():
    talk = Talk(audience=("bob", "cat"))
    talk.chain("bob cancel")
    talk.chain("dan cancel")
    assert talk.ending == ("open", None)
    talk.chain("cat accept, cat cancel")
    assert talk.ending == ("cancelled", "declined")
    talk.chain("bob accept")  # It was on its way.
    assert talk.ending == ("agreed", None)


@pytest.mark.parametrize("chain", ["ann counter", "bob counter"])
def test_a_newer_offer_outlives_the_declines_of_an_older(chain):
    talk = Talk(audience=("bob",))
    talk.chain("bob cancel")
    offer = talk.chain(chain)
    assert talk.ending == ("open", None)
    talk.say("bob", "cancel", offer)
    assert talk.ending == ("cancelled", "declined")


def test_after_a_confirm_only_those_who_chose_the_same_have_approved():
    talk = Talk()
    talk.say("bob", "accept", talk.root, choice="y")
    talk.chain("dan accept")
    talk.chain("cat accept, ann confirm")
    assert talk.words == (["dan", "cat"], [])


def test_an_answer_counts_only_for_the_block_that_was_seen():
    talk = Talk(binding="sealed")
    assert talk.moved(talk.say("bob", "accept", talk.root, seen="another")) is None
    assert talk.moved(talk.say("bob", "accept", talk.root, seen=talk.root.block_hash)) == "agreed"


def test_a_key_that_was_never_on_the_roster_has_no_say():
    talk = Talk(members={"ann", "bob"})
    assert [talk.moved(talk.chain(f"{who} accept")) for who in ("eve", "bob")] == [None, "agreed"]


def test_a_very_long_chain():
    talk = Talk()
    last = talk.chain(", ".join(["bob counter", "ann counter"] * 1000))
    assert (talk.tree.leading.step, len(talk.tree.leading.chain())) == (last, 2001)


TIMES = [{"at": 0}, {"at": 1}, {"at": 2}]  # So that many are equal.


def turns(members):
    """Who says what to which earlier turn. Mostly a step that is allowed, so that chains grow long."""
    extra = st.sampled_from(
        [{}] * 6 + [{"options": REVIEW}, {"binding": "unsigned"}, {"choice": "q"}, *TIMES]
    )
    types = st.sampled_from(TYPES[1:] + TYPES[2:4])
    return st.lists(
        st.tuples(st.sampled_from(members), types, st.integers(0, 30), extra), min_size=8, max_size=30
    )


def play(talk, script):
    for who, type, place, extra in script:
        parents = [at.step for at in talk.tree.open_to(type, who)] or talk.steps
        talk.say(who, type, parents[place % len(parents)], **extra)
    return talk


def outcome(tree):
    lead = tree.leading
    noted = [{step.id for _, step in kind} for kind in (tree.reviews, tree.declines)]
    noted += [tree.outcome, tree.lapsed, tree.refusals, [at.step for at in tree.approvals]]
    offered = [[at.step.id for at in tree.open_to(type, who)] for type in TYPES for who in MEMBERS]
    return lead.step.id, lead.state, lead.choice, lead.parties, lead.binding, noted, offered


@seeded
@given(turns(MEMBERS[:3]), st.randoms(), st.sampled_from([(), ("bob",), ("bob", "cat")]), st.booleans())
def test_every_order_of_arrival_gives_the_same_state(script, random, audience, one_to_one):
    talk = play(Talk(one_to_one, audience=audience), script)
    expected = outcome(talk.tree)
    random.shuffle(talk.steps)
    assert outcome(talk.tree) == expected


@seeded
@given(turns(MEMBERS[:3]), st.booleans())
def test_nothing_that_answers_a_finished_turn_moves_it(script, one_to_one):
    talk = play(Talk(one_to_one), script)
    talk.say("ann", "cancel", talk.tree.leading.step)
    assume(talk.tree.leading.state in FINISHED)
    lead = talk.tree.leading
    for end in [at.step for at in talk.tree.positions if at.state in FINISHED]:
        for who in MEMBERS:
            for type in TYPES[1:]:
                talk.say(who, type, end)
    tree = talk.tree
    assert (tree.leading.step, tree.leading.state) == (lead.step, lead.state)
    assert not any(at.previous.state in FINISHED for at in tree.positions[1:])
    assert not any(tree.open_to(type, who) for type in TYPES for who in MEMBERS)


@seeded
@given(turns(("cat", "dan")), turns(("cat", "dan")), st.sampled_from(["", "ann counter"]))
def test_no_bystander_keeps_a_member_from_accepting(before, after, chain):
    talk = Talk()
    offer = talk.chain(chain)
    target = play(talk, before).tree.open_to("accept", "bob")[0]
    assert target.step is offer
    accept = talk.say("bob", "accept", offer)
    assert accept in [at.step for at in play(talk, after).tree.open_to("confirm", "ann")]
    talk.say("ann", "confirm", accept)
    lead = play(talk, after).tree.leading
    assert (lead.state, lead.parties) == ("confirmed", ("ann", "bob"))
