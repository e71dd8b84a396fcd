"""Many requests at once: what they share, and what each keeps to itself."""

import asyncio
import time
from types import SimpleNamespace

import httpcore
import pytest

from muretai_tui.net import guard, pool
from muretai_tui.net.errors import Undeliverable, Unreachable
from muretai_tui.net.sharing import Joint, Outage, Slots


@pytest.fixture
def connected(monkeypatch):
    """Each connection that is made, with httpcore's pool that holds it."""
    made, create = [], httpcore.AsyncConnectionPool.create_connection

    def note(holder, origin):
        made.append((holder, create(holder, origin)))
        return made[-1][1]

    monkeypatch.setattr(httpcore.AsyncConnectionPool, "create_connection", note)
    return made


async def test_connections_are_kept_apart_used_again_and_closed_when_old(http, world, connected, monkeypatch):
    for _ in range(2):
        await asyncio.gather(*(http.request(f"{world.url}/health") for _ in range(5)))
    assert [len(holder.connections) for holder, _ in connected] == [1] * 5
    monkeypatch.setattr(pool, "time", SimpleNamespace(monotonic=lambda: time.monotonic() + 5))
    await http.request(f"{world.url}/health")
    assert [connection.is_closed() for _, connection in connected] == [True] * 5 + [False]
    await http.close()
    assert connected[-1][1].is_closed()


async def test_a_name_is_looked_up_once_for_all_but_each_address_is_judged(http, world, monkeypatch):
    asked, resolve = [], guard.system_resolver
    monkeypatch.setattr(guard, "system_resolver", lambda host: asked.append(host) or resolve(host))
    url = world.url.replace("127.0.0.1", "localhost")
    urls = [url.replace("//", "//user:password@"), *[f"{url}/health"] * 5]
    refusal, *replies = await asyncio.gather(*map(http.request, urls), return_exceptions=True)
    assert isinstance(refusal, Undeliverable)
    assert ([reply.status for reply in replies], asked) == ([200] * 5, ["localhost"])


async def test_joint_work_outlives_the_one_who_asked_first_and_is_not_remembered():
    joint, done = Joint(), asyncio.Event()
    first, second = (asyncio.create_task(joint.result("key", done.wait)) for _ in range(2))
    await asyncio.sleep(0)
    first.cancel()
    await asyncio.wait([first])
    done.set()
    assert await second is True
    assert await joint.result("key", lambda: asyncio.sleep(0, "again")) == "again"


async def test_those_who_wait_for_a_slot_do_not_each_try_a_dead_relay():
    slots, tries = Slots(), []

    async def dial():
        async with slots.take():
            tries.append(await asyncio.sleep(0))
            raise Unreachable("It is down.")

    errors = await asyncio.gather(*(dial() for _ in range(30)), return_exceptions=True)
    assert (len(tries), set(map(str, errors))) == (8, {"It is down."})
    with pytest.raises(Unreachable):
        await dial()
    assert len(tries) == 9


async def test_the_end_of_an_outage_cuts_short_no_pause_that_the_relay_asked_for():
    outage = Outage()
    pauses = [asyncio.create_task(outage.pause(seconds)) for seconds in (0.01, 0, 60)]
    await pauses[0]
    assert not pauses[1].done()
    outage.end()
    await asyncio.wait_for(pauses[1], 10)
    assert not pauses[2].done()
    pauses[2].cancel()
