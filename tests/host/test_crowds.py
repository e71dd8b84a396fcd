"""Changes of roster that share a notice, and rooms whose copies carry no roster."""

import sqlite3
from contextlib import closing

import pytest

from muretai_tui.chat.client import Client
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.model import Draft
from muretai_tui.chat.proposals import answers, offers, proposals
from muretai_tui.chat.rooms import rooms
from muretai_tui.chat.turns import writing
from muretai_tui.host import sender
from muretai_tui.host.commands import obey_host
from muretai_tui.host.handler import Host
from muretai_tui.node import runtime
from muretai_tui.store import hosting, outbox, restores
from muretai_tui.store import proposals as stored_proposals
from muretai_tui.store.errors import StoreError
from muretai_tui.wire import group, limits
from muretai_tui.wire.roomtype import NAMED_TYPES, RoomType
from tests.host.test_host import Room, heard
from tests.world import accept, key_of, messages, notices, sync, texts


@pytest.fixture
def room(world):
    return Room(world, room_type=RoomType(join="open"))


@pytest.fixture
def always_large(monkeypatch):
    monkeypatch.setattr(group, "MOST_ON_A_COPY", 1)


def keys(world, names):
    return [world.foreigner(name) for name in names.split()]


def say(room, *lines):
    """All of it waits for the host, which then takes it."""
    for someone, text in lines:
        someone.say(room.address, text)
    assert sync(room.ann) == []


def joins(*people):
    return [(each, f"/join {each.name}") for each in people]


def mail(someone):
    """A response as "result" or "error", and a message as its text and the names on its roster."""

    def brief(body):
        if "params" not in body:
            return "error" if "error" in body else "result"
        message = body["params"]["message"]
        members = message["metadata"]["group"].get("members")
        return message["parts"][0]["text"], members and " ".join(each["name"] for each in members)

    return [brief(body) for body in someone.take()]


def lose_mail(world, chat):
    with closing(sqlite3.connect(world.settings.db, timeout=30)) as db, db:
        assert db.execute("DELETE FROM mail WHERE recipient = ?", (chat.me,)).rowcount


def person_in(room, name):
    chat = room.world.person(name)
    accept(chat, room.link())
    sync(chat), sync(room.ann), sync(chat)
    return chat


def names_at(chat, room):
    return [member.name for member in conversations.members(chat, key_of(chat, room.did))]


def test_waiting_changes_share_a_notice_which_comes_before_their_responses(world, room):
    sam, eve, al, zed, una = keys(world, "sam eve al zed una")
    say(room, *joins(sam, eve, al))
    assert mail(sam) == [("sam joined.", "ann sam eve al"), "result"]
    eve.take(), al.take()
    say(room, *joins(zed), (sam, "/join sim"), (sam, "/close"), (eve, "/leave"), *joins(una))
    everything = "zed joined. sam is now called sim. eve left. una joined.", "ann sim al zed una"
    assert (mail(sam), mail(al)) == ([everything, "result", "error"], [everything])
    assert mail(eve) == [("eve left.", "ann sim al zed"), "result"]
    assert mail(una) == [("una joined.", "ann sim al zed una"), "result"]
    reports = ["eve is no longer a member.", "sam now goes by sim.", "zed joined.", "una joined."]
    assert notices(room.ann, room.did)[3:] == reports


def test_a_notice_of_many_changes_counts_the_rest(world, room, monkeypatch):
    monkeypatch.setattr(sender, "_CHANGES_IN_WORDS", 1)
    sam = room.member("sam")
    sam.take()
    say(room, *joins(*keys(world, "eve al zed")))
    assert mail(sam) == [("eve joined. Further changes: 2.", "ann sam eve al zed")]


def test_a_post_between_joins_reaches_those_who_were_members_after_their_roster(world, room, always_large):
    sam, eve, al = keys(world, "sam eve al")
    say(room, *joins(sam, eve), (eve, "first"), *joins(al), (sam, "/leave"), (al, "second"))
    assert mail(sam) == [
        ("sam joined.", "ann sam eve"),
        "result",
        ("first", None),
        ("sam left.", "ann eve al"),
        "result",
    ]
    assert mail(al) == [("al joined.", "ann eve al"), "result", "result"]
    shown = [(turn.author_name, turn.trust, turn.text) for turn in messages(room.ann, room.did)]
    assert shown == [("eve", "verified", "first"), ("al", "verified", "second")]


def test_no_change_is_hidden_by_a_later_one_in_the_same_commit(world, room):
    sam, eve, al, zed = keys(world, "sam eve al zed")
    ada = room.member("ada", "admin")
    say(room, *joins(sam), (sam, "/leave"), *joins(sam), (sam, "/join sim"))
    say(room, *joins(eve), (ada, f"/kick {eve.me}"))
    al.say(room.address, "/join al")
    rooms.set_role(room.ann, room.key, ada.me, "owner")
    sync(room.ann)
    say(room, *joins(zed), (ada, f"/role {zed.me} admin"))
    say(room, (al, "/join alf"), (ada, "/close"))
    assert notices(room.ann, room.did)[2:] == [
        *("sam joined.", "sam is no longer a member.", "sam joined.", "sam now goes by sim."),
        *("eve joined.", "eve is no longer a member."),
        *("al joined.", "ann is now an admin.", "ada is now the owner."),
        *("zed joined.", "zed is now an admin."),
        *("al now goes by alf.", "The room was closed."),
    ]


def test_a_newcomer_is_announced_before_they_inherit_the_room(world, room):
    ada, sam = room.member("ada", "owner"), world.foreigner("sam")
    rooms.leave(room.ann, room.key)
    sync(room.ann)
    say(room, *joins(sam), (ada, "/leave"))
    assert mail(sam) == [("sam joined.", "ada sam"), ("ada left.", "sam"), "result"]


def test_a_removal_holds_for_the_very_next_mail(room, always_large):
    sam, eve = room.member("sam"), room.member("eve")
    ada = room.member("ada", "admin")
    sam.take(), eve.take()
    say(room, (ada, f"/kick {sam.me}"), (sam, "still here"), (eve, "after"))
    assert mail(sam) == [("ada removed sam.", "ann eve ada"), "error"]
    assert texts(room.ann, room.did) == ["after"]


@pytest.mark.parametrize("asked", ["/members", "/history", "/join"])
def test_no_other_roster_overtakes_the_notice(world, asked):
    room = Room(world, room_type=RoomType(join="request"))
    hosting.set_sharing(room.ann.db, room.did, True)
    ada, eve = keys(world, "ada eve")
    hosting.put_person(room.ann.db, room.did, hosting.Person(ada.me, "ada", "admin", "member"))
    say(room, (ada, "/join ida"), (eve if asked == "/join" else ada, asked))
    assert mail(ada)[:2] == [("ada is now called ida.", "ann ida"), "result"]


def test_a_join_and_its_notice_are_one_commit(world, room, monkeypatch):
    sam, eve = keys(world, "sam eve")
    before_commit = Host.before_commit

    def fail(host, relay):
        raise StoreError("The disk is full.")

    def note_the_outbox(host, relay):
        before_commit(host, relay)
        queued.extend(row.body for row in outbox.whole_lane(host._db, room.did, eve.me))

    for someone, text in joins(sam, eve):
        someone.say(room.address, text)
    monkeypatch.setattr(Host, "before_commit", fail)
    assert sync(room.ann)
    assert (room.roles, mail(sam)) == ({"ann": "owner"}, [])
    queued = []
    monkeypatch.setattr(Host, "before_commit", note_the_outbox)
    sync(room.ann)
    assert ["eve joined." in body for body in queued] == [True, False]
    assert mail(sam) == [("sam joined.", "ann sam eve"), "result"]


def test_the_hosts_own_command_is_announced_in_its_commit(room):
    sam = room.member("sam")
    room.member("ada", "owner")
    rooms.kick(room.ann, room.key, sam.me)
    assert "removed sam." in outbox.whole_lane(room.ann.db, room.did, room.ann.me)[0].body


def test_one_whom_the_host_admits_gets_the_roster_before_the_response(world):
    room = Room(world, room_type=RoomType(join="request"))
    sam = world.foreigner("sam")
    sam.claim(room.link())
    sync(room.ann)
    with room.ann.db.transaction():
        obey_host(room.ann.db, hosting.get(room.ann.db, room.did), "/admit", sam.me)
    sync(room.ann)
    assert mail(sam) == [("sam joined.", "ann sam"), "result"]


def test_a_seat_that_runs_out_is_announced_and_makes_earlier_backups_stale(room):
    sam = room.member("sam")
    hosting.put_person(room.ann.db, room.did, hosting.Person(sam.me, "sam", "member", "member", until=1))
    stamp = restores.stamp(room.ann.db, room.did)
    sync(room.ann)
    assert notices(room.ann, room.did)[-1] == "sam is no longer a member."
    assert restores.stamp(room.ann.db, room.did) > stamp


async def test_a_seat_runs_out_while_the_room_is_busy(room, monkeypatch):
    monkeypatch.setattr(runtime, "_TIDY_SECONDS", 0)
    sam, eve = room.member("sam"), room.member("eve")
    async with Client(room.ann.profile) as client, client.running():
        for text in ("One", "Two", "Three"):  # The first may be taken as mail that had waited.
            eve.say(room.address, text)
            assert await client.wait_for(lambda text=text: text in texts(client.chat, room.did), 15)
        hosting.put_person(room.ann.db, room.did, hosting.Person(sam.me, "sam", "member", "member", until=1))
        # Sooner than a poll comes back empty.
        assert await client.wait_for(
            lambda: "sam is no longer a member." in notices(client.chat, room.did), 15
        )


def test_copies_carry_the_roster_up_to_fifty_members(world, room):
    sam, eve, *others = (world.foreigner(f"member{number}") for number in range(50))
    say(room, *joins(sam, *others))
    assert len(mail(sam)) == 2
    say(room, (others[0], "50"), *joins(eve), (eve, "51"), (eve, "/leave"), (others[0], "50 again"))
    blocks = [message["metadata"]["group"] for message in heard(sam)]
    assert [len(block.get("members", ())) for block in blocks] == [50, 51, 0, 50, 50]
    assert texts(room.ann, room.did) == ["50", "51", "50 again"]
    assert room.ann.db.value("SELECT count(*) FROM commands") == 0  # Her roster was right throughout.


def test_one_who_missed_a_roster_asks_for_it_and_then_names_and_counts_its_members(world, room, always_large):
    bob = person_in(room, "bob")
    cy = person_in(room, "cy")
    lose_mail(room.world, bob)
    proposed = offers.propose(room.ann, room.key, Draft("Ship"))
    writing.send(cy, key_of(cy, room.did), "@bob hello")
    for who in (cy, room.ann):
        world.settle(room.ann, cy)
        answers.answer(who, proposals.find(who, proposed.id).next)
    world.settle(room.ann, cy)
    sync(bob)
    assert (names_at(bob, room), proposals.find(bob, proposed.id).state) == (["ann", "bob"], "open")
    sync(room.ann), sync(bob)
    assert notices(bob, room.did) == ["You joined.", "cy joined."]
    (hello,) = (turn for turn in messages(bob, room.did) if "hello" in turn.text)
    assert (hello.author_name, hello.trust, hello.mentioned) == ("cy", "verified", True)
    assert proposals.find(bob, proposed.id).state == "confirmed"
    assert len(stored_proposals.decided(bob.db, [], 10)) == 1


def test_a_lost_answer_is_asked_for_again_after_five_minutes(room, always_large, later):
    bob, sam = person_in(room, "bob"), room.member("sam")

    def names_after_a_post():
        say(room, (sam, "hello"))
        sync(bob), sync(room.ann), sync(bob)
        return names_at(bob, room)

    lose_mail(room.world, bob)
    say(room, (sam, "hello"))
    sync(bob), sync(room.ann)
    lose_mail(room.world, bob)
    assert names_after_a_post() == ["ann", "bob"]
    later(301)
    assert names_after_a_post() == ["ann", "bob", "sam"]


def test_one_who_missed_their_return_is_back_with_the_next_turn(room, always_large):
    bob, sam = person_in(room, "bob"), room.member("sam")
    rooms.kick(room.ann, room.key, bob.me)
    sync(room.ann), sync(bob)
    rooms.admit(room.ann, room.key, bob.me)
    sync(room.ann)
    lose_mail(room.world, bob)
    say(room, (sam, "welcome back"))
    sync(bob), sync(room.ann), sync(bob)
    assert (texts(bob, room.did), names_at(bob, room)) == (["welcome back"], ["ann", "sam", "bob"])
    assert notices(bob, room.did)[-1] == "You joined."


def test_a_room_that_is_only_a_request_is_asked_nothing(world):
    bob, host = world.person("bob"), world.foreigner("host")
    block = {"room_id": host.me, "host": host.me, "author": world.foreigner("sam").me, "members_hash": "0"}
    host.say(bob, "hello", group=block)
    sync(bob)
    assert (conversations.find(bob, host.me).status, host.take()) == ("request", [])


def test_long_names_do_not_keep_the_roster_from_one_who_asks(world, room):
    sam = room.member("sam")
    with room.ann.db.transaction():
        for place in range(limits.MEMBERS - 2):
            person = hosting.Person(world.foreigner(str(place)).me, "🙂" * 100, "member", "member")
            hosting.put_person(room.ann.db, room.did, person)
    assert room.refusal(sam, "/members") is None


def test_a_name_cannot_take_the_rosters_place_in_a_notice(world, room):
    sam = world.foreigner('"members":[]')
    say(room, *joins(sam))
    assert mail(sam) == [(f"{sam.name} joined.", f"ann {sam.name}"), "result"]


def test_a_large_member_only_rooms_copies_carry_no_roster(world, always_large):
    room = Room(world, room_type=NAMED_TYPES["secret"])
    bob, sam = person_in(room, "bob"), room.member("sam")
    sam.publish_card(), sam.take()
    writing.send(bob, key_of(bob, room.did), "hello")
    sync(bob), sync(room.ann)
    assert (mail(sam), texts(room.ann, room.did)) == ([("hello", None)], ["hello"])


def test_a_groups_copies_always_carry_its_roster(world, always_large):
    ann = world.person("ann")
    sam = world.foreign_contact(ann, "sam")
    sam.take()
    writing.send(ann, rooms.create_group(ann, "trip", [sam.me]), "hello")
    sync(ann)
    assert mail(sam) == [("hello", "ann sam")]
