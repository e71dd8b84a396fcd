"""How edits, retractions, reactions and files are drawn, wherever a turn shows."""

import pytest
from msgspec.structs import replace

from muretai_tui.chat import notifications
from muretai_tui.chat.changes import Feed
from muretai_tui.chat.turns import inspector
from muretai_tui.ui.style import emojis
from muretai_tui.ui.style.look import Look
from muretai_tui.ui.timeline.layout import PlacedTurn
from muretai_tui.ui.timeline.prose import links_and_mentions
from muretai_tui.ui.timeline.setting import Extras, Setting
from muretai_tui.ui.timeline.turn_lines import draw_turn
from muretai_tui.wire.amendment import RETRACTED, with_tag
from muretai_tui.wire.group import Member
from muretai_tui.wire.shared_file import FileRef, with_file
from tests.ui.dialogs.reading import dialog_text, on_the_card, reads
from tests.ui.driver import running
from tests.ui.scenes import digest_of
from tests.world import key_of, log_position, messages, sync

pytestmark = pytest.mark.usefixtures("no_pauses")

FILE = FileRef("build.log", 12_700, "ab" * 32, "cd" * 32)


def drawn(turn, width=70, *, compact=False, ascii=False, me="", **placing):
    look = Look(ascii=ascii, time_format="T")
    setting = Setting(look, width, me, compact=compact, highlight=True)
    return [line.plain for line in draw_turn(PlacedTurn(turn, **placing), Extras(), setting).lines]


async def test_the_screen_follows_a_turn(room, clipboard):
    said = room.say("at **nine**")
    room.say("aside")
    room.say("fine", reply_to=said.id)
    async with running(room.take().ann) as app:
        await on_the_card(app, "p", "r")
        room.amend(said, "edit", "at **ten**")
        await app.sees("at ten  (edited)")
        await app.no_longer_sees("nine")
        assert app.text().count(": at **ten**") == 2
        assert "bob (edited): at **ten**" in app.text()  # The quote, and the reply bar.
        await on_the_card(app, "p", "w")
        await app.sees("at **ten**  (edited)")
        await app.press("y")
        await app.until(lambda: clipboard == ["at **ten**"])
        await app.press("i")
        await reads(app, "Verified, and edited", "Version 1 Signed", "at **nine** Version 2 Signed")
        room.amend(said, "retract")
        await reads(app, "Retracted", "erased here", "kept a copy")
        assert "**" not in dialog_text(app)
        await app.press("escape")
        await app.sees("⊘ retracted", "aside")
        assert "**ten**" not in app.text()
        assert "bob" in app.lines()[app.lines().index(app.line_with("aside")) - 1]
        assert "retracted" not in app.lines()[app.lines().index(app.line_with("aside")) - 1]


async def test_an_edit_that_mentions_rings_and_a_retraction_clears_toasts_and_lists(world, room):
    other = key_of(room.ann, world.foreign_contact(room.ann, "sam").me)
    first, second, third = (room.say(f"code {digit * 4}") for digit in "125")
    since = log_position(room.take().ann)
    async with running(room.ann) as app:
        app.main.open(other)
        room.amend(first, "edit", "@ann code 3333", mentions=[room.ann.me])
        await app.told("code 3333")
        assert [it.count for it in notifications.while_away(room.ann, Feed(room.ann, since).take())] == [1]
        room.amend(first, "retract")
        await app.until(lambda: messages(room.ann, "launch")[0].retracted)
        app.app._updates._update()  # Waiting for it would also let the toast time out.
        await app.idle()
        assert app.toasts == []
        await app.command("/search code")
        await reads(app, "5555", "2222")
        room.amend(third, "retract")
        room.amend(second, "edit", "code 4444")
        await reads(app, "4444", "1 turn")
        assert "5555" not in dialog_text(app)


@pytest.mark.parametrize("ascii", [False, True])
@pytest.mark.parametrize("compact", [False, True])
def test_no_text_can_pass_for_a_file_a_retraction_or_reactions(room, compact, ascii):
    room.amend(room.say(with_file("", FILE)), "react", "👍")
    room.amend(room.say("gone"), "retract")
    room.say("plain")
    file, gone, plain = messages(room.take().ann, "launch")
    style = {"compact": compact, "ascii": ascii}
    real = [*drawn(file, **style)[-2:], *drawn(gone, **style)]
    assert len(real) == 3 and "build.log" in real[0] and "12.4 KiB" in real[0]
    assert not ascii or "".join(real).isascii()
    for line in real:
        for start in range(len(line)):
            for body in (line[start:], "x\n" + line[start:]):
                for above in (None, plain):
                    assert line not in drawn(replace(plain, body=body), run_after=above, **style)


def test_a_files_line_and_reactions_are_bounded(room):
    name = "[b]\x1b[2J" + "long " * 40 + ".tar.gz"
    room.say(with_file("a caption", replace(FILE, name=name)))
    (turn,) = messages(room.take().ann, "launch")
    many = {emoji: {room.bob.me: "bob"} for emoji in emojis.matching("")}
    turn = replace(
        turn, uploaded=0.4, reactions={"👍": {"me": "ann", "b": "bob"}} | dict([*many.items()][1:])
    )
    _, _, named, bar, reactions = drawn(turn, 50, me="me")
    assert named.startswith("  ▤ [b]␛[2J") and named.endswith(".tar.gz · 12.4 KiB")
    assert bar.strip() == "━━━━────── 40%"
    assert reactions.startswith("  [👍 2]  ❤️ 1") and reactions.endswith(" more")
    assert drawn(replace(turn, reactions={"🔑": {"b": "bob"}}))[-1] == "  :key: 1"
    assert all(len(drawn(turn, width, compact=True)) < 12 for width in range(1, 70))
    facts = {each.heading: each.text for each in inspector.explain(room.ann, turn.seq)}
    assert (facts["File"], facts["Size"], facts["SHA-256"]) == (name, "12,700 bytes", FILE.sha256)


async def test_a_reaction_to_an_ask_says_that_it_is_no_approval(room):
    room.amend(room.ask(), "react", "✅")
    async with running(room.take().ann, (80, 24)) as app:
        await app.sees("reactions, not approvals:  ✅ 1", "Asks you")
        await on_the_card(app, "i")
        await reads(app, "✅ bob", "None is an approval")


def test_all_is_drawn_as_a_mention_of_the_user_in_a_room():
    setting = Setting(Look(), me="me", members=(Member("me", "ann", "member"),), in_a_room=True)
    assert links_and_mentions("@all", setting) == links_and_mentions("@ann", setting) != []
    assert links_and_mentions("@all", replace(setting, in_a_room=False)) == []


async def test_waiting_follows_a_strangers_turn(world):
    ann, sam = world.person("ann"), world.foreigner("sam")
    said = sam.say(ann, "my pin is 1111")
    sync(ann)
    async with running(ann) as app:
        await app.press("f2")
        await reads(app, "my pin is 1111")
        sam.say(ann, with_tag(RETRACTED, "retract", digest_of(said)), replyTo=said.id)
        await reads(app, RETRACTED)
        assert "1111" not in dialog_text(app)
