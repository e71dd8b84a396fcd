"""An id, an option and an answer each mean one thing."""

import pytest

from muretai_tui.chat.conversations import contacts
from muretai_tui.chat.model import Draft
from muretai_tui.chat.proposals import answers, index, offers, proposals
from muretai_tui.chat.rooms import rooms
from muretai_tui.errors import Refused
from muretai_tui.wire.binding import digest, with_tag
from muretai_tui.wire.canonical import short_hash
from muretai_tui.wire.coordination import Option
from muretai_tui.wire.roomtype import NAMED_TYPES
from tests.chat.proposals.steps import as_json, take
from tests.shell import shell_of
from tests.world import block_of, key_of, sync, texts

PROPOSE = {"type": "propose", "goal": "Buy"}


def ids(chat):
    return [proposal.id for proposal in proposals.listing(chat)]


def say(who, to, text, turn_id, **metadata):
    who.deposit(to, who.request(who.sign(to.me, text, message_id=turn_id), **metadata))


@pytest.fixture
def room(world):
    ann = world.person("ann")
    host = world.foreign_host("launch", ann)
    return ann, host, host.member("sam")


@pytest.mark.parametrize("second_text", ["Buy", "Sell"])
def test_a_later_request_blocks_no_id_but_a_contact_does(room, second_text):
    ann, host, sam = room
    host.emit(ann, sam, "Buy", turn_id="same", coordination=PROPOSE)
    say(sam, ann, second_text, "same", coordination=PROPOSE)
    sync(ann)
    assert proposals.find(ann, "same").conversation == key_of(ann, "launch")
    assert ids(ann)[0] == "same" != ids(ann)[1]
    contacts.accept(ann, key_of(ann, sam.me))
    with pytest.raises(Refused, match="ambiguous"):
        proposals.find(ann, "same")
    assert len({"same", *ids(ann)}) == 3
    assert [proposals.find(ann, each).conversation for each in ids(ann)] == [
        key_of(ann, "launch"),
        key_of(ann, sam.me),
    ]


def test_my_id_names_only_my_proposal_and_no_id_takes_a_digest(world, room):
    ann, host, sam = room
    mine = offers.propose(ann, key_of(ann, "launch"), Draft("Mine"))
    host.emit(ann, sam, "Buy", turn_id=mine.id, coordination=PROPOSE)
    theirs = digest(sam.me, mine.id, "Buy")
    host.emit(ann, sam, "Sell", turn_id=theirs, coordination=PROPOSE)
    sync(ann)
    assert ids(ann) == [mine.id, theirs, digest(sam.me, theirs, "Sell")]
    assert [proposals.find(ann, each).offer.text for each in ids(ann)] == [mine.text, "Buy", "Sell"]


def test_an_id_with_a_space_at_its_end_is_not_taken_for_another(room):
    ann, host, sam = room
    host.emit(ann, sam, "Buy", turn_id="job7", coordination=PROPOSE)
    sync(ann)
    assert proposals.find(ann, " job7\n").offer.text == "Buy"
    host.emit(ann, sam, "Sell", turn_id="job7 ", coordination=PROPOSE)
    sync(ann)
    assert ids(ann) == ["job7", digest(sam.me, "job7 ", "Sell")]
    assert [proposals.find(ann, each).offer.text for each in (*ids(ann), "job7 ")] == ["Buy", "Sell", "Sell"]


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Proposal: Go\n backup\n drop", False),
        ("Proposal: Go\n drop\n backup", True),
        ("Proposal: Go\n backup", True),
        ("Proposal: Go\n backup\n drop\n drop", True),
    ],
)
def test_a_text_is_shown_unless_it_is_its_block_line_for_line(room, tmp_path, text, shown):
    ann, host, sam = room
    block = {"type": "propose", "goal": "Go", "brief": " backup\n drop"}
    host.emit(ann, sam, with_tag(text, block), turn_id="one", coordination=block)
    sync(ann)
    assert proposals.find(ann, "one").offer.words == (text if shown else "")
    (tmp_path / "decision").write_text(shell_of(ann)("export", "launch", "--proposal", "one"))
    block_says = shell_of(ann)("verify", tmp_path / "decision").partition("says:")[2].partition("Outcome")[0]
    assert block_says.split() == (["Go", "backup", "drop"] if shown else [])


def test_a_proposal_that_cannot_be_worked_out_holds_up_no_mail(room, monkeypatch):
    ann, host, sam = room
    host.emit(ann, sam, "Buy", coordination=PROPOSE)
    host.emit(ann, sam, "Lunch?")
    with monkeypatch.context() as faulty:
        faulty.setattr(index, "grow", None)
        assert sync(ann) == []
    assert (texts(ann, "launch"), len(ids(ann))) == (["Buy", "Lunch?"], 1)


def test_a_plain_turn_that_takes_a_proposals_id_first_does_not_block_it(world):
    ann, bob, eve = world.person("ann"), world.person("bob"), world.foreigner("eve")
    room = world.room("secret", ann, bob, room_type=NAMED_TYPES["secret"])
    eve.publish_card()
    eve.claim(rooms.own_invite(ann, key_of(ann, room)))
    world.settle()
    proposed = offers.propose(ann, key_of(ann, room), Draft("Deploy")).id
    say(eve, bob, "first!", proposed, group={"room_id": room, "host": None, "author": eve.me})
    world.settle()
    take(bob, proposed, "accept")
    world.settle()
    assert proposals.find(ann, proposed).state == "agreed"


def test_an_approval_of_an_untagged_offer_names_the_block_that_was_seen(world):
    ann, bob, cy = map(world.person, ("ann", "bob", "cy"))
    host = world.foreign_host("launch", ann, bob, cy)
    sam = host.member("sam")
    for who, block in ((ann, PROPOSE), (bob, PROPOSE), (cy, PROPOSE | {"goal": "Sell"})):
        host.emit(who, sam, "Shall we?", turn_id="one", coordination=block)
    world.settle()
    accept = take(ann, "one", "accept", on_hosts_word=True)
    assert block_of(accept)["seen"] == short_hash(PROPOSE)
    for who in (bob, cy):
        host.emit(who, ann, accept.text, turn_id=accept.id, coordination=block_of(accept))
    world.settle()
    assert [as_json(who, "one")["approved_by"] for who in (bob, cy)] == [[ann.me], []]
    assert proposals.find(cy, "one").state == "open"


def test_no_one_approves_on_the_hosts_word_or_from_outside_the_roster(world, room):
    ann, host, sam = room
    mine = offers.propose(ann, key_of(ann, "launch"), Draft("Mine"))
    accept = {"type": "accept", "parent": digest(ann.me, mine.id, mine.text)}
    host.emit(ann, world.foreigner("eve"), with_tag("Yes", accept), coordination=accept)
    sync(ann)
    assert proposals.find(ann, mine.id).state == "open"
    host.emit(ann, sam, "Lunch?", coordination=accept)
    loose = {"type": "accept"}  # Signed, but for whatever the host says that it replies to.
    host.emit(ann, host.member("kim"), with_tag("Yes", loose), coordination=loose, reply_to=mine.id)
    sync(ann)
    seen = as_json(ann, mine.id)
    assert (seen["state"], seen["binding"], seen["approved_by"]) == ("agreed", "unsigned", [])
    assert [each["on_hosts_word"] for each in seen["answers"]] == [True, True]


def test_steps_that_come_before_their_parents_are_found(room):
    ann, host, sam = room
    kim = host.member("kim")
    accept = {"type": "accept"}
    confirm = {"type": "confirm", "parent": digest(kim.me, "two", "Yes")}
    for author, text, hints in (
        (sam, "Done", {"turn_id": "three", "coordination": confirm}),
        (kim, "Yes", {"turn_id": "two", "coordination": accept, "reply_to": "one"}),
        (sam, "Buy", {"turn_id": "one", "coordination": PROPOSE}),
    ):
        assert ids(ann) == []
        host.emit(ann, author, text, **hints)
        sync(ann)
    assert proposals.find(ann, "one").state == "confirmed"


@pytest.mark.parametrize(
    ("options", "wanted", "chosen"),
    [
        (("2", "1"), "1", None),
        (("2", "1"), "id:1", "1"),
        (("1", "2"), "2", "2"),
        ((Option("production", "staging"), Option("staging", "production")), "staging", None),
        (("Prod", "prod"), "prod", "prod"),
    ],
)
def test_a_choice_that_could_mean_two_options_is_refused(world, two, options, wanted, chosen):
    ann, bob, key = two
    proposed = offers.propose(ann, key, Draft("Pick", options=options)).id
    world.settle()
    move = proposals.find(bob, proposed).next
    if chosen is None:
        with pytest.raises(Refused, match="ambiguous"):
            answers.answer(bob, move, choice=wanted)
        wanted, chosen = move.offer.options[1], move.offer.options[1].id
    assert block_of(answers.answer(bob, move, choice=wanted))["choice"] == chosen
