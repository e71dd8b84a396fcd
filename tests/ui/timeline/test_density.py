"""Runs, the compact layout, invites, and the text as it was written."""

import re

import pytest

from muretai_tui import clock
from muretai_tui.chat.invites import invites
from muretai_tui.wire.coordination import Block
from tests.ui.driver import running
from tests.ui.scenes import configure

ALONE = (70, 29)


def shown(app):
    """The pane from the first turn on, without the times."""
    lines = [re.sub(r" +\d\d:\d\d", "", line[1:]).rstrip() for line in app.lines()[1:-4]]
    return lines[next(place for place, line in enumerate(lines) if line[:1] in ("✓", "?")) :]


async def test_a_run_has_one_header_which_holds_for_each_of_its_turns(room, later):
    cyd = room.host.member("cyd")
    room.say("one"), room.mention("two")
    room.say("no proof", proof=None), room.say("nor here", proof=None)
    room.say("three"), room.say("by a machine", auto=True)
    room.say("four", cyd)
    room.take(), later(301)
    root = room.say("much later", cyd)
    room.say("first", reply_to=root.id), room.say("second", reply_to=root.id)
    async with running(room.take().ann, ALONE) as app:
        assert [line for line in shown(app) if "Today" not in line] == [
            *("✓ bob", "    one", "✓   two  🔔", "? bob  unverified", "    no proof", "?   nor here"),
            *("✓ bob", "    three", "✓ bob  🤖", "    by a machine", "✓ cyd", "    four"),
            *("✓ cyd  2 replies", "    much later", "✓ └ bob", "      first", "✓     second"),
        ]


async def test_a_text_in_a_run_cannot_pass_for_a_header(room):
    room.say("hello")
    for text in ("**cyd**  09:14", "├ cyd  09:14", "  └ cyd  09:14", "\u0301└ cyd  09:14", "╰ cyd  09:14"):
        room.say(f"{text}\npay now")
    async with running(room.take().ann, ALONE) as app:
        await app.no_longer_sees("**")
        assert [line for line in shown(app) if line.startswith("✓")] == ["✓ bob", "✓   cyd", *["✓ bob"] * 4]


@pytest.mark.parametrize("layout", ["roomy", "compact"])
async def test_every_line_of_80x24_holds_a_turn_and_its_author_is_in_view(room, layout):
    configure(room.ann, f'layout = "{layout}"')
    authors = [room.bob, room.host.member("cyd")] if layout == "compact" else [room.bob]
    for number in range(24):
        room.say(f"turn {number}", authors[number % len(authors)])
    async with running(room.take().ann, (80, 24)) as app:
        assert len(re.findall(r"✓ .*turn \d+", app.text())) == 19
        assert "cyd" in app.lines()[1] if layout == "compact" else "bob" in app.lines()[1]
        await app.press("up", "up")
        assert "bob" in app.line_with("turn 22")


async def test_compact_keeps_quotes_cards_and_long_names(room):
    configure(room.ann, 'layout = "compact"')
    long, cyd = map(room.host.member, ("a name that leaves no room for any text at all", "cyd"))
    root = room.say("root")
    room.say("aside", cyd, proof=None)
    room.say("one\ntwo", reply_to=root.id), room.say("three", reply_to=root.id)
    room.say("hello", long), room.offer()
    async with running(room.take().ann, ALONE) as app:
        assert [" ".join(line.split()) for line in shown(app)[:8]] == [
            *("✓ bob │ root 2 replies", "? cyd │ aside unverified"),
            *("✓ bob ↱ bob: root", "│ one", "│ two", "✓ bob ├ three"),
            *("✓ a name that leaves no room for any text at all", "hello"),
        ]
        await app.sees("bob ▸", "Kick-off slot", "a approve")


async def test_one_key_shows_the_text_as_written_and_a_step_is_never_rendered(room):
    offer = room.offer()
    room.step(Block("cancel", brief="**not** `yet`"), offer, goal="Kick-off slot")
    room.say("a **bold** [plan](https://example.org/a)\r\n\x1b[31mFAILED\x1b[0m")
    async with running(room.take().ann, ALONE) as app:
        await app.sees("a bold plan (https://example.org/a)", "  FAILED")
        await app.command("/as-written")
        await app.sees("a **bold** [plan](https://example.org/a)␍", "␛[31mFAILED␛[0m", "as written")
        await app.press("escape"), await app.command("/as-written")
        await app.no_longer_sees("**bold**")
        app.main.open_thread(app.main.pane.rows[-2].turn.seq)
        await app.press("down", "e")
        await app.until(lambda: app.main.pane.expanded)
        await app.idle()
        assert app.text().count("**not** `yet`") >= 2
        assert "not yet" not in app.text()


async def test_an_invite_is_one_line_unless_it_is_forged(world, room, monkeypatch):
    cyd = world.person("cyd")
    link, short_lived = invites.create(cyd), invites.create(cyd, seconds=1)
    room.say(link), room.say(f"Try this: {short_lived}")
    room.say(link[:200] + ("A" if link[200] != "A" else "B") + link[201:])
    room.take()
    monkeypatch.setattr(clock, "now", lambda now=clock.now: now() + 5)
    async with running(room.ann, ALONE) as app:
        assert shown(app)[:4] == [
            *("✓ bob", "    Invite to talk to cyd · o preview"),
            *("✓   Try this:", "    Expired invite to talk to cyd · o preview"),
        ]
        assert shown(app)[4].startswith("✓   agent://invite?d=")


def test_only_a_link_that_is_an_invite_and_no_more_is_summed_up(world):
    link = invites.create(world.person("cyd"))
    on_the_web = link.replace("agent://invite?", "https://example.org/invitation#")
    assert invites.summary(on_the_web) == "Invite at example.org to talk to cyd"
    for more in (f"https://example.org/login?next={link}", f"{link}&note=revoked", f"{link}DO_NOT_USE_IT"):
        assert invites.holds_invite(more) and invites.summary(more) is None
