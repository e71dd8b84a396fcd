"""Running a team from the app: live invites, short links, the host's powers and a paused room."""

from muretai_tui.chat.invites import issued
from muretai_tui.chat.rooms import rooms, transfer
from muretai_tui.wire.roomtype import NAMED_TYPES, RoomType
from tests.ui.dialogs.reading import closed, dialog_text, reads, serving, synced_until
from tests.ui.driver import running
from tests.world import accept, key_of, notices, with_client


async def test_an_admin_revokes_an_invite_to_a_room_that_is_hosted_elsewhere(world):
    ann, bob = world.person("ann"), world.person("bob")
    key = key_of(ann, world.room("launch", ann, bob))
    rooms.set_role(ann, key, bob.me, "admin")
    world.settle()
    _, link = rooms.own_invite(ann, key, 5), rooms.own_invite(ann, key)
    first, second = issued.of_hosted_room(ann, key)
    async with serving(ann), running(bob, (80, 24)) as app:
        await app.command("/invites")
        await reads(app, "Live invites to #launch", f"{first.id} 5 uses left", "by ann")
        await app.press("x")
        await reads(app, f"Revoke {first.id}?")
        await app.press("escape")
        await reads(app, first.id, second.id)
        await app.press("x")
        await reads(app, f"Revoke {first.id}?")
        await app.press("enter")
        await reads(app, "The invite is revoked.")
        assert first.id not in dialog_text(app)
        assert issued.of_hosted_room(ann, key) == [second]
        await app.press("escape")
        await closed(app)
        await app.type("/revoke ")
        await app.paste(link)
        await app.press("enter")
        await app.told("The invite is revoked.")
        assert issued.of_hosted_room(ann, key) == []


async def test_a_link_is_shortened_only_after_a_warning_and_never_for_a_member_only_room(world, clipboard):
    ann, bob = world.person("ann"), world.person("bob")
    world.room("board", ann, room_type=NAMED_TYPES["secret"])
    async with running(ann, (80, 24)) as app:
        for command, offered in (("/invite", False), ("/invite-me", True)):
            await app.command(command)
            await reads(app, "Expires in")
            await app.press("enter")
            await reads(app, "Good for 1 use")
            assert ("s shorten" in dialog_text(app)) == offered
            await app.press("s" if offered else "escape")
        await reads(app, "could use it")
        await app.press("enter")
        await reads(app, f"{world.url}/i/")
        await app.press("enter")
        (link,) = await app.until(lambda: clipboard)
    assert link.startswith(f"{world.url}/i/")
    assert with_client(bob, lambda client: client.look_up(link)).did == ann.me


async def test_a_host_that_is_no_member_checks_a_stale_roster_and_resumes(world, tmp_path):
    server, ann, bob = map(world.person, ("server", "ann", "bob"))
    key = rooms.create(server, "team", RoomType(), owner=ann.me)
    for member in (ann, bob):
        accept(member, rooms.own_invite(server, key))
    world.settle()
    transfer.export_room(server, key, tmp_path / "old")
    key = transfer.import_room(server, tmp_path / "old")
    rooms.kick(server, key, ann.me)
    world.settle()
    spare = world.person("spare")
    transfer.import_room(spare, tmp_path / "old")
    async with running(spare) as app:
        await app.sees("#team is paused")
        await app.press("f3")
        await reads(app, "This list is from an older backup", "ann owner")
        await app.press("x")
        await reads(app, "Remove ann?")
        await app.press("enter")
        await reads(app, "Removed ann.")
        await app.press("g")
        await reads(app, "These will get its turns: bob.")
        await app.press("enter")
        await synced_until(app, [bob], lambda: "restored" in "".join(notices(bob, "team")))
        await app.press("escape")
        await app.no_longer_sees("#team is paused")
