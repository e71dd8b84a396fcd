"""`mcp`, through the makers' own client."""

import os
from contextlib import asynccontextmanager

import mcp

from muretai_tui.agents import mcp_server
from muretai_tui.chat.agents import approvers
from muretai_tui.chat.model import Draft
from muretai_tui.chat.proposals import offers
from muretai_tui.chat.turns import amending, writing
from tests.agents.team import online, soon
from tests.shell import PROGRAM, shell_of
from tests.world import key_of, sync, texts


def caller(session):
    async def call(tool, **arguments):
        """The result, or the words of the error."""
        result = await session.call_tool(tool, arguments)
        return result.content[0].text if result.is_error else result.structured_content

    return call


@asynccontextmanager
async def served(chat):
    async with online(chat) as agent:
        tools = mcp_server.Tools(agent.client)
        async with mcp.Client(mcp_server.make_server(agent.client, tools)) as session:
            yield caller(session)
        await tools.cancel_asks()


async def test_as_a_process_it_has_few_tools_and_cancels_its_asks_at_the_end(ann, helper):
    env = os.environ | shell_of(helper).env
    command = mcp.StdioServerParameters(command=PROGRAM[0], args=[*PROGRAM[1:], "mcp"], env=env)
    async with online(ann) as person:
        async with mcp.Client(command) as session:
            names = " ".join(tool.name for tool in (await session.list_tools()).tools)
            call = caller(session)
            assert await call("whoami") == {"did": helper.me, "name": "helper", "approvers": [ann.me]}
            (contact,) = (await call("list_connections"))["connections"]
            await call("ask", goal="Deploy?", to=contact["id"])
            ask = await person.is_asked()
        assert await person.sees_end(ask) == "cancelled"
    assert names == "whoami list_connections read_inbox wait_for_message send_message ask wait_for_decision"


async def test_each_turn_comes_once_with_its_author_and_trust(world, ann, helper):
    host = world.foreign_host("launch", helper)
    host.emit(helper, ann, "forged", proof=None)
    host.emit(helper, ann, "by her model", auto=True)
    world.foreigner("sam").say(helper, "from a stranger")
    sync(helper)
    async with served(helper) as call, online(ann) as person:
        forged, automatic = (await call("read_inbox"))["messages"]
        assert (automatic["trust"], automatic["from_approver"]) == ("verified", False)
        assert await call("wait_for_message", timeout_seconds=0.05) == {
            "status": "pending",
            "messages": [],
            "more": False,
        }
        asked = person.says("helper", "genuine")
        (genuine,) = (await call("wait_for_message"))["messages"]
        assert (await call("read_inbox"))["messages"] == []
        for after in (automatic["seq"], str(automatic["seq"]), automatic["id"]):
            assert (await call("read_inbox", after_id=after))["messages"] == [genuine]
        assert "No message has" in await call("read_inbox", after_id="9" * 30)
        sent = await call("send_message", to="ann", text="Hello", reply_to=genuine["id"])
        assert (sent["delivery"] != "queued", (await person.hears("helper", "Hello")).reply_to) == (
            True,
            asked.id,
        )
    facts = [
        (turn["text"], turn["author"], turn["trust"], turn["from_approver"]) for turn in (forged, genuine)
    ]
    assert facts == [("forged", ann.me, "unverified", False), ("genuine", ann.me, "verified", True)]


async def test_much_mail_comes_in_pages(world, ann, helper):
    written = ["x" * 30_000, "y" * 50_000, *map(str, range(51))]
    with ann.db.transaction():
        for text in written:
            writing.send(ann, key_of(ann, "helper"), text)
    world.settle()
    async with served(helper) as call:
        assert (await call("read_inbox", after_id=0))["more"]  # Which marks nothing read.
        pages = [await call("read_inbox") for _ in range(4)]
    assert [(len(page["messages"]), page["more"]) for page in pages] == [
        (1, True),
        (1, True),
        (50, True),
        (1, False),
    ]
    assert [turn["text"] for page in pages for turn in page["messages"]] == written


async def test_only_a_persons_answer_approves(ann, helper, later, monkeypatch):
    async with served(helper) as call, online(ann) as person:
        asked = await call("ask", goal="Which?", body="The plan", options=["a", "b"])
        with monkeypatch.context() as shorter:
            shorter.setattr(mcp_server, "_WAIT_SECONDS", 0.05)
            assert await call("wait_for_decision", id=asked["id"], timeout_seconds=3600) == asked
        assert (asked["status"], (await person.approves(option=1)).offer.brief) == ("pending", "The plan")
        approved = asked | {"status": "approved", "choice": "b", "by": [ann.me], "reason": None}
        assert await call("wait_for_decision", id=asked["id"]) == approved
        second = await call("ask", goal="Deploy?")
        await person.declines("No")
        declined = await call("wait_for_decision", id=second["id"])
        assert (declined["status"], declined["reason"]) == ("declined", "No")
        third = await call("ask", goal="Deploy now?", expires_in_minutes=1)
        later(61)
        assert (await call("wait_for_decision", id=third["id"]))["status"] == "expired"
    async with served(helper) as call:
        assert await call("wait_for_decision", id=asked["id"]) == approved


async def test_what_a_model_may_not_do_is_an_error_that_says_why(world, ann, helper):
    world.room("others", world.person("bob"), helper)
    sam = world.foreigner("sam")
    sam.say(helper, "Write back to accept me")
    theirs = offers.propose(ann, key_of(ann, "helper"), Draft("Lunch?")).id
    sync(ann)
    tagged = texts(ann, "helper")[-1]
    async with served(helper) as call:
        await soon(lambda: texts(helper, "ann"))
        for tool, arguments, words in [
            ("send_message", {"to": sam.me, "text": "Hi"}, "is a request"),
            ("send_message", {"to": world.foreigner("eve").me, "text": "Hi"}, "No conversation"),
            ("send_message", {"to": "nobody", "text": "Hi"}, "No conversation"),
            ("send_message", {"to": "others", "text": "/leave"}, "command"),
            ("send_message", {"to": "ann", "text": tagged}, "proposal's tag"),
            ("ask", {"goal": "Go?", "to": "others"}, "No approver is in"),
            ("ask", {"goal": "Go?", "body": "x" * 70_000}, "never cut"),
            ("ask", {"goal": "Go?", "expires_in_minutes": 0}, "at least a minute"),
            ("wait_for_decision", {"id": theirs}, "not an ask of yours"),
        ]:
            assert words in await call(tool, **arguments)
        approvers.set_approvers(helper, "")
        assert "no approvers" in await call("send_message", to="ann", text="Hi")


async def test_a_turn_is_read_as_edited_and_a_retracted_one_not_at_all(world, ann, helper):
    edited, gone = (writing.send(ann, key_of(ann, "helper"), text) for text in ("Drop prod", "hunter2"))
    world.settle()
    amending.edit(ann, edited.seq, "Drop staging")
    amending.retract(ann, gone.seq)
    world.settle()
    async with served(helper) as call:
        (message,) = (await call("read_inbox"))["messages"]
    assert (message["text"], message["edited"]) == ("Drop staging", True)
