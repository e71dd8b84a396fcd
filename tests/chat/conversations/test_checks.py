"""Safety numbers, and what a check of a key lends trust to."""

import os
import subprocess

import pytest

from muretai_tui.chat.conversations import checks, contacts, conversations
from muretai_tui.chat.conversations.names import suffix_of
from muretai_tui.chat.proposals import proposals
from muretai_tui.chat.turns import inspector
from muretai_tui.wire.coordination import Block, write_block
from muretai_tui.wire.safety import safety_number
from tests.shell import PROGRAM, shell_of
from tests.ui.scenes import Room
from tests.world import identity_of, key_of, messages

ANN, BOB, EVE = (identity_of(name).did for name in ("ann", "bob", "eve"))
# Ann's and Bob's. Every version must give this one.
NUMBER = "26193 94408 87926 81110 99825 29839 83735 99322 69198 53680 10080 27711"


def checked_in(shell, name):
    (found,) = [each for each in shell.json("list") if each["name"] == name]
    return {member["name"]: member["checked"] for member in found["members"]}


def test_the_number_is_the_same_on_both_sides_and_has_a_half_for_each_key():
    def halves(one, other):
        digits = "".join(safety_number(one, other))
        return {digits[:30], digits[30:]}

    assert safety_number(ANN, BOB) == safety_number(BOB, ANN) == NUMBER.split()
    (anns,), (bobs,) = halves(ANN, BOB) & halves(ANN, EVE), halves(ANN, BOB) & halves(BOB, EVE)
    assert halves(ANN, BOB) == {anns, bobs}


def test_a_check_is_of_the_key_and_outlasts_its_name_and_conversation(world):
    ann, bob = world.person("ann"), world.person("bob")
    key, _ = world.befriend(ann, bob)
    shell = shell_of(ann)
    assert checked_in(shell, "bob") == {"ann": False, "bob": False}
    done = shell.run("contact", "check", "bob")
    assert done.stdout.strip() == shell_of(bob)("contact", "check", "@ann") == NUMBER
    assert "no terminal" in done.stderr
    shell("contact", "rename", "bob", "Robert")
    assert checked_in(shell, "Robert") == {"ann": False, "Robert": True}
    assert "Robert  (key checked" in shell("list")
    conversations.delete(ann, key)
    assert conversations.get(ann, contacts.start(ann, BOB)).checked
    assert shell("contact", "check", BOB, "--undo") == ""
    assert not conversations.find(ann, BOB).checked


@pytest.mark.parametrize("heard", ["", NUMBER[:35], NUMBER + "0", " ".join(safety_number(BOB, EVE))])
def test_a_number_that_differs_records_nothing(world, heard):
    ann = world.person("ann")
    assert "Nothing was recorded" in shell_of(ann).fails("contact", "check", BOB, "--number", heard)
    assert checks.of(ann, BOB).since is None
    shell_of(ann)("contact", "check", BOB, "--number", NUMBER.replace(" ", "-", 3))
    assert checks.of(ann, BOB).since


@pytest.mark.skipif(os.name != "posix", reason="it needs a pseudo-terminal")
@pytest.mark.parametrize(("answer", "matches"), [(b"\n", False), (b"y\n", True)])
def test_on_a_terminal_it_asks_first(world, answer, matches):
    ann = world.person("ann")
    with_keys, for_the_program = os.openpty()
    with os.fdopen(with_keys, "wb", buffering=0) as keyboard, os.fdopen(for_the_program) as terminal:
        keyboard.write(answer)
        command, env = [*PROGRAM, "contact", "check", BOB], os.environ | shell_of(ann).env
        done = subprocess.run(command, env=env, stdin=terminal, capture_output=True, text=True, timeout=30)
    assert (done.stdout.strip(), "see the same number" in done.stderr) == (NUMBER, True)
    assert (done.returncode, bool(checks.of(ann, BOB).since)) == (0 if matches else 1, matches)


def test_a_fellow_member_is_checked_by_a_name_that_is_theirs_alone(world):
    launch = Room(world)
    ann, shell, other = launch.ann, shell_of(launch.ann), Room(world, "other", launch.ann)
    sams = launch.host.member("sam", "1"), other.host.member("sam", "2")
    launch.say("hello")
    other.say("hello")
    launch.take()
    assert shell("contact", "check", "Bob") == NUMBER
    assert "could be any of" in shell.fails("contact", "check", "sam")
    shell("contact", "check", "sam" + suffix_of(sams[1].me))
    assert checked_in(shell, "launch") == {"ann": False, "bob": True, "sam": False}
    assert checked_in(shell, "other") == {"ann": False, "bob": True, "sam": True}
    assert len(conversations.listing(ann, hidden=True)) == 2
    contacts.start(ann, sams[0].me)
    assert checks.find(ann, "sam") == sams[0].me
    for target, why in {
        "launch": "No contact or fellow member",
        launch.host.me: "a room's key",
        ANN: "your own key",
        "did:key:z6": "not a DID",
    }.items():
        assert why in shell.fails("contact", "check", target)
    shell.fails("contact", "check", "bob", "--undo", "--number", NUMBER, code=2)


def test_only_what_the_checked_key_signed_counts_as_checked(world):
    room = Room(world)
    ann, raj = room.ann, room.host.member("raj")
    room.say("verified")
    room.say("altered", host_text="other words")
    doubted = room.say("unverified", proof=None)
    room.say("invalid", proof=lambda proof: proof | {"text": "other"})
    room.say("another's", room.host.member("cy"), reply_to=doubted.id)
    room.offer(tagged=False)
    room.offer(bend=lambda block: block | {"goal": "bent"})
    signed = room.offer()
    room.say("Yes", raj, coordination=write_block(Block("accept", choice="Fri 10:00")), reply_to=signed.id)
    room.take()
    assert [each.offer.checked for each in proposals.listing(ann)] == [False, False]
    checks.record(ann, BOB)
    checks.record(ann, raj.me)
    turns = messages(ann, "launch")
    assert [turn.checked for turn in turns] == [True, True, False, False, False, False, False, True, False]
    assert not turns[4].parent.checked
    by_age = sorted(proposals.listing(ann), key=lambda each: each.seq)
    assert [each.offer.checked for each in by_age] == [False, True]
    assert [[event.checked for event in each.events] for each in by_age] == [[False], [True, False]]
    for place, heading in ((0, "Checked key"), (2, "No sign"), (4, "Not checked")):
        assert heading in [finding.heading for finding in inspector.explain(ann, turns[place].seq)]


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("bob 🔑", "bob <U+1F511>"),
        ("bob🗝", "bob<U+1F5DD>"),
        ("bob [key]", "bob [?]"),
        ("bob ［KЕY］ (k e y)", "bob ［?］ (?)"),
    ],
)
def test_no_name_can_hold_the_sign(world, name, shown):
    room = Room(world)
    eve = room.host.member(name, "eve")
    room.host.member("Mickey (keys)")
    room.say("hello")
    called = [member.name for member in conversations.members(room.take().ann, room.key)]
    assert called[2:] == [shown + suffix_of(eve.me), "Mickey (keys)"]


def test_one_who_writes_first_is_told_that_it_waits_as_a_request(world):
    ann, bob, cy = (world.person(name) for name in ("ann", "bob", "cy"))
    world.room("launch", ann, bob)
    world.befriend(ann, cy)

    def is_told(sender, to):
        return "waits as a request" in shell_of(sender).run("send", to.me, "hello").stderr

    assert [is_told(ann, bob), is_told(ann, cy), is_told(cy, ann)] == [True, False, False]
    world.settle(bob)
    assert conversations.get(bob, key_of(bob, "ann")).status == "request"
    assert not is_told(bob, ann)
    world.settle(ann)
    assert not is_told(ann, bob)
