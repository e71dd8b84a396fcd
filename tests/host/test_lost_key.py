"""The profile that hosts a room can do whatever its owner can."""

import pytest

from muretai_tui.chat import waiting
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.rooms import rooms
from muretai_tui.chat.turns import writing
from muretai_tui.store import hosting
from muretai_tui.wire.roomtype import NAMED_TYPES, RoomType
from tests.shell import shell_of
from tests.world import accept, key_of, sync, texts


def hosted(world, room_type, *members):
    """A server that hosts #team for the first of these members."""
    server = world.person("server")
    key = rooms.create(server, "team", room_type, owner=members[0].me)
    for member in members:
        accept(member, rooms.own_invite(server, key))
    world.settle()
    return server


def roles(who):
    (room,) = shell_of(who).json("list")
    return {member["name"]: member["role"] for member in room["members"]}


@pytest.mark.parametrize("kind", ["default", "secret"])
def test_a_host_that_is_no_member_removes_the_owner_and_names_another(world, kind):
    ann, bob, cy = map(world.person, ("ann", "bob", "cy"))
    server = hosted(world, NAMED_TYPES[kind], ann, bob, cy)
    shell = shell_of(server)
    rooms.close(ann, key_of(ann, "team"))  # The thief's command is still at the relay.
    sync(ann)
    shell("room", "kick", "team", "ann")
    sync(bob)
    assert roles(bob) == roles(server) == {"bob": "member", "cy": "member"}
    shell("room", "role", "team", "bob", "owner")
    shell("room", "topic", "team", "Under new management")
    world.settle()
    writing.send(bob, key_of(bob, "team"), "not for ann")
    world.settle()
    assert (roles(cy), texts(cy, "team")) == ({"bob": "owner", "cy": "member"}, ["not for ann"])
    assert conversations.find(cy, "team").topic == "Under new management"
    assert (conversations.find(ann, "team").status, texts(ann, "team")) == ("closed", [])


def test_a_removed_owner_who_is_let_back_is_a_mere_member(world):
    ann, bob = world.person("ann"), world.person("bob")
    server = hosted(world, RoomType(), ann, bob)
    shell_of(server)("room", "kick", "team", "ann")
    shell_of(server)("room", "admit", "team", "ann")
    world.settle()
    assert roles(ann) == {"ann": "member", "bob": "member"}


def test_an_owner_who_was_demoted_and_left_needs_an_invite(world):
    ann, bob = world.foreigner("ann"), world.person("bob")
    server = world.person("server")
    key = rooms.create(server, "team", RoomType(), owner=ann.me)
    address = ann.claim(rooms.own_invite(server, key))
    accept(bob, rooms.own_invite(server, key))
    world.settle()
    rooms.set_role(server, key, ann.me, "member")
    ann.say(address, "/leave"), ann.say(address, "/join ann")
    world.settle()
    assert roles(server) == {"bob": "member"}


def test_naming_an_owner_makes_the_last_one_an_admin(world):
    ann, bob = world.person("ann"), world.person("bob")
    server = hosted(world, RoomType(), ann, bob)
    for _ in range(2):
        shell_of(server)("room", "role", "team", "bob", "owner")
    world.settle()
    assert roles(ann) == {"ann": "admin", "bob": "owner"}


def test_the_host_tells_the_lost_key_from_the_new_one_of_the_same_name(world):
    lost, new = world.person("ann"), world.person("ann", seed="a new laptop")
    server = hosted(world, RoomType(), lost, new)
    assert f"ann~{lost.me[-8:]}, ann~{new.me[-8:]}" in shell_of(server).fails("room", "kick", "team", "ann")
    shell_of(server)("room", "kick", "team", f"ann~{lost.me[-8:]}")
    assert [member.did for member in hosting.roster(server.db, conversations.find(server, "team").id)] == [
        new.me
    ]


def test_the_host_answers_requests_to_join(world):
    ann, bob, cy = map(world.person, ("ann", "bob", "cy"))
    server = hosted(world, RoomType(join="request"), ann, bob, cy)
    assert sorted(each.subject.name for each in waiting.decisions(server)) == ["bob", "cy"]
    shell_of(server)("room", "admit", "team", "bob")
    shell_of(server)("room", "refuse", "team", "cy")
    world.settle()
    assert (waiting.decisions(server), waiting.decisions(ann)) == ([], [])
    assert [conversations.find(who, "team").status for who in (bob, cy)] == ["active", "closed"]


def test_a_host_that_is_a_mere_member_sends_no_copy_to_the_owner_that_it_removed(world):
    ann, bob, cy = map(world.person, ("ann", "bob", "cy"))
    key = key_of(ann, world.room("board", ann, bob, cy, room_type=NAMED_TYPES["secret"]))
    rooms.set_role(ann, key, bob.me, "owner")
    world.settle()
    rooms.set_role(bob, key_of(bob, "board"), ann.me, "member")
    world.settle()
    rooms.kick(ann, key, bob.me)
    shell_of(ann)("send", "board", "before the news is back")
    assert ann.db.value("SELECT copies FROM turns WHERE kind = 'message'") == 1
    world.settle()
    assert (texts(bob, "board"), texts(cy, "board")) == ([], ["before the news is back"])


def test_an_admin_still_cannot_remove_the_owner(world):
    ann, eve = world.person("ann"), world.foreigner("eve")
    server = hosted(world, RoomType(), ann)
    link = rooms.own_invite(server, key_of(server, "team"))
    address = eve.claim(link)
    world.settle()
    shell_of(server)("room", "role", "team", "eve", "admin")
    eve.say(address, f"/kick {ann.me}"), eve.say(address, f"/role {eve.me} owner")
    world.settle()
    assert roles(server) == {"ann": "owner", "eve": "admin"}


def test_anothers_invite_in_a_stolen_history_outlasts_the_removal_of_the_key(world):
    ann, bob, thief = map(world.person, ("ann", "bob", "thief"))
    key = key_of(ann, world.room("team", ann, bob))
    writing.send(ann, key, rooms.own_invite(ann, key))
    world.settle()
    rooms.kick(ann, key, bob.me)
    world.settle()
    accept(thief, texts(bob, "team")[-1])
    world.settle()
    assert roles(ann) == {"ann": "owner", "thief": "member"}
