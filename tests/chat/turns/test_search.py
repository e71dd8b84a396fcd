"""Filters, as typed in the app and as options of the command."""

import time
from datetime import date, datetime

import pytest

from muretai_tui import clock
from muretai_tui.chat.conversations import contacts
from muretai_tui.chat.deals import deals
from muretai_tui.chat.turns import search, search_line, writing
from muretai_tui.chat.when import parse_day
from muretai_tui.errors import Refused
from muretai_tui.wire.coordination import Block
from tests.shell import shell_of
from tests.ui.scenes import Room
from tests.world import sync

NOW = datetime(2031, 1, 15, 12, 0).timestamp()  # A Wednesday, in whatever zone this is.


def found(chat, line):
    turns = search.find(chat, search_line.read(chat, line, search.Query()))
    return [turn.body.partition("\n")[0] for turn in reversed(turns) if turn.kind == "message"]


def printed(chat, *arguments):
    turns = shell_of(chat).json("search", *arguments)
    return [turn["text"].partition("\n")[0] for turn in turns if turn["kind"] == "message"]


@pytest.fixture
def in_berlin(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3")
        time.tzset()
        yield
    time.tzset()


def test_days_look_back():
    for typed, day in {
        "Today": "2031-01-15",
        "yesterday": "2031-01-14",
        "mon": "2031-01-13",
        "last friday": "2031-01-10",
        "wednesday": "2031-01-08",
        "2w": "2031-01-01",
        "3 days ago": "2031-01-12",
        "15 Jan": "2031-01-15",
        "march 25": "2030-03-25",
        "25/03/2031": "2031-03-25",
    }.items():
        assert parse_day(typed, NOW) == date.fromisoformat(day), typed
    for typed in ("", "mo", "2h", "2031-03", "2031-02-30", "0001-01-01", "9999-12-31", "999999999w"):
        with pytest.raises(Refused, match="is not a day"):
            parse_day(typed, NOW)
    with pytest.raises(Refused, match=r"4 March or 3 April.*2031-03-04 or 2031-04-03"):
        parse_day("03/04/2031", NOW)


def test_filters_by_author_and_conversation_and_what_stays_a_word(world):
    launch = Room(world)
    ann, design = launch.ann, Room(world, "design", launch.ann)
    odd = """it's 5" from:x note:this http://x"""
    launch.say(odd)
    launch.say("ship it", launch.host.member("Dana K"))
    design.say("it may ship", design.host.member("me"))
    sync(ann)
    writing.send(ann, design.key, "mine")
    for lines, texts in [
        (("from:bob", "FROM:@Bo", f"from:{launch.bob.me}"), [odd]),
        (('"from:x"', "it's", '5"', "note:this", "http://x", "it's in:launch"), [odd]),
        (('from:"Dana K"', 'from:@"dana k" it', 'ship from:"Dana K', "ship in:#launch"), ["ship it"]),
        (('"ship it"',), ["ship it"]),
        (("from:me",), ["mine"]),
        (("from:@me",), ["it may ship"]),
        (("in:#design",), ["it may ship", "mine"]),
        (("from:bob from:me",), [odd, "mine"]),
        (("in:launch in:design ship",), ["ship it", "it may ship"]),
        (("", "\u0301", "from:me in:launch", "it " * 2000), []),
    ]:
        for line in lines:
            assert found(ann, line) == texts, line
    for line, cause in {
        "ship from:": "from: takes a name",
        "from:@": "from: takes a name",
        "from:dana in:design": "No one there is called “dana”",
        "in:#des": "No conversation is called “#des”. in: takes",
        "is:dec": "is:decision",
        'on:"': "on: takes a day",
    }.items():
        with pytest.raises(Refused, match=cause):
            found(ann, line)
    assert printed(ann, "from:x") == printed(ann, "--from", "bob") == [odd]
    assert printed(ann, "--in", "design") == ["it may ship", "mine"]
    assert printed(ann, "", "--in", "design") == printed(ann, "--from", "nobody") == []
    assert "Give a QUERY" in shell_of(ann).fails("search", "--json", code=2)
    assert "is not a day" in shell_of(ann).fails("search", "--on", "")
    assert "decision" in shell_of(ann).fails("search", "--is", "open", code=2)


def test_a_day_is_local_and_goes_by_the_signed_time(world, in_berlin, monkeypatch):
    ann, sam = world.person("ann"), world.foreigner("sam")
    contacts.start(ann, sam.me)
    # The clocks go back on the 26th, which so has 25 hours.
    moments = ["2031-10-25 23:59:59", "2031-10-26 00:00:00", "2031-10-26 23:59:59", "2031-10-27 00:00:00"]
    monkeypatch.setattr(clock, "now", lambda: datetime(2031, 10, 28).timestamp())  # When they all arrive.
    for moment in moments:
        sam.deposit(
            ann, sam.request(sam.sign(ann.me, moment, now=datetime.fromisoformat(moment).timestamp()))
        )
    sync(ann)
    for name, texts in {"before": moments[:1], "on": moments[1:3], "after": moments[3:]}.items():
        assert found(ann, f"{name}:2031-10-26") == printed(ann, f"--{name}", "2031-10-26") == texts
    assert found(ann, "after:2031-10-25 before:2031-10-27 23:59") == [moments[2]]
    assert found(ann, "after:2031-10-01 on:2031-10-26 before:2031-11-01") == moments[1:3]


def test_decisions_are_proposals_their_answers_and_deals(world):
    room = Room(world)
    ask = room.ask("Deploy")
    room.say("Deploy? Really?", reply_to=ask.id)
    room.step(Block("cancel"), ask, goal="Deploy")
    room.step(Block("accept"), room.bob.sign(room.host.me, "It never came here."), goal="Lunch")
    ann = room.take().ann
    deal = deals.offer(ann, contacts.start(ann, world.foreigner("sam").me), "pay 10")
    decisions = found(ann, "is:decision")
    assert decisions == printed(ann, "--is", "decision")
    assert decisions == [
        "Proposal: Deploy",
        "Declined: Deploy",
        "Approved: Lunch",
        deal.body.partition("\n")[0],
    ]
    assert found(ann, "deploy is:decision") == decisions[:2]


def test_an_author_is_not_found_by_a_did_that_only_ends_alike(world):
    room = Room(world)
    room.say("mine")
    alike = "did:key:z6Mk" + "1" * 30 + room.bob.me[-14:]
    assert found(room.take().ann, f"from:{room.bob.me}") == ["mine"]
    assert search.find(room.ann, search.Query(authors={alike: "bob"})) == []
