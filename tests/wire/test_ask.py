import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from muretai_tui.wire.ask import may_answer
from muretai_tui.wire.coordination import Option, Review, read_block
from muretai_tui.wire.errors import WireError
from tests.wire.talk import Talk

FOR = ("bob", "cat", "dan")
OPEN, DECLINED, APPROVED = ("open", None), ("cancelled", "declined"), ("confirmed", "approved")


def ask(need=2, options=(), **others):
    return Talk(ask=True, audience=FOR, need=need, options=options, **others)


def say(talk, who, type, parent=None, **block):
    """As `Talk.say`, with the parent named in the block too."""
    parent = parent or talk.root
    step = talk.say(who, type, parent, **block)
    talk.steps[-1] = replace(step, block=replace(step.block, parent=parent.digest))
    return talk.steps[-1]


def confirm(talk, *accepts, who="ann", **block):
    return say(talk, who, "confirm", accepts[-1], accepts=tuple(each.digest for each in accepts), **block)


def test_it_is_open_until_enough_of_for_accept_and_approved_only_by_the_confirm():
    talk = ask()
    first = say(talk, "bob", "accept")
    for who in ("bob", "ann", "eve"):
        say(talk, who, "accept")
    assert talk.ending == OPEN
    second = say(talk, "cat", "accept")
    assert talk.ending == ("agreed", None)
    confirmed = confirm(talk, first, second)
    assert talk.ending == APPROVED
    say(talk, "bob", "complete", confirmed)
    say(talk, "bob", "cancel", confirmed)
    assert (talk.ending, talk.words[1]) == (APPROVED, [])
    say(talk, "ann", "complete", confirmed)
    assert talk.ending == ("completed", "approved")


def test_a_confirm_must_be_the_authors_and_list_enough():
    talk = ask()
    bob, again, cat, eve = (say(talk, who, "accept") for who in ("bob", "bob", "cat", "eve"))
    for listed in ([bob], [bob, again], [eve, bob]):
        confirm(talk, *listed)
    confirm(talk, bob, cat, who="cat")
    confirm(talk, bob, cat, binding="unsigned")
    say(talk, "ann", "confirm", cat)
    assert talk.ending == ("agreed", None)


@pytest.mark.parametrize("binding", ["sealed", "unsigned"])
@pytest.mark.parametrize("type", ["accept", "cancel", "counter"])
def test_only_signed_steps_count(binding, type):
    talk = ask(need=1)
    say(talk, "bob", type, binding=binding)
    talk.say("cat", type, talk.root)  # Signed, but only a `replyTo` says what it answers.
    assert (talk.ending, talk.tree.steps) == (OPEN, [talk.root])
    assert ask(binding=binding).tree is None


@pytest.mark.parametrize("type", ["cancel", "counter"])
@pytest.mark.parametrize("under", [None, "signed", "unsigned"])
def test_a_decline_or_a_counter_is_final(type, under):
    talk = ask(need=1)
    parent = say(talk, "cat", "accept", binding=under) if under else None
    say(talk, "bob", type, parent)
    say(talk, "bob", "accept")
    if (type, under) == ("counter", "unsigned"):  # Nothing signed ties it to this ask.
        assert talk.ending == ("agreed", None)
    else:
        assert (talk.ending, talk.words[1]) == (DECLINED, ["bob"])
        assert "bob" not in talk.words[0]


def test_an_author_who_lists_itself_has_no_answer_to_give():
    talk = Talk(ask=True, audience=("ann", "bob"), options=())
    assert [may_answer(talk.tree, "accept", who) for who in ("ann", "bob")] == [False, True]
    say(talk, "ann", "accept")
    say(talk, "ann", "counter")
    assert talk.ending == OPEN


def test_an_accept_counts_only_for_this_very_ask():
    talk = ask(need=1)
    say(talk, "bob", "accept", seen="another block's hash")
    say(talk, "cat", "accept", say(talk, "eve", "counter"))
    assert talk.ending == OPEN
    say(talk, "dan", "accept", seen=talk.root.block_hash)
    assert talk.words == (["dan"], [])


def test_a_review_a_bystander_and_anothers_clock_end_nothing():
    talk = ask(need=1, options=("x", "y"))
    say(talk, "bob", "counter", options=(Option("x", review=Review("reject")),))
    say(talk, "eve", "cancel", expired=True)
    say(talk, "ann", "counter")
    say(talk, "bob", "accept", choice="z")
    assert talk.ending == OPEN
    say(talk, "bob", "cancel", expired=True)
    assert talk.ending == DECLINED


@pytest.mark.parametrize(
    ("declined", "expired", "outcome"),
    [
        (False, False, "cancelled"),
        (True, False, "declined"),
        (False, True, "expired"),
        (True, True, "expired"),
    ],
)
def test_the_outcome_is_the_one_that_the_program_was_given(declined, expired, outcome):
    talk = ask()
    say(talk, "ann", "cancel", expired=expired)
    if declined:
        say(talk, "bob", "cancel")
    assert talk.ending == ("cancelled", outcome)


def test_a_decline_that_crossed_the_confirm_is_too_late():
    talk = ask()
    accepts = [say(talk, who, "accept") for who in FOR]
    late = [say(talk, who, "cancel") for who in ("bob", "dan")]
    confirm(talk, *accepts[:2], at=0)
    assert (talk.ending, talk.words) == (APPROVED, (["bob", "cat"], []))
    assert list(map(talk.lapse, late)) == ["too late"] * 2


def test_a_decline_stands_if_the_author_calls_its_confirm_off():
    talk = ask(need=1)
    confirmed = confirm(talk, say(talk, "bob", "accept"))
    decline = say(talk, "bob", "cancel")
    say(talk, "ann", "cancel", confirmed)
    assert (talk.ending, talk.words, talk.lapse(decline)) == (DECLINED, ([], ["bob"]), None)


def test_with_no_options_a_choice_sets_no_approval_apart():
    talk = ask()
    confirm(talk, say(talk, "bob", "accept", choice="yes"), say(talk, "cat", "accept", choice=None))
    assert (talk.ending, talk.words[0], talk.tree.leading.choice) == (APPROVED, ["bob", "cat"], None)


@pytest.mark.parametrize("is_ask", [True, False])
@pytest.mark.parametrize(("who", "binding"), [("eve", "signed"), ("cat", "broken")])
def test_a_decline_counts_under_an_accept_that_does_not(is_ask, who, binding):
    talk = Talk(ask=is_ask, members=FOR, audience=FOR if is_ask else ())
    say(talk, "bob", "accept")
    say(talk, "bob", "cancel", say(talk, who, "accept", binding=binding))
    assert talk.words == ([], ["bob"])


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"for": []}, "whom it is for"),
        ({"due": None}, "when it is due"),
        ({"need": 3}, "cannot need 3"),
        ({"need": 0}, "cannot need 0"),
        ({"need": "2"}, "wrong shape"),
        ({"need": 2, "options": ["x"]}, "takes one approval"),
    ],
)
def test_an_ask_that_could_not_be_decided_is_no_proposal(change, reason):
    block = {"type": "propose", "ask": True, "for": ["a", "b", "b"], "due": 5}
    assert read_block(block | {"need": 2}).needed == 2
    with pytest.raises(WireError, match=reason):
        read_block(block | change)
    assert read_block(block | change | {"ask": "please"}).needed == 1


TURNS = st.tuples(
    st.sampled_from(("ann", "ann", *FOR, "eve")),
    st.sampled_from(["accept"] * 4 + ["confirm"] * 3 + ["cancel", "counter", "complete"]),
    st.integers(0, 30),
    st.sampled_from([{}] * 5 + [{"binding": "unsigned"}, {"at": 0}, {"expired": True}]),
)


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(st.lists(TURNS, min_size=6, max_size=25), st.randoms())
def test_members_who_hold_the_same_turns_agree_and_an_approval_has_its_signatures(script, random):
    def outcome():
        return talk.ending, talk.words, talk.tree.leading.step, talk.tree.lapsed

    talk = ask()
    for who, type, place, extra in script:
        accepts = [step for step in talk.steps if step.block.type == "accept"][place % 2 :]
        if type == "confirm" and accepts:
            confirm(talk, *accepts, who=who, **extra)
        else:
            say(talk, who, type, None if type == "accept" else talk.steps[place % len(talk.steps)], **extra)
    expected = outcome()
    random.shuffle(talk.steps)
    assert outcome() == expected
    if talk.tree.outcome == "approved":
        signers = {
            step.author for step in talk.steps if (step.block.type, step.binding) == ("accept", "signed")
        }
        assert len(set(talk.words[0])) >= 2
        assert set(talk.words[0]) <= signers & set(FOR)
