"""A host of many rooms, each with a poll of its own."""

import asyncio
import logging
import re
import sys

import pytest

from muretai_tui.chat.client import Client
from muretai_tui.chat.network import Network
from muretai_tui.chat.rooms import rooms
from muretai_tui.chat.turns import writing
from muretai_tui.net.http import Http
from muretai_tui.net.local_relay import LocalRelay
from muretai_tui.node import backoff
from muretai_tui.wire.roomtype import RoomType
from tests.shell import Process
from tests.world import eventually, key_of, sync

ROOMS = 12


def with_rooms(chat, count=ROOMS):
    with chat.db.transaction():
        for number in range(count):
            rooms.create(chat, f"room{number}", RoomType())
    return chat


def listeners(client):
    return list(client._network.runtime.listeners.values())


async def until(condition):
    async with asyncio.timeout(15):
        while not condition():
            await asyncio.sleep(0.01)


async def all_connected(client, count=ROOMS + 1):
    await until(lambda: sum(each.connected for each in listeners(client)) == count)


@pytest.fixture
def requests(monkeypatch):
    """The address of each request, with how many were under way once it had begun."""
    made, under_way, request = [], set(), Http.request

    async def note(http, url, *arguments, **options):
        under_way.add(asyncio.current_task())
        made.append((url, len(under_way)))
        try:
            return await request(http, url, *arguments, **options)
        finally:
            under_way.discard(asyncio.current_task())

    monkeypatch.setattr(Http, "request", note)
    return made


def test_sync_serves_several_rooms_at_once_but_not_all(world, requests):
    assert sync(with_rooms(world.person("ann"))) == []
    for route in "/card", "/listen":
        assert max(at_once for url, at_once in requests if route in url) == 8


@pytest.mark.parametrize("behind_a_proxy", [False, True])
async def test_one_room_tries_a_relay_that_is_down_and_all_come_back(
    world, link, requests, monkeypatch, caplog, behind_a_proxy
):
    async def the_one_that_tries():
        await asyncio.sleep(0.1)
        requests.clear()
        await until(lambda: len(polls()) > 3)
        (did,) = set(polls())
        return did

    def polls():
        return re.findall(r"/listen\?did=([^&]+)", str(requests))

    monkeypatch.setattr(backoff, "_LONGEST_SECONDS", 0.01)
    caplog.set_level(logging.INFO, "muretai_tui.node.incoming.listener")
    ann, passing_on = (
        with_rooms(world.person("ann", relay=link.url if behind_a_proxy else None), 2),
        link.answer,
    )
    async with Client(ann.profile) as client:
        assert await client.sync() == []
        link.answer = lambda request: (502, b"")
        world.relay.stop()
        async with client.running():
            await until(lambda: listeners(client) and all(each.error for each in listeners(client)))
            # Another takes its place if it leaves.
            ann.db.run("DELETE FROM relays WHERE me = ?", await the_one_that_tries())
            await until(lambda: len(listeners(client)) == 2)
            await the_one_that_tries()
            assert len(caplog.records) == 1
            world.relay.start()
            link.answer = passing_on
            await all_connected(client, 2)


async def test_the_local_relay_is_started_once_for_all(world, monkeypatch):
    ann, starts = world.person("ann", relay="local"), []
    (ann.profile.home / "relay.port").write_text(world.url.rpartition(":")[2])
    with_rooms(ann)
    world.relay.stop()

    async def start(_):
        starts.append(await asyncio.sleep(0.1))
        world.relay.start()

    monkeypatch.setattr(LocalRelay, "start", start)
    async with Client(ann.profile) as client, client.running():
        await all_connected(client)
    assert len(starts) == 1


async def test_a_post_does_not_read_every_room_again_but_a_new_room_does(world, monkeypatch):
    ann, readings, read = with_rooms(world.person("ann")), [], Network._current_nodes
    monkeypatch.setattr(Network, "_current_nodes", lambda network: readings.append(1) or read(network))
    async with Client(ann.profile) as client, client.running():
        await all_connected(client)
        readings.clear()
        await client.deliver_turn(client.write(writing.send, key_of(ann, "room1"), "hello"))
        assert not readings
        rooms.create(ann, "another", RoomType())
        await all_connected(client, ROOMS + 2)


def test_a_low_limit_on_open_files_is_raised_as_far_as_it_may_be_and_then_named(world):
    ann = with_rooms(world.person("ann"))
    ann.db.run("DELETE FROM relays WHERE me = ?", ann.me)  # It is added again, after the rooms.
    code = """if True:
        import resource
        from muretai_tui.cli.main import cli

        resource.setrlimit(resource.RLIMIT_NOFILE, (64, 101))
        cli(["serve"])
    """
    host = Process([sys.executable, "-c", code], {"MURETAI_TUI_HOME": str(ann.profile.home)})
    try:
        eventually(lambda: len(host.logged("Listening as")) == 6)
        assert host.logged(f"Listening as {ann.me}")
    finally:
        assert host.stop() == 0
    said = "The limit of 101 open files leaves 7 of the hosted rooms without mail: 109 are needed. Raise it"
    assert "".join(host.err).count(said) == 1
