from muretai_tui.chat import waiting
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.deals import deals
from muretai_tui.chat.model import Draft
from muretai_tui.chat.proposals import answers, offers, proposals
from muretai_tui.chat.turns import writing
from muretai_tui.chat.turns.tree import Tree
from tests.world import block_of, key_of, messages, notices


def test_invite_chat_and_reply_one_to_one(world):
    ann, bob = world.person("ann"), world.person("bob")
    to_bob, to_ann = world.befriend(ann, bob)
    first = writing.send(ann, to_bob, "hello")
    assert first.delivery == "queued"
    world.settle()
    writing.send(bob, to_ann, "hello yourself", first.id)
    world.settle()

    mine, theirs = messages(ann, "bob")
    assert (mine.delivery, mine.replies) == ("received", 1)
    assert (theirs.author_name, theirs.trust, theirs.parent.line) == ("bob", "verified", "hello")
    assert Tree(ann, theirs.conversation, theirs.seq).depths == [0, 1]
    assert conversations.get(ann, to_bob).unread == 1


def test_a_proposal_in_a_room_goes_all_the_way_with_a_deal(world):
    ann, bob, cy = (world.person(name) for name in ("ann", "bob", "cy"))
    room = world.room("launch", ann, bob, cy)
    assert notices(ann, room) == ["bob joined.", "cy joined."]
    writing.send(bob, key_of(bob, room), "@cy look")
    proposed = offers.propose(bob, key_of(bob, room), Draft("Slot", options=("10:00", "15:00")))
    world.settle()
    assert conversations.find(cy, room).mentions == 1

    def step(who, **options):
        answers.answer(who, proposals.find(who, proposed.id).next, **options)
        world.settle()
        return {proposals.find(each, proposed.id).state for each in (ann, bob, cy)}

    assert step(cy, choice="15:00") == {"agreed"}
    assert step(bob) == {"confirmed"}
    assert waiting.decisions(ann) == []
    offered = deals.offer(bob, key_of(bob, room), "One hour, paid", proposals.find(bob, proposed.id)).content
    world.settle()
    deals.sign(cy, offered.terms_hash)
    assert step(bob, refs=["https://example.org/notes"]) == {"delivered"}
    assert step(cy) == {"completed"}
    assert block_of(messages(ann, room)[-1])["ref"] == f"deal:{offered.terms_hash}"
    assert proposals.find(bob, proposed.id).deal.status == "signed"
    assert proposals.find(ann, proposed.id).deal is None
