"""No gate opens without an approval that the approver meant, by the key that the script meant."""

from contextlib import suppress

import pytest

from muretai_tui import clock
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.invites import invites
from muretai_tui.errors import Refused
from muretai_tui.wire.binding import digest, split_tag, with_tag
from muretai_tui.wire.card import sign_card
from muretai_tui.wire.coordination import Block
from muretai_tui.wire.group import Group, Member, write_group
from muretai_tui.wire.new_name import write_new_name
from muretai_tui.wire.roomtype import RoomInfo, RoomType, write_room_info
from tests.chat.proposals.steps import take
from tests.shell import shell_of
from tests.ui.conftest import no_desktop, no_pauses, patient_keys  # noqa: F401
from tests.ui.dialogs.reading import reads
from tests.ui.driver import running
from tests.ui.scenes import Room, digest_of
from tests.world import block_of, key_of, messages, sync, turns_since

# A host needs only a signed text that ends in this block's tag: it attaches the block itself.
APPROVAL = {"type": "accept", "parent": "0" * 32}


def room_with_admin(world, topic=""):
    room = Room(world)
    host = room.host
    host.roster[0] = Member(room.ann.me, "ann", "admin")
    info = write_room_info(RoomInfo(RoomType(), 2, topic=topic), host.me)
    card = {"did": host.me, "name": "launch", "url": "", "muretai": {"room": info}}
    host.notice(room.ann, "Hello.", card=sign_card(host.identity, card, int(clock.now())))
    assert conversations.get(room.take().ann, room.key).topic == topic
    return room


def tagged_posts(room):
    return [text for text in room.take().posts() if split_tag(text)[1]]


@pytest.mark.usefixtures("no_pauses")
async def test_saving_the_hosts_topic_signs_no_approval(world):
    room = room_with_admin(world, with_tag("Deploys" + " " * 120, APPROVAL) + " " * 60)
    async with running(room.ann) as app:
        await app.command("/topic")
        await reads(app, "Topic", "enter save")
        await app.press("enter")
        await app.session.run(lambda _: None)  # By then the engine has done all that came before.
    assert tagged_posts(room) == []


@pytest.mark.usefixtures("no_pauses")
@pytest.mark.parametrize("keys", [[*"/topic", "enter"], ["f3", "t"]], ids=["by command", "among the members"])
async def test_the_hosts_topic_is_not_signed_unless_it_was_changed(world, keys):
    room = room_with_admin(world, "I resign")
    async with running(room.ann) as app:
        await app.press(*keys)
        await reads(app, "Topic", "enter save")
        await app.press("enter")
        await app.no_longer_sees("enter save")
        await app.session.run(lambda _: None)
    assert "/topic I resign" not in room.take().posts()


def test_no_command_is_signed_with_a_proposals_tag(world):
    room = room_with_admin(world)
    shell_of(room.ann).fails("room", "topic", "launch", with_tag("Deploys", APPROVAL))
    assert tagged_posts(room) == []


def test_a_command_that_another_client_signed_with_a_tag_approves_nothing(world):
    room = Room(world)
    raj = room.host.member("raj")
    block = {"type": "accept", "parent": digest_of(room.ask(others=[raj]))}
    room.say(with_tag("/topic Deploys", block), raj, coordination=block)
    assert messages(room.take().ann, "launch")[-1].binding == "broken"
    assert shell_of(room.ann).json("proposals")[0]["answers"] == []


def test_the_id_of_an_invented_proposal_that_is_gone_names_no_other(world):
    room = Room(world)
    puppet, shell = room.host.member("puppet"), shell_of(room.ann)
    room.say("Lunch?", puppet, proof=None, turn_id="one", coordination={"type": "propose", "goal": "Lunch?"})
    room.take()
    assert [each["id"] for each in shell.json("proposals")] == ["one"]
    room.say("Hello", puppet, turn_id="one", envelope_id="two")
    real = room.offer(turn_id="one", envelope_id="three")
    room.take()
    assert digest_of(real) in shell.fails("answer", "one", "approve", "--choice", "1")
    shell("answer", digest_of(real), "approve", "--choice", "1")


def test_a_proposal_keeps_its_id_if_only_its_proof_comes_later(world):
    room = Room(world)
    room.offer(turn_id="one", proof=None)
    room.offer(turn_id="one", envelope_id="two")
    (listed,) = shell_of(room.take().ann).json("proposals")
    assert (listed["id"], listed["binding"]) == ("one", "signed")


def test_a_proposal_loses_its_id_if_its_proof_comes_with_another_block(world):
    room = Room(world)
    room.say("Shall we?", proof=None, turn_id="one", coordination={"type": "propose", "goal": "Lunch?"})
    deploy = {"type": "propose", "goal": "Deploy?"}
    real = room.say("Shall we?", turn_id="one", envelope_id="two", coordination=deploy)
    assert digest_of(real) in shell_of(room.take().ann).fails("answer", "one", "approve", "--yes")


def test_yes_to_the_hosts_word_approves_no_signed_ask_that_has_taken_its_id(world):
    room = Room(world)
    shell = shell_of(room.ann)
    lunch = {"type": "propose", "goal": "Lunch?"}
    room.say("Lunch?", proof=None, turn_id="one", coordination=lunch)
    room.take()
    (listed,) = shell.json("proposals")
    assert "Lunch?" in shell.fails("answer", listed["id"], "approve")

    ask = {"type": "propose", "goal": "Deploy?", "ask": True, "for": [room.ann.me], "due": clock.now() + 600}
    real = room.say(with_tag("Deploy?", ask), turn_id="one", envelope_id="two", coordination=ask)
    room.take()
    shell.fails("answer", listed["id"], "approve", "--yes")
    answered = [block_of(turn).get("parent") for turn in messages(room.ann, "launch") if turn.own]
    assert digest_of(real) not in answered


@pytest.fixture
def ci(world):
    """A script's profile, whose approver is its contact dana."""
    ci = world.person("ci")
    world.befriend(ci, world.person("dana"))
    return ci


def dana_renames(world):
    shell_of(world.people[1])("set", "name", "dee", "--everywhere")
    world.settle()


def asks_no_one_else(ci, other, *words):
    sync(ci)
    shell_of(ci).fails("ask", "dana", "Deploy?", "--timeout", "1s", *words)
    assert "Deploy?" not in str(other.take())


def test_an_ask_does_not_go_to_a_strangers_group_that_has_a_contacts_old_name(world, ci):
    dana_renames(world)
    eve = world.foreigner("eve")
    roster = Member(ci.me, "ci", "member"), Member(eve.me, "dana", "member")
    eve.say(ci, "Hello", group=write_group(Group("eves", "dana", None, eve.me, roster)))
    asks_no_one_else(ci, eve, "--for", "dana")


def test_an_ask_does_not_go_to_a_stranger_who_has_a_deleted_contacts_name(world, ci):
    conversations.delete(ci, key_of(ci, "dana"))
    eve = world.foreigner("eve")
    eve.say(ci, write_new_name("dana"))
    asks_no_one_else(ci, eve)


def test_an_ask_does_not_go_to_a_new_contact_who_claims_anothers_old_name(world, ci):
    dana_renames(world)
    eve = world.foreigner("eve")
    eve.name = "dana"
    eve.claim(invites.create(ci))
    asks_no_one_else(ci, eve)

    shell_of(ci)("contact", "rename", eve.me, "dana")  # A name that the user gives is the user's word.
    shell_of(ci).fails("ask", "dana", "Deploy?", "--timeout", "1s", code=4)
    assert "Deploy?" in str(eve.take())


def test_an_id_that_was_listed_does_not_pass_to_the_ask_whose_digest_it_spells(world):
    room = Room(world)
    shell = shell_of(room.ann)
    text, ask = deploy_ask(room)
    lunch = Block("propose", "Lunch?")
    room.offer(lunch, room.host.member("puppet"), turn_id=digest(room.bob.me, "one", text))
    room.take()
    (listed,) = shell.json("proposals")
    real = room.say(text, turn_id="one", coordination=ask)
    room.take()
    assert digest_of(real) not in approved_by_id(room.ann, listed["id"])


def deploy_ask(room):
    """The text and the block of an ask, which its asker and its host know before ann does."""
    ask = {"type": "propose", "goal": "Deploy?", "ask": True, "for": [room.ann.me], "due": clock.now() + 600}
    return with_tag("Deploy?", ask), ask


def approved_by_id(ann, proposal_id):
    """The digests that ann has approved, once she has tried to approve this id."""
    with suppress(Refused):
        take(ann, proposal_id, "accept")
    return [block_of(turn)["parent"] for turn in turns_since(ann) if turn.own]


def test_an_id_that_was_listed_for_a_request_does_not_pass_to_an_ask(world):
    room = Room(world)
    sam, lunch = world.foreigner("sam"), {"type": "propose", "goal": "Lunch?"}
    sam.deposit(room.ann, sam.request(sam.sign(room.ann.me, "Lunch?", message_id="one"), coordination=lunch))
    (listed,) = shell_of(room.take().ann).json("proposals")
    text, ask = deploy_ask(room)
    real = room.say(text, turn_id="one", coordination=ask)
    room.take()
    assert digest_of(real) not in approved_by_id(room.ann, listed["id"])


@pytest.mark.parametrize("has_ended", [True, False], ids=["a closed room's", "in another case"])
def test_an_ask_does_not_go_to_another_hosts_room_that_takes_a_rooms_name(world, ci, has_ended):
    deploys = world.foreign_host("deploys" if has_ended else "Deploys", ci)
    lounge = world.foreign_host("lounge", ci)
    if has_ended:
        deploys.roster.clear()
        deploys.notice(ci, "Closed.")
    lounge.member("dana", seed="puppet")
    info = write_room_info(RoomInfo(RoomType(), 2), lounge.me)
    card = {"did": lounge.me, "name": "deploys", "url": "", "muretai": {"room": info}}
    lounge.notice(ci, "Hello.", card=sign_card(lounge.identity, card, int(clock.now())))
    sync(ci)
    shell_of(ci).fails("ask", "deploys", "Deploy?", "--for", "dana", "--timeout", "1s")
    assert "Deploy?" not in str(lounge.take())


def test_a_name_like_a_numbered_digest_is_never_listed(world):
    room = Room(world)
    lunch = room.offer(turn_id="0" * 32 + "-7")
    assert [each["id"] for each in shell_of(room.take().ann).json("proposals")] == [digest_of(lunch)]


def test_an_ask_gains_no_claim_to_a_listed_id_from_a_turn_that_kept_its_place(world):
    room = Room(world)
    text, ask = deploy_ask(room)
    room.say("Hello", proof=None, turn_id="one")
    room.offer(author=room.host.member("puppet"), turn_id=digest(room.bob.me, "one", text))
    (listed,) = shell_of(room.take().ann).json("proposals")
    real = room.say(text, turn_id="one", envelope_id="two", coordination=ask)
    assert digest_of(real) not in approved_by_id(room.take().ann, listed["id"])
    assert approved_by_id(room.ann, shell_of(room.ann).json("proposals")[0]["id"]) == [digest_of(real)]
