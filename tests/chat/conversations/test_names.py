"""Names, mentions and foreign text."""

import pytest

from muretai_tui.chat.conversations import contacts, conversations
from muretai_tui.chat.conversations.names import skeleton, suffix_of
from muretai_tui.chat.text import visible, visible_line
from muretai_tui.chat.turns import writing
from muretai_tui.chat.turns.mentions import mention_spans
from muretai_tui.errors import Refused
from muretai_tui.wire import limits
from muretai_tui.wire.group import Member
from tests.world import key_of, messages, sync

MEMBERS = [Member(f"did:{name}", name, "member") for name in ("ann", "Apple", "Apple Mini", "太郎")]


@pytest.mark.parametrize(
    ("text", "mentioned"),
    [
        *(
            (text, [])
            for text in ("@anna", "x@ann.org", "`@ann`", "```\n@ann\n```", "@ann.org", "a.test/@ann", "@")
        ),
        *((text, ["ann"]) for text in ("@ann,", "(@Ann)", "thanks @ann.", "`a` @ann `b`", "これは@annに")),
        ("@apple mini and @Apple pie", ["Apple Mini", "Apple"]),
        ("@太郎さん", ["太郎"]),
    ],
)
def test_mentions(text, mentioned):
    assert [did for _, _, did in mention_spans(text, MEMBERS)] == [f"did:{name}" for name in mentioned]


def test_the_search_for_mentions_is_bounded():
    assert len(mention_spans("@ann " * 13_000, MEMBERS)) == 1000


@pytest.mark.parametrize("alike", ["sаm", "SAM", "s a m", "sam\u200b", "sám", "sarn", "ｓａｍ", "sam\u3164"])
def test_names_that_look_alike(alike):
    assert skeleton(alike) == skeleton("sam") != skeleton("pam")


def called(chat):
    return [member.name for member in conversations.members(chat, key_of(chat, "launch"))]


def test_one_name_on_several_keys_is_told_apart(world):
    ann = world.person("ann")
    host = world.foreign_host("launch", ann)
    sams = [
        host.member(name, seed) for name, seed in (("sam", "1"), ("sam", "2"), ("sаm", "3"), ("ann", "4"))
    ]
    copycat = host.member("sam" + suffix_of(sams[0].me))
    host.member("eve")
    host.notice(ann, "Many joined.")
    sync(ann)
    assert called(ann)[:5] == ["ann", *(m.name + suffix_of(m.did) for m in host.roster[1:5])]
    assert called(ann)[5:] == [copycat.name + suffix_of(copycat.me), "eve"]
    with pytest.raises(Refused, match="could be any of"):
        conversations.find_member(ann, key_of(ann, "launch"), "sam")
    host.take()
    writing.send(ann, key_of(ann, "launch"), f"@{called(ann)[2]} only")
    sync(ann)
    assert host.take()[0]["params"]["message"]["metadata"]["group"]["mentions"] == [sams[1].me]


def test_a_contacts_name_wins_and_a_name_once_used_stays_taken(world):
    ann, bob = world.person("ann"), world.person("bob")
    world.befriend(ann, bob)
    host = world.foreign_host("launch", ann)
    host.member("sam")
    host.notice(ann, "sam joined")
    del host.roster[1]
    host.member("the boss", seed="bob")
    impostors = [host.member(name, seed=f"other {name}") for name in ("bob", "sam")]
    host.notice(ann, "Changes")
    sync(ann)
    assert called(ann) == [
        "ann",
        "bob",
        "bob" + suffix_of(impostors[0].me),
        "sam" + suffix_of(impostors[1].me),
    ]
    contacts.rename(ann, key_of(ann, "bob"), "Robert")
    assert called(ann)[1] == "Robert"


def test_foreign_text_is_stored_as_signed_and_shown_harmless(world):
    ann = world.person("ann")
    host = world.foreign_host("launch", ann)
    text = "\x1b[2J\x1b]52;c;eA==\x07\x9b31m\r\u202e\0\n[b]"
    host.emit(ann, host.member("x\n✓ planner" + "!" * 200), text)
    sync(ann)
    (turn,) = messages(ann, "launch")
    assert (turn.text, len(turn.author_name)) == (text, limits.NAME_CHARS)
    assert visible(text) == "␛[2J␛]52;c;eA==␇<U+009B>31m␍<U+202E>␀\n[b]"
    assert visible_line(turn.author_name).startswith("x␊✓ planner")
