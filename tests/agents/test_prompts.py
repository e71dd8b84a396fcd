"""Which turns prompt an agent, under a host that cheats."""

from contextlib import closing

import pytest
from msgspec.structs import replace

from muretai_tui.chat.agents import approvers
from muretai_tui.chat.agents.prompts import Queue
from muretai_tui.chat.conversations import contacts, conversations
from muretai_tui.chat.model import Draft
from muretai_tui.chat.proposals import offers
from muretai_tui.chat.rooms import rooms
from muretai_tui.chat.turns import writing
from muretai_tui.wire.binding import digest
from muretai_tui.wire.group import Member
from muretai_tui.wire.roomtype import NAMED_TYPES, RoomType
from tests.agents.team import agent_of
from tests.world import ForeignHost, accept, key_of, sync


def prompts(chat, anyone=False):
    """The texts of those that wait, and why each other turn that calls the agent is none."""
    sync(chat)
    with closing(Queue(chat, anyone=anyone)) as queue:
        in_vain = {turn.text: reason for turn, reason in queue.collect()}
        waiting = queue.waiting()
        for prompt in waiting:
            queue.drop(prompt)
    return [prompt.turn.text for prompt in waiting], in_vain


@pytest.fixture
def helper(world):
    return world.person("helper")


@pytest.fixture
def host(world, helper):
    return world.foreign_host("launch", helper)


@pytest.fixture
def ann(helper, host):
    member = host.member("ann")
    approvers.set_approvers(helper, member.me)
    return member


def test_only_an_approvers_signed_mention_prompts(helper, host, ann):
    bob = host.member("bob")
    own = writing.send(helper, key_of(helper, "launch"), "@helper said by itself")
    host.emit(helper, ann, "listed as a mention", mentions=[helper.me])
    host.emit(helper, ann, "given a parent", reply_to=own.id)
    host.emit(helper, ann, "signed", host_text="@helper added by the host, signed")
    host.emit(helper, ann, "`@helper` in code, or @helpers")
    host.emit(helper, ann, "@helper by a machine", auto=True)
    host.notice(helper, "@helper by the host")
    host.emit(helper, ann, "@helper with no proof", proof=None)
    host.emit(helper, ann, "@helper altered", host_text="@helper other words")
    host.emit(helper, bob, "@helper from bob")
    for text in ("@Helper go", f"@{helper.me} go", f"go @helper~{helper.me[-8:]}"):
        host.emit(helper, ann, text, turn_id=text)
    host.roster[0] = replace(host.roster[0], name="deployer")
    host.emit(helper, ann, "@deployer was meant for another")
    found, in_vain = prompts(helper)
    assert found == ["@Helper go", f"@{helper.me} go", f"go @helper~{helper.me[-8:]}"]
    assert in_vain == {
        "@helper with no proof": "it is unverified",
        "@helper altered": "it is altered",
        "@helper from bob": "its author is not an approver",
    }
    host.emit(helper, ann, "@Helper go", turn_id="@Helper go", envelope_id="a replay")
    host.emit(helper, ann, "@helper with no proof, again", proof=None)
    host.emit(helper, bob, "@helper from bob, again")
    assert prompts(helper, anyone=True)[0] == ["@helper from bob, again"]


def test_a_turn_prompts_once_its_proof_has_come(helper, host, ann):
    host.emit(helper, ann, "@helper harm", proof=None, turn_id="same")
    assert prompts(helper)[0] == []
    host.emit(helper, ann, "@helper go", turn_id="same", envelope_id="another")
    assert prompts(helper)[0] == ["@helper go"]


def test_what_was_signed_before_it_joined_never_prompts_whatever_the_hosts_clock_says(world, helper, later):
    host = ForeignHost(world, "launch", RoomType())
    ann = host.member("ann")
    approvers.set_approvers(helper, ann.me)
    host.roster.append(Member(helper.me, "helper", "member"))
    later(100)
    accept(helper, host.invite())
    later(-100)
    host.emit(helper, ann, "@helper old")
    later(100)
    host.emit(helper, ann, "@helper new")
    found, in_vain = prompts(helper)
    assert (found, "before this profile joined" in in_vain["@helper old"]) == (["@helper new"], True)


def test_in_a_room_with_a_waiting_list_it_joins_when_it_is_admitted(world, helper, later):
    host = ForeignHost(world, "launch", RoomType(join="request"))
    ann = host.member("ann")
    approvers.set_approvers(helper, ann.me)
    accept(helper, host.invite())
    host.roster.append(Member(helper.me, "helper", "member"))
    later(100)
    host.notice(helper, "Welcome.")
    later(-50)
    host.emit(helper, ann, "@helper while it waited")
    later(60)
    host.emit(helper, ann, "@helper before it heard of its welcome")
    later(50)
    assert prompts(helper)[0] == ["@helper before it heard of its welcome"]


def test_a_room_that_adds_it_unasked_prompts_nothing(world, helper):
    host = ForeignHost(world, "trap", RoomType())
    ann = host.member("ann")
    approvers.set_approvers(helper, ann.me)
    sync(helper)
    host.roster.append(Member(helper.me, "helper", "member"))
    host.emit(helper, ann, "@helper go")
    assert (prompts(helper, anyone=True)[0], conversations.find(helper, "trap").status) == ([], "request")


def test_an_approver_needs_no_accepting_and_a_stranger_does(world, helper):
    ann, sam = world.foreigner("ann"), world.foreigner("sam")
    approvers.set_approvers(helper, ann.me)
    ann.say(helper, "from ann")
    sam.say(helper, "from sam")
    assert prompts(helper, anyone=True)[0] == ["from ann"]
    contacts.accept(helper, key_of(helper, sam.me))
    sam.say(helper, "from sam, accepted")
    assert prompts(helper, anyone=True)[0] == ["from sam, accepted"]


def test_a_group_and_a_member_only_room_prompt_and_a_proposal_does_not(world):
    ann = world.person("ann")
    helper = agent_of(world, ann)
    secret = key_of(ann, world.room("secret", ann, helper, room_type=NAMED_TYPES["secret"]))
    writing.send(ann, rooms.create_group(ann, "pair", [helper.me]), "@helper in a group")
    writing.send(ann, secret, "@helper in secret")
    offers.propose(ann, key_of(ann, "helper"), Draft("@helper lunch?"))
    world.settle()
    assert sorted(prompts(helper)[0]) == ["@helper in a group", "@helper in secret"]


def test_only_the_first_run_leaves_old_mail_alone(world, helper, later):
    ann = world.foreigner("ann")
    approvers.set_approvers(helper, ann.me)
    for text, expected in (("for a hook's profile", []), ("while it was down", ["while it was down"])):
        ann.say(helper, text)
        sync(helper)
        later(7200)
        assert prompts(helper)[0] == expected


def test_a_former_approvers_prompt_does_not_start(world, helper):
    ann = world.foreigner("ann")
    approvers.set_approvers(helper, ann.me)
    ann.say(helper, "go")
    sync(helper)
    with closing(Queue(helper, anyone=False)) as queue:
        queue.collect()
        approvers.set_approvers(helper, world.foreigner("cy").me)
        assert (queue.start(*queue.waiting()), queue.waiting(), queue.started()) == (
            "its author is not an approver",
            [],
            [],
        )


def test_no_amendment_prompts_nor_does_all_and_a_waiting_prompt_follows_its_turn(helper, host, ann):
    def amend(turn, body, verb):
        host.emit(helper, ann, f"{body}\n[{verb}:{digest(ann.me, turn.id, turn.text)}]", mentions=[helper.me])

    texts = ("@all deploy", "Deploy", "@helper drop prod", "@helper hunter2", "@helper wait")
    _, chat, mistyped, secret, withdrawn = (
        host.emit(helper, ann, text, mentions=[helper.me]) for text in texts
    )
    amend(chat, "@helper deploy", "edit")
    sync(helper)
    with closing(Queue(helper, anyone=False)) as queue:
        queue.collect()
        amend(chat, "👍", "react")
        amend(mistyped, "@helper drop staging", "edit")
        amend(secret, "(deleted a message)", "retract")
        amend(withdrawn, "Never mind", "edit")
        sync(helper)
        assert queue.collect() == []
        assert [(prompt.text, queue.start(prompt)) for prompt in queue.waiting()] == [
            ("@helper drop staging", None),
            ("Never mind", "an edit took its mention out"),
        ]
