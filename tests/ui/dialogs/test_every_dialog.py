"""Each dialog, filled with hostile text, at the smallest and the largest size."""

import pytest
from rich.cells import cell_len

from muretai_tui import clock
from muretai_tui.chat.deals import deals
from muretai_tui.chat.proposals import proposals
from muretai_tui.chat.rooms import rooms
from muretai_tui.chat.text import visible_line
from muretai_tui.ui.proposals import card
from muretai_tui.ui.proposals.actions import card_keys
from muretai_tui.ui.style.look import Look
from muretai_tui.wire.coordination import Block, Option, Review
from muretai_tui.wire.roomtype import NAMED_TYPES
from tests.ui.dialogs.reading import closed, dialog_lines, dialog_text
from tests.ui.driver import running
from tests.ui.scenes import Room, configure
from tests.world import key_of

HOSTILE = "[/][@click=app.quit]x[b\x1b[2J\x9b\u202e漢"
SHOWN = visible_line(HOSTILE)
OPTION = Option(
    "a", HOSTILE, HOSTILE, {HOSTILE: HOSTILE}, (f"https://a.example/{HOSTILE}",), Review("unsure", HOSTILE)
)
OFFER = Block("propose", HOSTILE, HOSTILE, (OPTION, f"b{HOSTILE}"), "a")

# The keys that reach each dialog from the room, and a word of its own.
WAYS = [
    (["f3"], "Members of"),
    (["f3", "l"], "Leave"),
    (["f3", "end", "v"], "Safety number"),
    (["f2"], "Waiting"),
    (["f2", "end"], "read and sign"),
    (["f2", "end", "s"], "Deal with"),
    (["up", "i"], "Proof of"),
    (["up", "enter"], "Compare"),
    (["up", "c"], "Counter"),
    (["up", "d"], "Decline"),
    (["up", "v"], "Review"),
    (["up", "o"], "Link"),
    (["up", "up", "a"], "On the host's word"),
    (["up", "up", "up", "enter"], "1 file"),
    (["f2", "tab"], "Decided"),
    (["ctrl+k"], "Go to"),
    (["ctrl+f", "b"], "Search"),
    (["/mentions"], "Mentions"),
    (["/propose"], "Propose in"),
    (["/group"], "Create a group"),
    (["/find"], "Public rooms"),
]


@pytest.mark.parametrize(
    ("size", "config"), [((60, 20), "ascii = true"), ((250, 70), 'theme = "muretai-light"')]
)
async def test_foreign_text_stays_text_and_the_frame_is_whole(world, size, config):
    room, peer = Room(world, HOSTILE), world.person(HOSTILE, "peer")
    ann, author = room.ann, room.host.member(HOSTILE, "author")
    world.befriend(ann, peer)
    deals.offer(peer, key_of(peer, "ann"), HOSTILE)
    public = world.room(HOSTILE, peer, room_type=NAMED_TYPES["public"], topic=HOSTILE)
    room.step(Block("cancel", brief=HOSTILE), room.offer(OFFER, author), author, HOSTILE)
    room.ask(HOSTILE, brief=f"--- a\n+++ {HOSTILE}\n@@ -0,0 +1,9 @@" + f"\n+{HOSTILE * 3}" * 9)
    room.offer(OFFER, author, tagged=False)
    room.offer(OFFER, author, mentions=[ann.me])
    world.settle()
    configure(ann, config)

    async def check(app, title):
        await app.until(lambda: title in dialog_text(app) and "[/][@click" in dialog_text(app), title)
        await app.idle()
        lines = dialog_lines(app)
        assert all(line.isprintable() for line in app.lines())
        assert {cell_len(line) for line in lines} == {app.app.screen.frame.region.width}
        assert "esc" in lines[-2], app.text()
        corners = "".join(line[end] for line in (lines[0], lines[-1]) for end in (0, -1))
        assert corners == ("++++" if "ascii" in config else "╭╮╰╯")
        assert "ascii" not in config or all(c.isascii() or c in SHOWN for c in "".join(lines[1:])), app.text()
        await app.press("escape")
        if app.in_dialog:
            await app.press("escape")
        await closed(app)

    async with running(ann, size) as app:
        for keys, title in WAYS:
            app.main.open(room.key)
            for key in keys:
                await (app.command if key.startswith("/") else app.press)(key)
            await check(app, title)
        await app.paste(rooms.own_invite(peer, key_of(peer, public)))
        await check(app, "Join a room")


async def test_the_selected_row_shows_without_colour(room, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    room.say("hello")
    async with running(room.take().ann) as app:
        await app.press("f3", "down")
        await app.sees("bob  member")
        strips = app.strips()
        underlined = "".join(
            part.text for strip in strips for part in strip if part.style and part.style.underline
        )
    assert "bob" in underlined
    assert "ann" not in underlined


def test_a_card_is_square_at_any_width(world):
    room = Room(world)
    wide = Option("w", "❤️ Família 👩‍💻", "漢" * 60, {"会議": "x" * 90})
    room.offer(
        Block("propose", "漢" * 60 + "\n✓ ok", "a\n✓ fake", (wide, OPTION), "w", due=int(clock.now()) + 60)
    )
    (proposal,) = proposals.listing(room.take().ann)
    for width in range(12, 89):
        for option, approving in ((0, False), (1, True)):
            keys = card_keys(proposal, Look(), width, "select,")
            assert keys.cell_length <= min(width, 88) - 4 or "·" not in keys.plain
            lines = card.card_lines(proposal, width, Look(), option=option, keys=keys, approving=approving)
            assert {cell_len(line.plain) for line in lines} == {width}
            assert not any(line.plain.startswith("│ ✓") for line in lines)
