"""The switcher, search, mentions, links and the inspector."""

import sqlite3
import time

from muretai_tui.store import search as stored
from muretai_tui.store.errors import StoreError
from muretai_tui.ui.dialogs import search
from muretai_tui.ui.dialogs.kit.drawing import HIT
from tests.ui.dialogs.reading import closed, dialog_text, on_the_card, reads
from tests.ui.driver import running
from tests.ui.scenes import Room


async def test_the_switcher_goes_by_a_few_letters_and_lists_mentions_first(world):
    launch = Room(world)
    design, reunion = (Room(world, name, launch.ann) for name in ("design-review", "reunión"))
    design.mention("@ann look")
    async with running(launch.take().ann) as app:
        await app.command("/go launch")
        await app.press("ctrl+k", *"dsrv", "enter")
        await closed(app)
        assert app.main.conversation.key == design.key
        reunion.mention("@ann and here")
        await app.told("and here")
        await app.press("ctrl+k")
        await reads(app, "name #reunión 🔔 1 new")
        await app.type("qqq")
        await reads(app, "Nothing matches")
        await app.press("ctrl+u", *"REUNION")
        await app.click("#reunión")
        await closed(app)
        assert app.main.conversation.key == reunion.key


async def test_search_is_literal_in_any_script_and_jumps_to_the_turn(world):
    room = Room(world)
    hits = {
        "会議": "明日の会議は東京で",
        "db": "the mongodb is down",
        "reunion": "La reunión es hoy",
        '"': 'say "cheese"',
        "100%": "100% sure",
    }
    for text in (*hits.values(), "100 times"):
        room.say(text)
    async with running(room.take().fill(60).ann) as app:
        await app.press("ctrl+f")
        for query, text in hits.items():
            await app.press("ctrl+u", *query)
            await reads(app, text)
            assert len(app.app.screen.rows.rows) == 1
        await app.press("enter")
        await closed(app)
        assert app.selected.text == "100% sure"
        await app.sees("100% sure", "100 times")


async def test_search_narrows_by_conversation_and_author_and_pages_on(world, monkeypatch):
    monkeypatch.setattr(search, "PAGE", 20)
    launch = Room(world)
    design = Room(world, "design", launch.ann)
    design.say("line by bob")
    design.say("line by cy", design.host.member("cy"))
    async with running(launch.take().fill(25).ann) as app:
        await app.command("/search line")
        await reads(app, "20+ turns")
        await app.press("pagedown", "pagedown", "pagedown")
        await reads(app, "27 turns")
        await app.press("tab", *"des", "enter")
        await reads(app, "Search in #design", "2 turns")
        await app.press("ctrl+t", *"cy", "enter")
        await reads(app, "by cy", "1 turn")
        await app.click("line by cy")
        await closed(app)
        assert (app.main.conversation.key, app.selected.text) == (design.key, "line by cy")


async def test_a_slow_search_holds_no_key_and_the_next_one_calls_it_off(world, monkeypatch):
    room = Room(world)
    room.say("a snail")
    room.say("a slowworm")
    started, ended, find = [], [], stored.find

    def very_long_for_slow(db, *, words, **tests):
        if words == ["slow"]:
            started.append(words)
            try:
                db.value("WITH n AS (SELECT 1 UNION ALL SELECT 1 FROM n LIMIT 3e8) SELECT count(*) FROM n")
            except sqlite3.OperationalError:
                ended.append(words)
                raise
        return find(db, words=words, **tests)

    monkeypatch.setattr(stored, "find", very_long_for_slow)
    async with running(room.take().ann) as app:
        await app.command("/search slow")
        await app.sees("Searching…")
        await app.press("w")
        await reads(app, "a slowworm", "1 turn")
        await app.until(lambda: ended == started, "calling the search off")
        await app.press("backspace")
        await app.sees("Searching…")
        await app.press("escape")
        await app.until(lambda: len(ended) == 2, "calling the search off on leaving")


async def test_enter_waits_for_what_was_typed_before_it(world, monkeypatch):
    room = Room(world)
    room.say("a snail")
    room.say("a slowworm")
    find = stored.find
    monkeypatch.setattr(stored, "find", lambda *db, **tests: time.sleep(0.1) or find(*db, **tests))
    async with running(room.take().ann) as app:
        await app.command("/search s")
        await reads(app, "a slowworm")
        await app.press(*"nail", "enter")
        await closed(app)
        assert app.selected.text == "a snail"


async def test_a_search_that_fails_leaves_no_earlier_result_for_enter(world, monkeypatch):
    def fail(db, **tests):
        raise StoreError("The disk is failing.")

    room = Room(world)
    room.say("a slowworm")
    async with running(room.take().ann) as app:
        await app.command("/search s")
        await reads(app, "a slowworm")
        monkeypatch.setattr(stored, "find", fail)
        await app.press("n", "enter")
        assert app.in_dialog
        await reads(app, "The disk is failing.")


async def test_typed_filters_work_with_the_pickers_and_a_wrong_one_says_what_it_takes(world):
    launch = Room(world)
    design = Room(world, "design", launch.ann)
    launch.say("ship from:bob today")
    design.say("ship by cy", design.host.member("cy"))
    async with running(launch.take().ann) as app:
        await app.command("/go design")
        await app.command("/search-here")
        await reads(app, "Search in #design", "is:decision")
        await app.paste("in:launch from:bob ship after:2020-01-31")
        await reads(app, "Search in #launch, by bob, after 31 Jan 2020", "1 turn")
        row = app.app.screen.rows.rows[0].content
        assert [row.plain[span.start : span.end] for span in row.spans if span.style == HIT] == ["ship"]
        await app.paste(" is:")
        await reads(app, "is: takes")
        assert not app.app.screen.rows.rows and "bob," not in dialog_text(app)
        await app.press(*["backspace"] * 4, "ctrl+t", "enter")
        await reads(app, "Search in #launch, after")
        await app.press("tab", *"des", "enter")
        await reads(app, "Search in #design, after", "ship by cy")
        assert app.app.screen.input.value == "ship after:2020-01-31"


async def test_the_mentions_list_leads_to_each(world):
    room = Room(world).take()
    async with running(room.ann) as app:
        await app.command("/mentions")
        await reads(app, "No one has mentioned you yet")
        await app.press("escape")
        room.mention("@ann first")
        room.mention("@ann second")
        room.say("not for anyone")
        await app.sees("not for anyone")
        await app.command("/mentions")
        await reads(app, "@ann second", "2 turns")
        await app.press("down", "enter")
        await closed(app)
        assert app.selected.text == "@ann first"


async def test_a_link_is_shown_whole_and_only_the_web_is_opened(world, clipboard):
    room = Room(world)
    long = "https://bank.example@evil.example/" + "x" * 266
    room.say(f"See agent://other/thing and {long}.")
    async with running(room.take().ann, (80, 24)) as app:
        opened = []
        app.app.open_url = opened.append
        await on_the_card(app, "o")
        await reads(app, "agent://other/thing")
        assert long in dialog_text(app).replace(" ", "")
        await app.press("enter")
        await app.press("down", "y")
        await reads(app, "open evil.example")
        assert (opened, await app.until(lambda: clipboard)) == ([], [long])
        await app.press("enter")
        await closed(app)
        assert opened == [long]


async def test_the_inspector_explains_each_kind_of_trust(world):
    room = Room(world)
    room.say("forged", proof=lambda proof: proof | {"timestamp": 1})
    room.say("hearsay", proof=None)
    room.say("pay 10", host_text="pay 99")
    room.say("honest")
    explained = [
        ("honest", "✓ Verified", "bob signed exactly this text", room.bob.me, "Only a hint"),
        ("pay 10", "! Altered by the host", "pay 99"),
        ("hearsay", "! Unverified"),
        ("forged", "! Invalid proof"),
    ]
    async with running(room.take().ann) as app:
        for texts in explained:
            await on_the_card(app, "i")
            await reads(app, "Proof of bob's turn", *texts)
            await app.click("esc close")
            await closed(app)
