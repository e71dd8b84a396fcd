from muretai_tui.chat.engine import Engine
from muretai_tui.chat.turns import writing
from muretai_tui.wire.roomtype import NAMED_TYPES
from tests.ui.driver import running
from tests.world import eventually, key_of, sync, texts


def test_a_hosts_last_words_reach_the_room(world):
    ann, bob = world.person("ann"), world.person("bob")
    room = world.room("launch", ann, bob)
    engine = Engine(ann.profile, lambda: None)
    engine.start()
    eventually(lambda: engine.connection.state == "online")
    engine.submit(writing.send, key_of(ann, room), "bye")
    engine.stop()
    sync(bob)
    assert texts(bob, room) == ["bye"]


async def test_a_turn_in_a_member_only_room_waits_for_no_host(world):
    ann, bob = world.person("ann"), world.person("bob")
    world.room("board", ann, bob, room_type=NAMED_TYPES["secret"])
    async with running(bob) as app:
        await app.command("hello")
        await app.sees("→ sent")
        assert "not picked up" not in app.text()
