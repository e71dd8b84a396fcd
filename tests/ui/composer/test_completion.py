"""Completing shortcodes, @all and paths."""

import os

import pytest

from muretai_tui.ui.composer import paths
from muretai_tui.ui.composer.paths import paths_from
from tests.ui.driver import running
from tests.world import key_of, texts


def offered(app, draft):
    app.main.composer.set_draft("")
    app.main.composer.write(draft)
    app.main.show_mode()
    return [each.label for each in app.main.completion.candidates]


async def test_a_shortcode_is_offered_in_prose_and_taken_only_if_picked(room):
    async with running(room.ann) as app:
        for draft in (":ta", "@bob :tada:", "`a` :TA", "```\na\n```\n:ta"):
            assert offered(app, draft)[0] == "🎉", draft
        for draft in ("10:10", "http://x/:ta", "std::ta", "a `b :ta", "```\nb :ta", ":t", ":-)"):
            assert offered(app, draft) == [], draft
        offered(app, "")
        await app.press(*"yes :ta", "tab", *":tada:", "enter")
        await app.until(lambda: texts(room.ann, "launch") == ["yes 🎉 :tada:"])


async def test_a_command_is_found_by_a_later_word_if_none_starts_so(room):
    async with running(room.ann) as app:
        assert offered(app, "/hist") == ["/share-history on/off"]
        assert offered(app, "/down") == ["/down "]


async def test_all_is_offered_only_in_a_room(world, room):
    direct = key_of(room.ann, world.foreign_contact(room.ann, "alf").me)
    async with running(room.ann) as app:
        app.main.open(room.key)
        assert offered(app, "@al") == ["@all"]
        app.main.open(direct)
        assert offered(app, "@al") == ["@alf"]


@pytest.mark.parametrize(
    ("keys", "then"),
    [([], ["@abe", "@bob", "@all"]), (["down"], ["@bob", "@all"]), (["escape"], [])],
    ids=["open", "picked from", "dismissed"],
)
async def test_the_list_of_names_follows_the_roster_until_the_user_acts_on_it(room, keys, then):
    room.say("hi")
    async with running(room.take().ann) as app:
        await app.press("@", *keys)
        room.say("hello", room.host.member("abe"))
        await app.until(lambda: "abe" in [member.name for member in app.main.pane.setting.members])
        assert [each.label for each in app.main.completion.candidates] == then


async def test_attach_completes_a_path(room, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    (tmp_path / "My notes").mkdir()
    (tmp_path / "My notes" / "plan b.txt").touch()
    async with running(room.ann) as app:
        await app.press(*"/attach ~", "tab", *"my n", "tab")
        await app.sees("plan b.txt")
        await app.press("tab")
        assert (app.draft, app.main.completion.candidates) == ("/attach ~/My notes/plan b.txt", [])


def test_odd_folders_offer_what_they_can(tmp_path, monkeypatch):
    for name in ("a", "b", ".hidden", *(["c\x1b[2J"] if os.name == "posix" else [])):
        (tmp_path / name).touch()
    assert list(paths_from(f"{tmp_path}/")) == ["a", "b"]
    assert list(paths_from(f"{tmp_path}/.")) == [".hidden"]
    for typed in (f"{tmp_path}/a/", f"{tmp_path}/none/", "~no-such-user/", "\0/", "x" * 5000 + "/"):
        assert paths_from(typed) == {}
    monkeypatch.setattr(paths, "_MOST_READ", 1)
    assert len(paths_from(f"{tmp_path}/")) <= 1
