"""The asker's clock. `tests/cli` has the rest of an ask's life, in real processes."""

import asyncio
import json

import pytest

from muretai_tui.chat.gate import Gate
from muretai_tui.chat.proposals import asking, proposals
from muretai_tui.chat.proposals.asking import Question
from muretai_tui.errors import Refused
from muretai_tui.store import proposals as stored
from tests.chat.proposals.steps import take
from tests.shell import shell_of
from tests.world import key_of, messages, notices, sync, with_client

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


def test_an_approval_is_not_confirmed_while_mail_may_wait_behind_it(world, two):
    ann, bob, key = two
    asked = asking.open_ask(ann, key, QUESTION, QUESTION.deadline())
    world.settle()
    take(bob, asked.id, "accept")
    world.settle()
    stored.set_mail_behind(ann.db, asked.seq, world.url)  # As when another process has just taken an answer.
    assert asking.confirm(ann, asked.seq) is None
    assert sync(ann) == []
    assert asking.confirm(ann, asked.seq)


@pytest.mark.parametrize("outcome", ["expired", "declined"])
def test_a_confirm_that_no_relay_has_taken_is_called_off(world, link, later, outcome):
    ann, bob = world.person("ann", relay=link.url), world.person("bob")
    key, _ = world.befriend(ann, bob)

    def takes_nothing_of_anns(request):
        refused = request.path == "/send" and json.loads(request.body)["from"] == ann.me
        return (503, {}) if refused else link.forward(request)

    async def decide(client):
        decision = asyncio.create_task(Gate(client, QUESTION).decide(key))
        asked = await client.wait_for(lambda: [it for it in messages(client.chat, "bob") if it.deposited], 20)
        link.answer = takes_nothing_of_anns
        await asyncio.to_thread(answer, asked[0].id, "accept")
        await client.wait_for(lambda: messages(client.chat, "bob")[-1].text.startswith("Confirmed"), 20)
        if outcome == "expired":
            later(80)
        else:
            await asyncio.to_thread(answer, asked[0].id, "cancel")
        return (await asyncio.wait_for(decision, 20)).outcome

    def answer(ask_id, step_type):
        shell_of(bob)("sync")
        shell_of(bob)("answer", ask_id, step_type)

    assert with_client(ann, decide) == outcome
    link.mend()
    assert sync(ann) == sync(bob) == []
    assert [each.outcome for each in proposals.listing(bob)] == [outcome]
    assert not any("Too late" in notice for notice in notices(ann, "bob"))


@pytest.mark.parametrize("has_left", [False, True])
def test_the_confirm_of_a_program_that_never_went_ahead_is_dropped_or_called_off(world, two, later, has_left):
    ann, bob, key = two
    asked = asking.open_ask(ann, key, QUESTION, QUESTION.deadline())
    world.settle()
    take(bob, asked.id, "accept")
    world.settle()
    asking.confirm(ann, asked.seq)
    if has_left:
        world.settle()
    later(122)
    asking.expire_abandoned(ann)
    world.settle()
    (ask,) = proposals.listing(bob)
    assert (ask.outcome, any(event.verb == "confirm" for event in ask.events)) == ("expired", has_left)
    assert "no more answers. It expired with" in shell_of(bob).fails("answer", ask.id, "decline")


@pytest.mark.parametrize("name", ["", "@", " "])
def test_no_name_is_not_the_name_of_a_member_who_has_none(world, name):
    ann = world.person("ann")
    host = world.foreign_host("launch", ann)
    host.emit(ann, host.member("", seed="nameless"), "Hello")
    sync(ann)
    with pytest.raises(Refused, match="No one here"):
        asking.open_ask(ann, key_of(ann, "launch"), Question("Go?", audience=(name,)), QUESTION.deadline())
