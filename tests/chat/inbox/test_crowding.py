"""However many keys and rooms they make up, strangers crowd out no one who is known."""

import pytest

from muretai_tui import clock
from muretai_tui.chat.conversations import contacts, conversations
from muretai_tui.chat.inbox import copies, requests
from muretai_tui.chat.rooms import rooms
from muretai_tui.chat.turns import history, writing
from muretai_tui.store import unreadable
from muretai_tui.store.config import write_settings
from muretai_tui.wire.card import make_card
from muretai_tui.wire.roomtype import NAMED_TYPES, RoomInfo, RoomType
from tests.node.incoming.post import Post
from tests.world import key_of, sync, texts


@pytest.fixture
def ann(world):
    return world.person("ann")


@pytest.fixture
def post(world, ann):
    return Post(world, ann)


@pytest.fixture
def bob(world, ann):
    """A contact of Ann's."""
    bob = world.foreigner("bob")
    contacts.start(ann, bob.me)
    return bob


def keys(world, count, prefix="key"):
    return [world.foreigner(f"{prefix} {number}") for number in range(count)]


def group(post, sender, name, *others, text="hello", host=None):
    members = [{"did": each.me} for each in (post, sender, *others)]
    return post.item(sender, text, group={"room_id": name, "name": name, "host": host, "members": members})


def room(post, host, name):
    return group(post, host, name, host=host.me)


def held(chat):
    return sorted(each.id for each in conversations.listing(chat) if each.status == "request")


@pytest.mark.parametrize("first", ["direct", "group", "room"])
def test_one_stranger_takes_one_slot(world, ann, post, first):
    eve, sam = world.foreigner("eve"), world.foreigner("sam")
    opening = {"direct": post.item(eve), "group": group(post, eve, "first"), "room": room(post, eve, "first")}
    invented = [
        make(post, eve, f"{make.__name__} {number}") for number in range(100) for make in (room, group)
    ]
    post.take(opening[first], *invented, post.item(eve), post.item(sam))
    assert held(ann) == sorted([eve.me if first == "direct" else "first", sam.me])


def test_a_hundred_throwaway_keys_leave_room_for_contacts_and_fellow_members(world, ann, post, bob):
    host = world.foreign_host("launch", ann)
    cy, late = host.member("cy"), world.foreigner("late")
    host.notice(ann, "cy joined.")
    sync(ann)
    crowd = keys(world, requests.SLOTS)
    post.take(*(group(post, key, key.name) for key in crowd), post.item(late))
    post.take(*(group(post, each, f"{each.name} {number}") for number in range(25) for each in (bob, cy)))
    expected = [f"bob {number}" for number in range(20)] + ["cy 0", "cy 1", "cy 2"]
    assert held(ann) == sorted(expected + [key.name for key in crowd])


def test_an_agents_approver_needs_no_slot(world, ann, post, monkeypatch):
    monkeypatch.setattr(requests, "SLOTS", 1)
    eve, boss = world.foreigner("eve"), world.foreigner("boss")
    write_settings(ann.profile.config_path, approvers=[boss.me])
    post.take(post.item(eve), post.item(boss, "Go"))
    assert texts(ann, boss.me) == ["Go"]


def test_fellow_members_who_come_and_go_are_bounded_and_crowd_out_no_contact(
    world, ann, post, bob, monkeypatch
):
    monkeypatch.setattr(requests, "SLOTS", 2)
    host = world.foreign_host("open", ann)
    for batch, expected in enumerate((2, 4, 4)):
        del host.roster[1:]
        fellows = [host.member(f"{batch} {number}") for number in range(3)]
        host.notice(ann, "Some came, and some went.")
        sync(ann)
        post.take(*map(post.item, fellows))
        assert len(held(ann)) == expected
    post.take(group(post, bob, "trip"))
    assert "trip" in held(ann)


def test_a_declined_request_asks_again_in_its_openers_slot(world, ann, post, bob):
    eve, helper = world.foreigner("eve"), world.foreigner("helper")
    post.take(group(post, eve, "one", helper, bob))
    contacts.decline(ann, key_of(ann, "one"))
    post.take(room(post, eve, "two"), group(post, eve, "one"), group(post, helper, "one"))
    assert held(ann) == ["two"]
    post.take(group(post, bob, "one"))
    assert held(ann) == ["one", "two"]


def test_the_oldest_declined_requests_go_but_no_contacts_and_none_with_a_draft(
    world, ann, post, bob, monkeypatch
):
    monkeypatch.setattr(requests, "MOST_DECLINED", 2)
    eve = world.foreigner("eve")
    for name in ("trip", "drafted", "1", "2", "3", "4"):
        post.take(group(post, bob if name == "trip" else eve, name))
        conversations.save_draft(ann, key_of(ann, name), "Who is this?" if name == "drafted" else "")
        contacts.decline(ann, key_of(ann, name))
    post.take(group(post, eve, "5"))
    kept = {each.id for each in conversations.listing(ann, hidden=True)}
    assert kept == {bob.me, "trip", "drafted", "3", "4", "5"}


def test_a_stranger_in_a_contacts_group_cannot_use_up_the_contacts_turns(world, ann, post, bob, monkeypatch):
    monkeypatch.setattr(requests, "MOST_HELD_TURNS", 3)
    eve = world.foreigner("eve")
    post.take(group(post, bob, "trip", eve, text="bob"))
    post.take(*(group(post, each, "trip", text=each.name) for each in [eve] * 5 + [bob] * 5))
    assert texts(ann, "trip") == ["bob", "eve", "eve", "bob", "bob"]


def test_the_author_of_a_group_that_finds_no_room_is_told(world, ann, monkeypatch):
    monkeypatch.setitem(requests.MOST_FROM_ONE, "contact", 1)
    bob = world.person("bob")
    world.befriend(ann, bob)
    sent = [writing.send(bob, rooms.create_group(bob, name, [ann.me]), "hello") for name in ("one", "two")]
    world.settle()
    assert [history.turn(bob, turn.seq).note for turn in sent] == [
        None,
        "Not delivered to ann: An earlier request of yours has not been accepted yet. Wait for an answer.",
    ]


@pytest.mark.parametrize("new_names", [False, True])
def test_a_strangers_room_stops_growing_even_if_it_writes_no_turns(world, ann, post, monkeypatch, new_names):
    monkeypatch.setattr(requests, "MOST_HELD_TURNS", 10)
    eve = world.foreigner("eve")

    def notice(number):
        others = keys(world, 3, str(number)) if new_names else []
        members = [{"did": each.me, "name": each.name} for each in (eve, *others)] + [{"did": ann.me}]
        card = make_card(eve.identity, f"name {number}", world.url, 1, RoomInfo(RoomType(), 1))
        hints = {"room_id": eve.me, "host": eve.me, "members": members}
        return post.item(eve, f"/refuse {eve.me}", group=hints, card=card)

    def sizes_after(numbers):
        post.take(*map(notice, numbers))
        return [post.rows()[table] for table in ("changes", "members", "past_names", "turns")]

    assert sizes_after(range(10)) == sizes_after(range(10, 20))
    assert held(ann) == [eve.me]


def test_throwaway_keys_leave_room_for_the_early_copies_of_others(world, ann, post, bob, monkeypatch):
    monkeypatch.setattr(copies, "MOST_EARLY", 6)
    one, other = (world.foreign_host(name, ann, room_type=NAMED_TYPES["secret"]) for name in ("one", "other"))
    sam = world.foreigner("sam")

    def early(host, *authors):
        post.take(*(post.item(each, each.name, group={"room_id": host.me}) for each in authors))

    early(one, *keys(world, 2) * 5, sam)
    early(other, *keys(world, 10), bob, bob, bob, sam)
    assert post.rows()["early_copies"] == 6 + 6 + 3
    for host in (one, other):
        host.member("sam"), host.member("bob")
        host.notice(ann, "Two joined.")
    sync(ann)
    assert (texts(ann, "one"), texts(ann, "other")) == (["sam"], ["bob"] * 3)


def test_a_newcomers_burst_of_early_copies_is_held_whole(world, ann, post):
    host = world.foreign_host("one", ann, room_type=NAMED_TYPES["secret"])
    sam, now = world.foreigner("sam"), clock.now()
    said = [str(number) for number in range(copies.MOST_EARLY_FROM_ONE)]
    post.take(*(post.item(sam, text, now, group={"room_id": host.me}) for text in said))
    host.member("sam")
    host.notice(ann, "sam joined.")
    sync(ann)
    assert texts(ann, "one") == said


def test_a_strangers_room_holds_few_early_copies(world, ann, post, monkeypatch):
    monkeypatch.setattr(requests, "MOST_HELD_TURNS", 3)
    eve = world.foreigner("eve")
    card = make_card(eve.identity, "trap", world.url, 1, RoomInfo(NAMED_TYPES["secret"], 1))
    post.take(post.item(eve, group={"room_id": eve.me, "host": eve.me}, card=card))
    post.take(*(post.item(key, group={"room_id": eve.me}) for key in keys(world, 5)))
    assert post.rows()["early_copies"] == 3


def test_a_flood_of_unreadable_items_pushes_out_only_its_own(world, ann, post, bob, monkeypatch):
    monkeypatch.setattr(unreadable, "KEPT", 6)
    host, dan = world.foreign_host("launch", ann), world.foreigner("dan")
    cy = host.member("cy")
    host.notice(ann, "cy joined.")
    sync(ann)
    contacts.start(ann, dan.me)
    post.take(*(post.wrap(each, {"method": "unknown"}) for each in (bob, cy)))
    post.take(*(post.wrap(each, []) for each in keys(world, 10) + [dan] * 10))
    reasons = [item.reason for item in unreadable.latest(ann.db)]
    assert (len(reasons), reasons[-2:]) == (6, ["The method is not served here."] * 2)
    assert unreadable.count(ann.db) == 22
