"""Limits at the very numbers that the page states, and one past them."""

import io
import json

import httpx
import msgspec
import pytest

from muretai_tui.agents import diffs, hook
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.deals import deals
from muretai_tui.chat.inbox.handler import Inbox
from muretai_tui.chat.invites import invites
from muretai_tui.chat.model import Draft
from muretai_tui.chat.proposals import asking, offers, proposals
from muretai_tui.chat.turns import unsent, writing
from muretai_tui.errors import Refused
from muretai_tui.host import handler
from muretai_tui.node.incoming.node import Node
from muretai_tui.node.incoming.opener import Opener
from muretai_tui.store import unreadable
from muretai_tui.wire import deal, rpc
from muretai_tui.wire.address import base_url
from muretai_tui.wire.canonical import canonical
from muretai_tui.wire.card import card_payload, make_card, read_card, sign_card
from muretai_tui.wire.coordination import Option
from muretai_tui.wire.deposit import make_deposit
from muretai_tui.wire.keys import new_id
from muretai_tui.wire.roomtype import NAMED_TYPES, RoomInfo, RoomType
from tests.node.outgoing.test_doors import Door, look_up
from tests.security.pages import stated
from tests.shell import shell_of
from tests.world import eventually, key_of, messages, sync, texts, with_client


@pytest.fixture
def pair(world):
    """Ann, a contact of hers that runs other software, and her key for their conversation."""
    ann = world.person("ann")
    sam = world.foreign_contact(ann, "sam")
    return ann, sam, key_of(ann, "sam")


def padded(value, size):
    return json.dumps(value).encode().ljust(size)


def nested(depth):
    return [nested(depth - 1)] if depth else 0


def test_the_longest_text_and_terms_go_and_one_byte_more_is_refused(pair):
    ann, _, key = pair
    (most,) = stated("A turn's text")
    for send, longest in ((writing.send, "é" * (most // 2)), (deals.offer, "x" * (most - len('""')))):
        send(ann, key, longest)
        with pytest.raises(Refused, match=f"{most:,}"):
            send(ann, key, longest + "x")
    assert len(messages(ann, "sam")) == 2


def test_terms_that_arrive_one_byte_too_long_cannot_be_signed(pair):
    ann, sam, _ = pair
    (most,) = stated("A turn's text")
    longest = "x" * (most - len('""'))
    for terms in (longest, longest + "x"):
        offer = deal.make_offer(sam.identity, ann.me, "", "context", None, 0) | {"terms": terms}
        offer["receipt"]["termsHash"] = deal.terms_hash(terms, offer["salt"])
        offer["receipt"]["sigA"] = sam.identity.sign(deal.receipt_payload(offer["receipt"]))
        sam.say(ann, "A deal", deal=offer)
    sync(ann)
    assert [len(each.terms) for each in deals.to_sign(ann)] == [len(longest)]
    assert f"{most:,}" in messages(ann, "sam")[1].note


def test_a_deposit_past_the_limit_is_neither_made_nor_read(world, pair):
    ann, sam, _ = pair
    (most,) = stated("A deposit")
    fills_it = most * 3 // 4 - 28  # Base64, and the box's nonce and tag.
    for text, size in (("fits", fills_it), ("too large", fills_it + 1)):
        body = padded(sam.request(sam.sign(ann.me, text)), size)
        deposit = make_deposit(sam.identity, ann.me, ann.identity.enc_pub, new_id(), body)
        Node(ann.db, ann.identity, Inbox(ann)).take([msgspec.to_builtins(deposit)], world.url, Opener())
    assert (texts(ann, "sam"), unreadable.count(ann.db)) == (["fits"], 1)
    with pytest.raises(Refused, match="too large"):
        rpc.result_response("id", {"text": "x" * fills_it})


def test_a_doors_reply_past_the_limit_is_not_read(world, site):
    ann, door = world.person("ann"), Door(site)
    key = invites.accept(ann, look_up(ann, door.url))
    (most,) = stated("A deposit; a door's reply")
    for text, size in (("fits", most), ("too large", most + 1)):
        door.site.answer = lambda request, size=size: (200, padded(door.answer(request)[1], size))
        writing.send(ann, key, text)
        sync(ann)
    assert texts(ann, "Shop") == ["fits", "Re: fits", "too large"]
    assert f"more than {most:,} bytes" in messages(ann, "Shop")[-1].note


def test_a_page_or_a_list_of_rooms_past_the_limit_is_the_relays_fault(world, site):
    (size,) = stated("A page of mail")
    relay = site(
        lambda request: (200, padded({"messages": [], "rooms": []}, size * (request.method == "GET")))
    )
    ann = world.person("ann", relay=relay.url)
    assert (sync(ann), with_client(ann, lambda client: client.find_rooms(""))) == ([], [])
    fault = f"{relay.url} answered with more than {size:,} bytes"
    size += 1
    assert fault in str(sync(ann))
    with pytest.raises(Refused, match=fault):
        with_client(ann, lambda client: client.find_rooms(""))


def test_a_card_one_byte_too_large_is_refused(world):
    sam = world.foreigner("sam")
    (most,) = stated("A card")
    more = "x" * (most - len(card_payload({"did": sam.me, "more": ""}, 1)))
    assert read_card(sign_card(sam.identity, {"did": sam.me, "more": more}, 1)).did == sam.me
    with pytest.raises(Refused, match="larger than"):
        read_card(sign_card(sam.identity, {"did": sam.me, "more": more + "x"}, 1))


def test_a_block_past_the_limits_is_not_sent_and_one_too_deep_is_dropped(pair):
    ann, sam, key = pair
    size, depth = stated("A block")

    def propose(field):
        return offers.propose(ann, key, Draft("Pick", options=(Option("a", fields={"field": field}),)))

    around_it = 4  # The block, its options, the option and its fields.
    propose(nested(depth - around_it))
    for field, reason in ((nested(depth - around_it + 1), f"{depth} deep"), ("x" * size, f"{size:,} bytes")):
        with pytest.raises(Refused, match=reason):
            propose(field)
    for more in (nested(depth - 1), nested(depth)):
        sam.say(ann, "Pick", coordination={"type": "propose", "more": more})
    sync(ann)
    assert [turn.binding for turn in messages(ann, "sam")] == ["signed", "sealed", None]


def test_of_parts_past_the_limits_the_first_or_their_names_are_kept(pair):
    ann, sam, _ = pair
    count, size = stated("Parts")

    def files(*contents):
        return [{"kind": "file", "file": {"name": "a", "bytes": content}} for content in contents]

    fills_it = "A" * (size - len(canonical(files("", ""))))
    many = files(*map(str, range(count + 1)))
    for parts in (many, files(fills_it, ""), files(fills_it, "A")):
        body = sam.request(sam.sign(ann.me, "see these"))
        body["params"]["message"]["parts"] += parts
        sam.deposit(ann, body)
    sync(ann)
    kept = [turn.content.attached.parts for turn in messages(ann, "sam")]
    outline = {"kind": "file", "file": {"name": "a", "mimeType": ""}}
    assert kept == [many[:count], files(fills_it, ""), [outline] * 2]


def test_an_ask_that_would_wait_too_long_is_refused(world):
    (longest,) = stated("An ask's time-out")
    asking.check(asking.Question("Go?", seconds=longest))
    shell = shell_of(world.person("ann"))
    # The link leads nowhere, so that an ask which is let through fails at once too.
    assert "a year at most" in shell.fails("ask", "agent://invite?d=", "Go?", "--timeout", f"{longest + 1}s")


def test_a_hooks_input_and_a_file_to_compare_end_at_their_limits():
    most_input, most_characters, _ = stated("A hook's input")
    sent = {"hook_event_name": "PermissionRequest", "cwd": "/", "tool_name": "Look", "tool_input": {}}
    assert hook.read_request(io.BytesIO(padded(sent, most_input))).tool == "Look"
    with pytest.raises(offers.TooLong):
        hook.read_request(io.BytesIO(padded(sent, most_input + 1)))
    longest = "é" * most_characters
    assert "No line changes" in diffs.as_diff("a", longest, longest, whole_file=True)
    with pytest.raises(offers.TooLong):
        diffs.as_diff("a", longest + "x", longest, whole_file=True)


def test_an_offer_that_arrives_with_too_many_options_is_plain_text(pair):
    ann, sam, _ = pair
    (most,) = stated("Options in an offer")
    for count in (most, most + 1):
        sam.say(ann, "Pick", coordination={"type": "propose", "options": [*map(str, range(count))]})
    sync(ann)
    fits, too_many = messages(ann, "sam")
    assert [proposal.id for proposal in proposals.listing(ann)] == [fits.id]
    assert (too_many.text, too_many.note.startswith("Shown as plain text")) == ("Pick", True)


def test_a_name_or_a_topic_that_arrives_too_long_is_cut(world):
    ann = world.person("ann")
    name, topic = stated("A name; a topic")
    host = world.foreign_host("launch", ann)
    info = RoomInfo(RoomType(), 1, "t" * (topic + 1))
    host.notice(ann, "Renamed.", card=make_card(host.identity, "n" * (name + 1), world.url, 1, info))
    sync(ann)
    room = conversations.find(ann, host.me)
    assert (room.name, room.topic) == ("n" * name, "t" * topic)


def test_an_id_a_did_or_an_address_that_is_too_long_is_refused_or_ignored(world):
    ann = world.person("ann")
    most_id, most_did, most_address = stated("An id; a DID; an address")
    host = world.foreign_host("launch", ann)
    for more in (0, 1):
        host.emit(ann, host.member(str(more)), "A reply", reply_to="i" * (most_id + more))
        host.say(ann, "By?", group={"room_id": host.me, "host": host.me, "author": "d" * (most_did + more)})
    sync(ann)
    fits, named, ignored = messages(ann, "launch")
    assert (len(fits.reply_to), len(named.author), ignored.reply_to) == (most_id, most_did, None)

    address = "https://relay.test/".ljust(most_address, "x")
    assert base_url(address) == address
    with pytest.raises(Refused, match="not an address"):
        base_url(address + "x")
    cards = (read_card(make_card(host.identity, "", relay, 1)) for relay in (address, address + "x"))
    assert [card.relay for card in cards] == [address, None]


def test_a_copy_that_has_waited_too_long_is_not_shown_though_its_author_joins(world, later):
    ann = world.person("ann")
    *_, longest = stated("Copies that wait")
    host, sam = world.foreign_host("board", ann, room_type=NAMED_TYPES["secret"]), world.foreigner("sam")
    for text, wait in (("too early", 120), ("in time", longest - 60)):
        sam.say(ann, text, group={"room_id": host.me})
        sync(ann)
        later(wait)
    host.member("sam")
    host.notice(ann, "sam joined.")
    sync(ann)
    assert (texts(ann, "board"), unreadable.count(ann.db)) == (["in time"], 1)


def test_a_silent_connection_is_given_up_after_the_stated_time_and_tried_again(
    world, site, pair, running, monkeypatch
):
    ann, _, key = pair
    door, waited = Door(site), {}
    shop = invites.accept(ann, look_up(ann, door.url))
    exchange = httpx.AsyncHTTPTransport.handle_async_request

    async def silent_at_first(transport, request):
        """In place of the wait itself."""
        path = request.url.path
        if path in ("/send", "/listen", "/shop") and request.url.params.get("wait") != "0":
            if path not in waited:
                waited[path] = request.extensions["timeout"]["read"]
                raise httpx.ReadTimeout("Silence.")
            waited[f"{path} again"] = True
        return await exchange(transport, request)

    monkeypatch.setattr(httpx.AsyncHTTPTransport, "handle_async_request", silent_at_first)
    writing.send(ann, key, "hello"), writing.send(ann, shop, "hello")
    running(ann)
    eventually(lambda: len(waited) == 6 and len(texts(ann, "Shop")) == 2)
    assert (waited["/send"], waited["/listen"], waited["/shop"]) == stated("Silence on a connection")
    eventually(lambda: messages(ann, "sam")[0].delivery == "sent")


def test_ones_own_outbox_keeps_what_a_hosts_would_drop(world, link, monkeypatch, later):
    monkeypatch.setattr(handler, "MOST_HELD", 1)
    monkeypatch.setattr(handler, "MOST_HELD_CHARS", 1)
    ann, bob = (world.person(name, relay=link.url) for name in ("ann", "bob"))
    key = world.befriend(ann, bob)[0]
    link.answer = lambda request: (503, b"") if request.path == "/send" else link.forward(request)
    with ann.db.transaction():
        discarded, *kept = (writing.send(ann, key, str(number)) for number in range(4))
    for _ in range(2):
        assert sync(ann) != []
        later(10 * 365 * 86_400)
    unsent.discard(ann, discarded.seq)
    link.mend()
    world.settle()
    assert texts(bob, "ann") == [turn.text for turn in kept]
