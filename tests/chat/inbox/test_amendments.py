"""Amendments from other clients, in any order, and under a host that cheats."""

import random

import pytest

from muretai_tui import clock
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.model import Draft
from muretai_tui.chat.proposals import offers, proposals
from muretai_tui.chat.rooms import rooms
from muretai_tui.chat.turns import history, search
from muretai_tui.store import hosting
from muretai_tui.wire import amendment
from muretai_tui.wire.binding import digest
from muretai_tui.wire.content import writer
from muretai_tui.wire.coordination import Block
from muretai_tui.wire.keys import new_id
from muretai_tui.wire.roomtype import NAMED_TYPES
from muretai_tui.wire.rpc import Withheld
from tests.security.evidence import holds
from tests.world import alerts, key_of, messages, sync, texts

GONE = amendment.RETRACTED


@pytest.fixture
def ann(world):
    return world.person("ann")


@pytest.fixture
def host(world, ann):
    return world.foreign_host("team", ann)


@pytest.fixture
def sam(host):
    return host.member("sam")


@pytest.fixture
def eve(host):
    return host.member("eve")


def digest_of(signed):
    return digest(signed.sender, signed.id, signed.text)


def tagged(body, verb, target):
    return f"{body}\n[{verb}:{target if isinstance(target, str) else digest_of(target)}]"


def seen(chat, target="team"):
    sync(chat)
    return messages(chat, target)


def test_any_order_gives_the_same_view(ann, host, sam, eve, monkeypatch):
    dice, start, ids = random.Random(16), int(clock.now()), []
    for _ in range(12):
        turn_id, gone_id = new_id(), new_id()
        target, gone = digest(sam.me, turn_id, "First"), digest(sam.me, gone_id, "hunter1")
        posts = [
            (0, sam, "First", turn_id),
            (1, sam, tagged("Second", "edit", target), None),
            (2, sam, tagged("Third", "edit", target), None),
            (3, eve, tagged("Forged", "edit", target), None),
            (1, eve, tagged("👍", "react", target), None),
            (1, eve, tagged("👍", "unreact", target), None),
            (1, sam, tagged("❤", "unreact", target), None),
            (2, sam, tagged("❤️", "react", target), None),
            (0, sam, "hunter1", gone_id),
            (1, sam, tagged(GONE, "retract", gone), None),
            (2, sam, tagged("hunter2", "edit", gone), None),
        ]
        for second, author, text, own_id in dice.sample(posts, len(posts)):
            monkeypatch.setattr(clock, "now", lambda second=second: start + second)
            host.emit(ann, author, text, turn_id=own_id)
        ids.append((turn_id, gone_id, target))
    held = {turn.id: turn for turn in seen(ann)}
    for turn_id, gone_id, target in ids:
        edited = held.pop(turn_id)
        assert (edited.body, edited.reactions) == ("Third", {"❤️": {sam.me: "sam"}})
        assert held.pop(gone_id).retracted
        assert sum(turn.text == tagged("Forged", "edit", target) for turn in held.values()) == 1
    assert (len(held), conversations.find(ann, "team").unread) == (12, 24)
    assert len(search.find(ann, search.Query(words=["forged"]))) == 12
    assert not holds(ann, "hunter")


def test_of_two_edits_in_one_second_the_lower_digest_stands(ann, host, sam, monkeypatch):
    now = clock.now()
    monkeypatch.setattr(clock, "now", lambda: now)
    turn = host.emit(ann, sam, "First")
    edits = [host.emit(ann, sam, tagged(f"Edit {number}", "edit", turn)) for number in range(6)]
    assert tagged(seen(ann)[0].body, "edit", turn) == min(edits, key=digest_of).text


def test_one_that_waits_is_silent(ann, host, sam):
    for body, verb in (("@ann", "edit"), (GONE, "retract"), ("👍", "react")):
        host.emit(ann, sam, tagged(body, verb, new_id()), mentions=[ann.me])
    assert (seen(ann), alerts(ann), conversations.find(ann, "team").unread) == ([], [], 0)


def test_one_that_cannot_count_alters_nothing_and_is_shown_whole(ann, host, sam, eve):
    turn = host.emit(ann, sam, "First")
    edit = tagged("Second", "edit", turn)
    forged = [
        host.emit(ann, sam, edit, proof=None),
        host.emit(ann, sam, edit, proof=lambda proof: proof | {"timestamp": 1}),
        host.emit(ann, sam, edit, host_text="Other words"),
        host.emit(ann, eve, tagged(GONE, "retract", turn)),
        host.emit(ann, sam, tagged("Words that it would hide", "retract", turn)),
        host.emit(ann, sam, tagged(" ", "edit", turn)),
        host.emit(ann, eve, tagged("👍", "react", turn), proof=None),
        *(host.emit(ann, eve, tagged(body, "react", turn)) for body in ("👍👍", "yes", ":tada:", "")),
    ]
    forged.append(host.emit(ann, eve, tagged("👍", "react", forged[3])))
    first, *rest = seen(ann)
    assert (first.body, first.edited, first.retracted, first.reactions) == ("First", False, False, {})
    assert [(each.body, each.news) for each in rest] == [(each.text, True) for each in forged]


def test_only_the_signed_digest_aims_it_and_a_block_on_it_is_ignored(ann, host, sam):
    first, second = host.emit(ann, sam, "First"), host.emit(ann, sam, "Second")
    block = writer.step("Proposal", Block("propose", goal="Deploy")).attached.coordination
    host.emit(ann, sam, tagged("Edited", "edit", first), reply_to=second.id, coordination=block)
    host.emit(ann, sam, tagged("Unproven", "edit", first), coordination=block, proof=None)
    assert [turn.body.split()[0] for turn in seen(ann)] == ["Edited", "Second", "Unproven"]
    assert proposals.listing(ann) == []


def test_a_step_cannot_be_amended_in_either_order(ann, host, sam):
    step = writer.step("Proposal", Block("propose", goal="Deploy"))

    def propose(turn_id):
        host.emit(ann, sam, step.text, turn_id=turn_id, coordination=step.attached.coordination)

    def retract(turn_id):
        text = tagged(GONE, "retract", digest(sam.me, turn_id, step.text))
        host.emit(ann, sam, text, reply_to=turn_id, withheld=Withheld(clock.now() + 60, None))

    propose("first")
    retract("first")
    retract("second")
    propose("second")
    assert sorted(turn.text.split()[0] for turn in seen(ann)) == ["(deleted"] * 2 + ["Proposal"] * 2
    assert len(proposals.listing(ann)) == 2


def test_a_verified_copy_makes_an_unproven_edit_count_but_brings_back_no_retracted_text(ann, host, sam):
    turn = host.emit(ann, sam, "hunter2", proof=None)
    other = host.emit(ann, sam, "First")
    edit = host.emit(ann, sam, tagged("Second", "edit", other), proof=None)
    host.emit(ann, sam, tagged(GONE, "retract", turn))
    assert len(seen(ann)) == 3
    for again in (turn, edit):
        host.emit(ann, sam, again.text, turn_id=again.id, envelope_id=new_id())
    assert [(each.body, each.retracted) for each in seen(ann)] == [("", True), ("Second", False)]
    assert conversations.find(ann, "team").unread == 1
    assert not holds(ann, "hunter2")


def test_a_host_cannot_hide_another_turn_behind_a_retraction(ann, host, sam):
    held, coming = host.emit(ann, sam, "Held"), new_id()
    for turn_id in (held.id, coming):
        host.emit(ann, sam, tagged(GONE, "retract", new_id()), reply_to=turn_id, withheld=Withheld(1, None))
    host.emit(ann, sam, "Coming", turn_id=coming)
    assert [(turn.text, turn.news) for turn in seen(ann)] == [("Held", True), ("Coming", True)]


def test_a_host_cannot_make_many_lines_of_one_retraction(ann, host, sam):
    text = tagged(GONE, "retract", new_id())
    for turn_id in "abc":
        hints = {"reply_to": turn_id, "withheld": Withheld(1, None)}
        host.emit(ann, sam, text, turn_id="one", envelope_id=new_id(), **hints)
    assert [turn.id for turn in seen(ann)] == ["a"]


def test_those_that_waited_for_one_that_cannot_count_are_shown_too(ann, host, sam, eve):
    forged = tagged("Forged", "edit", digest(sam.me, "turn", "First"))
    host.emit(ann, sam, tagged("👍", "react", digest(eve.me, "forged", forged)), turn_id="reaction")
    host.emit(ann, eve, forged, turn_id="forged")
    host.emit(ann, sam, "First", turn_id="turn")
    assert [turn.id for turn in seen(ann)] == ["reaction", "forged", "turn"]


def test_past_the_limits_the_latest_are_kept(ann, host, sam, monkeypatch):
    monkeypatch.setattr(amendment, "MOST_KEPT", 3)
    turn, start = host.emit(ann, sam, "First"), clock.now()
    host.emit(ann, sam, tagged("🎉", "react", turn))
    for second in (5, 1, 7, 2, 6, 3):
        monkeypatch.setattr(clock, "now", lambda second=second: start + second)
        host.emit(ann, sam, tagged(f"Edit {second}", "edit", turn))
        host.emit(ann, sam, tagged("👍", "react" if second % 2 else "unreact", turn))
    (held,) = seen(ann)
    kept = [each.content.body for each in history.amendments_of(ann, held)]
    assert sorted(kept) == ["Edit 5", "Edit 6", "Edit 7", "🎉", "👍", "👍"]
    assert (held.body, list(held.reactions)) == ("Edit 7", ["🎉", "👍"])


def test_a_copy_that_is_held_for_the_roster_is_erased_too(world, ann):
    host = world.foreign_host("team", ann, room_type=NAMED_TYPES["secret"])
    sam = world.foreigner("sam")
    group = {"room_id": host.me, "host": None, "author": sam.me}
    turn = sam.say(ann, "hunter1", group=group)
    sam.say(ann, tagged("hunter2", "edit", turn), group=group)
    sam.say(ann, "Kept", group=group)
    sync(ann)
    assert holds(ann, "hunter1")
    sam.say(ann, tagged(GONE, "retract", turn), group=group, replyTo=turn.id)
    sync(ann)
    assert not holds(ann, "hunter")
    host.member("sam")
    host.notice(ann, "sam joined.")
    assert [turn.text for turn in seen(ann)] == ["Kept"]


def test_our_host_obeys_no_edit_or_caption_and_withholds_only_what_its_author_may_retract(world, ann):
    bob, sam = world.person("bob"), world.foreigner("sam")
    room = world.room("team", ann, bob)
    address = sam.claim(rooms.own_invite(ann, key_of(ann, "team")))
    step = writer.step("Proposal", Block("propose", goal="Deploy"))
    theirs = offers.propose(ann, key_of(ann, "team"), Draft("Slot"))
    turn = sam.say(address, "First")
    own_step = sam.say(address, step.text, coordination=step.attached.coordination)
    sam.say(address, tagged("/leave", "edit", turn))
    sam.say(address, f"/leave\n[file: a, 1 bytes, sha256 {'0' * 64}, key {'0' * 64}]")
    sam.say(address, tagged(GONE, "retract", own_step), replyTo=own_step.id)
    sam.say(address, tagged(GONE, "retract", theirs.digest), replyTo=theirs.id)
    world.settle()
    assert sam.me in [member.did for member in hosting.roster(ann.db, room)]
    assert [turn.body for turn in messages(bob, "team")[:3]] == [
        "/leave",
        step.text.rpartition("\n")[0],
        "/leave",
    ]
    assert (len(proposals.listing(bob)), len(texts(bob, "team"))) == (2, 6)
