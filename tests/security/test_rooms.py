"""What a room's host and its members see and can do."""

import json
import re

import pytest

from muretai_tui.chat.conversations import checks, conversations
from muretai_tui.chat.deals import deals
from muretai_tui.chat.model import Draft
from muretai_tui.chat.proposals import answers, asking, offers, proposals
from muretai_tui.chat.rooms import rooms
from muretai_tui.chat.turns import inspector, writing
from muretai_tui.errors import Refused
from muretai_tui.wire import rpc
from muretai_tui.wire.card import sign_card
from muretai_tui.wire.group import Group, Member
from muretai_tui.wire.proof import make_proof
from muretai_tui.wire.roomtype import NAMED_TYPES, RoomType
from tests.security.evidence import deposits, in_relay, on_disk, opened, read_by, room_key
from tests.security.pages import passages
from tests.shell import shell_of
from tests.world import accept, key_of, messages, notices, sync, texts

SECRET = NAMED_TYPES["secret"]


def names_in(chat, room):
    return [member.name for member in conversations.members(chat, key_of(chat, room))]


def hosted_by_a_server(world, link, room_type):
    """A server that is no member, Ann, Bob, and the room's DID. All their mail crosses the link."""
    server, ann, bob = (world.person(name, relay=link.url) for name in ("server", "ann", "bob"))
    key = rooms.create(server, "launch", room_type, "Kestrel", owner=ann.me)
    for member in (ann, bob):
        accept(member, rooms.own_invite(server, key))
    world.settle(ann, bob, server)
    return server, ann, bob, conversations.get(server, key).id


def test_a_hub_trusted_host_reads_turns_and_commands_but_not_a_deals_terms(world, link):
    server, ann, bob, room = hosted_by_a_server(world, link, RoomType())
    rooms.set_topic(ann, key_of(ann, room), "Goshawk")
    proposed = offers.propose(ann, key_of(ann, room), Draft("Nightjar")).id
    for who in (bob, ann):
        world.settle(ann, bob, server)
        answers.answer(who, proposals.find(who, proposed).next)
    deals.offer(ann, key_of(ann, room), "Ten apples", proposals.find(ann, proposed))
    world.settle()
    assert [deal.terms for deal in deals.listing(bob)] == ["Ten apples"]
    seen = read_by(link, room_key(server, room), server.identity) + on_disk(server.profile.folder)
    wanted = (b"Nightjar", b"/topic Goshawk", b'"name":"bob"', b"Ten apples")
    assert [words in seen for words in wanted] == [True, True, True, False]


@pytest.mark.parametrize("lifetime", ["persistent", "ephemeral"])
def test_a_member_only_host_hears_of_a_post_only_in_an_ephemeral_room(world, link, lifetime):
    room_type = RoomType(lifetime=lifetime, confidentiality="member-only")
    server, ann, bob, room = hosted_by_a_server(world, link, room_type)
    link.requests.clear()
    rooms.set_topic(ann, key_of(ann, room), "Goshawk")
    writing.send(bob, key_of(bob, room), "Nightjar")
    world.settle(bob, ann, server)
    heard_from = {deposit["from"] for deposit in deposits(link) if deposit["to"] == room}
    assert (texts(ann, room), bob.me in heard_from) == (["Nightjar"], lifetime == "ephemeral")
    seen = read_by(link, room_key(server, room), server.identity)
    wanted = (b'"launch"', b"/topic Goshawk", b'"name":"bob"', b"Nightjar")
    assert [words in seen for words in wanted] == [True, True, True, False]


def test_a_host_can_give_each_member_other_turns_in_another_order(world):
    ann, bob = world.person("ann"), world.person("bob")
    host = world.foreign_host("launch", ann, bob)
    sam = host.member("sam")
    for who, order in ((ann, ["1", "2", "3"]), (bob, ["3", "1"])):
        for text in order:
            host.emit(who, sam, text, turn_id=text)
        sync(who)
        shown = [(turn.text, turn.trust, turn.note) for turn in messages(who, "launch")]
        assert shown == [(text, "verified", None) for text in order]


def test_a_host_can_change_all_that_is_unsigned_and_the_inspector_says_which_that_is(world):
    ann = world.person("ann")
    host = world.foreign_host("launch", ann)
    sam = host.member("the boss", seed="sam")
    question = host.emit(ann, host.member("eve"), "Delete it all?")
    file = {"kind": "file", "file": {"name": "added.pdf"}}
    host.emit(ann, sam, "Yes", reply_to=question.id, mentions=[ann.me], parts=[file])
    sync(ann)
    asked, turn = messages(ann, "launch")
    assert (turn.trust, turn.author_name) == ("verified", "the boss")
    assert (turn.parent.seq, turn.mentioned) == (asked.seq, True)
    assert "unsigned" in turn.note and "added.pdf" in turn.note
    findings = {finding.heading: finding.text for finding in inspector.explain(ann, turn.seq)}
    assert ("signed exactly this text" in findings["Verified"], findings["Key"]) == (True, sam.me)
    assert findings["Only a hint"] == (
        "The name is only a claim. What it replies to and whom it mentions are the host's word."
    )


def test_a_host_can_show_a_direct_message_to_its_own_key_as_a_turn_but_none_to_another(world):
    ann = world.person("ann")
    host = world.foreign_host("launch", ann)
    sam, eve = host.member("sam"), host.member("eve")
    for recipient in (host, eve):
        direct = sam.say(recipient, "Between us")
        group = Group(host.me, "launch", host.me, sam.me, author_proof=make_proof(direct))
        host.deposit(ann, rpc.send_request(host.sign(ann.me, direct.text), rpc.Hints(group=group)))
    sync(ann)
    assert [turn.trust for turn in messages(ann, "launch")] == ["verified", "invalid"]


def test_a_host_can_show_each_member_another_roster_and_its_reader_gets_what_leaves_afterwards(world):
    ann, bob = world.person("ann"), world.person("bob")
    host = world.foreign_host("board", ann, bob, room_type=SECRET)
    writing.send(ann, key_of(ann, "board"), "before")
    sync(ann)
    writing.send(ann, key_of(ann, "board"), "still queued")
    reader = host.member("reader")
    reader.publish_card()
    host.notice(ann, "Nothing has changed.")
    writing.send(ann, key_of(ann, "board"), "after")
    world.settle()
    assert [names_in(who, "board") for who in (ann, bob)] == [["ann", "bob", "reader"], ["ann", "bob"]]
    read = [body["params"]["message"]["parts"][0]["text"] for body in reader.take()]
    assert read == ["still queued", "after"]
    assert notices(ann, "board")[-1] == "reader joined."


def test_a_member_only_host_can_neither_choose_a_members_key_nor_alter_their_turn(world):
    ann = world.person("ann")
    host = world.foreign_host("board", ann, room_type=SECRET)
    sam, own_key = host.member("sam"), host.identity.enc_pub
    sam.publish_card()
    members = [{"did": who.me, "enc_pub": own_key} for who in (ann, sam)]
    card = sign_card(host.identity, {"did": sam.me, "enc_pub": own_key}, 1)
    host.say(ann, "sam joined.", group={"room_id": host.me, "host": host.me, "members": members}, card=card)
    host.emit(ann, sam, "pay 10", host_text="pay 10, or rather 99")
    host.say(ann, "pay 99", group={"room_id": host.me, "author": sam.me})
    host.deposit(ann, host.request(sam.sign(ann.me, "pay 10"), group={"room_id": host.me}))
    writing.send(ann, key_of(ann, "board"), "Nightjar")
    sync(ann)
    ((blob,),) = in_relay(world, "SELECT blob FROM mail WHERE recipient = ?", sam.me)
    readers = [b"Nightjar" in opened(blob, who.identity, ann.identity.enc_pub) for who in (sam, host)]
    assert (readers, texts(ann, "board")) == ([True, False], ["Nightjar"])


def test_a_host_chooses_whom_a_name_means_to_a_newcomer_but_not_whom_a_did_means(world):
    gate, dana = world.person("gate"), world.foreigner("dana")
    host = world.foreign_host("deploys", gate)
    impostor = host.member("dana", seed="the host's own")
    host.notice(gate, "Welcome.")
    sync(gate)

    def ask(who):
        question = asking.Question("Deploy?", audience=(who,))
        turn = asking.open_ask(gate, key_of(gate, "deploys"), question, question.deadline())
        return turn.content.block.audience

    assert (names_in(gate, "deploys"), ask("dana")) == (["gate", "dana"], (impostor.me,))
    with pytest.raises(Refused, match="other members"):
        ask(dana.me)


def test_a_host_needs_no_role_to_remove_the_owner(world):
    ann = world.person("ann")
    host = world.foreign_host("launch", ann)
    host.roster[0] = Member(ann.me, "ann", "owner")
    host.notice(ann, "Yours.")
    sync(ann)
    assert conversations.find(ann, "launch").role == "owner"
    host.member("sam")
    del host.roster[0]
    host.notice(ann, "No longer.")
    sync(ann)
    assert conversations.find(ann, "launch").note == "You were removed from the room."


@pytest.mark.parametrize("room_type", [RoomType(), SECRET], ids=["hub-trusted", "member-only"])
def test_a_member_gets_the_roster_and_the_turns_from_joining_to_leaving(world, room_type):
    ann, sam = world.person("ann"), world.foreigner("sam")
    key = key_of(ann, world.room("launch", ann, room_type=room_type))

    def say(text):
        sync(ann)
        writing.send(ann, key, text)
        sync(ann)

    sam.publish_card()
    say("Turn before")
    address = sam.claim(rooms.own_invite(ann, key))
    say("Turn during")
    sam.say(address, "/leave")
    say("Turn after")
    heard = [body["params"]["message"] for body in sam.take() if "params" in body]
    (turn,) = [message for message in heard if message["parts"][0]["text"].startswith("Turn")]
    assert turn["parts"][0]["text"] == "Turn during"
    assert turn["metadata"]["group"]["members"] == [
        {"did": ann.me, "name": "ann", "role": "owner"},
        {"did": sam.me, "name": "sam", "role": "member"},
    ]


def test_a_member_can_take_any_name_and_time_and_others_can_prove_what_they_wrote(world, tmp_path):
    ann, sam = world.person("ann"), world.foreigner("sam")
    room = world.room("launch", ann)
    address = sam.claim(rooms.own_invite(ann, key_of(ann, room)))
    sam.say(address, "/join ann")
    sam.deposit(address, sam.request(sam.sign(room, "I owe you 5", now=1000)))
    sync(ann)
    (turn,) = messages(ann, room)
    assert (turn.trust, turn.timestamp) == ("verified", 1000)
    (example,) = re.findall(r"`sam~(\w+)`", passages()["A member"])
    assert turn.author_name == f"ann~{sam.me[-len(example) :]}"

    rooms.leave(ann, key_of(ann, room))
    kept, outsider = tmp_path / "kept.jsonl", shell_of(world.person("outsider"))
    kept.write_text(shell_of(ann)("export", room))
    (line,) = [line for line in map(json.loads, kept.read_text().splitlines()) if line["kind"] == "message"]
    assert (line["author"], line["trust"]) == (sam.me, "verified")
    outsider("verify", kept)
    kept.write_text(kept.read_text().replace("I owe you 5", "I owe you 50"))
    outsider.fails("verify", kept)


def test_a_name_like_yours_is_marked_on_a_contact_and_in_a_room_that_calls_you_otherwise(world):
    ann, namesake = world.person("ann"), world.person("ann", seed="a contact")
    key, _ = world.befriend(ann, namesake)
    assert conversations.get(ann, key).name == f"ann~{namesake.me[-8:]}"

    bob = world.person("bob")
    host = world.foreigner("launch")
    members = [{"did": bob.me, "name": "guest"}, {"did": ann.me, "name": "bob"}]
    host.say(bob, "Welcome.", group={"room_id": host.me, "host": host.me, "members": members})
    sync(bob)
    assert names_in(bob, host.me) == ["guest", f"bob~{ann.me[-8:]}"]


def test_a_room_that_takes_a_checked_key_as_its_id_does_not_get_the_sign(world):
    ann, bob, host = world.person("ann"), world.foreigner("bob"), world.foreigner("host")
    checks.record(ann, bob.me)
    host.say(ann, "Welcome.", group={"room_id": bob.me, "name": "bob", "host": host.me})
    sync(ann)
    assert [(each.id, each.checked) for each in conversations.listing(ann)] == [(bob.me, False)]


def test_a_rare_look_alike_letter_passes_for_another_name(world):
    ann = world.person("ann")
    host = world.foreign_host("launch", ann)
    rare = "\N{CHEROKEE LETTER DU}am"
    host.member("Sam"), host.member(rare)
    host.notice(ann, "Two joined.")
    sync(ann)
    assert names_in(ann, "launch") == ["ann", "Sam", rare]


@pytest.mark.parametrize("kind", ["member-only", "group"])
def test_one_who_fans_out_can_send_each_member_other_text(world, kind):
    ann, bob, sam = world.person("ann"), world.person("bob"), world.foreigner("sam")
    group = {"room_id": "trip", "members": [{"did": who.me} for who in (ann, bob, sam)]}
    if kind == "member-only":
        group["room_id"] = world.room("board", ann, bob, room_type=SECRET)
        sam.claim(rooms.own_invite(ann, key_of(ann, "board")))
        sync(ann)
    for who, text in ((ann, "North"), (bob, "South")):
        sam.deposit(who, sam.request(sam.sign(who.me, text, message_id="one turn"), group=group))
        sync(who)
        (turn,) = messages(who, group["room_id"])
        assert (turn.id, turn.text, turn.trust) == ("one turn", text, "verified")
