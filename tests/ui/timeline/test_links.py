"""Where an address ends."""

import pytest

from muretai_tui.ui.timeline.links import links_in

URL = "https://a.example/x_y"
AROUND = [
    "See {}.", "({}),", "<{}>", "`{}`", "[words]({})", '[words]({} "title")', "![alt]({})!", "| {}|",
    "**{}**", "_{}_", "__{}__, then", "~~{}~~", "*{}*です", "**see {}**です", "\x1b[34m{}\x1b[0m",
    "{}。よろしく", "{}、次", "「{}」を", "（{}）と", "{}（説明）", "【{}】", "{}！すごい", "{}，好",
    "{}｜題", "“{}” and", "‘{}’", "«{}»", "{}…and", "{}—and", "{}،و", "{}।",
]  # fmt: skip


@pytest.mark.parametrize("around", AROUND)
def test_what_stands_around_a_link_is_no_part_of_it(around):
    assert links_in(around.format(URL)) == [URL]


@pytest.mark.parametrize(
    "path",
    ["y_(z)", "?a[]=1&b=(c:(d))", "_a_/*b*/__c__", "東京タワー", "ジョン・レノン", "A–B", "हिन्दी", "~a"],
)
def test_a_link_keeps_its_whole_path(path):
    link = f"https://a.example/{path}"
    assert links_in(f"({link})。") == [link]


def test_each_link_is_found_and_nothing_else():
    assert links_in(f"[{URL}]({URL})、agent://b ftp://c.example https://.") == [URL, URL, "agent://b"]
