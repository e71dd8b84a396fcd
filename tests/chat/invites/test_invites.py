import base64
import json

import pytest

from muretai_tui import clock
from muretai_tui.chat.conversations import contacts, conversations
from muretai_tui.chat.invites import invites
from muretai_tui.chat.turns import writing
from muretai_tui.errors import Refused
from muretai_tui.store import peers
from muretai_tui.wire import errors, rpc
from muretai_tui.wire.invite import find_card, invite_payload
from tests.world import accept, key_of, messages, notices, sync, texts, with_client


def look_up(chat, text):
    return with_client(chat, lambda client: client.look_up(text))


def link_to(card):
    return "agent://invite?d=" + base64.urlsafe_b64encode(json.dumps(card).encode()).decode()


def changed(inviter, **changes):
    card = {
        name: value for name, value in (find_card(inviter.invite()) | changes).items() if value is not None
    }
    return link_to(card | {"sig": inviter.identity.sign(invite_payload(card))})


def test_every_form_of_a_link_is_read(world, site):
    ann, bob = world.person("ann"), world.person("bob")
    link = invites.create(ann)
    digits = link.partition("d=")[2]
    shortener = site(lambda request: (200, find_card(link)))
    for pasted in (
        link,
        link + "=" * (-len(digits) % 4),
        f"https://muretai.test/invitation#d={digits}",
        f"https://muretai.test/i#d={digits}",
        f'Hello, join me at "<{link[:70]}\r\n  {link[70:]}>", and soon!',
        f"Join me: {shortener.url}/i/Ab3-x.",
    ):
        found = look_up(bob, pasted)
        assert (found.kind, found.did, found.name, found.address) == ("person", ann.me, "ann", world.url)
    assert [request.path for request in shortener.requests] == ["/i/Ab3-x"]
    assert conversations.listing(bob) == []
    invites.accept(bob, found)
    assert conversations.find(bob, "ann").status == "pending"
    world.settle()
    assert [[each.name for each in contacts.listing(who)] for who in (ann, bob)] == [["bob"], ["ann"]]


def test_an_invite_that_cannot_be_used_says_why(world, site, fence):
    bob, sam = world.person("bob"), world.foreigner("sam")
    fence.names["inside.test"] = ["169.254.7.7"]
    forged = find_card(sam.invite()) | {"name": "the bank"}
    pages = {"/i/gone": (404, b""), "/i/page": (200, b"<html>"), "/i/forged": (200, forged)}
    url = site(lambda request: pages[request.path]).url
    for pasted, reason in {
        sam.invite()[:-30]: "cut short",
        "agent://invite": "cut short",
        link_to(forged): "forged",
        changed(sam, exp="2001-01-01T00:00:00Z"): "expired on 2001-01-01",
        changed(sam, relay=None): "names no relay",
        changed(sam, relay="file:///x"): "relay is refused",
        changed(sam, relay="http://inside.test"): "never dialled",
        invites.create(bob): "your own invite",
        url + "/i/gone": "gives no invite",
        url + "/i/page": "not an invite",
        url + "/i/forged": "forged",
        "hello there": "neither an invite nor",
    }.items():
        with pytest.raises(Refused, match=reason):
            look_up(bob, pasted)


def test_an_invite_has_its_uses_and_its_time(world, later):
    ann, bob, cy, dee, eli = map(world.person, ("ann", "bob", "cy", "dee", "eli"))
    twice, brief = invites.create(ann, uses=2), invites.create(ann, seconds=3600)
    for guest, link in ((bob, twice), (bob, twice), (cy, twice), (dee, twice), (eli, brief)):
        accept(guest, link)
        sync(guest)
    later(3601)
    world.settle()
    assert {each.name for each in conversations.listing(ann)} == {"bob", "cy"}
    assert notices(bob, "ann") == []
    for guest, reason in ((dee, "spent"), (eli, "expired")):
        refused = conversations.find(guest, "ann")
        assert refused.status == "closed"
        assert reason in refused.note
        assert peers.get(ann.db, ann.me, guest.me).enc_pub is None
    accept(dee, invites.create(ann))
    world.settle(dee, ann)
    assert conversations.find(dee, "ann").status == "active"


@pytest.mark.parametrize("end", [conversations.delete, contacts.block])
def test_an_old_invite_does_not_bring_a_former_contact_back(world, end):
    ann, sam = world.person("ann"), world.foreigner("sam")
    link = invites.create(ann, uses=5)
    sam.claim(link)
    sync(ann)
    end(ann, key_of(ann, "sam"))
    sam.claim(link)
    sync(ann)
    assert sam.take()[-1]["error"]["code"] == errors.INTRODUCTION_REQUIRED
    assert contacts.listing(ann) == []


def test_a_bad_claim_does_not_spend_the_invite(world):
    ann, sam = world.person("ann"), world.foreigner("sam")
    nonce = find_card(invites.create(ann))["nonce"]

    def claim(message, **params):
        params = {"message": message, "nonce": nonce, "name": "sam"} | params
        sam.deposit(ann, {"id": "c", "method": rpc.CLAIM, "params": params})

    claim(sam.sign(ann.me, rpc.CLAIM).record | {"timestamp": 1})
    claim(sam.sign(ann.me, "hello").record)
    claim(sam.sign(ann.me, rpc.CLAIM).record, nonce="guessed")
    claim(sam.sign(ann.me, rpc.CLAIM).record, relay="ftp://relay.test")
    sync(ann)
    assert conversations.listing(ann) == []
    claim(sam.sign(ann.me, rpc.CLAIM).record)
    sync(ann)
    answers = [body.get("result") or body["error"]["code"] for body in sam.take()]
    assert answers == [-32001, -32001, -32010, -32010, {"accepted": True}]


def test_a_claims_relay_passes_the_guard_before_any_mail_goes_there(world, fence):
    ann, sam = world.person("ann"), world.foreigner("sam")
    fence.names["inside.test"] = ["169.254.7.7"]
    claim = rpc.Claim(find_card(invites.create(ann))["nonce"], "sam", None, "http://inside.test")
    sam.deposit(ann, rpc.claim_request(sam.sign(ann.me, rpc.CLAIM), claim))
    sync(ann)
    writing.send(ann, key_of(ann, "sam"), "hello")
    sync(ann)
    (turn,) = messages(ann, "sam")
    assert turn.delivery == "failed"
    assert "never dialled" in turn.note


def test_a_conversation_lives_on_its_invites_relay(world, link):
    """Bob then listens at two addresses of one relay, and must not displace himself there."""
    ann, bob = world.person("ann"), world.person("bob", relay=link.url)
    key = accept(bob, invites.create(ann))
    writing.send(bob, key, "written before the answer")
    world.settle()
    assert texts(ann, "bob") == ["written before the answer"]
    assert link.asked("/send") == []


def test_an_invite_without_a_key_is_claimed_by_the_inviters_card(world):
    ann, sam = world.person("ann"), world.foreigner("sam")
    sam.publish_card()
    accept(ann, changed(sam, enc_pub=None))
    sync(ann)
    (claim,) = sam.take()
    assert (claim["method"], claim["params"]["name"], claim["params"]["relay"]) == (
        rpc.CLAIM,
        "ann",
        world.url,
    )
    sam.say(ann, "any word is acceptance")
    sync(ann)
    assert conversations.find(ann, "sam").status == "active"


def test_an_inviter_may_turn_out_to_be_a_room(world):
    ann, hub = world.person("ann"), world.foreigner("hub")
    accept(ann, hub.invite())
    members = [{"did": ann.me, "name": "ann", "role": "member"}]
    hub.say(ann, "Welcome", group={"room_id": "any string", "host": hub.me, "members": members})
    sync(ann)
    (room,) = conversations.listing(ann)
    assert (room.kind, room.id, room.peer, room.status) == ("room", "any string", hub.me, "active")


def test_a_preview_warns_of_a_familiar_name_with_another_key(world):
    ann, bob = world.person("ann"), world.person("bob")
    world.befriend(ann, bob)
    found = look_up(bob, world.foreigner("аnn").invite())
    assert "It has a name like ann, but another key." in found.warnings
    assert clock.now() < found.expires


@pytest.mark.parametrize("terms", [{"uses": 0}, {"uses": 1_000_001}, {"seconds": 0}])
def test_impossible_terms_are_refused(world, terms):
    with pytest.raises(Refused, match="An invite"):
        invites.create(world.person("ann"), **terms)
