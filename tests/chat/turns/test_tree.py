"""A thread's shape, as it follows the log of changes."""

import random

import pytest

from muretai_tui.chat.turns import history, unsent, writing
from muretai_tui.chat.turns.tree import Tree
from muretai_tui.store import threads
from tests.ui.scenes import Room
from tests.world import messages, sync


def shape(root, turns):
    """Depth first, from each turn's own account of its parent."""
    yield 0, root.seq
    for reply in (turn for turn in turns if turn.parent and turn.parent.seq == root.seq):
        yield from ((depth + 1, seq) for depth, seq in shape(reply, turns))


def listed(tree):
    assert tree.positions == {link.seq: at for at, link in enumerate(tree.order)}
    return [(depth, link.seq) for depth, link in zip(tree.depths, tree.order, strict=True)]


@pytest.mark.parametrize("seed", range(3))
def test_it_keeps_its_shape_in_whatever_order_the_turns_come(world, seed):
    dice, ann, sam = random.Random(seed), world.person("ann"), world.foreigner("sam")
    parents = {number: dice.randrange(number) if number % 9 else None for number in range(40)}
    coming = sorted(parents, key=lambda number: number + dice.choice((0, 0, 0, 0, 12)))

    def deliver(numbers):
        for number in numbers:
            signed = sam.sign(ann.me, str(number), message_id=f"t{number}")
            hints = {} if parents[number] is None else {"replyTo": f"t{parents[number]}"}
            sam.deposit(ann, sam.request(signed, **hints))
        sync(ann)

    deliver([coming.pop(coming.index(3))])
    (first,) = messages(ann, sam.me)
    tree = Tree(ann, first.conversation, first.seq)
    while coming:
        count = dice.randint(1, 5)
        deliver(coming[:count])
        del coming[:count]
        tree.catch_up()
        turns = {turn.seq: turn for turn in messages(ann, sam.me)}
        root = turns[first.seq]
        while root.parent:
            root = turns[root.parent.seq]
        assert listed(tree) == list(shape(root, turns.values()))
    assert len(tree.order) > 8


def test_a_new_reply_is_all_that_is_read_and_a_discarded_one_takes_its_branch_along(world, monkeypatch):
    room = Room(world).take()
    ann, chain = room.ann, []
    with ann.db.transaction():
        for number in range(30):
            chain.append(writing.send(ann, room.key, str(number), chain[-1].id if chain else None))
    tree = Tree(ann, room.key, chain[0].seq)
    asked, replies_to = [], threads.replies_to
    monkeypatch.setattr(threads, "replies_to", lambda db, seqs: asked.append(seqs) or replies_to(db, seqs))
    branch = writing.send(ann, room.key, "branch", chain[9].id)
    tree.catch_up()
    assert (listed(tree)[-1], asked) == ((10, branch.seq), [{branch.seq}])
    unsent.discard(ann, chain[10].seq)
    tree.catch_up()
    assert [link.seq for link in tree.order] == [turn.seq for turn in (*chain[:10], branch)]
    unsent.discard(ann, chain[0].seq)
    tree.catch_up()
    assert listed(tree) == []


def test_a_verified_turn_moves_to_where_its_author_put_it(world):
    room = Room(world)
    root = room.say("root")
    room.say("made up", turn_id="t1", proof=None)
    room.take()
    tree = Tree(room.ann, room.key, history.with_id(room.ann, room.key, root.id).seq)
    assert tree.depths == [0]
    room.say("reply", turn_id="t1", envelope_id="e2", reply_to=root.id)
    room.take()
    tree.catch_up()
    assert tree.depths == [0, 1]
