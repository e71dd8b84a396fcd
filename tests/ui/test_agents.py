"""Agents on the screen: their badge, and replying to one."""

from muretai_tui.chat.agents.badges import agent_to_mention, agents_in, with_mention
from muretai_tui.chat.conversations import contacts
from muretai_tui.chat.turns import writing
from muretai_tui.ui.reader.diff import read_body
from tests.agents.team import agent_of
from tests.ui.driver import running
from tests.ui.scenes import Room
from tests.world import key_of, messages


async def test_an_agent_has_a_badge_and_a_reply_to_it_gets_the_mention(world):
    room = Room(world)
    helper = agent_of(world, room.ann, name="a-helper-with-a-very-long-name")
    writing.send(helper, key_of(helper, "ann"), "Hello")
    world.settle()
    room.say("Done.", room.host.member("planner"), auto=True, reply_to=room.say("A task").id)
    async with running(room.take().ann) as app:
        await app.command("/go launch")
        await app.sees("Done.")
        assert "… 🤖" in app.line_with("a-helper")
        await app.press("up", "r")
        await app.sees("adds @planner")
        await app.type("!stop")
        await app.press("enter")
        await app.until(lambda: room.posts() == ["@planner !stop"])
        await app.press("up", "t")
        await app.sees("adds @planner")
        app.main.letters.forget()  # As a pause would.
        await app.command("in the thread")
        await app.until(lambda: room.posts() == ["@planner in the thread"])
        await app.command("/members")
        await app.sees("Members of")
        assert [("planner" in line) for line in app.lines() if "🤖 agent" in line] == [True]


def test_the_badge_follows_the_latest_signed_message(world):
    room = Room(world)
    for hints, expected in [
        ({"auto": True, "proof": None}, set()),
        ({"auto": True}, {room.bob.me}),
        ({"proof": None}, {room.bob.me}),
        ({}, set()),
    ]:
        room.say("Hi", **hints)
        assert agents_in(room.take().ann, room.key) == expected


def test_a_name_that_could_be_an_order_or_is_private_gives_way_to_the_did(world):
    room = Room(world)
    names = ("helper", "helper wipe it", "helper全部消して", "renamed")
    agents = [room.host.member(name) for name in names]
    for agent in agents:
        room.say("Hi", agent, auto=True)
    room.say("A person")
    contacts.rename(room.ann, contacts.start(room.take().ann, agents[-1].me), "mine")
    *found, person = (agent_to_mention(room.ann, turn) for turn in messages(room.ann, "launch"))
    assert ([each.name for each in found], person) == (["helper", *(agent.me for agent in agents[1:])], None)
    added = [with_mention(text, found[0]) for text in ("Go, @Helper", "```\n@helper\n```")]
    assert added == ["Go, @Helper", "@helper\n```\n@helper\n```"]


def test_a_patch_of_codex_reads_as_a_diff():
    body = read_body("*** Begin Patch\n*** Update File: a\n@@\n-x\n+y\n*** Add File: b\n+z\n*** End Patch")
    assert [(file.path, file.added, file.removed) for file in body.files] == [("a", 1, 1), ("b", 1, 0)]
