from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.proposals import proposals
from tests.ui.driver import running


async def test_a_half_written_proposal_outlives_the_app_until_it_is_sent(world):
    ann, bob = world.person("ann"), world.person("bob")
    key, _ = world.befriend(ann, bob)
    async with running(ann) as app:
        await app.command("/propose")
        await app.type("Pick a venue")
        await app.until(lambda: "Pick a venue" in conversations.draft(ann, key, "proposal"))
    async with running(ann) as app:
        await app.command("/propose")
        await app.sees("Pick a venue", "start over")
        await app.press("ctrl+s")
        await app.until(lambda: not app.in_dialog)
    assert [proposal.offer.goal for proposal in proposals.listing(ann)] == ["Pick a venue"]
    async with running(ann) as app:
        await app.command("/propose")
        await app.sees("What is to be decided")
