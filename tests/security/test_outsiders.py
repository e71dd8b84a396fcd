"""What a stranger, a door and a coding agent see and can do."""

import json
from contextlib import closing

import pytest

from muretai_tui import clock
from muretai_tui.chat.agents import approvers
from muretai_tui.chat.agents.prompts import Queue
from muretai_tui.chat.invites import invites
from muretai_tui.chat.proposals import asking, proposals
from muretai_tui.chat.turns import writing
from muretai_tui.wire import rpc
from muretai_tui.wire.invite import find_card, make_link
from muretai_tui.wire.signed import verify
from tests.agents.team import agent_of
from tests.node.outgoing.test_doors import Door
from tests.shell import shell_of
from tests.world import accept, key_of, sync


@pytest.fixture
def chosen(site):
    """A server that a peer has named, which answers as a relay does."""
    return site(lambda request: (200, {"queued": True, "messages": []}))


def test_accepting_an_invite_dials_the_relay_that_its_maker_chose(world, chosen):
    ann, sam = world.person("ann"), world.foreigner("sam")
    accept(ann, make_link(sam.identity, "sam", chosen.url, "nonce", int(clock.now()) + 60))
    sync(ann)
    (claim,) = chosen.asked("/send")
    assert (json.loads(claim.body)["from"], claim.headers["Host"]) == (ann.me, f"127.0.0.1:{chosen.port}")


def test_a_peer_who_names_a_loopback_address_gets_a_relays_requests_sent_there(world, chosen):
    ann, sam = world.person("ann"), world.foreigner("sam")
    claim = rpc.Claim(find_card(invites.create(ann))["nonce"], "sam", None, chosen.url + "/inside")
    sam.deposit(ann, rpc.claim_request(sam.sign(ann.me, rpc.CLAIM), claim))
    sync(ann)
    assert [(request.method, request.path) for request in chosen.requests] == [("POST", "/inside/send")]


def test_a_door_without_tls_is_warned_of_and_gets_the_turn_signed_and_in_the_clear(world, site, fence):
    ann, door = world.person("ann"), Door(site)
    fence.names["shop.test"] = ["127.0.0.1"]
    door.card["url"] = f"http://shop.test:{door.site.port}/shop"
    assert "no TLS" in shell_of(ann).run("accept", door.card["url"]).stderr
    writing.send(ann, key_of(ann, "Shop"), "Nightjar")
    sync(ann)
    on_the_way = door.site.requests[-1].body
    signed = verify(rpc.read_body(on_the_way).fields)
    assert (signed.sender, signed.text, b"Nightjar" in on_the_way) == (ann.me, "Nightjar", True)


def test_an_agent_cannot_approve_under_its_own_key_but_can_with_yours_if_it_reads_that(world):
    ann = world.person("ann")
    helper = agent_of(world, ann)
    room = world.room("launch", ann, helper)
    question = asking.Question("Deploy?", audience=(ann.me,))
    asked = asking.open_ask(helper, key_of(helper, room), question, question.deadline())
    world.settle()
    own = shell_of(helper)
    for step in ("approve", "confirm", "complete"):
        own.fails("answer", asked.id, step, "--yes")
    own.run("send", room, "Approved: Deploy?", "--reply-to", asked.id)
    assert proposals.find(helper, asked.id).state == "open"

    shell_of(ann)("answer", asked.id, "approve")
    world.settle()
    assert [event.author for event in proposals.find(helper, asked.id).approvals] == [ann.me]


def test_a_host_can_drop_delay_or_rethread_a_prompt(world, later):
    helper = world.person("helper")
    host = world.foreign_host("launch", helper)
    ann = host.member("ann")
    approvers.set_approvers(helper, ann.me)
    first = host.emit(helper, ann, "@helper one")
    ann.say(host, "@helper dropped")
    host.emit(helper, ann, "@helper apart")
    host.emit(helper, ann, "@helper moved", reply_to=first.id)
    later(7 * 86_400)
    sync(helper)
    with closing(Queue(helper, anyone=False)) as queue:
        queue.collect()
        one, apart, moved = queue.waiting()
    assert (moved.text, moved.thread) == ("@helper moved", one.thread)
    assert apart.thread != one.thread
