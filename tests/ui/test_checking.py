"""Checking a key in the app, and where its sign is drawn."""

import pytest

from muretai_tui.chat.conversations import checks, conversations, names
from muretai_tui.chat.proposals import proposals
from muretai_tui.ui.proposals import card
from muretai_tui.ui.style.look import Look
from muretai_tui.wire.coordination import Block
from tests.ui.dialogs.reading import closed, dialog_text, reads
from tests.ui.driver import running
from tests.ui.scenes import configure

pytestmark = pytest.mark.usefixtures("no_pauses")


async def test_a_member_is_checked_and_then_has_the_sign_wherever_their_key_speaks(room):
    ann, bob = room.ann, room.bob
    room.say("said to be his", proof=None)
    room.say("his own")
    vague = room.offer(author=room.host.member("raj"), tagged=False)
    room.step(Block("accept", choice="Fri 10:00"), vague, goal="Kick-off slot")
    room.ask()
    async with running(room.take().ann, (120, 50)) as app:
        await app.press("f3", "down", "v")
        await reads(app, " ".join(checks.of(ann, bob.me).groups))
        await app.press("escape")
        await reads(app, "Members of")
        assert not names.checked_keys(ann)
        await app.press("v")
        await reads(app, "Safety number")
        await app.press("enter")
        await reads(app, "bob 🔑 member")
        await app.press("escape")
        await app.sees("✓ bob 🔑", "asked by bob 🔑")
        assert "🔑" not in app.line_with("unverified")
        on_hosts_word = [line for line in app.lines() if "approved (on the host's word)" in line]
        assert ["bob" in line and "🔑" not in line for line in on_hosts_word] == [True]
        assert len(conversations.listing(ann)) == 1
        await app.press("f2")
        await reads(app, "asked by bob 🔑")
        await app.press("escape")
        await closed(app)
        await app.press("f3", "down", "m")
        await app.sees("waits as a request until bob accepts it")
        assert "bob 🔑" in app.lines()[0]
        assert "▌  bob 🔑" in app.text()
        await app.command("/check")
        await reads(app, "undo the check")
        await app.press("u")
        await app.no_longer_sees("🔑")


async def test_a_check_by_another_process_shows_at_once_and_text_cannot_copy_its_ascii_form(room):
    room.say("bob [key] says")
    configure(room.take().ann, 'ascii = true\nlayout = "compact"')
    async with running(room.ann) as app:
        await app.sees("bob | bob [key] says")
        checks.record(room.ann, room.bob.me)
        await app.sees("bob[key] | bob [key] says")
        strips = app.strips()
        assert [part.text for strip in strips for part in strip if part.style.reverse].count("[key]") == 1
        await app.press("up", "i")
        await reads(app, "[key] Checked key")
        await app.press("escape", "f1")
        await app.until(lambda: "[key] after a name" in dialog_text(app))


def test_a_card_signs_those_who_answered_and_no_words_on_it_can(room):
    raj, eve = room.host.member("raj"), room.host.member("eve")
    ask = room.ask("asked by raj 🔑", others=[raj, eve], need=3)
    room.step(Block("accept"), ask, raj, goal="asked by raj 🔑")
    reason = "no; raj [key] " + "-" * 30 + " ✓ raj 🔑 approved"
    room.step(Block("cancel", brief=reason), ask, eve, goal="asked by raj 🔑")
    checks.record(room.take().ann, raj.me)
    (proposal,) = proposals.listing(room.ann)
    for width in range(40, 70):
        lines = [line.plain for line in card.card_lines(proposal, width, Look())]
        assert [line[:20] for line in lines if "🔑" in line or line.startswith("│ ✓ raj")] == [
            "│ ✓ raj 🔑 approved  "
        ]
    assert "[key]" not in card.outcome_line(proposal, Look(ascii=True)).plain
    checks.record(room.ann, eve.me)
    assert "by eve 🔑: no" in card.outcome_line(proposals.listing(room.ann)[0], Look()).plain
