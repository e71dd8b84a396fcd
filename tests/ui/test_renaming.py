"""Changing one's name in the app."""

from tests.ui.dialogs.reading import closed, reads
from tests.ui.driver import running


async def test_it_offers_to_tell_the_rooms_and_shows_the_old_name_until_then(world, no_pauses):
    dana = world.person("dana")
    world.room("launch", dana)
    async with running(dana) as app:
        await app.command("hello")
        await app.command("/name Dana K")
        await reads(app, "Tell them that you are Dana K?", "1 room")
        await app.press("escape")
        await closed(app)
        await app.told("/name offers again")
        assert "✓ dana" in app.text()
        await app.command("/name Dana K")
        await reads(app, "1 room")
        await app.press("enter")
        await app.sees("dana now goes by Dana K.", "✓ Dana K")
