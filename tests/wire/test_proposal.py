from itertools import count
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from muretai_tui.wire.binding import digest
from muretai_tui.wire.coordination import Block, Option, Review, StepType
from muretai_tui.wire.proposal import FINISHED, Step, grow_trees

TYPES = get_args(StepType)
MEMBERS = ("ann", "bob", "cat", "dan")
REVIEW = (Option("x", review=Review("reject")),)
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)


class Talk:
    """The turns of one conversation, opened by Ann's proposal of x or y."""

    def __init__(self, one_to_one=False, **block):
        self.steps, self.ids, self.one_to_one = [], count(), one_to_one
        self.root = self.say("ann", "propose", None, **block)

    def say(self, who, type, parent, binding="signed", verified=True, **block):
        defaults = {"options": ("x", "y")} if type in ("propose", "counter") else {"choice": "x"}
        id = str(next(self.ids))
        step = Step(
            id, digest(who, id, type), who, Block(type, **defaults | block), binding, verified,
            tagged=binding == "signed", parent=parent and parent.digest,
        )  # fmt: skip
        self.steps.append(step)
        return step

    def chain(self, script):
        """Add turns such as "bob accept, ann confirm", each answering the one before."""
        last = self.root
        for turn in filter(None, script.split(", ")):
            last = self.say(*turn.split(), last)
        return last

    @property
    def tree(self):
        return grow_trees(self.steps, one_to_one=self.one_to_one)[0]

    def moved(self, step):
        return next((at.state for at in self.tree.positions if at.step is step), None)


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
    assert grow_trees(Talk(binding="broken").steps, one_to_one=False) == []


def test_a_block_on_the_hosts_word_moves_only_a_verified_author_who_has_not_tagged():
    talk = Talk()
    assert talk.moved(talk.say("cat", "accept", talk.root, "unsigned", verified=False)) is None
    accept = talk.say("bob", "accept", talk.root, "unsigned")
    assert talk.moved(talk.say("ann", "confirm", accept, "unsigned")) is None
    talk.say("ann", "confirm", accept)
    assert (talk.tree.leading.state, talk.tree.leading.binding) == ("confirmed", "unsigned")


BEST_FIRST = [
    "bob accept, ann confirm, bob complete",
    "ann cancel",
    "bob accept, ann confirm, bob deliver",
    "bob accept, ann confirm",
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


def test_a_very_long_chain():
    talk = Talk()
    last = talk.chain(", ".join(["bob counter", "ann counter"] * 1000))
    assert (talk.tree.leading.step, len(talk.tree.leading.chain())) == (last, 2001)


def turns(members):
    """Who says what to which earlier turn. Mostly a step that is allowed, so that chains grow long."""
    extra = st.sampled_from([{}] * 6 + [{"options": REVIEW}, {"binding": "unsigned"}, {"choice": "q"}])
    types = st.sampled_from(TYPES[1:-1] * 2 + TYPES[-1:])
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
    noted = [{step.id for _, step in kind} for kind in (tree.reviews, tree.declines, tree.ignored)]
    offered = [[at.step.id for at in tree.open_to(type, who)] for type in TYPES for who in MEMBERS]
    return lead.step.id, lead.state, lead.choice, lead.parties, lead.binding, noted, offered


@seeded
@given(turns(MEMBERS[:3]), st.randoms())
def test_every_order_of_arrival_gives_the_same_state(script, random):
    talk = play(Talk(), script)
    expected = outcome(talk.tree)
    random.shuffle(talk.steps)
    assert outcome(talk.tree) == expected


@seeded
@given(turns(MEMBERS[:3]), st.booleans())
def test_nothing_that_answers_a_finished_turn_moves_it(script, one_to_one):
    talk = play(Talk(one_to_one), script)
    talk.chain("ann cancel")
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
