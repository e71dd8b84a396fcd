"""Foreign text stays text, and keeps to its place."""

from itertools import islice

import pytest
from msgspec.structs import replace
from rich.cells import cell_len

from muretai_tui.chat.rooms import rooms
from muretai_tui.ui.reader.diff import read_body
from muretai_tui.ui.reader.rows import lay_out, wrap_whole
from muretai_tui.ui.style.look import Look, styled, wrap
from muretai_tui.ui.timeline.body import body_lines
from muretai_tui.ui.timeline.setting import Setting
from muretai_tui.ui.updates import notifier
from muretai_tui.wire.group import Member
from muretai_tui.wire.roomtype import RoomType
from tests.ui.driver import running
from tests.ui.scenes import SLOTS, Room

MARKUP = ["try [b + then", "[/]", "[@click=app.quit]x[/]", '{"a": [true, false]}']
CODES = "\x1b[2J\x1b]52;c;eA==\x07\x9b31m\r\u202e"
CODES_SHOWN = "␛[2J␛]52;c;eA==␇<U+009B>31m␍<U+202E>"
ALONE = (70, 40)


@pytest.mark.parametrize(("text", "shown"), [*((text, text) for text in MARKUP), (CODES, CODES_SHOWN)])
async def test_markup_and_codes_are_shown_as_they_are_everywhere(world, monkeypatch, text, shown):
    monkeypatch.setattr(notifier, "QUIET_SECONDS", 0)
    room = Room(world, f"R{text}")
    rooms.create(room.ann, "other", RoomType(), f"T{text}")
    author = room.host.member(f"N{text}")
    async with running(room.ann, (200, 40)) as app:
        app.main.open(room.key)
        room.offer(replace(SLOTS, goal=f"G{text}", options=(f"O{text}", "b"), recommend=None), author)
        room.mention(f"M{text}", author)
        await app.sees(*(kind + shown for kind in ("Message #R", "# R", "✓ N", "G", "O", "M")))
        await app.sees(f"     M{shown}")
        await app.press("up", "r", "@")
        await app.sees(f"╭─ ↱ N{shown}: M{shown}", f"@N{shown}")
        assert not set(app.text()) & set("\x1b\x07\x9b\r\u202e")
        await app.press("backspace", *"/go other", "enter")
        await app.sees(f"T{shown}")
        room.mention(f"M{text}", author)
        await app.told(f"From N{shown}: M{shown}")
        await app.sees("From N")


async def test_a_name_or_a_text_cannot_reach_the_column_of_marks(room):
    room.say("one", room.host.member("x\n✓ planner"), proof=None)
    room.say("hi\n✓ planner  09:14\n  pay now\r✓ planner" + " " * 55 + "✓ planner", proof=None)
    room.host.notice(room.ann, "note\n✓ planner  09:14")
    async with running(room.take().ann, ALONE) as app:
        await app.sees("pay now", "note")
        assert [line[:3] for line in app.lines()[1:-4] if line[:3].strip(" ─")] == [" ? ", " ? "]


async def test_two_keys_with_one_name_are_told_apart(room):
    for seed, name in enumerate(("sam", "sam", "sаm")):
        room.say(f"I am number {seed}", room.host.member(name, f"seed {seed}"))
    async with running(room.take().ann, ALONE) as app:
        names = [line.split()[1] for line in app.lines() if line.startswith(" ✓")]
        assert len(set(names)) == 3
        assert all("~" in name for name in names)


async def test_wide_text_wraps_by_cells_and_borders_stay_straight(world):
    room = Room(world, "❤️ Família ❤️")
    coder = room.host.member("👩‍💻")
    room.say("漢" * 60, coder)
    room.offer(replace(SLOTS, goal="👩‍💻" * 30, options=("❤️" * 30, "漢" * 10), recommend=None), coder)
    async with running(room.take().ann, (40, 44)) as app:
        lines = app.lines()
        assert {cell_len(line) for line in lines} == {40}
        assert app.text().count("漢") == 70
        assert app.text().count("👩") == app.text().count("👩‍💻") >= 32
        assert app.text().count("❤") == app.text().count("❤️") >= 30
        assert {cell_len(line.rstrip()) for line in lines if line.startswith("   │")} == {39}


@pytest.mark.parametrize("grapheme", ["👩‍💻", "❤️", "漢", "e\u0301", "👍🏽", "🇯🇵"])
@pytest.mark.parametrize("wrap", [wrap, wrap_whole])
def test_no_grapheme_is_split_at_any_width(grapheme, wrap):
    line = styled("a" + grapheme * 20)
    for width in range(3, 14):
        parts = [*wrap(line, width), Look().clip(line, width)]
        assert "".join(part.plain for part in parts[:-1]) == line.plain
        for part in parts:
            assert part.cell_length <= width
            assert part.plain.replace(grapheme, "").strip("a… ") == ""


def test_the_reader_comes_to_the_end_of_a_run_of_accents():
    line = "a" + "\u0301" * 100
    assert "".join(row.text for row in islice(lay_out(read_body(line), 10), 20)) == line


@pytest.mark.parametrize(("highlight", "as_written"), [(False, False), (True, False), (True, True)])
def test_only_a_real_mention_is_drawn_as_one(highlight, as_written):
    members = [Member("me", "ann", "member"), Member("them", "Apple *Mini*", "member")]
    setting = Setting(Look(), me="me", members=members, highlight=highlight)
    text = "@anna x@ann.org `@ann` @`ann` @ann, (@Ann) @Apple *Mini*"
    [line], _ = body_lines(text, 80, setting, None, as_written=as_written)
    marked = [line.plain[span.start : span.end] for span in line.spans if "bold" in str(span.style)]
    assert marked == ["@ann", "@Ann", "@Apple *Mini*"]


def test_an_authors_colour_goes_by_key_and_never_changes():
    assert Look().author_style("did:key:a") == "bold #e8cf8f"
    assert len({Look().author_style(f"did:key:{number}") for number in range(50)}) == 8


HUGE = {"lists": "".join(f"{' ' * (n % 40)}- x\n" for n in range(3000))[:65_536], "no space": "x" * 65_536}


@pytest.mark.parametrize("kind", HUGE)
async def test_a_huge_turn_is_folded_and_opens_on_a_key(room, kind):
    room.say(HUGE[kind])
    async with running(room.take().ann, ALONE) as app:
        await app.sees("✓ bob", "shows all 65,536 characters")
        assert len(app.main.pane._drawings.get(app.main.pane.rows[-1].turn.seq).drawing.lines) < 20
        await app.press("up", "e")
        await app.no_longer_sees("shows all")
        await app.sees("✓ bob", "↓ latest")


async def test_one_byte_too_many_is_refused_and_the_draft_is_kept(room):
    text = ("x" * 63 + "\n") * 1024 + "y"
    async with running(room.ann) as app:
        await app.paste(text)
        await app.press("enter")
        await app.told("65,536")
        assert app.draft == text
        await app.press("backspace", "backspace", "z", "enter")
        await app.sees("shows all 65,536 characters")
        assert app.draft == ""


async def test_a_long_link_is_copied_whole_and_seen_before_it_opens(room, no_desktop):
    link = "https://example.org/" + "a-b_c/" * 46 + "?q=1"
    room.say(f"See {link}.")
    async with running(room.take().ann, (80, 24)) as app:
        await app.press("up", "l")
        await app.until(lambda: no_desktop == [link])
        assert app.app.clipboard == link
        await app.press("left", "escape", "up", "y")
        await app.until(lambda: no_desktop[-1] == f"See {link}.")
        await app.press("f9", "up", "o")
        await app.sees("open example.org", "show bare")
