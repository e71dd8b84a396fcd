"""Changing one's name, and telling rooms and contacts of it."""

import pytest

from muretai_tui import clock
from muretai_tui.chat import renaming
from muretai_tui.chat.conversations import contacts, conversations, names
from muretai_tui.chat.conversations.names import suffix_of
from muretai_tui.chat.invites import invites
from muretai_tui.chat.profile import settings
from muretai_tui.chat.rooms import rooms
from muretai_tui.chat.turns import unsent, writing
from muretai_tui.errors import Refused
from muretai_tui.store import hosting
from muretai_tui.wire.new_name import write_new_name
from muretai_tui.wire.roomtype import NAMED_TYPES
from tests.shell import shell_of
from tests.ui.scenes import Room
from tests.world import accept, key_of, messages, notices, sync


def seen_by(chat, target, who):
    return names.in_conversation(chat, key_of(chat, target))[who.me]


def rename(chat, name):
    settings.set_value(chat, "name", name)
    return renaming.tell_everyone(chat)


def test_i_see_the_name_that_they_see_before_and_after_telling_them(world):
    dana, raj, cy = (world.person(name) for name in ("dana", "raj", "cy"))
    world.room("launch", cy, dana)
    world.befriend(raj, dana)
    shell = shell_of(dana)

    def seen():
        views = (dana, "launch"), (cy, "launch"), (dana, raj.me), (raj, dana.me)
        return {seen_by(chat, target, dana) for chat, target in views}

    assert "To tell 1 room and 1 contact" in shell.run("set", "name", "Dana K").stderr
    writing.send(cy, key_of(cy, "launch"), "@dana hello")
    world.settle(cy, dana)
    assert (seen(), messages(dana, "launch")[-1].mentioned) == ({"dana"}, True)
    conversations.hide(dana, key_of(dana, "raj"))
    assert "Telling 1 room and 1 contact" in shell.run("set", "name", "Dana K", "--everywhere").stderr
    assert "left to tell" in shell.run("set", "name", "Dana K", "--everywhere").stderr
    world.settle()
    assert seen() == {"Dana K"}
    assert notices(raj, dana.me)[-1] == notices(cy, "launch")[-1] == "dana now goes by Dana K."
    assert (messages(raj, dana.me)[-1].body, conversations.find(raj, "Dana K").unread) == (
        "I now go by “Dana K”.",
        0,
    )
    assert conversations.find(dana, "raj").hidden
    shell.fails("set", "relay", "local", "--everywhere", code=2)


def test_the_last_of_several_quick_changes_stands(world):
    dana, raj = world.person("dana"), world.person("raj")
    world.room("launch", raj, dana)
    world.befriend(raj, dana)
    for name in ("Dana K", "D", "dana"):
        assert len(rename(dana, name)) == 2
    world.settle(dana, raj)
    assert seen_by(dana, "launch", dana) == "dana"
    assert conversations.find(raj, dana.me).name == "dana"
    assert notices(raj, "launch")[-1] == "D now goes by dana."


def test_an_old_invite_and_an_old_room_give_a_new_contact_the_old_name(world):
    dana, raj, cy = (world.person(name) for name in ("dana", "raj", "cy"))
    world.room("launch", dana, cy)
    link = invites.create(dana)
    settings.set_value(dana, "name", "Dana K")
    accept(raj, link)
    sync(raj)
    sync(dana)
    contacts.start(dana, cy.me)
    assert seen_by(dana, raj.me, dana) == seen_by(raj, dana.me, dana) == seen_by(dana, cy.me, dana) == "dana"
    # Cy has not been written to, and gets no request for the sake of a name.
    assert {each.name for each in renaming.untold(dana)} == {"launch", "raj"}


def test_a_contact_from_before_names_were_noted_keeps_the_old_one(world):
    dana = world.person("dana")
    raj = world.foreign_contact(dana, "raj")
    dana.db.run("DELETE FROM known_names")
    settings.set_value(dana, "name", "Dana K")
    assert seen_by(dana, raj.me, dana) == "dana"


def test_a_group_is_told_but_not_begun_by_a_name(world):
    dana, raj = world.person("dana"), world.person("raj")
    world.befriend(dana, raj)
    trip, _ = (rooms.create_group(dana, name, [raj.me]) for name in ("trip", "unused"))
    writing.send(dana, trip, "Where to?")
    world.settle()
    conversations.delete(raj, key_of(raj, dana.me))
    conversations.delete(dana, key_of(dana, raj.me))
    rename(dana, "Dana K")
    world.settle()
    assert (
        seen_by(raj, "trip", dana) == seen_by(dana, "trip", dana) == seen_by(dana, "unused", dana) == "Dana K"
    )
    assert notices(raj, "trip") == ["dana now goes by Dana K."]
    assert [each.name for each in conversations.listing(raj)] == ["trip"]


@pytest.mark.parametrize("taken", ["Robert", "bоb", "cy", "sam", "ann", "annie", "#launch"])
def test_a_new_name_takes_no_one_elses(world, taken):
    room = Room(world, ann=world.person("annie"))
    ann, sam = room.ann, room.host.member("sam")
    settings.set_value(ann, "name", "ann")
    room.say("hello")
    bob, cy, eve = (world.foreign_contact(ann, name) for name in ("bob", "cy", "eve"))
    contacts.rename(ann, key_of(ann, "bob"), "Robert")
    cy.say(ann, write_new_name("Cyrus"))
    eve.say(ann, write_new_name(taken))
    sync(ann)
    assert conversations.find(ann, eve.me).name == taken + suffix_of(eve.me)
    assert notices(ann, eve.me)[-1] == f"eve now goes by {taken}{suffix_of(eve.me)}."
    assert [seen_by(ann, "launch", who) for who in (bob, cy, sam)] == ["Robert", "Cyrus", "sam"]


def test_a_private_name_stays_and_an_older_name_does_not_come_back(world):
    ann = world.person("ann")
    bob = world.foreign_contact(ann, "bob")
    contacts.rename(ann, key_of(ann, "bob"), "Robert")
    now = clock.now()
    signed = [bob.sign(ann.me, write_new_name(name), now=now + at) for at, name in enumerate("ABC", 5)]
    for each in (signed[0], signed[2], signed[1], signed[0]):
        bob.deposit(ann, bob.request(each))
    bob.claim(invites.create(ann))
    sync(ann)
    assert notices(ann, bob.me)[1:] == ["Robert now goes by A.", "Robert now goes by C."]
    assert (conversations.find(ann, bob.me).name, contacts.direct_row(ann, bob.me).name) == ("Robert", "C")


def test_a_second_claim_cannot_rename_in_silence(world):
    ann = world.person("ann")
    bob, eve = (world.foreign_contact(ann, name) for name in ("bob", "eve"))
    eve.name = "bob"
    eve.claim(invites.create(ann))
    sync(ann)
    assert notices(ann, eve.me)[-1] == f"eve now goes by bob{suffix_of(eve.me)}."
    assert conversations.find(ann, "bob").id == bob.me


def test_neither_chat_nor_a_turn_through_a_host_renames(world):
    room = Room(world)
    with pytest.raises(Refused, match="a name's"):
        writing.send(room.ann, room.key, write_new_name("boss"))
    room.say(write_new_name("boss"), proof=None)
    (turn,) = messages(room.take().ann, "launch")
    assert (turn.author_name, turn.news, notices(room.ann, "launch")[-1]) == ("bob", True, "bob joined.")


def test_a_name_does_not_rejoin_an_open_room(world):
    ann, left, unaware = (world.person(name) for name in ("ann", "left", "unaware"))
    lobby = world.room("lobby", ann, left, unaware, room_type=NAMED_TYPES["public"])
    rooms.leave(left, key_of(left, lobby))
    assert rename(left, "Still gone") == []
    hosting.remove_person(ann.db, lobby, unaware.me)  # As if they had left from another machine.
    assert len(rename(unaware, "Back again")) == 1
    world.settle(left, unaware, ann)
    assert [member.name for member in hosting.roster(ann.db, lobby)] == ["ann"]
    assert "not a member" in notices(unaware, lobby)[-1]


def test_the_command_reads_of_a_removal_before_it_tells_the_room(world):
    room = Room(world)
    del room.host.roster[0]
    room.host.notice(room.ann, "ann left.")
    shell_of(room.ann)("set", "name", "Ann B", "--everywhere")
    assert room.posts() == []


@pytest.mark.parametrize("then", [None, contacts.decline, contacts.block])
def test_a_stranger_cannot_take_a_name_ahead_of_a_contact(world, then):
    ann, eve = world.person("ann"), world.foreigner("eve")
    dana = world.foreign_contact(ann, "dana")
    eve.say(ann, write_new_name("Dana K"))
    sync(ann)
    if then:
        then(ann, key_of(ann, eve.me))
    dana.say(ann, write_new_name("Dana K"))
    sync(ann)
    assert conversations.find(ann, "Dana K").id == dana.me
    assert conversations.find(ann, eve.me).name == "Dana K" + suffix_of(eve.me)


@pytest.mark.parametrize("place", ["direct", "group"])
def test_a_name_that_was_discarded_can_be_told_again(world, place):
    dana, raj = world.person("dana"), world.person("raj")
    key, there = world.befriend(dana, raj)[0], dana.me
    if place == "group":
        key, there = rooms.create_group(dana, "trip", [raj.me]), "trip"
        writing.send(dana, key, "Where to?")
        world.settle()
    rename(dana, "Dana K")
    unsent.discard(dana, messages(dana, dana.row(key).id)[-1].seq)
    assert [each.key for each in renaming.tell_everyone(dana)] == [key]
    world.settle()
    assert conversations.members(raj, key_of(raj, there))[place == "direct"].name == "Dana K"
    assert notices(raj, there)[-1] == "dana now goes by Dana K."


def test_an_older_name_that_failed_is_not_retried_over_a_later_one(world):
    dana, raj = world.person("dana"), world.person("raj")
    _, theirs = world.befriend(dana, raj)
    for name, change in (("D", contacts.block), ("Dana K", contacts.accept)):
        change(raj, theirs)
        rename(dana, name)
        world.settle()
    with pytest.raises(Refused, match="another name"):
        unsent.retry(dana, messages(dana, "raj")[0].seq)
