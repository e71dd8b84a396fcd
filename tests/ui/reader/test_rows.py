import random
import unicodedata
from itertools import groupby

from rich.cells import cell_len

from muretai_tui.chat.text import visible, with_blanks_shown
from muretai_tui.ui.reader.diff import read_body
from muretai_tui.ui.reader.rows import draw_row, lay_out, wrap_whole
from muretai_tui.ui.style.look import Look, styled, wrap

TOLD_APART = [
    ("text", "- a list, before any diff"),
    ("header", "diff --git a/old.sql b/new.sql"),
    ("header", "index 1..2"),
    ("header", "--- a/old.sql"),
    ("header", "+++ b/new.sql"),
    ("hunk", "@@ -1,3 +1,3 @@"),
    ("context", " kept"),
    ("context", ""),
    ("removed", "--- a comment"),
    ("added", "+++ b/not a file"),
    ("header", "--- a/gone.py"),
    ("header", "+++ /dev/null"),
    ("hunk", "@@ -1 +0,0 @@"),
    ("removed", "-one"),
    ("added", "+more than the hunk owns up to"),
    ("text", "Thanks!"),
]
PIECES = [
    *("\n", "\n+", "\n-", "\n ", "\n@@ -1,2 +1,2 @@\n", "\n--- a/x\n+++ b/x\n", "\ndiff --git a/y b/y\n"),
    *(" ", "    ", "\t", "\r", "word", "x" * 30, "[b]", "漢字", "e\u0301", "👩‍💻", "❤️", "🇯🇵", "1️⃣"),
    *("\x1b[2J", "\u200b", "\u202e", "\ufe0f", "\xa0", "\u3000"),
]


def test_a_diffs_lines_and_files_are_told_apart():
    body = read_body("\n".join(line for _, line in TOLD_APART))
    assert list(zip(body.kinds, body.lines, strict=True)) == TOLD_APART
    assert [(it.path, it.line, it.added, it.removed) for it in body.files] == [
        ("new.sql", 1, 1, 1),
        ("gone.py", 10, 1, 1),
    ]


def test_every_character_of_any_body_is_in_its_rows_at_any_width():
    chance = random.Random(1)
    for _ in range(400):
        text, width = "".join(chance.choices(PIECES, k=chance.randrange(40))), chance.randrange(8, 60)
        body, shown = read_body(text), with_blanks_shown(visible(text))
        by_line = [list(rows) for _, rows in groupby(lay_out(body, width), lambda row: row.line)]
        for line, kind, rows in zip(shown.split("\n"), body.kinds, by_line, strict=True):
            drawn = [draw_row(body, row, Look()).plain for row in rows]
            assert max(map(cell_len, drawn)) <= width, (line, width)
            assert [it[0] for it in drawn] == ["▎", *"↪" * (len(drawn) - 1)]
            if kind in ("added", "removed", "context"):
                assert {it[2:3] for it in drawn} == {line[:1]}
                assert "".join(it[3:] for it in drawn) == line[1:], width
            else:
                assert "".join(it[2:] for it in drawn) == line, width


def test_only_a_blank_that_could_pass_for_a_space_in_code_is_shown_as_a_code():
    assert read_body("ok\xa0# no\n天気\u3000晴れ").lines == ["ok<U+00A0># no", "天気\u3000晴れ"]


def test_signs_that_shape_a_character_are_left_as_they_are():
    words = "cafe\u0301 किताबें \u1112\u1161\u11ab 👍🏻 ❤️ #️⃣ 1️⃣"
    assert read_body(words).lines == [words]
    assert read_body("é\xa0\u1161# \u0301#").lines == ["é<U+00A0><U+1161># <U+0301>#"]


def test_wrapped_lines_fit_a_terminal_that_gives_vowel_signs_a_cell():
    chance = random.Random(1)
    pieces = ("का", "कि", "क्\u200d", "কো", "\u0600", "\ufdd0", ";", " ", "word", "🇯🇵")

    def cells(text):
        return sum(unicodedata.category(char) != "Mn" and char != "\u200d" for char in text)

    for _ in range(200):
        line, width = styled("".join(chance.choices(pieces, k=40))), chance.randrange(8, 40)
        for wrapped in (wrap(line, width), wrap_whole(line, width)):
            assert max(cells(part.plain) for part in wrapped) <= width
            assert "".join(part.plain for part in wrapped).replace(" ", "") == line.plain.replace(" ", "")


def test_a_line_that_fits_only_without_its_vowel_signs_is_wrapped():
    line = styled("का" * 8)
    for wrapping in (wrap, wrap_whole):
        assert [part.plain for part in wrapping(line, 10)] == ["का" * 5, "का" * 3]
