"""What a turn says reaches its reader whole, by every route, also where this client cannot read it."""

import pytest

from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.deals import deals
from muretai_tui.chat.invites import invites
from muretai_tui.chat.model import Draft
from muretai_tui.chat.proposals import offers, proposals
from muretai_tui.chat.rooms import rooms
from muretai_tui.chat.turns import inspector, unsent
from muretai_tui.wire import rpc
from muretai_tui.wire.content.attached import Attached
from muretai_tui.wire.content.kinds import PlainText, Unknown
from muretai_tui.wire.deal import make_offer
from muretai_tui.wire.group import Group
from muretai_tui.wire.roomtype import NAMED_TYPES
from tests.world import hints_with, key_of, messages, sync

FILE = {
    "kind": "file",
    "file": {"name": "plan.pdf", "mimeType": "application/pdf", "uri": "https://x.test/p"},
}
EVERYTHING = {"parts": [FILE], "coordination": {"type": "later"}, "reply_to": "earlier", "auto": True}


@pytest.fixture
def ann(world):
    return world.person("ann")


def test_a_message_that_is_only_a_file_says_what_came_and_that_it_is_unsigned(world, ann):
    sam = world.foreigner("sam")
    body = sam.request(sam.sign(ann.me, ""))
    body["params"]["message"]["parts"] = [FILE]
    sam.deposit(ann, body)
    sync(ann)
    (turn,) = messages(ann, sam.me)
    assert (type(turn.content), turn.content.attached.parts) == (Unknown, [FILE])
    assert "this part is unsigned" in turn.note and "a file, “plan.pdf” (application/pdf)" in turn.note
    assert turn.note in [each.text for each in inspector.explain(ann, turn.seq) if each.tone == "warning"]


def assert_is_whole(turn):
    attached = Attached(EVERYTHING["parts"], EVERYTHING["coordination"])
    assert (turn.content.attached, turn.reply_to, turn.auto, turn.mentioned) == (
        attached,
        "earlier",
        True,
        True,
    )


def test_a_host_passes_it_on_whole(world, ann):
    room, sam = world.room("launch", ann), world.foreigner("sam")
    address = sam.claim(rooms.own_invite(ann, key_of(ann, room)))
    hints = hints_with(Group(room, mentions=(ann.me,)), **EVERYTHING)
    sam.deposit(address, rpc.send_request(sam.sign(room, "see this"), hints))
    sync(ann)
    assert_is_whole(*messages(ann, room))


def test_but_not_a_members_card(world, ann):
    room, sam, eve = world.room("launch", ann), world.foreigner("sam"), world.foreigner("eve")
    link = rooms.own_invite(ann, key_of(ann, room), 2)
    eve.claim(link)
    sam.say(sam.claim(link), "hello", card={"v": 1})
    sync(ann)
    copy = eve.take()[-1]["params"]["message"]
    assert (copy["parts"][0]["text"], "card" in copy["metadata"]) == ("hello", False)


def test_a_copy_that_waited_for_the_roster_is_whole(world, ann):
    host, sam = world.foreign_host("board", ann, room_type=NAMED_TYPES["secret"]), world.foreigner("sam")
    hints = hints_with(Group(host.me, mentions=(ann.me,)), **EVERYTHING)
    sam.deposit(ann, rpc.send_request(sam.sign(ann.me, "see this"), hints))
    sync(ann)
    assert messages(ann, host.me) == []
    host.member("sam")
    host.notice(ann, "sam joined.")
    sync(ann)
    assert_is_whole(*messages(ann, host.me))


def test_a_retry_sends_the_very_same_content(world, ann):
    sam = world.foreigner("sam")
    sam.claim(invites.create(ann))
    sync(ann)
    key = key_of(ann, "sam")
    first = [offers.propose(ann, key, Draft("Lunch", options=("Noon",))), deals.offer(ann, key, "pay 10")]
    sync(ann)
    for turn in first:
        sam.deposit(ann, rpc.error_response(turn.id, -32004, "later"))
    sync(ann)
    assert [unsent.retry(ann, turn.seq).content for turn in first] == [turn.content for turn in first]


def test_a_step_and_a_deal_in_one_turn_both_count_but_no_deal_does_in_a_room(world, ann):
    host, sam = world.foreign_host("launch", ann), world.foreigner("sam")
    sam.claim(invites.create(ann))
    offer = make_offer(sam.identity, ann.me, "pay 10", "context", None, 0)
    host.emit(ann, host.member("sam"), "In the room", deal=offer)
    sync(ann)
    (in_room,) = messages(ann, "launch")
    assert (type(in_room.content), in_room.note, deals.listing(ann)) == (PlainText, None, [])
    sam.say(ann, "Both", deal=offer, coordination={"type": "propose", "goal": "Lunch"})
    sync(ann)
    (turn,) = messages(ann, "sam")
    assert (deals.in_turn(ann, turn).terms, proposals.for_turn(ann, turn).state) == ("pay 10", "open")
    assert conversations.find(ann, "sam").unread == 1
