"""Markdown is rendered, what only looks like it is not, and nothing is hidden."""

import random
import re
import subprocess
import sys
from collections import Counter

import pytest
from pygments.lexers import get_all_lexers
from rich.cells import cell_len

from muretai_tui.chat.text import visible
from muretai_tui.ui.style.look import ACCENT, BAD, GOOD, PRIMARY, Look
from muretai_tui.ui.timeline.body import body_lines
from muretai_tui.ui.timeline.markdown.code import LANGUAGES
from muretai_tui.ui.timeline.setting import Setting

SETTING = Setting(Look(), highlight=True)


def shown(text, width=80, setting=SETTING):
    return "\n".join(line.plain.rstrip() for line in body_lines(text, width, setting, None)[0])


def styles_of(text, fragment):
    [line] = [line for line in body_lines(text, 80, SETTING, None)[0] if fragment in line.plain]
    at = line.plain.index(fragment)
    return " ".join(str(span.style) for span in line.spans if span.start <= at < span.end)


RENDERED = {
    "**a** *b* _c_ ***d*** `e` `` `f` `` (**g**), **`h`**s": "a b c d e `f` (g), **h**s",
    "**src/**, **.env** and **a *b***": "src/, .env and a b",
    "**a**/**b**, x=**c** and **_d_**": "a/b, x=c and d",
    "これは**「注意」**です": "これは「注意」です",
    "# One\ntwo\nthree\n\n\n### Four": "One\ntwo\nthree\n\n\nFour",
    "- a\n  * b\n\n    more\n- c\nafter": "• a\n  ◦ b\n\n    more\n• c\nafter",
    "- a\n-\n- b": "• a\n-\n• b",
    "7. **a**\n7. b\n3.\n007) c": "7. a\n7. b\n3.\n007) c",
    "> a\n>\n> > b\n> - c\nmine\n> d": "▎ a\n▎\n▎ ▎ b\n▎ • c\nmine\n▎ d",
    "text\n---": "text\n" + "─" * 80,
    "```\n# *a*\n\n  b\n```\nc": " # *a*\n\n   b\nc",
    "1. ```sh rm -rf\n   ls\n   ```": "1.  sh rm -rf\n    ls",
    "```py\nnever closed": " py\n never closed",
    "a\r\n- b\r\nc\rd": "a\n• b\nc␍d",
    "[the **docs**](https://a.example/é_a_?b&amp;c)": "the docs (https://a.example/é_a_?b&amp;c)",
    "[https://a.example](https://a.example)": "https://a.example",
    "[https://a.example](https://b.example)": "https://a.example (https://b.example)",
    '[a](<b c> "*title*") [d](e\\_f)': 'a (<b c> "*title*") d (e\\_f)',
    "**https://a.example/_b_/**": "https://a.example/_b_/",
}
UNTOUCHED = [
    "__init__.py and __main__", "a*b*c 2 * 3 * 4 x**2 + y**2", "snake_case _private_name _a_.py",
    "*.py and *.rs, *.c and a.*", "**/*.py src/**/a/** *args, **kwargs", "*nix C:\\dir\\* a/*", "¯\\_(ツ)_/¯",
    "<div>a</div> <!-- b -->", "+1", "+ a", "-", "2024. A year", "#1 #tag", "#", ">= 3\n>>> a\n>_<", "a\n===",
    "- old\n+ new", "@@ -1,2 +1 @@\n * a\n\n- b", "--- a/x\n+++ b/x\n-*a*\n+*b*", "Title\n~~~~~\n\n  a",
    "https://a.example/_b_/(*c*)/[d](e)", "calls[0](x)", "![alt](src)", "[](https://a.example)",
    "[a]: https://a.example 'b'\n[a]", "&#27; &amp; \\*a\\*", "~~gone~~", "```", "```rm -rf\n```",
    'Traceback:\n  File "a.py", in <module>\n    f(*a*, `b`)\n    ~~~^^^\n\n    - c\n  # d\n  > e',
    "  *\n ***\n*****\n _|_ _|_\n| *-* |", "| a |\n|---|\n| b | surplus |", "*️⃣ a*",
    "ls *_test.py a_*", "* * * * * backup", "(a)**(b) + (c)**(d)", "**kwargs in src/**/a", "a\n    > b",
]  # fmt: skip


@pytest.mark.parametrize("text", RENDERED)
def test_markers_go(text):
    assert shown(text) == RENDERED[text]


@pytest.mark.parametrize("text", UNTOUCHED)
def test_what_is_pasted_stays_as_it_is(text):
    assert shown(text) == text


def test_styles_stand_for_the_markers():
    text = (
        "**loud** *soft* `x_y` [here](https://a.example) plain\n> said\n## Head\n```python\ndef f(): 1\n```"
    )
    wanted = {"loud": "bold", "soft": "italic", "x_y": ACCENT, "https": "underline", "said": "italic"}
    for fragment, style in {**wanted, "Head": "bold", "f()": "on $foreground"}.items():
        assert style in styles_of(text, fragment)
    assert styles_of(text, "plain") == ""
    assert "underline" in styles_of("    *at* https://a.example", "https")
    assert styles_of(text, "def") != styles_of(text, "f()")


def test_every_language_that_is_offered_has_a_lexer():
    assert {alias for _, aliases, _, _ in get_all_lexers(plugins=False) for alias in aliases} >= LANGUAGES


def test_a_wrapped_line_keeps_to_its_block():
    assert shown("- one two three four", 12) == "• one two\n  three four"
    assert shown("> 10. one two three", 14) == "▎ 10. one two\n▎     three"
    assert shown("```\none two  three\n```", 9) == " one two\n↪  three"


def test_deep_nesting_leaves_the_rest_rendered():
    assert shown("- " * 12 + "a\n\n**b**") == "• " + "◦ " * 5 + "- " * 6 + "a\n\nb"
    assert shown("> > > > ```\n> > > > a", 8).split() == [*">>>>", "```", *">>>>", "a"]


def test_a_table_is_aligned_by_cells_then_wrapped_then_shown_as_written():
    table = "| left | mid | n |\n|---|:-:|--:|\n| 漢字 | `a` | 100 |\n| one two three | b |"
    assert shown(f"{table}\nafter").split("\n") == [
        "left          │ mid │   n",
        "──────────────┼─────┼────",
        "漢字          │  a  │ 100",
        "one two three │  b  │",
        "after",
    ]
    assert shown(table, 19).split("\n")[-3:] == ["────────┼─────┼────", "one two │  b  │", "three   │     │"]
    assert "".join(shown(table, 16).split()) == "".join(table.split())


def test_every_glyph_has_a_stand_in():
    text = "- a\n  - b\n> c\n\n---\na|b\n-|-\n```\n" + "x" * 90
    assert shown(text, setting=Setting(Look(ascii=True), highlight=True)).isascii()


@pytest.mark.parametrize("head", ["", "--- a/x\n+++ b/x\n@@ -1,2 +1,2 @@\n"])
def test_a_fenced_diff_is_red_and_green(head):
    text = f"```diff\n{head} same\n-old\n+new\n```"
    colours = [{BAD, GOOD} & set(styles_of(text, line).split()) for line in ("same", "-old", "+new")]
    assert colours == [set(), {BAD}, {GOOD}]


@pytest.mark.parametrize(
    ("codes", "style"),
    [
        ("31", BAD), ("1;92", GOOD), ("38;5;4", PRIMARY), ("31;8;7;41", BAD), ("32;48;2;31;0;31", GOOD),
        ("8", ""), ("30", ""), ("97;107", ""), ("31;38;2;0;0;0", ""), ("38:5:31", ""), ("31;39", ""),
        ("38", ""),
    ],
)  # fmt: skip
def test_an_escape_code_gives_a_colour_and_no_more(codes, style):
    text = f"\x1b[{codes}mone\ntwo\x1b[m\tthree"
    assert shown(text) == "one\ntwo three"
    assert [styles_of(text, word) for word in ("one", "two", "three")] == [style, style, ""]


def test_terminal_output_is_no_markdown_and_other_codes_are_shown():
    assert shown("\x1b[31m- *a*\x1b[0m\n\x1b[2K\x1b]8;;b\x07 ␛[31m") == "- *a*\n␛[2K␛]8;;b␇ ␛[31m"
    assert BAD in styles_of("- ```sh\n  a \x1b[31mFAILED\x1b[0m\n  ```", "FAILED")


PIECES = [
    *["\n"] * 12, *[" "] * 6, *"*_`[]()<>|\\#!\"~-+&;\t\r漢", "**", "``", "\n```", "\n~~~", "\n> ", "\n- ",
    "> ", "- ", "\n  ", "\n    ", "\n12. ", "\n# ", "\n---\n", "\na|b\n-|:-:\n", "|c|d|e\n", "](", "[f](g ",
    "[h]: ", "[i](j)", "<!--", "-->", "&#65;", "https://k.example/", "\n```diff\n", "> " * 25, "- " * 12,
    "👩‍💻", "e\u0301", "\x1b[2J", "\u202e", "\u200b", "\x00", "\u2028", "\u3000",
]  # fmt: skip


def jumbles(count):
    """Texts with widths. No two words are alike, so that no link's words are its target."""
    chance = random.Random(1)
    for _ in range(count):
        pieces = (
            chance.choice(PIECES) + f"w{n}" * (chance.random() < 0.4) for n in range(chance.randrange(40))
        )
        yield "".join(pieces), chance.choice([8, 9, 13, 30, 80, 120])


def test_nothing_but_markers_is_ever_left_out():
    def characters(text):
        return Counter(re.sub(r"[\s*_`~#>|:\\\[\]-]", "", text))

    for text, width in jumbles(600):
        lines = [line.plain for line in body_lines(text, width, SETTING, None)[0]]
        assert not characters(visible(text.replace("\r\n", "\n"))) - characters("".join(lines)), text
        assert all(cell_len(line) <= width for line in lines), text
        assert not re.search("[\x00-\x1f\u202e\u200b\u2028]", "".join(lines)), text


def test_as_written_every_character_is_on_screen():
    for text, width in jumbles(150):
        text += "\x1b[31m\r\n"
        lines = [line.plain for line in body_lines(text, width, SETTING, None, as_written=True)[0]]
        assert "".join(lines) == visible(text).replace("\n", ""), text
        assert all(cell_len(line) <= width for line in lines), text


@pytest.mark.parametrize(
    ("line", "count"),
    [("# a", 1001), ("- - - a", 500), ("*a* " * 20, 100), ("*a* " * 101, 1), ("a|" * 41, 1)],
)
def test_what_is_past_a_budget_is_shown_as_written(line, count):
    text = f"{line}\n" * count + "-|" * 41
    assert shown(text, 500).split("\n")[count - 1] == line.rstrip()


def test_a_text_is_folded_by_the_lines_that_it_takes_on_screen():
    block = "```\na\n```\n"
    assert [body_lines(block * count, 80, SETTING, 12)[1] for count in (8, 16)] == [False, True]
    lines, folded = body_lines("- **a**\n" * 99, 80, SETTING, 12)
    assert ([line.plain for line in lines], folded) == (["• a"] * 12, True)


def test_neither_the_first_frame_nor_plain_text_loads_the_parser():
    code = """
import sys
from muretai_tui.ui.timeline.body import Setting, body_lines
from muretai_tui.ui.style.look import Look
for text, highlight in (("**a**", False), ("Well - see https://a.example (b)!", True), ("**a**", True)):
    body_lines(text, 80, Setting(Look(), highlight=highlight), 12)
    print("markdown_it" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == [
        "False",
        "False",
        "True",
    ]
