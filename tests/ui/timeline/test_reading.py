"""Scrolling, threads, and what counts as read."""

import re
from datetime import date, datetime, time
from types import SimpleNamespace

import pytest
from textual import events

from muretai_tui import clock
from muretai_tui.chat import waiting
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.invites import invites
from muretai_tui.chat.turns import history, writing
from muretai_tui.node.incoming import listener
from muretai_tui.relay import replies, tokens
from muretai_tui.ui.style.lines import LineView
from muretai_tui.ui.timeline.layout import DEEPEST
from tests.ui.driver import running
from tests.ui.scenes import Room
from tests.world import fill_in, key_of, messages, sync

pytestmark = pytest.mark.usefixtures("patient_keys")

ALONE = (70, 28)


def unread(room):
    return conversations.get(room.ann, room.key).unread


def turns_shown(app):
    """The pane without its times and dividers."""
    lines = (line[1:].rstrip() for line in app.lines()[1:-4])
    return [
        line.split("  0")[0].split("  1")[0].split("  2")[0]
        for line in lines
        if line.strip(" ") and "──" not in line
    ]


async def test_replies_nest_or_quote_and_the_thread_opens_as_a_tree(room):
    cyd = room.host.member("cyd")
    root = room.say("root")
    first = room.say("first", cyd, reply_to=root.id)
    room.say("second", reply_to=root.id)
    room.say("aside")
    room.say("late", reply_to=first.id)
    async with running(room.take().ann, ALONE) as app:
        assert turns_shown(app)[-10:] == [
            *("✓ bob", "    root", "✓ ├ cyd", "  │   first", "✓ └ bob", "      second"),
            *("✓ bob", "    aside", "✓ bob", "    late"),
        ]
        assert app.line_with("↱ cyd: first").startswith(" ✓ bob")
        assert "2 replies" in app.text()
        await app.press("up", "p")
        assert app.selected.text == "first"
        await app.press("escape", "up", "t")
        await app.sees("· thread", "✓ │ └ bob")
        assert turns_shown(app) == [
            *("✓ bob", "    root", "✓ ├ cyd", "  │   first"),
            *("✓ │ └ bob", "  │     late", "✓ └ bob", "      second"),
        ]
        await app.press("down", "up", "r", *"Mine", "enter")
        await app.sees("✓ │   └ ann")
        await app.command("to all")
        await app.sees("✓ └ ann")
        await app.press("escape")
        await app.sees("aside")
    *_, mine, to_all = history.whole(room.ann, room.key)
    assert (mine.parent.line, to_all.parent.line) == ("late", "root")


async def test_a_reply_links_up_when_its_parent_comes_and_a_ring_does_not_hang(world):
    room = Room(world)
    Room(world, "other", room.ann).say("elsewhere", turn_id="far")
    room.say("from afar", reply_to="far")
    room.say("ping", turn_id="ping", reply_to="pong")
    conversations.mark_opened(room.ann, room.key)
    async with running(room.take().ann, ALONE) as app:
        assert app.text().count("original not available") == 2
        room.say("pong", turn_id="pong", reply_to="ping")
        await app.until(lambda: "↱ bob: pong" in app.text())
        assert app.text().count("original not available") == 1
        await app.press("up", "t")
        await app.sees("· thread", "ping", "pong")


async def test_a_chain_500_deep_is_indented_only_so_far(room):
    parent = None
    with room.ann.db.transaction():
        for number in range(500):
            parent = writing.send(room.ann, room.key, f"link {number}", parent).id
        room.ann.db.run("DELETE FROM outbox")
    async with running(room.ann, ALONE) as app:
        assert app.line_with("link 499").index("link") == 5 + 2 * DEEPEST
        await app.press("up", "t")
        await app.sees("· thread", "link 499")
        assert app.line_with("link 499").index("link") == 5 + 2 * DEEPEST


async def test_view_and_selection_hold_while_mail_arrives(room):
    async with running(room.fill(60).ann, ALONE) as app:
        await app.press("pageup", "up", "k")
        selected, view = app.selected.seq, app.lines()[1:-5]
        for number in range(5):
            room.say(f"fresh {number}")
        await app.sees("↓ 5 new")
        assert (app.selected.seq, app.lines()[1:-5], unread(room)) == (selected, view, 5)
        await app.click("5 new")
        await app.sees("── new ──", "fresh 4")
        await app.until(lambda: unread(room) == 0)


async def test_scroll_back_has_no_end_and_holds_few_rows(room):
    async with running(room.fill(400).ann, (70, 50)) as app:
        seen = set()
        while "You joined" not in app.text():
            before = app.text()
            await app.press("pageup")
            assert app.text() != before
            seen.update(re.findall(r"line (\d+)", before + app.text()))
            assert len(app.main.pane.rows) < 250
        assert seen == set(map(str, range(400)))
        await app.press("pagedown")
        assert "You joined" not in app.text()
        await app.press("escape")
        assert "line 399" in app.text()
        await app.mouse([events.MouseScrollUp], 30, 10)
        assert "line 399" not in app.text()
        await app.mouse([events.MouseScrollDown], 30, 10)
        assert "line 399" in app.text()


async def test_search_jumps_to_the_turn_in_its_place(room):
    room.say("明日の会議は東京で")
    async with running(room.take().fill(200).ann) as app:
        await app.press("ctrl+f", *"会議")
        await app.sees("明日の会議は東京で")
        await app.press("enter")
        await app.sees("line 0")
        assert app.selected.text == "明日の会議は東京で"


async def test_nothing_is_read_while_the_terminal_or_a_dialog_is_in_the_way(room):
    async with running(room.ann) as app:
        await app.post(events.AppBlur())
        room.say("while away")
        await app.sees("while away", "── new ──")
        await app.session.run(lambda chat: None)
        assert unread(room) == 1
        await app.post(events.AppFocus())
        await app.until(lambda: unread(room) == 0)
        assert app.app.focused is app.main.composer

        await app.press("f1")
        room.say("behind the help")
        await app.until(lambda: app.main.conversation.unread == 1)
        await app.press("escape")
        await app.until(lambda: unread(room) == 0)


async def test_days_are_divided_and_a_wrong_clock_changes_no_order(room, later, monkeypatch):
    real = clock.now
    later(-(real() - datetime.combine(date.today(), time()).timestamp()) - 43_200)  # Noon, yesterday.
    room.say("the day before")
    room.take()
    monkeypatch.setattr(clock, "now", lambda: real() + 4e7)
    room.say("a year fast")
    monkeypatch.setattr(clock, "now", lambda: real() - 180)
    room.say("3 minutes slow")
    monkeypatch.setattr(clock, "now", real)
    async with running(room.take().ann, (70, 40)) as app:
        text = app.text()
        order = [text.rindex(part) for part in ("the day before", "Today", "a year fast", "3 minutes slow")]
        assert order == sorted(order)
        assert f"bob  {date.fromtimestamp(real() + 4e7).year}-" in text
        assert "── Yesterday ──" in text


async def test_a_wrong_clock_here_is_a_warning_and_mail_still_comes(room, monkeypatch):
    relays_clock = SimpleNamespace(now=lambda: clock.now() + 300)
    for module in (replies, tokens):
        monkeypatch.setattr(module, "clock", relays_clock)
    room.say("still here")
    async with running(room.ann) as app:
        await app.sees("clock is 5 min behind", "still here")


async def test_the_first_new_turn_is_one_key_away(room):
    conversations.mark_read(room.ann, room.key, room.ann.row(room.key).last_place)
    for number in range(25):
        room.say(f"fresh {number}")
    async with running(room.take().ann, (80, 24)) as app:
        await app.sees("↑ first new")
        await app.press("ctrl+home")
        assert app.selected.text == "fresh 0"
        await app.sees("── new ──")
        await app.press("ctrl+end")
        await app.sees("fresh 24")
        assert "first new" not in app.text()


async def test_the_hint_below_never_covers_the_selected_turn(room):
    async with running(room.fill(20, "{:02} " + "x" * 55 + " end").ann, (70, 20)) as app:
        await app.press("pageup", "pageup", "up")
        for _ in range(12):
            assert app.selected.text in app.text()
            await app.press("down")


async def test_it_survives_any_size_and_folds_the_list_away(room):
    room.say("word " * 50)
    room.offer()
    async with running(room.take().ann, (250, 70)) as app:
        await app.press("up")
        for size in [(1, 1), (4, 20), (5, 3), (12, 6), (20, 70), (250, 2), (60, 20)]:
            await app.resize(*size)
            await app.press("k", "j", "pageup", "pagedown", "escape", "@", "backspace", "up")
            assert len(app.lines()) == size[1]
        await app.sees("Waiting 1", "the host can read")
        assert "ROOMS" not in app.text()
        await app.press("escape", *"/list", "enter")
        await app.sees("ROOMS")


async def test_a_key_or_an_empty_update_lays_nothing_out_and_repaints_no_turn(room, monkeypatch):
    room.offer()
    async with running(room.take().ann) as app:
        await app.sees("● online", "Waiting          1")
        await app.type("warm")
        layouts, repaints = [], []
        monkeypatch.setattr(app.main, "_refresh_layout", lambda *_, **__: layouts.append(1))
        for widget in app.main.query(LineView):
            monkeypatch.setattr(widget, "refresh", lambda *_, **__: repaints.append(1))
        app.main.reload()
        await app.type(" words")
        assert (layouts, repaints) == ([], [])


async def first_new(app):
    await app.press("ctrl+home")
    await app.sees("── new ──")
    return app.selected.text


@pytest.mark.parametrize("a_commit", [500, 3])
async def test_what_waited_at_the_relay_is_new_in_the_morning(room, monkeypatch, a_commit):
    monkeypatch.setattr(listener, "_BATCH", a_commit)
    room.say("yesterday")
    conversations.mark_all_read(room.take().ann)
    for number in range(20):
        room.say(f"overnight {number}")
    async with running(room.ann, (80, 24)) as app:
        await app.sees("overnight 19", "↑ first new")
        assert await first_new(app) == "overnight 0"


async def test_so_is_what_waited_for_a_room_that_is_hosted_here(world):
    ann, bob = world.person("ann"), world.person("bob")
    room = world.room("launch", ann, bob)
    for number in range(20):
        writing.send(bob, key_of(bob, room), f"overnight {number}")
    sync(bob)
    async with running(ann, (80, 24)) as app:
        await app.sees("overnight 19")
        assert await first_new(app) == "overnight 0"


async def test_the_line_stays_above_what_was_unread_before(room):
    room.say("unread already")
    room.take().say("overnight")
    async with running(room.ann) as app:
        await app.sees("overnight")
        assert await first_new(app) == "unread already"


async def test_a_turn_that_is_watched_coming_in_gets_no_line(room, later):
    async with running(room.ann) as app:
        await app.until(lambda: app.session.engine.connection.live_since)
        later(2)
        room.say("live")
        await app.sees("live")
        await app.press("ctrl+home")
        await app.told("Nothing here is new")


async def test_a_live_turn_leaves_the_line_but_one_from_an_outage_moves_it(world, room, later):
    room.say("overnight")
    async with running(room.ann) as app:
        await app.sees("overnight")
        await app.until(lambda: app.session.engine.connection.live_since)
        later(2)
        room.say("live")
        await app.sees("live")
        assert await first_new(app) == "overnight"
        await app.press("ctrl+end")
        world.relay.stop()
        await app.sees("offline")
        written = room.bob.sign(room.host.me, "during the outage")
        world.relay.start()
        room.say(written.text, proof=lambda _: written.record)
        await app.sees("during the outage")
        assert await first_new(app) == "during the outage"


async def test_a_turn_that_is_filled_in_or_replaced_shows_in_its_place(room):
    room.say("first"), room.say("invented", proof=None, turn_id="one")
    invented = messages(room.take().ann, "launch")[-1]
    async with running(room.ann, ALONE) as app:
        await app.sees("invented", "●")
        fill_in(room.ann, room.bob, "between", before=invented)
        room.say("signed", proof=lambda _: room.bob.sign(room.host.me, "signed", message_id="one").record)
        await app.sees("between", "signed")
        selected = []
        for _ in range(3):
            await app.press("up")
            selected.append(app.selected.text)
        assert (selected, "invented" in app.text()) == (["signed", "between", "first"], False)


async def test_a_turn_elsewhere_reads_nothing_of_this_conversation_again(world, room, monkeypatch):
    other = Room(world, "other", room.ann)
    other.say("with the roster"), room.offer()
    conversations.mark_opened(room.take().ann, room.key)
    async with running(room.ann) as app:
        await app.sees("● online", "Waiting          1")
        await app.session.run(lambda chat: None)
        await app.idle()
        read = []
        for module, name in ((history, "page"), (conversations, "listing"), (waiting, "decisions")):
            monkeypatch.setattr(module, name, lambda *_, name=name, **__: read.append(name) or [])
        other.mention("@ann over here")
        await app.told("over here")
        assert read == []
        other.offer()
        await app.until(lambda: read)
        await app.idle()
        assert set(read) == {"decisions"}


async def test_a_contacts_slow_clock_makes_no_line(world):
    ann, sam = world.person("ann"), world.foreigner("sam")
    sam.claim(invites.create(ann))
    sync(ann)
    async with running(ann) as app:
        await app.until(lambda: app.session.engine.connection.live_since)
        sam.deposit(ann, sam.request(sam.sign(ann.me, "live", now=clock.now() - 600)))
        await app.sees("live")
        assert "── new ──" not in app.text()
