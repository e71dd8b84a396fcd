"""Threads, search, and what may be written."""

import pytest

from muretai_tui.chat.conversations import contacts, conversations
from muretai_tui.chat.turns import drafts, history, search, writing
from muretai_tui.chat.turns.tree import Tree
from muretai_tui.errors import Refused
from muretai_tui.wire import limits
from tests.world import messages, sync, texts


@pytest.fixture
def ann(world):
    return world.person("ann")


def direct(world, ann, name="sam"):
    someone = world.foreigner(name)
    key = contacts.start(ann, someone.me)
    contacts.rename(ann, key, name)
    return someone, key


def test_a_reply_before_its_parent_links_up_later_and_only_in_its_own_conversation(world, ann):
    (sam, _), (eve, _) = direct(world, ann), direct(world, ann, "eve")
    parent, elsewhere = sam.sign(ann.me, "the parent\nand more"), eve.say(ann, "elsewhere")
    for named in (parent.id, elsewhere.id, "never"):
        sam.say(ann, "a reply", replyTo=named)
    sync(ann)
    assert [turn.parent for turn in messages(ann, "sam")] == [None] * 3
    sam.deposit(ann, sam.request(parent))
    sync(ann)
    turns = messages(ann, "sam")
    assert [turn.parent and turn.parent.line for turn in turns] == ["the parent", None, None, None]
    assert (turns[-1].replies, messages(ann, "eve")[0].replies) == (1, 0)


def test_turns_that_answer_each_other_or_themselves_make_a_thread_that_ends(world, ann):
    sam, _ = direct(world, ann)
    for turn_id, parent in ("ab", "ba", "cc"):
        sam.deposit(ann, sam.request(sam.sign(ann.me, turn_id, message_id=turn_id), replyTo=parent))
    sync(ann)
    trees = [Tree(ann, turn.conversation, turn.seq) for turn in messages(ann, "sam")]
    threads = [sorted(history.turn(ann, link.seq).text for link in tree.order) for tree in trees]
    assert threads == [["a", "b"], ["a", "b"], ["c"]]


def test_a_chain_five_hundred_deep_and_its_pages(world, ann):
    _, key = direct(world, ann)
    turn = None
    with ann.db.transaction():
        for place in range(500):
            turn = writing.send(ann, key, str(place), turn and turn.id)
    assert Tree(ann, key, turn.seq).depths == list(range(500))
    assert [each.text for each in history.page(ann, key, before=turn.place, limit=2)] == ["497", "498"]


def test_search_is_literal_but_for_case_and_accents(world, ann):
    (sam, key), (_, other) = direct(world, ann), direct(world, ann, "eve")
    lines = [
        "明日の会議は東京で",
        "MongoDB",
        "la reunión",
        'say "hi"',
        "100% sure",
        "1000 sure",
        "a_b",
        "axb\0 Straße",
    ]
    for line in lines:
        sam.say(ann, line)
    sync(ann)
    writing.send(ann, other, "sure")

    def found(query, **options):
        return [turn.text for turn in search.find(ann, search.Query(words=search.words_of(query), **options))]

    for query, place in {
        "会議": 0,
        "db": 1,
        "REUNION": 2,
        '"': 3,
        "100%": 4,
        "a_b": 6,
        "strasse": 7,
        "sure 1000": 5,
    }.items():
        assert found(query) == [lines[place]]
    assert found("sure") == ["sure", "1000 sure", "100% sure"]
    assert found("sure", keys=[key]) == found("sure", authors={sam.me: "sam"}) == ["1000 sure", "100% sure"]
    assert found(" ") == found("' OR 1=1 --") == []


def test_text_that_cannot_be_sent_is_refused_and_the_draft_is_kept(world, ann):
    _, key = direct(world, ann)
    conversations.save_draft(ann, key, "the draft")
    largest = "é" * (limits.TEXT_BYTES // 2)
    for text, reason in {
        largest + "x": "65,537 bytes",
        " \n": "nothing to send",
        "\udc80": "not UTF-8",
        "yes\n[coord:" + "0" * 32 + "]": "proposal's tag",
    }.items():
        with pytest.raises(Refused, match=reason):
            drafts.send(ann, key, text, None, "the draft")
    assert (conversations.draft(ann, key), texts(ann, "sam")) == ("the draft", [])
    drafts.send(ann, key, largest, None, "the draft")
    assert (conversations.draft(ann, key), texts(ann, "sam")) == ("", [largest])
