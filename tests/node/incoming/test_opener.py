"""A backlog is opened by a child process. Whatever becomes of that, the mail is the same."""

import asyncio
import os
import sys
from contextlib import closing

import pytest

from muretai_tui.node.incoming import opener, opening
from muretai_tui.node.incoming.opener import Opener
from muretai_tui.store import unreadable
from tests.node.incoming.post import Post
from tests.ui.scenes import Room
from tests.world import messages, sync

COUNT = 60


@pytest.fixture(autouse=True)
def opened_here(monkeypatch):
    """The items that this process has opened itself."""
    monkeypatch.setattr(opener, "WORTH_A_PROCESS", 50)
    items, open_item = [], opening.open_item
    monkeypatch.setattr(opening, "open_item", lambda *all: items.append(all[1]) or open_item(*all))
    return items


@pytest.fixture
def pages(world):
    """Makes the arguments for a page of so many turns, each a word and its number."""
    post, sam = Post(world, world.person("ann")), world.foreigner("sam")

    def page(word, count=COUNT):
        return post.identity, [post.item(sam, f"{word}{number}") for number in range(count)], {sam.me: None}

    return page


def said(opened):
    return [each.signed.text for each in opened]


def numbered(word, count=COUNT):
    return [f"{word}{number}" for number in range(count)]


def test_the_child_gives_no_forged_turn_a_check_mark(world, opened_here):
    room = Room(world).take()
    for number in range(COUNT):
        room.say(str(number))
    room.say("bent", proof=lambda honest: honest | {"text": "pay 99"})
    forged = room.host.request(room.host.sign(room.ann.me, "forged"), timestamp=1)
    room.host.deposit(room.ann, forged)
    opened_here.clear()
    sync(room.ann)
    turns = messages(room.ann, room.host.me)
    assert [(turn.text, turn.trust) for turn in turns] == [
        *((text, "verified") for text in numbered("")),
        ("bent", "invalid"),
    ]
    assert len(unreadable.latest(room.ann.db, 5)) == 1
    assert len(opened_here) == opener._HEAD_START


async def test_a_page_that_is_left_half_read_is_not_taken_for_the_next(pages):
    with closing(Opener()) as opens:
        with closing(opens.open(*pages("a"))) as opened:
            next(opened)
        assert said(opens.open(*pages("b"))) == numbered("b")


async def test_the_rest_is_opened_here_if_the_child_dies(pages, monkeypatch):
    monkeypatch.setattr(opener, "_PIPE_BYTES", 4096)
    with closing(Opener()) as opens:
        opened = opens.open(*pages("a", 100))
        first = [next(opened) for _ in range(35)]
        opens._child.kill()
        assert said([*first, *opened]) == numbered("a", 100)
        assert said(opens.open(*pages("b"))) == numbered("b")


async def test_all_is_opened_here_if_no_child_can_start(pages, monkeypatch):
    monkeypatch.setattr(sys, "executable", "/no/such/python")
    with closing(Opener()) as opens:
        assert said(opens.open(*pages("a"))) == numbered("a")


async def test_an_item_too_deep_for_the_pipe_holds_up_no_other(pages):
    identity, items, pins = pages("a")
    for _ in range(900):
        items[40] = [items[40]]
    with closing(Opener()) as opens:
        opened = list(opens.open(identity, items, pins))
    assert opened.pop(40) is None
    assert said(opened) == [text for text in numbered("a") if text != "a40"]


async def test_the_child_ends_when_the_backlog_does_and_when_its_parent_has_gone(pages, monkeypatch):
    monkeypatch.setattr(opener, "_IDLE_SECONDS", 0.01)
    opens, page = Opener(), pages("a")
    list(opens.open(*page))
    child = opens._child
    await asyncio.sleep(0.05)
    with pytest.raises(ProcessLookupError):
        os.kill(child.pid, 0)
    list(opens.open(*page))
    opens._child.stdin.close()
    assert opens._child.wait(10) == 0
    opens.close()
