"""The front door: sending, waiting and following."""

import asyncio

import pytest

from muretai_tui.chat.client import Client
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.rooms import rooms
from muretai_tui.chat.turns import history, writing
from muretai_tui.errors import Refused
from muretai_tui.node.runtime import Runtime
from muretai_tui.store import outbox
from muretai_tui.wire import errors, rpc
from muretai_tui.wire.group import Member
from muretai_tui.wire.roomtype import NAMED_TYPES
from tests.world import eventually, identity_of, key_of, sync, texts


async def test_a_turn_that_is_refused_starts_no_conversation(world):
    async with Client(world.person("ann").profile) as client:
        with pytest.raises(Refused, match="nothing to send"):
            client.send(identity_of("sam").did, " ")
        assert conversations.listing(client.chat) == []


async def test_waiting_after_delivering_lets_a_hosted_rooms_copies_leave(world):
    ann, bob = world.person("ann"), world.person("bob")
    world.room("launch", ann, bob)
    async with Client(ann.profile) as client:
        turn = client.send("launch", "hello")
        assert (await client.deliver_turn(turn)).turn.delivery == "sent"
        # It holds as soon as the copies are queued, before any has left.
        taken = "SELECT count(*) FROM room_turn_ids"
        assert await client.wait_for(lambda: client.chat.db.value(taken), 30, about=turn.conversation)
    assert (outbox.backlog(ann.db), sync(bob), texts(bob, "launch")) == ([], [], ["hello"])


async def test_waiting_ends_on_another_processs_write_or_when_the_time_is_up(world):
    ann = world.person("ann")
    key = world.befriend(ann, world.person("bob"))[0]
    async with Client(ann.profile) as client:

        def renamed():
            return conversations.get(client.chat, key).notify == "nothing"

        assert await client.wait_for(renamed, 0.05) is None
        asyncio.get_running_loop().call_later(0.3, conversations.set_notify, ann, key, "nothing")
        assert await asyncio.wait_for(client.wait_for(renamed, 600), 30)


async def test_a_follower_misses_nothing_from_the_moment_that_it_asked(world):
    ann, bob = world.person("ann"), world.person("bob")
    key = world.befriend(ann, bob)[0]
    writing.send(ann, key, "too early")
    async with Client(ann.profile) as client, client.running(), asyncio.timeout(30):
        batches, heard = client.follow(), []
        writing.send(ann, key, "from another process")
        world.foreigner("sam").say(ann, "from a stranger")
        async for changes in batches:
            heard += [change.new_words.text for change in changes if change.new_words]
            if len(heard) == 2:
                break
    assert heard == ["from another process", "from a stranger"]


def test_a_hosts_refusal_of_an_invite_is_known_by_its_answer_and_not_by_its_words(world, running):
    ann = world.person("ann")
    host = world.foreign_host("launch", ann)
    host.roster[0] = Member(ann.me, "ann", "admin")
    host.notice(ann, "ann is an admin.")
    sync(ann)
    host.take()
    key = key_of(ann, "launch")
    request = rooms.request_invite(ann, key, None, None)
    host.notice(ann, "/invite was refused: or so this notice says")
    host.deposit(ann, rpc.result_response(request.command_id, {"received": request.command_id}))
    sync(ann)
    assert (len(host.take()), rooms.requested_invite(ann, request)) == (1, None)
    asked = running(ann).ask(lambda client: client.room_invite(key))
    (command,) = eventually(host.take)
    host.deposit(ann, rpc.error_response(command["id"], errors.MEMBER_REQUIRED, "Not today."))
    with pytest.raises(Refused, match="/invite was refused: Not today"):
        asked.result(30)


@pytest.mark.parametrize("where", ["_start_work", "run"])
def test_a_fault_is_reported_and_the_mail_starts_again(world, running, monkeypatch, caplog, where):
    ann, bob = world.person("ann"), world.person("bob")
    key = world.befriend(ann, bob)[0]
    sound = getattr(Runtime, where)

    def once(*_):
        monkeypatch.setattr(Runtime, where, sound)
        raise RuntimeError("boom")

    monkeypatch.setattr(Runtime, where, once)
    engine = running(ann)
    eventually(lambda: engine.connection.state == "online" and "boom" in (engine.connection.warning or ""))
    turn = engine.submit(writing.send, key, "after the fault").result(30)
    eventually(lambda: history.turn(ann, turn.seq).delivery == "sent")
    assert "boom" in caplog.text


async def test_a_client_that_stays_open_holds_no_job_between_its_calls(world):
    ann, bob = world.person("ann"), world.person("bob")
    world.room("board", ann, bob, room_type=NAMED_TYPES["secret"])
    async with Client(bob.profile) as client:
        for call in (
            client.sync,
            lambda: client.wait_for(lambda: False, 0.2),
            lambda: client.deliver_turn(client.send("board", "hello")),
        ):
            await call()
            async with asyncio.timeout(15):
                while bob.db.tuples("SELECT * FROM jobs"):
                    await asyncio.sleep(0.02)


def test_quitting_while_a_host_is_being_asked_still_sends_the_last_words(world, running):
    ann, bob = world.person("ann"), world.person("bob")
    key, engine = world.befriend(ann, bob)[0], running(ann)
    asked = engine.ask(lambda client: client.wait_for(lambda: False, 600))
    eventually(lambda: engine.connection.state == "online")
    engine.submit(writing.send, key, "bye")
    engine.stop()
    assert (asked.cancelled(), sync(bob), texts(bob, "ann")) == (True, [], ["bye"])
