"""A web site's door, over real HTTP."""

import json

import pytest

from muretai_tui import clock
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.invites import invites
from muretai_tui.chat.turns import writing
from muretai_tui.errors import Refused
from muretai_tui.wire import errors, rpc
from muretai_tui.wire.card import sign_card
from muretai_tui.wire.signed import sign, verify
from tests.shell import shell_of
from tests.world import eventually, identity_of, messages, sync, with_client


class Door:
    def __init__(self, site):
        self.identity = identity_of("shop")
        self.site = site(self.answer)
        self.url = self.site.url + "/shop"
        self.card = {
            "did": self.identity.did,
            "name": "Shop",
            "url": self.url,
            "agentEntry": {"open_door": True},
        }
        self.heard = []

    def envelope(self):
        return sign_card(self.identity, self.card, int(clock.now()))

    def answer(self, request):
        if request.path == "/shop/.well-known/agent-card.sig.json":
            return 200, self.envelope()
        if (request.method, request.path) != ("POST", "/shop"):
            return 404, b""
        signed = verify(rpc.read_body(request.body).fields)
        if abs(signed.timestamp - clock.now()) > 300 or signed.id in self.heard:
            return 200, rpc.error_response(signed.id, errors.REPLAYED, "replay")
        self.heard.append(signed.id)
        return 200, {"id": signed.id, "result": self.reply(signed)}

    def reply(self, signed, signer=None, **options):
        said = sign(
            signer or self.identity,
            options.pop("to", signed.sender),
            f"Re: {signed.text}",
            clock.now(),
            **options,
        )
        return rpc.write_message(said, rpc.Hints(signed.id), "agent")


@pytest.fixture
def door(site):
    return Door(site)


def look_up(chat, text):
    return with_client(chat, lambda client: client.look_up(text))


@pytest.fixture
def visit(world, door):
    ann = world.person("ann")
    return ann, invites.accept(ann, look_up(ann, door.url + "/"))


def test_a_turn_is_signed_as_it_leaves_and_the_reply_is_verified(visit, later):
    ann, key = visit
    writing.send(ann, key, "Open today?")
    later(3600)
    assert sync(ann) == []
    asked, reply = messages(ann, "Shop")
    assert (asked.delivery, conversations.get(ann, key).route) == ("received", "door")
    assert (reply.text, reply.trust, reply.parent.seq) == ("Re: Open today?", "verified", asked.seq)


def test_a_card_that_cannot_be_trusted_opens_nothing(world, door):
    ann, now = world.person("ann"), int(clock.now())
    for envelope, reason in [
        (sign_card(identity_of("eve"), door.card, now), "not signed by the key"),
        (sign_card(door.identity, door.card, now - 6 * 3600 - 60), "six hours"),
        (sign_card(door.identity, door.card | {"url": door.site.url}, now), "another address"),
        (sign_card(door.identity, door.card | {"url": "https://shop.test/shop"}, now), "another address"),
        (sign_card(door.identity, door.card | {"agentEntry": {}}, now), "not open"),
        (b"<html>", "cannot be trusted"),
    ]:
        door.envelope = lambda envelope=envelope: envelope
        with pytest.raises(Refused, match=reason):
            look_up(ann, door.url)
    with pytest.raises(Refused, match="has no door"):
        look_up(ann, door.site.url)


def test_a_reply_that_does_not_verify_is_never_shown(visit, door):
    ann, key = visit
    honest, eve = door.reply, identity_of("eve")
    for bent in (
        lambda signed: honest(signed) | {"parts": [{"kind": "text", "text": "changed"}]},
        lambda signed: honest(signed, eve),
        lambda signed: honest(signed, to=eve.did, context_id=signed.context_id),
        lambda signed: honest(signed, context_id="another"),
        lambda signed: "thanks",
    ):
        door.reply = bent
        writing.send(ann, key, "hello")
        sync(ann)
    assert [(turn.delivery, "set aside" in turn.note) for turn in messages(ann, "Shop")] == [
        ("sent", True)
    ] * 5


@pytest.mark.parametrize(
    ("answer", "delivery", "words"),
    [
        ((200, {"error": {"code": -32010, "message": "E_INTRO"}}), "failed", "an introduction is needed"),
        ((200, {"error": {"code": -32004}}), "queued", "no more messages this minute"),
        ((502, b""), "queued", "answered 502"),
        ((200, b"<html>"), "failed", "no readable reply"),
    ],
)
def test_a_doors_errors_are_told_in_plain_words(visit, door, answer, delivery, words):
    ann, key = visit
    door.site.answer = lambda request: answer
    writing.send(ann, key, "hello")
    sync(ann)
    (turn,) = messages(ann, "Shop")
    assert (turn.delivery, words in turn.note, len(door.site.requests)) == (delivery, True, 2)


def test_a_turn_whose_reply_was_lost_is_not_doubled_or_failed(visit, door):
    ann, key = visit
    door.site.answer = lambda request: door.answer(request) and None
    writing.send(ann, key, "hello")
    assert sync(ann) != []
    door.site.answer = door.answer
    sync(ann)
    assert ([turn.delivery for turn in messages(ann, "Shop")], len(door.heard)) == (["sent"], 1)


def test_a_stale_turn_is_not_taken_for_a_repeat_of_one_that_never_arrived(world, door, fence):
    ann = world.person("ann")
    fence.names["shop.test"] = ["127.0.0.1"]
    door.card["url"] = f"http://shop.test:{door.site.port}/shop"
    found = look_up(ann, door.card["url"])
    assert "no TLS" in found.warnings[0]
    writing.send(ann, invites.accept(ann, found), "hello")
    addresses = fence.names.pop("shop.test")
    assert sync(ann) != []
    fence.names["shop.test"] = addresses
    door.site.answer = lambda request: (
        200,
        rpc.error_response(json.loads(request.body)["id"], -32002, "stale"),
    )
    sync(ann)
    (turn,) = messages(ann, "Shop")
    assert (turn.delivery, "clocks differ" in turn.note) == ("failed", True)


def test_quitting_while_the_door_thinks_neither_fails_nor_doubles_the_turn(visit, door, running):
    ann, key = visit
    door.site.answer = lambda request: door.answer(request) and door.site.closing.wait(30) and None
    writing.send(ann, key, "hello")
    engine = running(ann)
    eventually(lambda: door.heard)
    engine.stop()
    door.site.answer = door.answer
    sync(ann)
    assert ([turn.delivery for turn in messages(ann, "Shop")], len(door.heard)) == (["sent"], 1)


def test_a_turn_that_a_door_only_ever_refused_is_not_called_sent(visit, door):
    ann, key = visit
    writing.send(ann, key, "hello")
    for code in (errors.RATE_LIMITED, errors.REPLAYED):
        door.site.answer = lambda request, code=code: (200, {"error": {"code": code}})
        sync(ann)
    assert [turn.delivery for turn in messages(ann, "Shop")] == ["failed"]


def test_a_short_wait_for_something_else_starts_no_door_on_its_reply(world, visit, door):
    ann, key = visit
    writing.send(ann, key, "hello")
    shell_of(ann)("accept", world.foreigner("sam").invite())
    assert door.heard == []
    sync(ann)
    assert [turn.text for turn in messages(ann, "Shop")] == ["hello", "Re: hello"]
