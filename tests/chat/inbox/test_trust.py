"""What a turn may claim, and how far its block is believed, against a host that tampers."""

import pytest

from muretai_tui import clock
from muretai_tui.chat import waiting
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.proposals import answers, proposals
from muretai_tui.chat.rooms import rooms
from muretai_tui.chat.turns import inspector, search
from muretai_tui.errors import Refused
from muretai_tui.store import unreadable
from muretai_tui.wire import rpc
from muretai_tui.wire.binding import digest, with_tag
from muretai_tui.wire.group import Group, Member
from muretai_tui.wire.proof import make_proof
from muretai_tui.wire.signed import sign
from tests.world import alerts, hints_with, key_of, messages, notices, sync

OFFER = {"type": "propose", "goal": "Buy", "options": [{"id": "a", "title": "A", "fields": {"price": 10}}]}
DEARER = OFFER | {"options": [{"id": "a", "title": "A", "fields": {"price": 99}}]}
TAGGED = with_tag("Buy A for 10", OFFER)


@pytest.fixture
def room(world):
    """Ann, a host that does as it is told, and a member whose key the test holds."""
    ann = world.person("ann")
    host = world.foreign_host("launch", ann)
    return ann, host, host.member("sam")


def arrived(ann):
    assert sync(ann) == []
    return messages(ann, "launch")


def test_the_trust_table(world, room):
    ann, host, sam = room
    other = host.member("eve")

    def signed_by(who, to):
        return lambda proof: make_proof(sign(who.identity, to, proof["text"], clock.now()))

    changed = {"text": "pay 99", "timestamp": 5, "messageId": "x", "contextId": None, "to": ann.me, "sig": ""}
    table = [
        ("verified", "pay 10", {}),
        ("verified", "pay 10", {"host_text": "sam says: pay 10"}),
        ("altered", "pay 10", {"host_text": "pay 99"}),
        ("unverified", "pay 99", {"host_text": "pay 99", "proof": None}),
        ("invalid", "pay 10", {"proof": signed_by(other, host.me)}),
        ("invalid", "pay 10", {"proof": signed_by(host, host.me)}),
        ("invalid", "pay 10", {"proof": signed_by(sam, other.me)}),
        ("invalid", "pay 10", {"proof": lambda proof: "a proof"}),
        *(("invalid", "pay 10", {"proof": lambda p, f=field: p | dict([f])}) for field in changed.items()),
    ]
    for _, _, tampering in table:
        host.emit(ann, sam, "pay 10", mentions=[ann.me], **tampering)
    turns = arrived(ann)
    assert [(turn.trust, turn.text) for turn in turns] == [(trust, text) for trust, text, _ in table]
    assert [turn.mentioned for turn in turns] == [trust != "invalid" for trust, _, _ in table]
    assert {turn.author_name for turn in turns} == {"sam"}
    headings = [inspector.explain(ann, turn.seq)[0].heading for turn in turns[1:5]]
    assert headings == ["Verified", "Altered by the host", "Unverified", "Invalid proof"]
    assert ("The host's version", "pay 99") in [
        (f.heading, f.text) for f in inspector.explain(ann, turns[2].seq)
    ]


def test_an_invalid_turn_never_rings(room):
    ann, host, sam = room
    conversations.set_notify(ann, key_of(ann, "launch"), "all")
    host.emit(ann, sam, "@ann", mentions=[ann.me], proof=lambda proof: proof | {"timestamp": 1})
    assert (len(arrived(ann)), alerts(ann)) == (1, [])


def test_time_and_id_are_the_authors_and_a_reply_may_name_either_id(room):
    ann, host, sam = room
    said = sam.sign(host.me, "long ago", now=1000)
    group = Group(host.me, "launch", host.me, sam.me, None, (), make_proof(said))
    for envelope_id in ("hosts-id", "a-replay"):
        envelope = host.sign(ann.me, said.text, message_id=envelope_id)
        host.deposit(ann, rpc.send_request(envelope, rpc.Hints(group=group)))
    host.emit(ann, sam, "one", reply_to="hosts-id")
    host.emit(ann, sam, "two", reply_to=said.id)
    first, *replies = arrived(ann)
    assert (first.id, first.timestamp, first.replies) == (said.id, 1000, 2)
    assert [reply.parent.seq for reply in replies] == [first.seq] * 2


@pytest.mark.parametrize("order", [1, -1])
def test_a_verified_copy_replaces_one_that_is_not_and_never_the_reverse(room, order):
    ann, host, sam = room
    said = sam.sign(host.me, "pay 10")
    forged = (host.sign(ann.me, "pay 99", message_id=said.id), None)
    for envelope, proof in [forged, (host.sign(ann.me, "pay 10"), make_proof(said))][::order]:
        group = Group(host.me, "launch", host.me, sam.me, None, (), proof)
        host.deposit(ann, rpc.send_request(envelope, rpc.Hints(group=group)))
    assert [(turn.trust, turn.text) for turn in arrived(ann)] == [("verified", "pay 10")]
    assert search.find(ann, search.Query(words=["pay", "99"])) == []


def test_only_the_host_speaks_for_a_room(room):
    ann, host, sam = room
    host.notice(ann, "sam joined")
    sync(ann)
    before = conversations.members(ann, key_of(ann, "launch")), notices(ann, "launch")
    usurped = (Member(ann.me, "ann", "member"), Member(sam.me, "sam", "owner"))
    for named_host in (host.me, sam.me, None):
        group = Group(host.me, "launch", named_host, sam.me, usurped)
        sam.deposit(ann, rpc.send_request(sam.sign(ann.me, "I run this room"), rpc.Hints(group=group)))
    group = Group(host.me, "launch", sam.me, sam.me, usurped)
    host.deposit(ann, rpc.send_request(host.sign(ann.me, "sam hosts this"), rpc.Hints(group=group)))
    assert arrived(ann) == []
    assert (conversations.members(ann, key_of(ann, "launch")), notices(ann, "launch")) == before
    assert (len(conversations.listing(ann)), unreadable.count(ann.db)) == (1, 4)


def test_a_room_that_was_left_takes_no_more_turns(room):
    ann, host, sam = room
    rooms.leave(ann, key_of(ann, "launch"))
    host.emit(ann, sam, "come back")
    assert (arrived(ann), conversations.find(ann, "launch").status) == ([], "closed")


def test_two_members_proposals_with_one_id_go_by_their_digests(room):
    ann, host, sam = room
    said = host.emit(ann, sam, TAGGED, coordination=OFFER)
    second = host.member("eve").sign(host.me, with_tag("Buy", DEARER), message_id=said.id)
    group = Group(host.me, "launch", host.me, second.sender, None, (), make_proof(second))
    host.deposit(
        ann, rpc.send_request(host.sign(ann.me, second.text), hints_with(group, coordination=DEARER))
    )
    assert len(arrived(ann)) == 2
    digests = [digest(each.sender, each.id, each.text) for each in (said, second)]
    assert [proposal.id for proposal in proposals.listing(ann)] == digests
    assert proposals.find(ann, digests[0]).proposer_name == "sam"
    with pytest.raises(Refused, match="ambiguous"):
        proposals.find(ann, said.id)


def test_roster_changes_are_told_in_this_clients_words(room):
    ann, host, sam = room
    host.notice(ann, "Nothing has changed.")
    host.roster[1] = Member(sam.me, "boss", "admin")
    host.notice(ann, "Nothing has changed.")
    host.say(ann, "No roster, no change.", group={"room_id": host.me, "host": host.me})
    del host.roster[1]
    host.notice(ann, "Nothing has changed.")
    sync(ann)
    assert notices(ann, "launch")[-5:] == [
        "sam joined.",
        "sam now goes by boss.",
        "boss is now an admin.",
        "No roster, no change.",
        "boss is no longer a member.",
    ]


@pytest.mark.parametrize(
    ("text", "tampering"),
    [
        (TAGGED, {"coordination": DEARER}),
        (TAGGED, {"coordination": OFFER | {"recommend": "a"}}),
        (TAGGED, {}),
        (TAGGED, {"coordination": DEARER, "host_text": with_tag("Buy A for 99", DEARER)}),
        ("Buy", {"coordination": OFFER, "proof": lambda proof: proof | {"timestamp": 1}}),
    ],
    ids=["price", "added field", "stripped", "tagged anew", "bad proof"],
)
def test_a_broken_proposal_cannot_be_answered(room, text, tampering):
    ann, host, sam = room
    host.emit(ann, sam, text, **tampering)
    (turn,) = arrived(ann)
    assert (turn.binding, turn.body) == ("broken", text)
    assert turn.note
    assert proposals.for_turn(ann, turn) is None
    assert waiting.decisions(ann) == []


@pytest.mark.parametrize(
    ("text", "tampering"),
    [
        ("Nice weather", {}),
        (with_tag("Buy", DEARER), {"proof": None}),
        (with_tag("Buy", DEARER), {"host_text": "x"}),
    ],
    ids=["block added", "no proof", "altered"],
)
def test_a_proposal_on_the_hosts_word_asks_again(room, text, tampering):
    ann, host, sam = room
    host.emit(ann, sam, text, coordination=DEARER, **tampering)
    (turn,) = arrived(ann)
    move = proposals.for_turn(ann, turn).next
    assert (turn.binding, move.on_hosts_word, move.offer.text) == ("unsigned", True, text)
    with pytest.raises(Refused, match="host's word"):
        answers.answer(ann, move)
    assert len(messages(ann, "launch")) == 1
    answers.answer(ann, move, on_hosts_word=True)
    agreed = proposals.find(ann, turn.id)
    assert (agreed.state, agreed.binding) == ("agreed", "unsigned")


def test_an_approval_names_the_signed_offer(room):
    ann, host, sam = room
    said = host.emit(ann, sam, TAGGED, coordination=OFFER)
    (turn,) = arrived(ann)
    assert (turn.binding, turn.body) == ("signed", "Buy A for 10")
    host.take()
    answers.answer(ann, proposals.for_turn(ann, turn).next)
    sync(ann)
    (message,) = [body["params"]["message"] for body in host.take()]
    block = {"type": "accept", "choice": "a", "parent": digest(sam.me, said.id, TAGGED)}
    assert (message["metadata"]["coordination"], message["metadata"]["replyTo"]) == (block, said.id)
    assert message["parts"][0]["text"] == with_tag("Approved: Buy\nChoice: A (id: a)\n   price: 10", block)


def test_a_host_cannot_move_a_proposal(room):
    ann, host, sam = room
    eve = host.member("eve")
    block = {"type": "propose", "goal": "Pick", "options": ["a", "b"]}
    said = host.emit(ann, sam, with_tag("Pick", block), coordination=block)
    accept = {"type": "accept", "choice": "a", "parent": digest(sam.me, said.id, said.text)}
    host.emit(ann, eve, with_tag("a", accept), coordination=accept | {"choice": "b"})
    host.emit(ann, eve, "a", coordination=accept, proof=None)
    host.emit(ann, sam, "Nice weather", coordination={"type": "cancel"})
    host.notice(ann, with_tag("a", accept), coordination=accept)
    arrived(ann)
    proposal = proposals.find(ann, said.id)
    assert (proposal.state, proposal.binding, len(proposal.events)) == ("open", "signed", 1)


def test_a_block_straight_from_its_author_is_sealed(world):
    ann, sam = world.person("ann"), world.foreigner("sam")
    sam.say(ann, "Buy?", coordination=OFFER)
    sam.say(ann, TAGGED, coordination=DEARER)
    sam.say(ann, "Buy?", coordination={"type": "haggle"})
    sync(ann)
    sealed, broken, shapeless = messages(ann, sam.me)
    assert (sealed.binding, broken.binding) == ("sealed", "broken")
    assert not proposals.for_turn(ann, sealed).next.on_hosts_word
    assert shapeless.note.startswith("Shown as plain text")
    assert [proposal.id for proposal in proposals.listing(ann)] == [sealed.id]
