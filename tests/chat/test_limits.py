"""The stated limits that no test of their own feature reaches: each holds at its value, and not past it."""

import pytest

from muretai_tui.chat.conversations import contacts, conversations
from muretai_tui.chat.inbox import copies
from muretai_tui.chat.profile import settings
from muretai_tui.chat.rooms import rooms
from muretai_tui.errors import Refused
from muretai_tui.store import unreadable
from muretai_tui.wire import limits
from muretai_tui.wire.canonical import canonical
from muretai_tui.wire.roomtype import NAMED_TYPES, RoomType
from tests.wire.test_any_input import nested
from tests.world import key_of, messages, sync, texts, with_client


def test_a_block_too_deep_or_large_costs_the_block_and_a_long_id_the_message(world):
    ann, sam = world.person("ann"), world.foreigner("sam")
    spare = limits.BLOCK_BYTES - len(canonical({"type": "propose", "more": ""}))
    for more in (nested(limits.NESTING - 2), nested(limits.NESTING - 1), "x" * spare, "x" * (spare + 1)):
        sam.say(ann, "hello", coordination={"type": "propose", "more": more})
    for length in (limits.ID_CHARS, limits.ID_CHARS + 1):
        sam.deposit(ann, sam.request(sam.sign(ann.me, "hello", message_id="i" * length)))
    sync(ann)
    assert [turn.binding for turn in messages(ann, sam.me)] == ["sealed", None, "sealed", None, None]


def test_names_topics_and_idle_time(world):
    ann = world.person("ann")
    name, topic = "n" * limits.NAME_CHARS, "t" * limits.TOPIC_CHARS
    key = rooms.create(ann, name, RoomType(), topic, idle_seconds=3600)
    for attempt, reason in [
        (lambda: settings.set_value(ann, "name", name + "n"), "1 to 100 characters"),
        (lambda: rooms.create(ann, name + "n", RoomType()), "1 to 100 characters"),
        (lambda: rooms.set_topic(ann, key, topic + "t"), "at most 500"),
        (lambda: rooms.create(ann, "brief", RoomType(), idle_seconds=3599), "at least an hour"),
    ]:
        with pytest.raises(Refused, match=reason):
            attempt()
    assert [(each.name, each.topic) for each in conversations.listing(ann)] == [(name, topic)]


def test_a_roster_past_two_hundred_is_ignored_and_such_a_group_is_refused(world):
    ann = world.person("ann")
    host = world.foreign_host("launch", ann)
    others = [host.member(str(place)).me for place in range(limits.MEMBERS - 1)]
    host.notice(ann, "Full")
    others.append(host.member("one more").me)
    host.notice(ann, "Overfull")
    sync(ann)
    assert conversations.find(ann, "launch").member_count == limits.MEMBERS
    with ann.db.transaction():
        for did in others:
            contacts.add_direct(ann, did, world.url, "active")
    rooms.create_group(ann, "full", others[:-1])
    with pytest.raises(Refused, match="2 to 200 members"):
        rooms.create_group(ann, "overfull", others)


def test_early_copies_are_bounded_in_all(world, monkeypatch):
    monkeypatch.setattr(copies, "MOST_EARLY", 2)
    ann = world.person("ann")
    host = world.foreign_host("launch", ann, room_type=NAMED_TYPES["secret"])
    for name in ("sam", "eve", "zed"):
        host.member(name).say(ann, name, group={"room_id": host.me})
    host.notice(ann, "Three joined.")
    sync(ann)
    assert (texts(ann, "launch"), unreadable.count(ann.db)) == (["sam", "eve"], 1)
    assert len(conversations.members(ann, key_of(ann, "launch"))) == 4


def test_a_short_links_invite_and_a_page_of_mail_are_read_only_so_far(world, link):
    ann = world.person("ann", relay=link.url)
    link.answer = lambda request: (200, b" " * (limits.CARD_BYTES + 1))
    with pytest.raises(Refused, match="more than 65,536 bytes"):
        with_client(ann, lambda client: client.look_up(link.url + "/i/large"))
    huge = (200, b" " * (2 * limits.LISTEN_BYTES + 1))
    link.answer = lambda request: huge if request.path.startswith("/listen") else link.forward(request)
    assert "more than 8,388,608 bytes" in str(sync(ann))
