"""Which turns share a row, and which must keep their own."""

import pytest

from muretai_tui.wire.coordination import Block
from tests.ui.dialogs.reading import on_the_card
from tests.ui.driver import running

pytestmark = pytest.mark.usefixtures("no_pauses")

ALONE = (70, 28)  # With the list folded away, the marks are in the second cell.
DEPLOY = Block("propose", "Deploy v1.4")


def marked(app):
    """The lines that start a turn, without their times."""
    split = (line[1:].split() for line in app.lines() if line[1] in "✓?≠✗")
    return [" ".join(word for word in words if not word[:2].isdigit()) for words in split]


async def test_an_answer_further_down_is_one_line_and_has_the_card_while_it_is_selected(room):
    offer = room.offer(DEPLOY)
    room.say("Any objections?")
    room.step(Block("cancel", brief="not yet"), offer, room.host.member("cyd"))
    async with running(room.take().ann, ALONE) as app:
        assert marked(app) == ["✓ bob", "✓ bob", "✓ cyd DECLINED: not yet · Deploy v1.4 Your move: approve"]
        assert app.text().index("Proposal · open") < app.text().index("Any objections?")
        await on_the_card(app)
        assert app.text().index("Proposal · open") > app.text().index("Any objections?")
        assert marked(app)[0] == "✓ bob Deploy v1.4 · open"


@pytest.mark.parametrize(("how", "mark"), [({"proof": None}, "?"), ({"host_text": "Yes!"}, "≠")])
async def test_an_answer_that_the_host_touched_keeps_its_own_mark(room, how, mark):
    cyd = room.host.member("cyd")
    room.step(Block("cancel"), room.offer(DEPLOY), cyd, **how)
    async with running(room.take().ann, ALONE) as app:
        assert [line[0] for line in marked(app)] == ["✓", mark]


async def test_an_outcome_that_would_be_cut_has_a_line_of_its_own(room):
    cyd, reason = room.host.member("cyd"), "the backfill has to go out first"
    room.step(Block("cancel", brief=reason), room.ask(others=[cyd]), cyd)
    async with running(room.take().ann, ALONE) as app:
        assert marked(app) == ["✓ bob Deploy v1.4"]
        assert app.line_with("DECLINED").strip() == f"DECLINED by cyd: {reason}"


async def test_a_selected_answer_stays_selected_when_its_proposal_ends(room):
    members = [room.host.member(name) for name in ("cyd", "dan")]
    offer = room.offer(DEPLOY)
    answers = [room.step(Block("accept"), offer, member) for member in members]
    async with running(room.take().ann, ALONE) as app:
        await on_the_card(app)
        room.step(Block("cancel"), offer)
        await app.sees("cancelled by bob")
        assert app.selected.id == answers[1].id
        assert app.line_with("dan  ").startswith("▌✓")


async def test_joins_and_leavings_in_a_row_are_one_line(room):
    host = room.host
    room.say("Before.")
    host.member("ci")
    host.notice(room.ann, "ci joined.")
    del host.roster[-1]
    host.notice(room.ann, "ci left.")
    for number in range(60):  # More than the pane reads at once.
        host.member(f"guest{number}")
    room.say("After.")
    async with running(room.take().ann, ALONE) as app:
        await app.sees("Before.", "ci joined and left; 60 members joined.", "After.")
        await on_the_card(app, "up", "e")
        await app.sees("ci is no longer a member", "guest0 joined")
