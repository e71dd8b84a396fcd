"""Strangers, and fellow members who write directly."""

import pytest

from muretai_tui.chat import waiting
from muretai_tui.chat.conversations import contacts, conversations
from muretai_tui.chat.inbox import requests
from muretai_tui.chat.proposals import proposals
from muretai_tui.chat.turns import writing
from muretai_tui.errors import Refused
from muretai_tui.wire import errors
from tests.world import alerts, key_of, sync, texts


def rings(chat):
    return alerts(chat)


def codes(someone):
    return [body.get("error", {}).get("code") for body in someone.take()]


def test_a_stranger_is_held_silently_until_answered(world):
    ann, sam = world.person("ann"), world.foreigner("sam")
    sam.say(ann, "Buy?", coordination={"type": "propose"})
    sync(ann)
    (decision,) = waiting.decisions(ann)
    assert (decision.subject.status, decision.subject.note, rings(ann)) == (
        "request",
        "A request from a stranger.",
        [],
    )
    writing.send(ann, decision.conversation.key, "Who is this?")
    contacts.rename(ann, decision.conversation.key, "sam")
    assert [(each.name, each.id) for each in contacts.listing(ann)] == [("sam", sam.me)]
    assert len(rings(ann)) == 1


def test_a_fellow_member_is_labelled_with_name_and_room(world):
    ann, bob = world.person("ann"), world.person("bob")
    room = world.room("launch", ann, bob)
    writing.send(bob, contacts.start(bob, ann.me, via=key_of(bob, room)), "between us")
    world.settle()
    request = conversations.find(ann, bob.me)
    assert (request.name, request.note) == ("bob", "A request from a fellow member of #launch.")
    contacts.accept(ann, request.key)
    assert (waiting.decisions(ann), texts(ann, "bob"), texts(ann, room)) == ([], ["between us"], [])


def test_the_declined_may_ask_again_and_the_blocked_may_not(world):
    ann, sam = world.person("ann"), world.foreigner("sam")
    sam.say(ann, "one")
    sync(ann)
    key = key_of(ann, sam.me)
    contacts.decline(ann, key)
    assert conversations.listing(ann) == []
    sam.say(ann, "two")
    sync(ann)
    assert [each.status for each in conversations.listing(ann)] == ["request"]
    contacts.block(ann, key)
    members = [{"did": ann.me}, {"did": sam.me}]
    sam.say(ann, "three")
    sam.say(ann, "by a group", group={"room_id": "g", "author": sam.me, "members": members})
    sam.say(ann, "by a room", group={"room_id": "r", "host": sam.me, "members": members})
    sync(ann)
    assert (conversations.listing(ann), texts(ann, sam.me)) == ([], ["one", "two"])
    assert codes(sam) == [None, None, errors.INTRODUCTION_REQUIRED]
    with pytest.raises(Refused, match="blocked"):
        writing.send(ann, key, "hello")


def test_a_room_that_no_one_asked_for_cannot_accept_itself(world):
    ann, eve = world.person("ann"), world.foreigner("eve")
    with_ann, without = [{"did": ann.me}, {"did": eve.me}], [{"did": eve.me}]
    for members in (with_ann, without, with_ann, [], with_ann):
        eve.say(ann, "Welcome", group={"room_id": eve.me, "host": eve.me, "members": members})
    sync(ann)
    assert [each.status for each in conversations.listing(ann)] == ["request"]


def test_requests_and_their_turns_are_bounded(world):
    ann, sam, eve = world.person("ann"), world.foreigner("sam"), world.foreigner("eve")
    with ann.db.transaction():
        for place in range(requests.SLOTS - 1):
            contacts.add_direct(ann, world.foreigner(str(place)).me, world.url, "request")
    for place in range(requests.MOST_HELD_TURNS + 1):
        sam.say(ann, str(place))
    eve.say(ann, "one too many")
    sync(ann)
    assert (len(conversations.listing(ann)), len(texts(ann, sam.me))) == (100, 100)
    assert codes(sam)[-2:] + codes(eve) == [None, errors.INTRODUCTION_REQUIRED, errors.INTRODUCTION_REQUIRED]


def start_group(stranger, to, room_id, name):
    members = [{"did": did, "name": "", "role": "member"} for did in (stranger.me, to.me)]
    stranger.say(to, "hi", group={"room_id": room_id, "name": name, "members": members})
    sync(to)


@pytest.mark.parametrize(("room_id", "name"), [("bob", "x"), ("Bob", "x"), ("x", "bob")])
def test_a_strangers_group_cannot_take_a_contacts_name(world, room_id, name):
    ann, bob = world.person("ann"), world.person("Bob")
    key, _ = world.befriend(ann, bob)
    start_group(world.foreigner("eve"), ann, room_id, name)
    assert [key_of(ann, "bob"), key_of(ann, "Bob")] == [key, key]

    contacts.accept(ann, key_of(ann, "x"))
    if room_id != "x":
        with pytest.raises(Refused, match="could be any of"):
            key_of(ann, room_id)


def test_a_strangers_room_cannot_take_anothers_did(world):
    ann, bob, eve = world.person("ann"), world.foreigner("bob"), world.foreigner("eve")
    eve.say(ann, "hi", group={"room_id": bob.me, "host": eve.me})
    sync(ann)
    assert conversations.find(ann, bob.me).peer == eve.me
    assert contacts.reach(ann, bob.me).peer == bob.me


@pytest.mark.parametrize("stranger_first", [False, True])
def test_a_strangers_proposal_cannot_take_the_id_of_a_contacts(world, stranger_first):
    ann, bob, eve = world.person("ann"), world.foreigner("bob"), world.foreigner("eve")
    contacts.start(ann, bob.me)
    for author in (eve, bob) if stranger_first else (bob, eve):
        signed = author.sign(ann.me, "Pay?", message_id="p")
        author.deposit(ann, author.request(signed, coordination={"type": "propose"}))
    sync(ann)
    if stranger_first:  # Ann may have read the stranger's under this id.
        with pytest.raises(Refused, match="ambiguous"):
            proposals.find(ann, "p")
    else:
        assert proposals.find(ann, "p").offer.author == bob.me
