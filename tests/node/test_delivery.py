"""Outages, replays, wrong clocks, dead links and second instances."""

import itertools
import json
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from muretai_tui import clock
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.invites import invites
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns import drafts, history, unsent, writing
from muretai_tui.errors import Refused
from muretai_tui.net import http
from muretai_tui.net.errors import NetError, NotUnderstood
from muretai_tui.node.backoff import pause_after
from muretai_tui.node.incoming import listener
from muretai_tui.relay import replies, tokens
from muretai_tui.store import database, outbox, peers
from muretai_tui.wire import limits
from muretai_tui.wire.roomtype import NAMED_TYPES
from tests.world import alerts, eventually, key_of, messages, sync, texts


@pytest.fixture
def two(world, link):
    """Contacts, who reach the relay over the link."""
    ann, bob = (world.person(name, relay=link.url) for name in ("ann", "bob"))
    return ann, bob, world.befriend(ann, bob)[0]


def reaches(engine, state):
    return eventually(lambda: engine.connection.state == state)


def test_what_is_written_during_an_outage_arrives_once_by_itself(world, running):
    ann, bob = world.person("ann"), world.person("bob")
    key = world.befriend(ann, bob)[0]
    world.relay.stop()
    engine = running(ann)
    turn = engine.submit(writing.send, key, "one").result(30)
    engine.quietly(conversations.save_draft, key, "two")
    eventually(lambda: "cannot be reached" in (history.turn(ann, turn.seq).note or ""))
    engine.stop()
    engine, _ = running(ann), running(bob)
    reaches(engine, "offline")
    world.relay.start()
    eventually(lambda: history.turn(ann, turn.seq).delivery == "received")
    assert (texts(bob, "ann"), conversations.draft(ann, key)) == (["one"], "two")
    assert history.turn(ann, turn.seq).note is None


@pytest.mark.parametrize(
    "fault",
    [
        None,
        (500, b""),
        (429, b"", {"Retry-After": 60}),
        (507, b""),
        (200, b"<html>"),
        (200, {"queued": False}),
    ],
    ids=["dropped", "500", "429", "507", "garbage", "not queued"],
)
def test_a_passing_fault_holds_its_lane_in_order(world, link, two, fault):
    ann, bob, key = two
    for text in ("one", "two", "three"):
        writing.send(ann, key, text)
    sends = itertools.count()
    link.answer = lambda r: fault if r.path == "/send" and next(sends) == 1 else link.forward(r)
    sync(ann)
    assert messages(ann, "bob")[0].delivery == "sent"
    world.settle()
    assert texts(bob, "ann") == ["one", "two", "three"]


def test_a_permanent_fault_fails_one_turn_and_a_dead_relay_delays_no_other(world, link, two, site):
    ann, bob, key = two
    sam, dead = world.foreigner("sam"), site(lambda request: (503, b""))
    sam.claim(invites.create(ann))
    sync(ann)
    peers.pin(ann.db, ann.me, sam.me, relay=dead.url)
    waits = writing.send(ann, key_of(ann, "sam"), "waits")
    writing.send(ann, key, "x" * 5000), writing.send(ann, key, "small")
    link.answer = lambda r: (413, {"error": "Too large."}) if len(r.body) > 5000 else link.forward(r)
    (error,) = sync(ann)
    sync(bob)
    assert (dead.url in str(error), texts(bob, "ann")) == (True, ["small"])
    assert [turn.delivery for turn in messages(ann, "bob")] == ["failed", "sent"]
    unsent.discard(ann, waits.seq)
    assert outbox.lanes(ann.db) == []


def test_replays_make_one_row_and_one_bell_and_two_oks_stay(world, link, two):
    ann, bob, key = two
    writing.send(ann, key, "ok"), writing.send(ann, key, "ok")
    sync(ann)
    replays = []

    def repeating(request):
        answer = link.forward(request)
        if request.path.startswith("/listen") and json.loads(answer[1])["messages"]:
            replays.extend([answer] * 2)
        elif request.path.startswith("/listen") and replays:
            return replays.pop()
        return answer

    deposits = link.asked("/send")[-2:]
    link.answer = repeating
    assert sync(bob) == []
    link.mend()
    for deposit in deposits:
        link.forward(deposit)
    world.settle()
    assert texts(bob, "ann") == ["ok", "ok"]
    assert [alert.count for alert in alerts(bob)] == [2]


def test_order_and_unread_follow_arrival_whatever_peers_clocks_say(world):
    ann, sam = world.person("ann"), world.foreigner("sam")
    for text, error in (("a year fast", 365 * 86_400), ("right", 0), ("three minutes slow", -180)):
        sam.deposit(ann, sam.request(sam.sign(ann.me, text, now=clock.now() + error)))
    sync(ann)
    assert texts(ann, sam.me) == ["a year fast", "right", "three minutes slow"]
    conversations.mark_read(ann, key_of(ann, sam.me), messages(ann, sam.me)[0].place)
    assert conversations.find(ann, sam.me).unread == 2


def test_a_wrong_clock_of_our_own_still_listens_and_warns(world, running, monkeypatch):
    for module in (replies, tokens):
        monkeypatch.setattr(module, "clock", SimpleNamespace(now=lambda: clock.now() + 300))
    ann, sam = world.person("ann"), world.foreigner("sam")
    sam.say(ann, "hello")
    engine = running(ann)
    reaches(engine, "online")
    assert "5 min behind the relay" in engine.connection.warning
    assert texts(ann, sam.me) == ["hello"]


def stall_next_poll(link):
    stalled = []

    def answer(request):
        if request.path.startswith("/listen") and "wait=0" not in request.path and not stalled:
            stalled.append(request)
            return link.closing.wait(60) and None
        return link.forward(request)

    link.answer = answer
    return stalled


def test_a_link_that_stalls_is_noticed_and_all_six_hundred_arrive(world, link, running, monkeypatch):
    assert limits.LISTEN_SECONDS + http.TIMEOUT_SECONDS < 60
    monkeypatch.setattr(limits, "LISTEN_SECONDS", 1)
    monkeypatch.setattr(http, "TIMEOUT_SECONDS", 1)
    ann, sam = world.person("ann", relay=link.url), world.foreigner("sam")
    sam.claim(invites.create(ann))
    stalled = stall_next_poll(link)
    engine = running(ann)
    eventually(lambda: stalled and conversations.listing(ann))
    peers.pin(ann.db, ann.me, sam.me, relay=world.url)
    lines = [str(place) for place in range(600)]
    for line in lines:
        sam.say(ann, line)
    eventually(lambda: conversations.find(ann, "sam").unread == 600, 60)
    assert texts(ann, "sam") == lines
    reaches(engine, "online")


def test_a_dead_poll_is_dropped_at_once_when_the_machine_wakes(world, link, running, later):
    ann, sam = world.person("ann", relay=link.url), world.foreigner("sam")
    stalled = stall_next_poll(link)
    running(ann)
    eventually(lambda: stalled)
    later(3600)
    sam.say(ann, "good morning")
    assert eventually(lambda: conversations.listing(ann))[0].unread == 1


@pytest.mark.parametrize(
    "answer",
    [(200, {"items": []}), (200, {"messages": [{"id": "x"}]}), (200, b"<html>"), (404, b"")],
    ids=range(4),
)
def test_a_relay_that_is_not_understood_gives_one_message_and_no_storm(
    world, link, running, monkeypatch, answer
):
    pauses = []
    monkeypatch.setattr(
        listener, "pause_after", lambda *why: pauses.append(pause_after(*why)) or 3600 * (len(pauses) > 5)
    )
    ann = world.person("ann", relay=link.url)
    link.answer = lambda request: answer if request.path.startswith("/listen") else link.forward(request)
    (error,) = sync(ann)
    assert (isinstance(error, NotUnderstood), len(link.asked("/listen"))) == (True, 1)
    engine = running(ann)
    eventually(lambda: len(pauses) == 6)
    assert pauses == [1, 4, 16, 64, 256, 300]
    assert (engine.connection.state, engine.connection.detail) == ("offline", str(error))
    assert link.url in str(error)


def test_a_relay_that_ignores_acknowledgements_does_not_keep_sync_going(world, link):
    ann, sam = world.person("ann", relay=link.url), world.foreigner("sam")
    sam.say(ann, "hello")
    link.answer = lambda request: (200, {"acked": 0}) if request.path == "/ack" else link.forward(request)
    (error,) = sync(ann)
    assert ("keeps sending" in str(error), texts(ann, sam.me)) == (True, ["hello"])


def test_pauses_are_capped_and_heed_the_relay():
    assert pause_after(NetError("down"), 1) < pause_after(NetError("down"), 10**6) <= 15
    assert pause_after(NetError("busy", retry_after=120), 1) == 120


def test_two_apps_share_one_profile(world, running):
    ann, bob = world.person("ann"), world.person("bob")
    key = world.befriend(ann, bob)[0]
    first = running(ann)
    reaches(first, "online")
    second, _ = running(ann), running(bob)
    reaches(second, "shared")
    second.submit(writing.send, key, "from the second").result(30)
    writing.send(ann, key, "from a command")
    eventually(lambda: [turn.delivery for turn in messages(ann, "bob")] == ["received"] * 2)
    assert texts(bob, "ann") == ["from the second", "from a command"]
    first.stop()
    reaches(second, "online")


def test_the_same_key_on_a_second_machine_takes_over_until_it_is_taken_back(world, running):
    laptop, desktop, sam = world.person("ann"), world.person("ann"), world.foreigner("sam")
    first = running(laptop)
    reaches(first, "online")
    second = running(desktop)
    reaches(first, "elsewhere")
    first.retry_now()
    reaches(second, "online")
    assert first.connection.state == "elsewhere"
    first.take_over()
    reaches(second, "elsewhere")
    sam.say(laptop, "hello")
    eventually(lambda: conversations.listing(laptop))
    assert conversations.listing(desktop) == []


def test_a_full_disk_says_so_and_acknowledges_nothing(world, monkeypatch):
    ann, sam = world.person("ann"), world.foreigner("sam")
    sam.claim(invites.create(ann))
    sync(ann)
    key, lines = key_of(ann, "sam"), ["small", "large " * 10_000, "behind it"]
    conversations.save_draft(ann, key, "the draft")
    for line in lines:
        sam.say(ann, line)
    opened = Chat.__init__

    def on_a_full_disk(chat, profile):
        opened(chat, profile)
        chat.db.run(f"PRAGMA max_page_count = {chat.db.value('PRAGMA page_count')}")

    with monkeypatch.context() as patch:
        patch.setattr(Chat, "__init__", on_a_full_disk)
        (error,) = sync(ann)
        with closing(Chat(ann.profile)) as cramped, pytest.raises(Refused, match="the disk is full"):
            drafts.send(cramped, key, lines[1], None, "the draft")
    assert ("the disk is full" in str(error), conversations.draft(ann, key)) == (True, "the draft")
    sync(ann)
    assert texts(ann, "sam") == lines


def test_a_locked_database_says_so_and_the_mail_comes_later(world, running, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.05)
    ann, sam = world.person("ann"), world.foreigner("sam")
    engine = running(ann)
    reaches(engine, "online")
    with closing(sqlite3.connect(ann.profile.database_path)) as other:
        other.execute("BEGIN IMMEDIATE")
        sam.say(ann, "hello")
        eventually(lambda: "locked by another program" in (engine.connection.detail or ""))
        with pytest.raises(Refused, match="locked by another program"):
            engine.submit(invites.create).result(30)
    reaches(engine, "online")
    assert texts(ann, sam.me) == ["hello"]


def test_an_unused_local_relay_does_not_make_a_profile_online(world, link, running):
    ann, bob = world.person("ann", relay=link.url), world.person("bob", relay="local")
    (bob.profile.home / "relay.port").write_text(world.url.rpartition(":")[2])
    world.befriend(ann, bob)
    link.answer, polls = lambda request: (502, b""), len(link.asked("/listen"))
    engine = running(bob)
    eventually(lambda: len(link.asked("/listen")) > polls + 1)
    eventually(lambda: engine.connection.state == "offline")
    assert link.url in engine.connection.detail


def test_an_unexpected_error_does_not_leave_a_listener_deaf(two, running, monkeypatch):
    ann, bob, key = two
    writing.send(ann, key, "one")
    sync(ann)

    def broken(*_):
        raise RuntimeError("something unforeseen")

    with monkeypatch.context() as patch:
        patch.setattr("muretai_tui.node.incoming.opener.open_all", broken)
        engine = running(bob)
        eventually(lambda: "unforeseen" in (engine.connection.detail or ""))
    assert eventually(lambda: texts(bob, "ann")) == ["one"]


def test_an_unexpected_error_in_a_lane_is_reported_and_loses_nothing(two, monkeypatch):
    ann, bob, key = two
    writing.send(ann, key, "one")
    with monkeypatch.context() as patch:
        patch.setattr("muretai_tui.chat.inbox.handler.Inbox.settled", lambda *_: 1 / 0)
        assert "ZeroDivisionError" in str(sync(ann)[0])
    assert (sync(ann), sync(bob), texts(bob, "ann")) == ([], [], ["one"])


def test_cards_come_back_to_a_relay_that_was_set_up_anew(world, running):
    ann = world.person("ann")
    room = world.room("lobby", ann, room_type=NAMED_TYPES["public"])
    world.relay.stop()
    world.relay.settings.db.unlink()
    world.relay.start()

    def has_card(did):
        return world.http.get(f"{world.url}/card/{did}").status_code == 200

    assert not has_card(ann.me) and not has_card(room)
    running(ann)
    eventually(lambda: has_card(ann.me) and has_card(room))
