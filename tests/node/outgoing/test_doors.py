"""A web site's door, over real HTTP."""

import json

import pytest

from muretai_tui import clock
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.evidence import transcript
from muretai_tui.chat.files import sending
from muretai_tui.chat.invites import invites
from muretai_tui.chat.model import Draft
from muretai_tui.chat.proposals import offers
from muretai_tui.chat.turns import unsent, writing
from muretai_tui.errors import Refused
from muretai_tui.wire import errors, rpc
from muretai_tui.wire.card import sign_card
from muretai_tui.wire.signed import sign, verify
from tests.shell import shell_of
from tests.world import eventually, identity_of, messages, sync, with_client


def refusal(code, data=None):
    return 200, {"error": {"code": code, "data": data}}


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
        self.seen = set()
        self.busy = False
        self.clock_offset = 0

    def envelope(self):
        return sign_card(self.identity, self.card, int(clock.now()))

    def answer(self, request):
        if request.path == "/shop/.well-known/agent-card.sig.json":
            return 200, self.envelope()
        if (request.method, request.path) != ("POST", "/shop"):
            return 404, b""
        signed = verify(rpc.read_body(request.body).fields)
        # The order of the checks, and the words, are those of muretai's door.
        if abs(signed.timestamp - clock.now() - self.clock_offset) > 300:
            return refusal(errors.REPLAYED, "timestamp out of range (clock skew or replay)")
        if signed.id in self.seen:
            return refusal(errors.REPLAYED, "duplicate messageId (replay) detected")
        self.seen.add(signed.id)
        if self.busy:
            return refusal(errors.RATE_LIMITED, "this entry is at its ceiling right now — retry shortly")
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


def try_in_turn(chat, door, *answers):
    for answer in answers:
        door.site.answer = answer
        sync(chat)


def try_while_busy_and_again(chat, door):
    for busy in True, False:
        door.busy = busy
        sync(chat)


def test_a_turn_that_came_too_soon_is_sent_once_under_a_new_id(visit, door):
    ann, key = visit
    first = writing.send(ann, key, "Open today?")
    writing.send(ann, key, "Or tomorrow?", first.id)
    door.busy = True
    assert all("no more messages" in str(sync(ann)[0]) for _ in range(2))
    door.busy = False
    door.site.answer = lambda request: door.answer(request) and None
    sync(ann)  # Each sync is a new start, and this one loses the reply.
    door.site.answer = door.answer
    assert sync(ann) == []
    turns = messages(ann, "Shop")
    assert [(turn.text, turn.delivery) for turn in turns[:2]] == [
        ("Open today?", "sent"),
        ("Or tomorrow?", "received"),
    ]
    assert (turns[0].id, len(door.heard), len(door.seen)) == (first.id, 2, 4)
    assert rpc.read_body(door.site.requests[-1].body).hints.reply_to == door.heard[0]


def test_a_turn_under_a_new_id_still_verifies_and_its_replies_thread(visit, door):
    ann, key = visit
    sent = writing.send(ann, key, "Open today?")
    try_while_busy_and_again(ann, door)
    honest = door.reply
    door.reply = lambda signed: rpc.write_message(
        verify(rpc.read_message(honest(signed)).fields), rpc.Hints(door.heard[0]), "agent"
    )
    writing.send(ann, key, "Sure?")
    sync(ann)
    asked, reply, _, later_reply = messages(ann, "Shop")
    assert door.heard[0] != sent.id
    assert (asked.id, asked.delivery, reply.reply_to) == (sent.id, "received", sent.id)
    assert (reply.parent.seq, later_reply.parent.seq) == (asked.seq, asked.seq)
    for line in transcript.export(ann, conversations.get(ann, key)):
        transcript.check_line(line)


def test_muretais_refusal_of_the_rate_shows_that_no_earlier_try_arrived(visit, door):
    ann, key = visit
    writing.send(ann, key, "hello")
    try_in_turn(ann, door, lambda request: (502, b""))
    door.site.answer = door.answer
    try_while_busy_and_again(ann, door)
    assert (messages(ann, "Shop")[0].delivery, len(door.heard)) == ("received", 1)


def test_no_new_id_is_used_while_an_earlier_try_may_have_arrived(visit, door):
    ann, key = visit
    writing.send(ann, key, "hello")
    try_in_turn(
        ann,
        door,
        lambda request: door.answer(request) and None,
        lambda request: refusal(errors.RATE_LIMITED),
        door.answer,
    )
    (turn,) = messages(ann, "Shop")
    assert (turn.delivery, "may have taken an earlier try" in turn.note, len(door.heard)) == (
        "failed",
        True,
        1,
    )


def test_a_try_that_was_turned_away_with_429_did_not_arrive(visit, door):
    ann, key = visit
    writing.send(ann, key, "hello")
    try_in_turn(
        ann, door, lambda request: (429, b""), lambda request: refusal(errors.RATE_LIMITED), door.answer
    )
    assert (messages(ann, "Shop")[0].delivery, len(door.heard)) == ("received", 1)


def test_a_wrong_clock_is_not_taken_for_an_earlier_try_that_arrived(visit, door):
    ann, key = visit
    writing.send(ann, key, "hello")
    door.clock_offset = 3600
    try_in_turn(ann, door, lambda request: (502, b""), door.answer)
    (turn,) = messages(ann, "Shop")
    assert (turn.delivery, "its clock and this machine's differ" in turn.note) == ("failed", True)


def test_a_proposal_keeps_the_id_that_its_answers_sign(visit, door):
    ann, key = visit
    sent = offers.propose(ann, key, Draft(goal="Lunch"))
    try_while_busy_and_again(ann, door)
    (turn,) = messages(ann, "Shop")
    assert (door.seen, turn.delivery, "has seen its id before" in turn.note) == ({sent.id}, "failed", True)
    again = unsent.retry(ann, turn.seq)
    sync(ann)
    assert door.heard == [again.id]


@pytest.mark.parametrize("card", ["agent-card.json", "agent-card.sig.json", "agent.json?from=mail"])
def test_the_address_of_a_doors_card_stands_for_the_door(world, door, card):
    assert look_up(world.person("ann"), f"<{door.url}/.well-known/{card}>").address == door.url


def test_a_sites_own_card_may_name_a_door_under_one_of_its_paths(world, door):
    ann = world.person("ann")
    door.site.answer = lambda request: (200, door.envelope())
    assert look_up(ann, f"{door.site.url}/.well-known/agent-card.json").address == door.url
    with pytest.raises(Refused, match="another address"):
        look_up(ann, f"{door.site.url}/neighbour")
    door.card["url"] = "https://shop.test/shop"
    with pytest.raises(Refused, match="another address"):
        look_up(ann, door.site.url)


def test_what_opens_no_door_is_refused_for_its_true_cause(world, door):
    ann, did = world.person("ann"), door.identity.did
    door.site.answer = lambda request: (503, b"")
    for pasted, cause in {
        f"agent://add?did={did}": f"names a key, but no relay.*{did}",
        f"<agent://add?did={did.replace(':', '%3A')}>": f"names a key, but no relay.*{did}",
        f"https://muretai.test/a/{did.removeprefix('did:key:')}": f"names a key, but no relay.*{did}",
        "agent://add?did=did:key:z6": "link is no invite. An invite starts",
        "agent://settings": "link is no invite. An invite starts",
        "agent://inv": "cut short",
        "agent://invite?": "cut short",
        door.url: "answered 503",
    }.items():
        with pytest.raises(Refused, match=cause):
            look_up(ann, pasted)


def test_a_door_takes_no_files(visit, tmp_path):
    ann, key = visit
    (tmp_path / "notes").touch()
    with pytest.raises(Refused, match="A door takes no files"):
        sending.send(ann, key, sending.seal(tmp_path / "notes"))
