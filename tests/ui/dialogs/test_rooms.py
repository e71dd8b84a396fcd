import asyncio

from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.rooms import rooms
from muretai_tui.wire.roomtype import NAMED_TYPES, RoomType
from tests.ui.dialogs.reading import closed, dialog_text, reads, synced_until
from tests.ui.driver import running
from tests.ui.scenes import Room
from tests.world import accept, key_of, texts


def roles(chat, room):
    return {member.name: member.role for member in conversations.members(chat, key_of(chat, room))}


async def test_a_room_of_each_named_type_and_of_a_mix(world):
    ann = world.person("ann")
    async with running(ann, (80, 24)) as app:
        await app.command("/room")
        await app.press("enter")
        await reads(app, "Give the room a name")
        await app.press("escape")
        for place, (name, room_type) in enumerate(NAMED_TYPES.items()):
            await app.command(f"/room {name}")
            await app.press("tab", *"Plans", "tab", *["right"] * place, "enter")
            await closed(app)
            assert (app.main.conversation.room_type, app.main.conversation.topic) == (room_type, "Plans")
        await app.command("/room mix")
        for value in ("ephemeral", "request", "member-only"):
            await app.click(f"○ {value}")
        await reads(app, "The host cannot read", "An admin admits", "○ default")
        await app.click("enter create")
        await closed(app)
        assert app.main.conversation.room_type == RoomType("private", "ephemeral", "request", "member-only")


async def test_public_rooms_are_found_by_topic_and_joined_or_asked_for(world):
    ann, bob = world.person("ann"), world.person("bob")
    lobby = world.room("lobby", bob, room_type=NAMED_TYPES["public"], topic="Say hello")
    guild = world.room("guild", bob, room_type=RoomType("public", join="request"), topic="Weaving")
    world.room("hidden", bob)
    async with running(ann) as app:
        await app.command("/find")
        await reads(app, "#lobby 1 member", "Say hello", "#guild")
        assert "hidden" not in dialog_text(app)
        await app.click("#lobby")
        await reads(app, "The host can read", "enter join")
        await app.press("enter")
        await closed(app)
        await app.command("/find zzz")
        await reads(app, "No public room matches")
        await app.press("ctrl+u", *"weav")
        await reads(app, "#guild")
        await app.press("enter")
        await reads(app, "enter ask to join")
        await app.press("enter")
        await app.sees("Waiting for an admin")
        await synced_until(app, [bob], lambda: "ann" in roles(bob, lobby) and rooms.join_requests(bob))
    assert roles(bob, guild) == {"bob": "owner"}


async def test_the_owner_runs_a_room_from_the_member_list(world):
    ann, bob, cy, dee = map(world.person, ("ann", "bob", "cy", "dee"))
    room = world.room("launch", ann, room_type=RoomType(join="request"))
    for guest in (bob, cy, dee):
        accept(guest, rooms.own_invite(ann, key_of(ann, room)))
    world.settle()
    rooms.admit(ann, key_of(ann, room), bob.me)
    rooms.admit(ann, key_of(ann, room), cy.me)
    world.settle()
    async with running(ann) as app:
        await app.press("f3")
        await reads(app, "dee asks to join", "ann owner", "bob member")
        await app.press("a")
        await reads(app, "dee member")
        await app.click("bob  member")
        await app.press("r")
        await reads(app, "A new role for bob")
        await app.press("enter")
        await reads(app, "bob admin")
        await app.click("cy   member")
        await app.click("x remove")
        await reads(app, "Remove cy?", "lets them back. Any other link")
        await app.press("enter")
        await app.until(lambda: "cy" not in roles(ann, room))
        await app.press("t", *"Ship it", "enter")
        await reads(app, "Topic Ship it")
        assert roles(ann, room) == {"ann": "owner", "bob": "admin", "dee": "member"}
        await synced_until(app, [cy], lambda: conversations.find(cy, room).status == "closed")
        await app.press("c")
        await reads(app, "Close #launch?")
        await app.press("enter")
        await synced_until(app, [bob], lambda: conversations.find(bob, room).status == "closed")


async def test_a_member_is_offered_only_a_members_keys(world, clipboard):
    ann, bob = world.person("ann"), world.person("bob")
    room = world.room("launch", bob, ann)
    async with running(ann) as app:
        await app.press("f3")
        await reads(app, "bob owner", "m message ! mute v check key y copy DID l leave esc")
        await app.press("y", "m")
        await closed(app)
        await app.command("In private")
        await app.sees("sent")
        await app.sync(bob)
        assert (texts(bob, ann.me), clipboard) == (["In private"], [bob.me])
        await app.command("/go launch")
        await app.press("f3", "l")
        await reads(app, "Leave #launch?")
        await app.press("enter")
        await synced_until(app, [bob], lambda: roles(bob, room) == {"bob": "owner"})


async def test_the_selection_stays_in_view_in_a_long_member_list(world):
    room = Room(world)
    for number in range(40):
        room.host.member(f"guest{number:02}")
    room.say("hello")
    async with running(room.take().ann, (60, 20)) as app:
        await app.press("f3", "end")
        await reads(app, "guest39")
        await app.press("home")
        await reads(app, "ann member")


async def test_a_group_is_made_of_chosen_contacts(world):
    ann, bob, cy, dee = map(world.person, ("ann", "bob", "cy", "dee"))
    for contact in (bob, cy, dee):
        world.befriend(ann, contact)
    async with running(ann) as app:
        await app.command("/group")
        await app.press("space")
        await app.click("[ ] dee")
        await reads(app, "[x] bob [ ] cy [x] dee")
        await app.press("enter")
        await reads(app, "The group's name")
        await app.press("enter")
        await reads(app, "A name has 1 to")
        await app.command("trip")
        await closed(app)
        await app.command("Where to?")
        await synced_until(app, [dee], lambda: len(conversations.listing(dee)) == 2)
    assert set(roles(dee, "trip")) == {"ann", "bob", "dee"}


async def test_a_contact_is_renamed_blocked_and_unblocked(world):
    ann, bob = world.person("ann"), world.person("bob")
    key, _ = world.befriend(ann, bob)
    async with running(ann) as app:
        await app.press("f3", "r", *"Robert", "enter")
        await reads(app, "Name Robert", bob.me)
        await app.press("b")
        await reads(app, "Block Robert?")
        await app.press("enter")
        await reads(app, "Status Blocked")
        assert conversations.get(ann, key).blocked
        await app.click("a unblock")
        await reads(app, "Status A contact")


async def test_no_letter_is_lost_while_a_slow_dialog_opens_another(world):
    ann = world.person("ann")
    world.room("launch", ann)
    async with running(ann) as app:
        await app.press("f3")
        await reads(app, "t topic")
        app.app.screen.call_later(asyncio.sleep, 0.4)
        await app.press("t", *"Ship it", "enter")
        await reads(app, "Topic Ship it")
