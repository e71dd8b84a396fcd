import pytest

from muretai_tui.wire.coordination import Block
from tests.ui.dialogs.reading import closed, dialog_text, reads
from tests.ui.driver import running

pytestmark = pytest.mark.usefixtures("no_pauses")


async def test_decisions_are_listed_filtered_and_gone_to(room):
    raj = room.host.member("raj")
    room.confirm(room.step(Block("accept"), room.ask(others=[raj]), raj))
    drop = room.ask("Drop old tables", [raj])
    room.step(Block("cancel", brief="not yet"), drop, raj, "Drop old tables")
    still_open = room.ask("Rotate keys", [raj])
    async with running(room.take().ann) as app:
        await app.press("f2", "tab")
        await reads(app, "#launch bob: Drop old tables DECLINED by raj: not yet", "v1.4 approved by raj")
        assert "Rotate keys" not in dialog_text(app)
        room.step(Block("cancel"), still_open, goal="Rotate keys")
        await reads(app, "Rotate keys cancelled by bob")
        assert app.app.screen.rows.selected.turn_id == drop.id
        await app.type("zzz")
        await reads(app, "Nothing matches")
        await app.press("tab")
        await reads(app, "Nothing waits for you")
        await app.press("escape")
        await app.command("/decided RAJ yet")
        await reads(app, "Drop old tables")
        assert "Deploy" not in dialog_text(app)
        await app.press("enter")
        await closed(app)
        assert app.selected.id == drop.id


async def test_the_list_goes_on_past_its_first_page(room, monkeypatch):
    monkeypatch.setattr("muretai_tui.ui.waiting.decided._PAGE", 2)
    for goal in ("First", "Second", "Third"):
        room.step(Block("cancel"), room.ask(goal), goal=goal)
    async with running(room.take().ann) as app:
        await app.command("/decided")
        await reads(app, "Third", "Second")
        assert "First" not in dialog_text(app)
        await app.press("down")
        await reads(app, "First")
