"""What is kept of refused mail is bounded, and a relay still cannot make it count by replaying it."""

import json

import pytest

from muretai_tui import clock
from muretai_tui.chat.conversations import contacts, conversations
from muretai_tui.chat.evidence import transcript
from muretai_tui.chat.inbox import requests
from muretai_tui.chat.rooms import rooms, transfer
from muretai_tui.node.incoming import node
from muretai_tui.store import hosting, peers, seen, strangers, unreadable
from muretai_tui.wire import errors
from muretai_tui.wire.keys import decode_did
from muretai_tui.wire.proof import make_proof
from muretai_tui.wire.roomtype import RoomType
from muretai_tui.wire.signed import signing_payload
from tests.node.incoming.post import Post
from tests.wire.samples import OP1, OP2, keystate
from tests.world import key_of, messages, sync, texts

PADDING = "x" * 250_000


@pytest.fixture(autouse=True)
def small_bounds(monkeypatch):
    monkeypatch.setattr(strangers, "REMEMBERED", 4)
    monkeypatch.setattr(seen, "KEPT_FROM_ONE", 3)
    monkeypatch.setattr(node, "MOST_WAITING_FOR_STRANGER", 3)
    monkeypatch.setattr(unreadable, "KEPT", 3)


@pytest.fixture
def ann(world):
    return world.person("ann")


def room_of(world, ann, join):
    return Post(world, ann, conversations.get(ann, rooms.create(ann, "launch", RoomType(join=join))).id)


def record_of(someone, **changes):
    root = {"rootDid": someone.me, "rootKey": decode_did(someone.me)[1].hex()}
    return keystate(someone.identity, **root, **changes)


def flood(post, name, count=6):
    """So many new keys, each of which is refused in several ways, and that more often than is remembered."""
    for number in range(count):
        key = post.world.foreigner(f"{name} {number}")
        elsewhere = {"room_id": key.me}
        record = record_of(key, revokedOps=[OP2.did])
        post.take(*(post.item(key, group=elsewhere, keystate=record) for _ in range(4)))
        post.take(*(post.item(key, sig="") for _ in range(4)))


@pytest.mark.parametrize("place", ["person", "room"])
def test_no_table_grows_with_further_refused_keys(world, ann, place):
    post = Post(world, ann) if place == "person" else room_of(world, ann, "invite")
    flood(post, "first")
    before = post.rows()
    flood(post, "second")
    assert post.rows() == before
    assert (before["strangers"], before["keystates"], before["seen"], before["outbox"]) == (4, 4, 12, 12)


@pytest.mark.parametrize("who", ["blocked stranger", "blocked contact", "host that was left"])
def test_no_table_grows_with_one_keys_further_mail(world, ann, monkeypatch, who):
    monkeypatch.setattr(node, "MOST_WAITING", 5)
    post, eve = Post(world, ann), world.foreigner("eve")
    hints = {"group": {"room_id": eve.me, "host": eve.me}} if "host" in who else {}
    post.take(post.item(eve, **hints))
    if who == "blocked contact":
        contacts.accept(ann, key_of(ann, eve.me))
    (rooms.leave if hints else contacts.block)(ann, key_of(ann, eve.me))

    def rows_after_more():
        post.take(*(post.item(eve, now=clock.now() + 10, **hints) for _ in range(6)))
        return post.rows()

    first = rows_after_more()
    post.take(*(post.item(eve, now=clock.now() + 20 + second, **hints) for second in range(6)))
    assert post.rows() == first


def test_one_who_keeps_asking_to_join_grows_nothing(world, ann):
    post, eve = room_of(world, ann, "request"), world.foreigner("eve")

    def rows_after(seconds):
        post.take(*(post.item(eve, "/join eve", clock.now() + second) for second in seconds))
        return post.rows()

    assert rows_after(range(5)) == rows_after(range(5, 10))


@pytest.mark.parametrize("signed", [False, True])
def test_a_strangers_padding_is_not_pinned(world, ann, signed):
    post, eve = room_of(world, ann, "invite"), world.foreigner("eve")
    record = record_of(eve, guardiansHash=PADDING) if signed else record_of(eve) | {"more": PADDING}
    post.take(post.item(eve, keystate=record))
    assert ann.db.value("SELECT total(length(record)) FROM keystates") < 1000
    assert (peers.keystate(ann.db, post.me, eve.me) is None) == signed


def test_the_invented_authors_of_a_strangers_room_are_strangers(world, ann):
    post, eve = Post(world, ann), world.foreigner("eve")
    for number in range(10):
        author = world.foreigner(str(number))
        proof = make_proof(author.sign(eve.me, "hello")) | {"keystate": record_of(author)}
        hints = {"room_id": eve.me, "host": eve.me, "author": author.me, "author_proof": proof}
        post.take(post.item(eve, now=clock.now() + number, group=hints))
    assert (len(texts(ann, eve.me)), post.rows()["keystates"]) == (10, 4)


@pytest.mark.parametrize("padding", ["unsigned", "signed"])
def test_a_padded_record_still_vouches_in_a_proof_and_a_transcript(world, ann, padding):
    post, sam = room_of(world, ann, "open"), world.foreigner("sam")
    record = record_of(sam, guardiansHash=PADDING) if padding == "signed" else record_of(sam) | {"x": PADDING}
    for text in ("/join sam", "hello"):
        signed = sam.sign(post.me, text)
        signature = OP1.sign(signing_payload(signed.record))
        post.take(post.wrap(sam, sam.request(signed, sig=signature, keystate=record)))
    sync(ann)
    assert [turn.trust for turn in messages(ann, "launch")] == ["verified"]
    *_, line = transcript.export(ann, conversations.find(ann, "launch"))
    transcript.check_line(line)
    assert (PADDING in json.dumps(line)) == (padding == "signed")


def test_a_former_members_old_mail_never_counts_even_after_a_move(world, ann, tmp_path):
    post, sam, start = room_of(world, ann, "open"), world.foreigner("sam"), clock.now() - 100
    texts_in_order = ["too early", "/join sam", "said", "/leave", *(f"late {number}" for number in range(5))]
    old = [post.item(sam, text, start + place) for place, text in enumerate(texts_in_order)]
    post.take(*old)
    flood(post, "crowd")
    sync(ann)
    server = world.person("server")
    transfer.export_room(ann, key_of(ann, "launch"), tmp_path / "room.json")
    transfer.import_room(server, tmp_path / "room.json")
    post = Post(world, server, post.me)
    post.take(*old)
    assert hosting.person(server.db, post.me, sam.me) is None
    post.take(post.item(sam, "/join sam"), *old, post.item(sam, "back"))
    world.settle()
    assert texts(ann, "launch") == ["said", "back"]


@pytest.mark.parametrize("became", ["accepted", "written to", "fellow member"])
def test_one_who_was_a_stranger_once_is_remembered_for_good(world, ann, became, monkeypatch):
    post, sam = Post(world, ann), world.foreigner("sam")
    old = post.item(sam, "old")
    with monkeypatch.context() as full:
        full.setattr(requests, "SLOTS", int(became == "accepted"))
        post.take(old)
    if became == "fellow member":
        host = world.foreign_host("launch", ann)
        host.member("sam")
        host.notice(ann, "sam joined.")
        sync(ann)
    else:
        key = contacts.start(ann, sam.me)
        contacts.accept(ann, key)
        conversations.delete(ann, key)
    flood(post, "crowd")
    post.take(old, post.item(sam, "new"))
    assert texts(ann, sam.me) == ["new"]


def test_a_forgotten_strangers_old_message_is_a_new_request(world, ann):
    post, sam = Post(world, ann), world.foreigner("sam")
    old = post.item(sam, "old")
    post.take(old)
    conversations.delete(ann, key_of(ann, sam.me))
    post.take(old)
    assert conversations.listing(ann) == []
    flood(post, "crowd")
    post.take(old)
    assert (texts(ann, sam.me), conversations.find(ann, sam.me).status) == (["old"], "request")


def test_a_stranger_is_not_forgotten_while_blocked_or_waiting(world, ann):
    post, room, sam = Post(world, ann), room_of(world, ann, "request"), world.foreigner("sam")
    post.take(post.item(sam, "first"))
    room.take(room.item(sam, "/join sam"))
    contacts.block(ann, key_of(ann, sam.me))
    refused = {each: each.item(sam, "refused") for each in (post, room)}
    for each, item in refused.items():
        each.take(item)
        flood(each, "crowd")
    contacts.accept(ann, key_of(ann, sam.me))
    sync(ann)
    rooms.admit(ann, key_of(ann, "launch"), sam.me)
    sync(ann)
    for each, item in refused.items():
        each.take(item)
    sync(ann)
    assert (texts(ann, sam.me), texts(ann, "launch")) == (["first"], [])


def test_a_forgotten_refusal_is_refused_again_in_the_same_page_and_its_sender_told(world, ann):
    post, sam = room_of(world, ann, "open"), world.foreigner("sam")
    post.take(post.item(sam, "/join sam", clock.now() - 20), post.item(sam, "/leave", clock.now() - 20))
    refused = [post.item(sam, "outside", clock.now() - 10) for _ in range(4)]
    post.take(*refused, post.item(sam, "/join sam"), *refused)
    codes = [body["error"]["code"] for body in post.waiting_for(sam)[-4:]]
    assert sorted(codes) == [errors.MEMBER_REQUIRED] * 3 + [errors.REPLAYED]
    assert post.rows()["room_turn_ids"] == 0


def test_refused_mail_from_the_far_future_shuts_its_sender_out_for_an_hour_at_most(world, ann, later):
    post, sam = Post(world, ann), world.foreigner("sam")
    key = contacts.start(ann, sam.me)
    contacts.block(ann, key)
    post.take(*(post.item(sam, now=2**50) for _ in range(4)))
    contacts.accept(ann, key)
    later(3602)
    post.take(post.item(sam, "now"))
    assert texts(ann, sam.me) == ["now"]


def test_a_rooms_file_names_no_new_column_of_an_old_table(world, ann):
    post = room_of(world, ann, "invite")
    flood(post, "crowd", 1)
    assert set(hosting.export_tables(ann.db, post.me)["unreadable"][0]) == {
        "digest",
        "arrived",
        "reason",
        "item",
    }
