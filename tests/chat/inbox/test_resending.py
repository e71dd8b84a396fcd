"""What a relay took and lost is sent again, and nothing counts twice."""

from contextlib import closing

import pytest

from muretai_tui.chat import renaming
from muretai_tui.chat.backups import backups
from muretai_tui.chat.conversations import contacts, conversations
from muretai_tui.chat.conversations.commands import being_removed, name_on_its_way
from muretai_tui.chat.inbox import resending
from muretai_tui.chat.inbox.handler import Inbox
from muretai_tui.chat.model import Draft
from muretai_tui.chat.profile import settings
from muretai_tui.chat.proposals import offers, proposals
from muretai_tui.chat.rooms import commanding, rooms
from muretai_tui.chat.session import Chat, Profile
from muretai_tui.chat.turns import history, unsent, writing
from muretai_tui.store import outbox
from muretai_tui.wire import rpc
from muretai_tui.wire.roomtype import NAMED_TYPES, RoomType
from tests.chat.proposals.steps import take
from tests.node.incoming.post import Post
from tests.security.evidence import in_relay
from tests.world import accept, key_of, messages, notices, sync, texts


def lose_the_mail(world):
    assert in_relay(world, "DELETE FROM mail RETURNING seq")


def deliveries(chat, target):
    return [turn.delivery for turn in messages(chat, target) if turn.author == chat.me]


@pytest.fixture(params=["direct", "room"])
def talk(request, world):
    """Ann, Bob, her key for their conversation, and his name for it. If it is a room, he hosts it."""
    ann, bob = world.person("ann"), world.person("bob")
    if request.param == "direct":
        return ann, bob, world.befriend(ann, bob)[0], "ann"
    return ann, bob, key_of(ann, world.room("launch", bob, ann)), "launch"


@pytest.fixture
def pair(world):
    """Ann, a contact whose answers the test gives, and her key for him."""
    ann = world.person("ann")
    sam = world.foreign_contact(ann, "sam")
    sam.take()
    return ann, sam, key_of(ann, sam.me)


def answer(peer, chat, *ids):
    for each in ids:
        peer.deposit(chat, rpc.result_response(each, {"received": each}))
    sync(chat)


def send(chat, key, *words):
    sent = [writing.send(chat, key, word) for word in words]
    sync(chat)
    return [turn.id for turn in sent]


def ids(peer):
    return [body["id"] for body in peer.take()]


def test_what_a_relay_lost_with_its_database_arrives_once(world, talk):
    ann, bob, key, there = talk
    sent = send(ann, key, "@bob one", "two")
    world.relay.stop()
    for file in world.folder.glob("relay.db*"):
        file.unlink()
    world.relay.start()
    sent = send(ann, key, "three") + sent
    world.settle()
    assert [(turn.id, turn.trust) for turn in messages(bob, there)] == [(each, "verified") for each in sent]
    assert messages(bob, there)[1].mentioned == (there == "launch")
    assert deliveries(ann, ann.row(key).id) == ["received"] * 3
    assert ann.db.value("SELECT count(*) FROM awaited") == 0


def test_a_lost_response_is_given_again(world, talk):
    ann, bob, key, there = talk
    send(ann, key, "one")
    sync(bob)
    lose_the_mail(world)
    send(ann, key, "two")
    world.settle()
    assert (texts(bob, there), deliveries(ann, ann.row(key).id)) == (["one", "two"], ["received"] * 2)


def test_a_lost_refusal_is_given_again(world):
    ann, bob = world.person("ann"), world.person("bob")
    key, theirs = world.befriend(ann, bob)
    contacts.block(bob, theirs)
    send(ann, key, "one")
    sync(bob)
    lose_the_mail(world)
    contacts.accept(bob, theirs)
    send(ann, key, "two")
    world.settle()
    assert (texts(bob, "ann"), deliveries(ann, "bob")) == (["two"], ["failed", "received"])
    assert "without an invite" in messages(ann, "bob")[0].note


@pytest.mark.parametrize("place", ["person", "room"])
def test_a_repeat_of_what_an_older_version_refused_is_not_called_received(world, place):
    ann, sam = world.person("ann"), world.foreigner("sam")
    post = Post(world, ann, world.room("launch", ann) if place == "room" else None)
    contacts.block(ann, contacts.start(ann, sam.me))
    item = post.item(sam)
    post.take(item)
    ann.db.run("DELETE FROM forgettable")
    post.take(item)
    assert ["error" in body for body in post.waiting_for(sam)] == [True]


def test_a_repeated_request_to_join_is_not_answered_before_an_admin_has(world):
    ann, sam = world.person("ann"), world.foreigner("sam")
    post = Post(world, ann, world.room("launch", ann, room_type=RoomType(join="request")))
    post.take(*[post.item(sam, "/join sam")] * 2)
    assert ["method" in body for body in post.waiting_for(sam)] == [True]


def test_a_peer_that_ignores_repeats_gets_the_same_request_only_a_few_times(pair):
    ann, sam, key = pair
    (first,) = send(ann, key, "one")
    (original,), repeats = sam.take(), []
    for _ in range(resending.MOST_REPEATS + 2):
        answer(sam, ann, *send(ann, key, "more"))
        sync(ann)
        repeats += [body for body in sam.take() if body["id"] == first]
    assert repeats == [original] * resending.MOST_REPEATS
    assert deliveries(ann, "sam")[0] == "sent"


def test_responses_out_of_order_or_from_another_cause_no_repeat(world, pair):
    ann, sam, key = pair
    eve = world.foreigner("eve")
    eve.say(ann, "hello")
    one, two, three, _ = send(ann, key, "one", "two", "three", "still on its way")
    sam.take()
    answer(eve, ann, three)
    answer(sam, ann, three, one, two)
    assert (ids(sam), deliveries(ann, "sam")) == ([], ["received"] * 3 + ["sent"])


def test_a_response_that_comes_before_its_deposit_is_noted_counts_too(pair):
    ann, sam, key = pair
    (one,) = send(ann, key, "one")
    sam.take()
    two = writing.send(ann, key, "two")
    Inbox(ann).answered(sam.me, rpc.Response(two.id, {"received": two.id}))
    sync(ann)
    assert ids(sam) == [two.id, one]


@pytest.mark.parametrize("why", ["a month old", "from an older version", "blocked since"])
def test_some_turns_are_not_sent_again(pair, monkeypatch, why):
    ann, sam, key = pair
    send(ann, key, "one")
    if why == "a month old":
        ann.db.run("UPDATE awaited SET sent = sent - 31 * 86400")
    elif why == "from an older version":
        ann.db.run("DELETE FROM awaited")
    (two,) = [writing.send(ann, key, "two").id]
    monkeypatch.setattr(Inbox, "tidy", lambda self: [])  # Upkeep may not have run since.
    sync(ann)
    sam.take()
    if why == "blocked since":
        contacts.block(ann, key)
    answer(sam, ann, two)
    assert (ids(sam), deliveries(ann, sam.me)) == ([], ["sent", "received"])


def test_what_held_up_a_repeat_is_not_shown_once_it_has_left(pair):
    ann, sam, key = pair
    _, two = send(ann, key, "one", "two")
    inbox = Inbox(ann)
    inbox.answered(sam.me, rpc.Response(two, {"received": two}))
    resending.resend_overtaken(ann)
    (row,) = outbox.oldest(ann.db, ann.me, sam.me, 2)
    inbox.delayed(row, "The relay is down.")
    sync(ann)
    turn = history.turn(ann, row.turn)
    assert (turn.delivery, turn.note) == ("sent", None)


def test_turns_that_get_no_response_are_not_awaited(world):
    ann, bob = world.person("ann"), world.person("bob")
    world.befriend(ann, bob)
    secret = key_of(ann, world.room("secret", ann, bob, room_type=NAMED_TYPES["secret"]))
    for key in (secret, rooms.create_group(ann, "trip", [bob.me])):
        send(ann, key, "hello")
    assert deliveries(ann, "secret") + deliveries(ann, "trip") == ["sent"] * 2
    assert ann.db.value("SELECT count(*) FROM awaited") == 0


def test_a_lost_approval_follows_its_withdrawal_and_never_leads_it(world):
    ann, bob = world.person("ann"), world.person("bob")
    key = key_of(ann, world.room("launch", bob, ann))
    proposal = offers.propose(bob, key_of(bob, "launch"), Draft("Ship it?")).id
    world.settle()
    approval = take(ann, proposal, "accept")
    sync(ann)
    withdrawal = take(ann, proposal, "cancel")
    sync(ann)
    lose_the_mail(world)
    (later,) = send(ann, key, "later")
    world.settle()
    assert [turn.id for turn in messages(bob, "launch")] == [proposal, later, withdrawal.id, approval.id]
    assert [proposals.find(who, proposal).state for who in (ann, bob)] == ["open"] * 2


@pytest.fixture
def admin(world):
    """Ann owns a room that a server hosts, in which Bob is a member."""
    server, ann, bob = map(world.person, ("server", "ann", "bob"))
    key = rooms.create(server, "launch", RoomType(), owner=ann.me)
    for member in (ann, bob):
        accept(member, rooms.own_invite(server, key))
    world.settle(ann, bob, server)
    return ann, bob, key_of(ann, "launch")


def test_a_lost_removal_is_given_again_but_no_request_for_an_invite(world, admin):
    ann, bob, key = admin
    rooms.kick(ann, key, bob.me)
    rooms.request_invite(ann, key, None, None)
    sync(ann)
    lose_the_mail(world)
    rooms.set_topic(ann, key, "later")
    world.settle()
    assert (conversations.find(bob, "launch").status, being_removed(ann, key)) == ("closed", set())
    assert "agent://" not in str(notices(ann, "launch"))


def test_a_lost_command_never_undoes_a_later_one(world, admin):
    ann, bob, key = admin
    rooms.set_topic(ann, key, "old")
    rooms.kick(ann, key, bob.me)
    sync(ann)
    lose_the_mail(world)
    rooms.set_topic(ann, key, "new")
    rooms.set_role(ann, key, bob.me, "admin")
    world.settle()
    room = conversations.find(bob, "launch")
    assert (room.topic, room.role, being_removed(ann, key)) == ("new", "admin", set())
    assert sum("is not sent again" in text for text in notices(ann, "launch")) == 2


def test_a_restored_backup_doubles_nothing(world, talk, tmp_path):
    ann, bob, key, there = talk
    send(ann, key, "one")
    backups.back_up(ann, tmp_path / "ann.zip")
    world.settle()
    profile = Profile(home=tmp_path / "restored")
    backups.restore(profile, tmp_path / "ann.zip")
    with closing(Chat(profile)) as restored:
        send(restored, key, "two")
        world.settle(bob, restored)
        assert deliveries(restored, ann.row(key).id) == ["received"] * 2
    assert texts(bob, there) == ["one", "two"]


def test_a_lost_request_for_the_list_of_invites_is_not_given_again(world, admin):
    ann, _, key = admin
    commanding.send(ann, key, "/invites")
    sync(ann)
    lose_the_mail(world)
    send(ann, key, "later")
    world.settle()
    assert "Live invites" not in str(notices(ann, "launch"))


def test_a_lost_admission_never_brings_back_one_who_was_removed_since(world):
    owner, ann, eve = map(world.person, ("owner", "ann", "eve"))
    own = rooms.create(owner, "launch", RoomType(join="request"))
    for asker in (ann, eve):
        accept(asker, rooms.own_invite(owner, own))
    world.settle()
    rooms.admit(owner, own, ann.me)
    world.settle()
    rooms.set_role(owner, own, ann.me, "admin")
    world.settle()
    rooms.admit(ann, key_of(ann, "launch"), eve.me)
    sync(ann)
    lose_the_mail(world)
    for decide in (rooms.admit, rooms.kick):
        decide(owner, own, eve.me)
        world.settle()
    send(ann, key_of(ann, "launch"), "hello")
    world.settle()
    assert [member.name for member in conversations.members(owner, own)] == ["owner", "ann"]
    assert "is not sent again" in notices(ann, "launch")[-1]


def test_a_restore_gives_no_role_that_was_taken_back_since(world, admin, tmp_path):
    ann, bob, key = admin
    rooms.set_role(ann, key, bob.me, "admin")
    sync(ann)
    lose_the_mail(world)
    backups.back_up(ann, tmp_path / "ann.zip")
    for role in ("admin", "member"):
        rooms.set_role(ann, key, bob.me, role)
        world.settle()
    profile = Profile(home=tmp_path / "restored")
    backups.restore(profile, tmp_path / "ann.zip")
    with closing(Chat(profile)) as restored:
        send(restored, key, "hello")
        world.settle(restored, world.people[0], bob)
    assert conversations.find(bob, "launch").role == "member"


def rename(chat, name):
    settings.set_value(chat, "name", name)
    renaming.tell_everyone(chat)
    sync(chat)


@pytest.mark.parametrize("lost", ["the name", "its response"])
def test_a_room_is_told_a_lost_name_again(world, admin, lost):
    ann, bob, key = admin
    rename(ann, "Ann B")
    if lost == "its response":
        sync(world.people[0])
    lose_the_mail(world)
    send(ann, key, "hello")
    world.settle()
    assert messages(bob, "launch")[-1].author_name == "Ann B"
    assert name_on_its_way(ann, key) is None


def test_a_lost_name_does_not_undo_a_later_one_or_stay_on_its_way(world, admin):
    ann, bob, _ = admin
    rename(ann, "Ann B")
    lose_the_mail(world)
    rename(ann, "Ann C")
    world.settle()
    assert conversations.members(bob, key_of(bob, "launch"))[0].name == "Ann C"
    assert renaming.untold(ann) == []


def test_a_command_that_is_given_up_is_reported_and_can_be_given_anew(world):
    ann = world.person("ann")
    host = world.foreign_host("launch", ann)
    rename(ann, "Ann B")
    for _ in range(resending.MOST_REPEATS + 1):
        answer(host, ann, *send(ann, key_of(ann, "launch"), "more"))
        sync(ann)
    assert "did not answer “/join Ann B”" in notices(ann, "launch")[-1]
    assert [each.name for each in renaming.untold(ann)] == ["launch"]


@pytest.mark.parametrize("how", ["discarded", "deleted"])
def test_no_copy_of_an_awaited_turn_outlasts_it(pair, how):
    ann, sam, key = pair
    one, two = send(ann, key, "the secret word", "two")
    Inbox(ann).answered(sam.me, rpc.Response(two, {"received": two}))
    resending.resend_overtaken(ann)
    if how == "discarded":
        Inbox(ann).answered(sam.me, rpc.Response(one, refusal="No."))
        unsent.discard(ann, messages(ann, "sam")[0].seq)
        ann.db.scrub()
    else:
        conversations.delete(ann, key)
    assert not any(b"secret word" in file.read_bytes() for file in ann.profile.folder.glob("history.db*"))
