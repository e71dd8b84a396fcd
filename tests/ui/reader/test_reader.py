"""A long body is read to its end before it is approved."""

import time

import pytest
from msgspec.structs import replace

from muretai_tui.ui.dialogs.kit.dialog import TOO_SOON
from muretai_tui.ui.proposals.reading import OUT_OF_DATE
from muretai_tui.wire.coordination import Block
from tests.ui.dialogs.reading import closed, dialog_lines, dialog_text, on_the_card, own_steps, reads
from tests.ui.driver import running
from tests.ui.scenes import SLOTS

pytestmark = pytest.mark.usefixtures("no_pauses")

SMALL = (80, 24)


def patch(name, lines=30):
    added = "".join(f"\n+{name} {number}" for number in range(lines))
    return f"--- a/{name}.py\n+++ b/{name}.py\n@@ -1 +1,{lines} @@\n-{'old ' * 30}{name}!{added}"


DIFF = "\n".join(map(patch, ("queue", "jobs", "settings")))


async def test_a_diff_is_paged_and_approved_only_once_its_end_has_been_seen(room):
    room.ask(brief=DIFF)
    async with running(room.take().ann, SMALL) as app:
        await app.sees("3 files  +90 −3", "enter read")
        await on_the_card(app, "a")
        await reads(app, "Deploy v1.4", "+30 −1 settings.py", "a approve, once read")
        assert next(line for line in dialog_lines(app) if "queue!" in line).startswith("│  ↪ - old")
        for key, first in (("]", "queue"), ("]", "jobs"), ("[", "queue")):
            await app.press(key)
            assert f"--- a/{first}.py" in dialog_lines(app)[2]
        await app.press("enter", "a")
        await reads(app, "Read to the end first")
        pages = [dialog_text(app)]
        while "space page" in pages[-1]:
            await app.press("space")
            pages.append(dialog_text(app))
        assert all(f"{line} " in " ".join(pages) for line in DIFF.split("\n") if "old" not in line)
        await app.press("space", "enter", "home")
        assert await own_steps(app) == []
        await app.press("a")
        await closed(app)
        await app.sees("ann approved")


async def test_an_end_that_leaves_the_screen_before_the_user_moves_was_not_read(room):
    room.ask(brief="line\n" * 25 + "the end")
    async with running(room.take().ann, (80, 50)) as app:
        await on_the_card(app, "enter")
        await reads(app, "the end", "a approve")
        await app.resize(*SMALL)
        await reads(app, "space page")
        assert "a approve, once read" in dialog_text(app)


async def test_a_key_calls_the_approval_off_and_d_declines(room, timers):
    room.ask(brief=DIFF)
    async with running(room.take().ann, SMALL) as app:
        await app.press("f2", "enter")
        await reads(app, "file 1 of 3")
        await app.press("end", "a")
        await reads(app, 'Approving "Deploy v1.4"')
        await app.press("space")
        await reads(app, "Nothing was sent")
        timers.advance(5)
        await app.press("d")
        await reads(app, "Decline this ask?")
        await app.command("too big")
        await reads(app, "Nothing waits for you")
        assert [(it["type"], it["brief"]) for it in await own_steps(app)] == [("cancel", "too big")]


async def test_a_held_key_that_opens_the_reader_approves_nothing(room, long_pauses):
    room.ask(brief="line\n" * 11)
    async with running(room.take().ann) as app:
        await app.press("f2", *"aaa")
        await reads(app, TOO_SOON)
        assert "Approving" not in dialog_text(app)


async def test_the_option_that_is_picked_in_the_reader_is_the_one_approved(room):
    room.offer(replace(SLOTS, brief=DIFF))
    async with running(room.take().ann, SMALL) as app:
        await on_the_card(app, "C")
        await reads(app, "Compare options")
        await app.press("escape", "enter")
        await reads(app, "file 1 of 3")
        await app.press("end", "right", "1")
        await reads(app, "▸ 1 Fri 10:00")
        await app.click("Fri 15:00")
        await reads(app, "▸ 2 Fri 15:00")
        await app.press("a")
        await closed(app)
        assert [block["choice"] for block in await own_steps(app)] == ["Fri 15:00"]


@pytest.mark.parametrize(
    ("step", "said"),
    [(Block("counter", brief="rm -rf"), OUT_OF_DATE), (Block("cancel"), "It was cancelled by bob")],
    ids=["countered", "cancelled"],
)
async def test_an_offer_that_changes_while_it_is_read_cannot_be_approved(room, step, said):
    offer = room.offer(Block("propose", "Deploy v1.4", DIFF))
    async with running(room.take().ann, SMALL) as app:
        await on_the_card(app, "enter")
        await reads(app, "file 1 of 3")
        await app.press("end")
        room.step(step, offer)
        await reads(app, said, "+settings 29")
        await app.press("a")
        await closed(app)
        assert await own_steps(app) == []


HUGE = {
    "no space": "x" * 60_000,
    "lines": "x\n" * 20_000,
    "spaces": "x" + " " * 60_000 + "x",
    "one added line": "@@ -0,0 +1 @@\n+" + "漢" * 20_000,
    "files": "--- a\n+++ b\n" * 4_000,
    "unseen": "\u200b" * 20_000,
}


@pytest.mark.parametrize("kind", HUGE)
async def test_the_largest_body_opens_promptly(room, kind):
    room.ask(brief=HUGE[kind] + "\nthe end")
    async with running(room.take().ann, SMALL) as app:
        started = time.process_time()
        await on_the_card(app, "enter")
        await reads(app, "space page")
        await app.press("end")
        await reads(app, "the end")
        assert time.process_time() - started < 3
