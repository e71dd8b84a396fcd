"""Several processes on one profile: none that is slow, stopped or busy holds up another."""

import os
import re
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace

import pytest

from muretai_tui.chat.conversations import contacts, conversations
from muretai_tui.chat.engine import Engine
from muretai_tui.chat.rooms import rooms
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns import history, writing
from muretai_tui.net import epoch
from muretai_tui.node import load, runtime, worker
from muretai_tui.node.incoming.node import Node
from muretai_tui.store import database, outbox, peers
from muretai_tui.wire.roomtype import NAMED_TYPES
from tests.node.test_delivery import reaches
from tests.shell import shell_of
from tests.world import eventually, key_of, sync, texts, with_client


def test_a_command_that_hangs_on_one_peer_holds_up_no_other_mail(world, site, running):
    ann, bob, sam = world.person("ann"), world.person("bob"), world.foreigner("sam")
    to_bob, answer = world.befriend(ann, bob)[0], threading.Event()
    hanging = site(lambda request: answer.wait(60) and (200, {"queued": True}))
    to_sam = contacts.start(ann, sam.me)
    peers.pin(ann.db, ann.me, sam.me, enc_pub=sam.identity.enc_pub, relay=hanging.url)
    slow = writing.send(ann, to_sam, "slow")
    with ThreadPoolExecutor(1) as pool:
        command = pool.submit(with_client, ann, lambda client: client.deliver(to_sam))
        eventually(lambda: hanging.requests)
        quick = running(ann).submit(writing.send, to_bob, "quick").result(30)
        try:
            eventually(lambda: history.turn(ann, quick.seq).delivery == "sent", 10)
        finally:
            answer.set()
        assert command.result(30) == []
    assert (history.turn(ann, slow.seq).delivery, len(hanging.requests)) == ("sent", 1)


def test_a_process_that_is_at_work_keeps_its_job(world, running, monkeypatch):
    monkeypatch.setattr(worker, "BEAT_SECONDS", 0.02)
    ann = world.person("ann")
    reaches(running(ann), "online")
    lock = ann.profile.folder / "worker-0.lock"
    touched = lock.stat().st_mtime_ns
    eventually(lambda: lock.stat().st_mtime_ns > touched)
    reaches(running(ann), "shared")


def test_the_app_takes_the_mail_from_a_stopped_tail_which_then_goes_on(world, running, monkeypatch):
    monkeypatch.setattr(worker, "STALE_SECONDS", 1.5)
    ann, sam = world.person("ann"), world.foreigner("sam")
    with shell_of(ann).running("tail") as tail:
        tail.logged("Listening")
        with ann.db.transaction():  # So that it is not stopped in the middle of a write.
            tail.send_signal(signal.SIGSTOP)
        engine = running(ann)
        sam.say(ann, "while it is stopped")
        eventually(lambda: conversations.listing(ann))
        reaches(engine, "online")
        tail.send_signal(signal.SIGCONT)
        tail.logged("Another process of this profile")
        engine.stop()
        sam.say(ann, "after the app has quit")
        eventually(lambda: "after the app has quit" in "".join(tail.out))
    assert "".join(tail.out).count("while it is stopped") == 1


def test_losing_to_ones_own_process_is_not_taken_for_losing_to_another_machine(world, running, monkeypatch):
    """On waking, the relay's refusal may come before the look at who has the job."""
    monkeypatch.setattr(runtime, "_TICK_SECONDS", 600)
    monkeypatch.setattr(worker, "BEAT_SECONDS", 600)
    ann, states = world.person("ann"), []
    stuck = Engine(ann.profile, lambda: states.append(stuck.connection.state))
    stuck.start()
    try:
        eventually(lambda: stuck.connection.live_since)
        os.utime(ann.profile.folder / "worker-0.lock", (0, 0))
        reaches(running(ann), "online")
        reaches(stuck, "shared")
    finally:
        stuck.stop()
    assert "elsewhere" not in states


@pytest.mark.parametrize("seconds", [120, 400 * 86_400])
def test_a_listener_takes_over_though_its_clock_is_behind_the_last_ones(
    world, link, running, monkeypatch, seconds
):
    laptop, desktop, sam = world.person("ann"), world.person("ann", relay=link.url), world.foreigner("sam")
    first = running(desktop)
    reaches(first, "online")
    behind = SimpleNamespace(time_ns=lambda: time.time_ns() - seconds * 10**9, monotonic=time.monotonic)
    monkeypatch.setattr(epoch, "time", behind)
    reaches(running(laptop), "online")
    reaches(first, "elsewhere")
    sam.say(laptop, "hello")
    eventually(lambda: conversations.listing(laptop))
    bids = {re.search(r"epoch=(\d+)", poll.path)[1] for poll in link.asked("/listen")}
    assert len(bids) == 1, "the one that was taken over gives way"


@pytest.fixture
def crowd(world):
    """A room of ann's with five others, who are only keys."""
    ann = world.person("ann")
    room = world.room("launch", ann)
    link = rooms.own_invite(ann, key_of(ann, room), 5)
    members = [world.foreigner(f"member {number}") for number in range(5)]
    (address,) = {member.claim(link) for member in members}
    sync(ann)
    return ann, address, members


@pytest.mark.parametrize(("bound", "most"), [("MOST_ROWS", 12), ("MOST_BYTES", 15_000)])
def test_a_hosts_commits_are_bounded_by_their_copies(crowd, monkeypatch, bound, most):
    ann, address, (sam, eve, *_) = crowd
    monkeypatch.setattr(load, bound, most)
    queued, take = [], Node.take

    def counting(node, *arguments):
        before = node.db.value("SELECT count(*) FROM outbox")
        taken = take(node, *arguments)
        queued.append(node.db.value("SELECT count(*) FROM outbox") - before)
        return taken

    monkeypatch.setattr(Node, "take", counting)
    lines = [f"post {number}" for number in range(9)]
    eve.take()
    for line in lines:
        sam.say(address, line)
    assert sync(ann) == []
    assert (sum(queued), max(queued)) == (9 * 6, 2 * 6)
    assert (
        [body["params"]["message"]["parts"][0]["text"] for body in eve.take()]
        == lines
        == texts(ann, "launch")
    )


def test_so_are_the_commits_of_a_member_who_fans_out(world, monkeypatch):
    ann, bob, cy = map(world.person, ("ann", "bob", "cy"))
    room = world.room("board", ann, bob, cy, room_type=NAMED_TYPES["secret"])
    monkeypatch.setattr(load, "MOST_ROWS", 4)
    unfanned, make_way = [], load.CommitLoad.make_way

    def left():
        with closing(Chat(bob.profile)) as chat:
            return len(outbox.oldest(chat.db, chat.me, room, 99))

    async def counting(self):
        unfanned.append(left())
        await make_way(self)

    lines = [f"post {number}" for number in range(5)]
    for line in lines:
        writing.send(bob, key_of(bob, room), line)
    monkeypatch.setattr(load.CommitLoad, "make_way", counting)
    assert sync(bob) == []
    assert (unfanned[:3], sync(cy), texts(cy, room)) == ([3, 1, 0], [], lines)


async def test_after_a_sleep_the_holder_of_a_job_gets_a_moment_to_show_that_it_is_at_work(world, monkeypatch):
    ann, ahead = world.person("ann"), [0]
    slept = SimpleNamespace(time=lambda: time.time() + ahead[0], monotonic=lambda: ahead[0])
    monkeypatch.setattr(worker, "time", slept)
    holder, other = (worker.Worker(ann.profile.folder, ann.db) for _ in range(2))
    with closing(holder), closing(other):
        assert (holder.hold("listen", {"all"}), other.hold("listen", {"all"})) == ({"all"}, set())
        taken = []
        for ahead[0] in (3600, 3601, 3602.5):  # The holder never beats again.
            taken.append(bool(other.hold("listen", {"all"})))
        assert taken == [False, False, True]


async def test_a_process_that_is_stopped_in_a_commit_is_named(world, running, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.05)
    ann = world.person("ann")
    with closing(worker.Worker(ann.profile.folder, ann.db)) as stopped:
        stopped.hold("listen", {"all"})
        os.utime(ann.profile.folder / "worker-0.lock", (0, 0))
        with ann.db.transaction():
            engine = running(ann)
            eventually(lambda: f"Process {os.getpid()} " in (engine.connection.warning or ""))
        eventually(lambda: (engine.connection.state, engine.connection.warning) == ("online", None))


def test_a_sync_that_was_stopped_gives_way_to_the_process_that_took_over(world, link, running, monkeypatch):
    monkeypatch.setattr(worker, "BEAT_SECONDS", 600)
    monkeypatch.setattr(worker, "STALE_SECONDS", 600)
    ann, resumed, stopped = world.person("ann", relay=link.url), threading.Event(), []
    world.room("launch", ann)

    def stop_at_the_first_poll(request):
        if request.path.startswith("/listen") and not stopped:
            stopped.append(request)
            resumed.wait(60)
        return link.forward(request)

    link.answer = stop_at_the_first_poll
    with ThreadPoolExecutor(1) as pool:
        syncing = pool.submit(sync, ann)
        eventually(lambda: stopped)
        os.utime(ann.profile.folder / "worker-0.lock", (0, 0))
        engine = running(ann)
        try:
            eventually(lambda: engine.connection.live_since and engine.connection.state == "online")
        finally:
            resumed.set()
        assert syncing.result(30) == []
    turn = engine.submit(writing.send, key_of(ann, "launch"), "still here").result(30)
    eventually(lambda: history.turn(ann, turn.seq).delivery == "received")
    assert engine.connection.state == "online"
