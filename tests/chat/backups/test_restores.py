"""A restore undoes no removal, and revives no invite."""

import shutil
from contextlib import closing

import pytest

from muretai_tui.chat.backups import backups
from muretai_tui.chat.conversations import commands, conversations
from muretai_tui.chat.rooms import commanding, rooms, transfer
from muretai_tui.chat.session import Chat, Profile
from muretai_tui.chat.turns import history, writing
from muretai_tui.store import outbox, peers
from muretai_tui.wire.roomtype import NAMED_TYPES, RoomType
from tests.security.evidence import in_relay
from tests.shell import shell_of
from tests.world import accept, eventually, key_of, messages, notices, sync, texts

SECRET = NAMED_TYPES["secret"]


class Backup:
    """Taken at once. `restore` puts it on a new machine, and takes the old one out of the world."""

    def __init__(self, world, chat):
        self.world, self.chat = world, chat
        self.path = world.folder / f"backup-{len(list(world.folder.glob('*.zip')))}.zip"
        backups.back_up(chat, self.path)

    def restore(self):
        profile = Profile(home=self.world.folder / f"restored-{len(list(self.world.folder.iterdir()))}")
        backups.restore(profile, self.path)
        return replace(self.world, self.chat, profile)


def replace(world, old, profile):
    place = next(place for place, each in enumerate(world.people) if each.me == old.me)
    world.people[place].close()
    world.people[place] = Chat(profile)
    return world.people[place]


def say(who, text):
    return writing.send(who, key_of(who, "team"), text)


def kick(world, host, member):
    rooms.kick(host, key_of(host, "team"), member.me)
    world.settle()


def team(world, room_type):
    people = [world.person(name) for name in ("ann", "bob", "cy")]
    world.room("team", *people, room_type=room_type)
    return people


def at_relay(world, did):
    sql = "SELECT recipient, sender, id, from_enc, sig, blob FROM mail WHERE recipient = ?"
    fields = ("to", "from", "id", "from_enc", "sig", "blob")
    return [dict(zip(fields, row, strict=True)) for row in in_relay(world, sql, did)]


# A member


def test_nothing_is_sent_on_a_restored_roster_until_the_host_has_confirmed_it(world):
    ann, bob, cy = team(world, SECRET)
    backup = Backup(world, bob)
    kick(world, ann, cy)
    bob = backup.restore()
    turn = say(bob, "after the restore")
    sync(bob), sync(bob)
    held = history.turn(bob, turn.seq)
    assert (held.delivery, "has not confirmed" in held.note) == ("queued", True)
    assert at_relay(world, cy.me) == at_relay(world, ann.me) == []
    sync(ann), sync(bob)
    assert at_relay(world, cy.me) == []
    world.settle()
    assert (texts(ann, "team"), history.turn(bob, turn.seq).note) == (["after the restore"], None)
    assert "cy is no longer a member." in notices(bob, "team")


def test_send_waits_a_moment_for_a_host_that_runs(world, running):
    ann, bob, _ = team(world, SECRET)
    bob = Backup(world, bob).restore()
    engine = running(ann)
    eventually(lambda: engine.connection.live_since)
    shell_of(bob)("send", "team", "hello")
    eventually(lambda: texts(ann, "team") == ["hello"])


@pytest.mark.parametrize("copies_were_made", [False, True])
def test_what_was_in_the_backups_outbox_waits_too(world, link, copies_were_made):
    ann, bob, cy = team(world, SECRET)
    say(bob, "one"), say(bob, "two")
    if copies_were_made:
        for member in (ann, cy):
            peers.pin(bob.db, bob.me, member.me, relay=link.url)
        link.answer = lambda request: (503, b"")
        sync(bob)
        link.mend()
        assert {lane.peer for lane in outbox.lanes(bob.db)} == {ann.me, cy.me}
    bob = Backup(world, bob).restore()
    rooms.kick(ann, key_of(ann, "team"), cy.me)
    sync(bob)
    assert at_relay(world, cy.me) == []
    sync(ann), sync(cy), sync(bob)
    assert at_relay(world, cy.me) == []
    world.settle()
    assert texts(ann, "team") == ["one", "two"]
    assert [turn.delivery for turn in messages(bob, "team")] == ["sent", "sent"]


@pytest.mark.parametrize("how", ["removed", "closed", "leaves unconfirmed"])
def test_one_who_is_no_longer_in_the_room_sends_nothing(world, how):
    ann, bob, cy = team(world, SECRET)
    backup = Backup(world, bob)
    if how == "removed":
        kick(world, ann, bob)
    elif how == "closed":
        rooms.close(ann, key_of(ann, "team"))
        world.settle()
    bob = backup.restore()
    turn = say(bob, "anyone?")
    if how == "leaves unconfirmed":
        rooms.leave(bob, key_of(bob, "team"))
    world.settle()
    assert (history.turn(bob, turn.seq).delivery, conversations.find(bob, "team").status) == (
        "failed",
        "closed",
    )
    assert texts(cy, "team") == []


def test_the_host_is_asked_again_if_the_old_machine_took_its_answer(world, later):
    ann, old, _ = team(world, SECRET)
    profile = Profile(home=world.folder / "new")
    backups.restore(profile, Backup(world, old).path)
    with closing(Chat(profile)) as bob:
        say(bob, "hello")
        sync(bob), sync(ann), sync(old), sync(bob), sync(ann)
        assert texts(ann, "team") == []
        later(301)
        for _ in range(3):
            sync(bob), sync(ann)
    assert texts(ann, "team") == ["hello"]


@pytest.mark.parametrize("repeated", ["before", "after"])
def test_a_relay_cannot_bring_a_member_back_by_repeating_an_old_notice(world, repeated):
    ann, bob, cy = team(world, SECRET)
    commanding.send(bob, key_of(bob, "team"), "/members", quiet=True)
    sync(bob)
    backup = Backup(world, bob)
    sync(ann)
    recorded = at_relay(world, bob.me)
    kick(world, ann, cy)
    bob = backup.restore()
    if repeated == "after":
        world.settle()
    for item in recorded:
        world.http.post(world.url + "/send", json=item).raise_for_status()
    sync(bob)
    say(bob, "not for cy")
    sync(bob)
    assert at_relay(world, cy.me) == []
    world.settle()
    assert texts(ann, "team") == ["not for cy"]


def test_a_copied_folder_is_not_found_out_as_a_member(world):
    ann, bob, cy = team(world, SECRET)
    shutil.copytree(bob.profile.home, world.folder / "copy")
    kick(world, ann, cy)
    bob = replace(world, bob, Profile(home=world.folder / "copy"))
    say(bob, "on the old roster")
    sync(bob)
    assert len(at_relay(world, cy.me)) == 1


# A host


def is_paused(host):
    return commanding.is_paused(host, key_of(host, "team"))


@pytest.mark.parametrize("kind", ["default", "secret", "public"])
def test_a_stale_host_waits_until_its_roster_has_been_checked(world, kind):
    ann, bob, cy = team(world, NAMED_TYPES[kind])
    backup = Backup(world, ann)
    kick(world, ann, cy)
    ann = backup.restore()
    say(bob, "not for cy")
    sync(bob)
    for _ in range(2):
        assert "#team is paused" in shell_of(ann).fails("sync")
    assert at_relay(world, cy.me) == []
    assert "This room is paused" in notices(ann, "team")[-1]
    assert "#team is paused" in shell_of(ann).run("doctor", code=1).output
    shell_of(ann)("room", "kick", "team", "cy")
    assert "Its members are: ann, bob." in shell_of(ann).run("room", "resume", "team").stderr
    world.settle()
    assert [texts(who, "team") for who in (ann, cy)] == [["not for cy"], []]
    assert "paused" not in shell_of(ann)("doctor")
    assert "no such room that is paused" in shell_of(ann).fails("room", "resume", "team")
    assert sync(Backup(world, ann).restore()) == []


@pytest.fixture
def paused(world):
    """Ann's room from before she removed Cy and Dee, and the notices that Bob has had so far."""
    ann, bob, cy, dee = map(world.person, ("ann", "bob", "cy", "dee"))
    world.room("team", ann, bob, cy, dee, room_type=SECRET)
    backup = Backup(world, ann)
    kick(world, ann, cy), kick(world, ann, dee)
    ann, told = backup.restore(), notices(bob, "team")
    sync(ann)
    return ann, bob, dee, told


def test_no_member_hears_of_a_roster_that_was_not_checked(world, paused):
    ann, bob, dee, told = paused
    for command in (("kick", "team", "cy"), ("kick", "team", "dee"), ("resume", "team")):
        shell_of(ann)("room", *command)
    world.settle()
    (news,) = notices(bob, "team")[len(told) :]
    assert "restored from a backup" in news
    assert conversations.find(dee, "team").status == "closed"


def test_nor_does_closing_a_paused_room_tell_of_one(world, paused):
    ann, bob, dee, told = paused
    for command in (("kick", "team", "cy"), ("close", "team")):
        shell_of(ann)("room", *command)
    world.settle()
    assert notices(bob, "team")[len(told) :] == ["The room was closed."]
    assert notices(dee, "team").count("You joined.") == 1


def test_turns_in_a_stale_hosts_outbox_go_only_to_those_who_stay(world, link):
    ann, bob, cy = team(world, RoomType())
    room = conversations.find(ann, "team").id
    for member in (bob, cy):
        peers.pin(ann.db, room, member.me, relay=link.url)
    link.answer = lambda request: (503, b"")
    say(ann, "held up")
    sync(ann)
    backup = Backup(world, ann)
    rooms.set_topic(ann, key_of(ann, "team"), "A change")
    sync(ann)
    link.mend()
    ann = backup.restore()
    sync(ann)
    assert at_relay(world, cy.me) == []
    shell_of(ann)("room", "kick", "team", "cy"), shell_of(ann)("room", "resume", "team")
    world.settle()
    assert (texts(bob, "team"), texts(cy, "team")) == (["held up"], [])
    assert conversations.find(cy, "team").status == "closed"


@pytest.mark.parametrize("to_room", [False, True])
@pytest.mark.parametrize("ended", ["spent", "revoked", "not at all"])
def test_an_invite_works_after_a_restore_only_if_the_backup_is_current(world, to_room, ended):
    ann, bob, eve, fay = map(world.person, ("ann", "bob", "eve", "fay"))
    where = ["--room", world.room("team", ann)] if to_room else []
    link = shell_of(ann)("invite", *where)
    sync(ann)
    backup = Backup(world, ann)
    if ended == "spent":
        accept(bob, link)
        world.settle(bob, ann)
    elif ended == "revoked":
        shell_of(ann)("revoke", link)
    ann = backup.restore()
    keys = accept(eve, link), accept(fay, shell_of(ann)("invite", *where))
    sync(eve), sync(ann)
    if to_room and ended != "not at all":
        shell_of(ann)("room", "resume", "team")
    world.settle(eve, fay, ann)
    refusal = None if ended == "not at all" else "This invite was revoked. Ask for a new one."
    assert [conversations.get(who, key).note for who, key in zip((eve, fay), keys, strict=True)] == [
        refusal,
        None,
    ]


@pytest.mark.parametrize("copy", ["backup", "folder"])
def test_a_spent_invite_of_ones_own_stays_spent_with_the_card_lost_but_not_in_a_copied_folder(world, copy):
    ann, bob, eve = map(world.person, ("ann", "bob", "eve"))
    link = shell_of(ann)("invite")
    sync(ann)
    backup = Backup(world, ann)
    shutil.copytree(ann.profile.home, world.folder / "copy")
    accept(bob, link)
    world.settle(bob, ann)
    if copy == "backup":
        in_relay(world, "DELETE FROM card")
    ann = backup.restore() if copy == "backup" else replace(world, ann, Profile(home=world.folder / "copy"))
    key = accept(eve, link)
    world.settle(eve, ann)
    assert conversations.get(eve, key).status == ("closed" if copy == "backup" else "active")


def test_an_invite_that_was_spent_on_a_request_to_join_is_a_change_too(world):
    ann, bob = world.person("ann"), world.person("bob")
    key = key_of(ann, world.room("team", ann, room_type=RoomType(join="request")))
    accept(bob, rooms.own_invite(ann, key, uses=1))
    backup = Backup(world, ann)
    world.settle()
    ann = backup.restore()
    assert sync(ann) and is_paused(ann)


def test_a_current_backup_just_goes_on_whatever_was_said_or_restarted_since(world, running):
    ann, bob, cy = team(world, RoomType())
    backup = Backup(world, ann)
    engine = running(ann)
    say(bob, "before")
    eventually(lambda: sync(bob) or sync(cy) or texts(cy, "team"))
    engine.stop()
    ann = backup.restore()
    say(bob, "after")
    world.settle()
    assert texts(cy, "team") == ["before", "after"]

    backup = Backup(world, ann)
    kick(world, ann, cy)
    ann = backup.restore()
    assert sync(ann) and is_paused(ann), "the restored host's own changes reach the relay"


def test_a_change_before_the_first_sync_does_not_hide_that_the_backup_is_stale(world):
    server, ann, bob = map(world.person, ("server", "ann", "bob"))
    key = rooms.create(server, "team", RoomType(), owner=ann.me)
    for member in (ann, bob):
        accept(member, rooms.own_invite(server, key))
    world.settle()
    backup = Backup(world, server)
    kick(world, server, bob)
    server = backup.restore()
    assert "is paused" in shell_of(server).run("room", "topic", "team", "Back again").stderr
    assert at_relay(world, bob.me) == []


@pytest.mark.parametrize("copy", ["folder", "room file"])
def test_any_older_copy_of_a_room_is_found_out(world, copy):
    ann, _, cy = team(world, SECRET)
    old = world.folder / "old"
    if copy == "folder":
        shutil.copytree(ann.profile.home, old)
    else:
        transfer.export_room(ann, key_of(ann, "team"), old)
        transfer.import_room(ann, old)
    kick(world, ann, cy)
    host = replace(world, ann, Profile(home=old)) if copy == "folder" else world.person("server")
    if copy == "room file":
        transfer.import_room(host, old)
    assert sync(host) and is_paused(host)
    if copy == "folder":
        say(host, "not for cy")
        sync(host)
    assert at_relay(world, cy.me) == []


@pytest.mark.parametrize("command", ["topic", "revoke"])
def test_a_change_before_the_first_sync_does_not_hide_that_a_copied_folder_is_stale(world, command):
    server, ann, bob = map(world.person, ("server", "ann", "bob"))
    key = rooms.create(server, "team", RoomType(), owner=ann.me)
    for member in (ann, bob):
        accept(member, rooms.own_invite(server, key))
    link = rooms.own_invite(server, key)
    world.settle()
    shutil.copytree(server.profile.home, world.folder / "copy")
    kick(world, server, bob)
    server = replace(world, server, Profile(home=world.folder / "copy"))
    shell_of(server)(*{"topic": ("room", "topic", "team", "Back again"), "revoke": ("revoke", link)}[command])
    say(ann, "not for bob")
    sync(ann), sync(server)
    assert (is_paused(server), at_relay(world, bob.me)) == (True, [])


def test_a_change_offline_hides_that_a_copied_folder_is_stale(world, link, later):
    server, ann = world.person("server", relay=link.url), world.person("ann")
    accept(ann, rooms.own_invite(server, rooms.create(server, "team", RoomType(), owner=ann.me)))
    world.settle()
    shutil.copytree(server.profile.home, world.folder / "copy")
    kick(world, server, ann)
    later(5)
    server = replace(world, server, Profile(home=world.folder / "copy"))
    link.answer = lambda request: (503, b"")
    shell_of(server)("room", "topic", "team", "Offline")
    link.mend()
    assert (sync(server), is_paused(server)) == ([], False)


def test_a_backup_from_before_a_room_moved_does_not_host_it_too(world):
    ann, bob, _ = team(world, RoomType())
    server, backup = world.person("server"), Backup(world, ann)
    transfer.export_room(ann, key_of(ann, "team"), world.folder / "team.room")
    transfer.import_room(server, world.folder / "team.room")
    assert sync(server) == []
    ann = backup.restore()
    assert sync(ann) and is_paused(ann)
    say(bob, "through the server")
    sync(bob), sync(server), sync(ann)
    assert texts(ann, "team") == ["through the server"]


def test_the_old_machine_is_paused_if_it_takes_back_a_room_that_went_on_elsewhere(world, running):
    old, _, cy = team(world, RoomType())
    engine = running(old)
    eventually(lambda: engine.connection.live_since)
    profile = Profile(home=world.folder / "new")
    backups.restore(profile, Backup(world, old).path)
    with closing(Chat(profile)) as new:
        sync(new)
        eventually(lambda: engine.connection.state == "elsewhere")
        rooms.kick(new, key_of(new, "team"), cy.me)
        assert sync(new) == []
    engine.take_over()
    eventually(lambda: is_paused(old))


@pytest.mark.parametrize("answer", ["no card", "a forged card", "down"])
def test_a_relay_that_cannot_vouch_for_a_backup_lets_nothing_go_on(world, link, answer):
    ann, bob = (world.person(name, relay=link.url) for name in ("ann", "bob"))
    room = world.room("team", ann, bob)
    genuine = world.http.get(f"{world.url}/card/{room}").json()
    forged = genuine | {"card": genuine["card"] | {"changed": 1}}
    reply = {"no card": (404, b""), "a forged card": (200, forged), "down": (503, b"")}[answer]
    link.answer = lambda request: reply if request.path == f"/card/{room}" else link.forward(request)
    assert (sync(ann) == []) == (answer != "down"), "only a restore needs vouching for"
    turn = say(bob, "hello")
    sync(bob)
    ann = Backup(world, ann).restore()
    assert sync(ann) and is_paused(ann) == (answer != "down")
    sync(bob)
    assert history.turn(bob, turn.seq).delivery == "sent"


def test_a_relay_that_serves_an_older_card_hides_that_a_backup_is_stale(world):
    ann, _, cy = team(world, RoomType())
    room, backup = conversations.find(ann, "team").id, Backup(world, ann)
    ((older,),) = in_relay(world, "SELECT envelope FROM card WHERE did = ?", room)
    kick(world, ann, cy)
    in_relay(world, "UPDATE card SET envelope = ? WHERE did = ?", older, room)
    ann = backup.restore()
    assert (sync(ann), is_paused(ann)) == ([], False)


def test_one_who_joined_after_the_backup_needs_a_new_invite(world):
    ann, dee = world.person("ann"), world.person("dee")
    key = key_of(ann, world.room("team", ann))
    backup = Backup(world, ann)
    old_link = rooms.own_invite(ann, key, uses=5)
    accept(dee, old_link)
    world.settle()
    ann = backup.restore()
    sync(ann)
    shell_of(ann)("room", "resume", "team")
    commands.send_command(dee, dee.row(key_of(dee, "team")), "/join dee")
    accept(dee, old_link)
    turn = say(dee, "still here?")
    world.settle()
    assert history.turn(dee, turn.seq).delivery == "failed"
    accept(dee, rooms.own_invite(ann, key))
    world.settle()
    say(dee, "back")
    world.settle()
    assert texts(ann, "team") == ["back"]


@pytest.mark.parametrize("relay_is_new", [False, True])
def test_the_local_relay_pauses_a_room_only_if_it_has_a_later_card(world, relay_is_new):
    ann, _, cy = team(world, RoomType())
    (ann.profile.home / "relay.port").write_text(str(world.relay.settings.port))
    backup = Backup(world, ann)
    kick(world, ann, cy)
    if relay_is_new:
        in_relay(world, "DELETE FROM card")
    ann = backup.restore()
    sync(ann)
    assert is_paused(ann) != relay_is_new


def test_a_room_that_never_reached_its_relay_goes_on(world):
    ann = world.person("ann")
    rooms.create(ann, "team", RoomType())
    assert sync(Backup(world, ann).restore()) == []


def test_a_private_rooms_card_says_nothing_of_it(world):
    ann = world.person("ann")
    room = world.room("team", ann, topic="Layoffs")
    card = world.http.get(f"{world.url}/card/{room}").json()["card"]
    assert card == {"did": room, "name": "", "url": "", "changed": card["changed"]}
