"""The asker's clock. `tests/cli` has the rest of an ask's life, in real processes."""

import asyncio
import json

import pytest

from muretai_tui.chat.gate import Gate
from muretai_tui.chat.proposals import asking, proposals
from muretai_tui.chat.proposals.asking import Question
from tests.chat.proposals.steps import take
from tests.world import messages, sync, with_client

QUESTION = Question("Go?", seconds=60)


@pytest.mark.parametrize(("after", "confirmed"), [(50, True), (62, False)])
def test_an_approval_is_not_confirmed_past_the_deadline(world, two, later, after, confirmed):
    ann, bob, key = two
    asked = asking.open_ask(ann, key, QUESTION, QUESTION.deadline())
    world.settle()
    take(bob, asked.id, "accept")
    world.settle()
    later(after)
    assert (asking.confirm(ann, asked.seq) is not None) == confirmed


def test_a_confirm_that_no_relay_takes_in_time_is_called_off(world, link, later):
    ann, bob = world.person("ann", relay=link.url), world.person("bob")
    key, _ = world.befriend(ann, bob)

    def takes_nothing_of_anns(request):
        refused = request.path == "/send" and json.loads(request.body)["from"] == ann.me
        return (503, {}) if refused else link.forward(request)

    async def decide(client):
        decision = asyncio.create_task(Gate(client, QUESTION).decide(key))
        asked = await client.wait_for(lambda: [it for it in messages(client.chat, "bob") if it.deposited], 20)
        link.answer = takes_nothing_of_anns
        await asyncio.to_thread(approve, asked[0].id)
        await client.wait_for(lambda: messages(client.chat, "bob")[-1].text.startswith("Confirmed"), 20)
        later(80)
        return (await decision).outcome

    def approve(ask_id):
        async def answer(client):
            await client.sync()
            take(client.chat, ask_id, "accept")
            await client.sync()

        with_client(bob, answer)

    assert with_client(ann, decide) == "expired"
    link.mend()
    assert sync(ann) == sync(bob) == []
    assert [(each.outcome, len(each.approvals)) for each in proposals.listing(bob)] == [("expired", 1)]
