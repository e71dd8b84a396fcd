"""What a profile's files give a thief, and what a backup holds and brings back."""

import json
import shutil
import zipfile
from contextlib import closing

import pytest

from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.deals import deals
from muretai_tui.chat.rooms import rooms
from muretai_tui.chat.session import Chat, Profile
from muretai_tui.chat.turns import writing
from muretai_tui.wire.roomtype import NAMED_TYPES
from muretai_tui.wire.signed import signing_payload
from tests.security.evidence import on_disk, room_key
from tests.shell import Shell, shell_of
from tests.world import accept, eventually, key_of, messages, sync, texts

WORDS = (b"A turn to keep", b"A draft to keep", b"Terms to keep", b"roberto")


@pytest.fixture
def lived_in(world):
    """Ann, with a turn, a draft, a deal and a contact, and Bob, who is that contact."""
    ann, bob = world.person("ann"), world.person("roberto")
    key, bobs = world.befriend(ann, bob)
    writing.send(bob, bobs, "A turn to keep")
    conversations.save_draft(ann, key, "A draft to keep")
    deals.offer(ann, key, "Terms to keep")
    world.settle()
    return ann, bob


def test_a_copy_of_the_disk_reads_signs_collects_and_hosts_as_its_owner(world, lived_in, tmp_path):
    ann, bob = lived_in
    room = world.room("launch", ann, bob)
    disk = on_disk(ann.profile.folder)
    assert [words for words in (*WORDS, ann.identity.seed.hex().encode()) if words not in disk] == []
    assert bob.identity.seed not in disk and bob.identity.seed.hex().encode() not in disk

    shutil.copytree(ann.profile.home, tmp_path / "stolen")
    with closing(Chat(Profile(home=tmp_path / "stolen"))) as thief:
        writing.send(bob, key_of(bob, "ann"), "For ann")
        writing.send(thief, key_of(thief, room), "From the thief")
        world.settle(bob, thief)
        assert texts(thief, "roberto")[-1] == "For ann"
    (turn,) = messages(bob, room)
    assert (turn.text, turn.author, turn.trust) == ("From the thief", ann.me, "verified")
    sync(ann)
    assert "For ann" not in texts(ann, "roberto")


def test_no_key_on_a_stolen_disk_signs_as_a_member_of_its_room(world):
    ann, bob, cy = map(world.person, ("ann", "bob", "cy"))
    room = world.room("launch", ann, bob, cy)
    thief = world.foreigner("thief")
    thief.identity, thief.me = room_key(ann, room), room
    for stolen in (ann.identity, thief.identity):
        proof = thief.sign(room, "I am cy").record | {"from": cy.me}
        proof["sig"] = stolen.sign(signing_payload(proof))
        thief.say(
            bob, "I am cy", group={"room_id": room, "host": room, "author": cy.me, "author_proof": proof}
        )
    sync(bob)
    assert [turn.trust for turn in messages(bob, room)] == ["invalid"] * 2


@pytest.mark.parametrize("kind", ["default", "secret"])
def test_no_turn_is_sent_to_a_removed_owners_key_and_its_invite_lets_no_other_in(world, later, kind):
    """The thief reads the mailbox itself, since this client would hide a turn that came after the removal."""
    server, ann, bob = map(world.person, ("server", "ann", "bob"))
    key = rooms.create(server, "team", NAMED_TYPES[kind], owner=ann.me)
    for member in (ann, bob):
        accept(member, rooms.own_invite(server, key))
    world.settle()
    request = rooms.request_invite(ann, key_of(ann, "team"), None, None)
    world.settle()
    stolen, fresh = world.foreigner("ann"), world.foreigner("fresh")
    fresh.publish_card()
    later(61)  # The relay forgets that Ann was listening.

    def say(text):
        world.settle(server, bob)
        writing.send(bob, key_of(bob, "team"), text)
        world.settle(bob, server)
        return [text in str(thief.take()) for thief in (stolen, fresh)]

    assert say("Turn before") == [True, False]
    rooms.kick(server, key, ann.me)
    address = fresh.claim(rooms.requested_invite(ann, request))
    stolen.say(address, "/join ann")
    assert say("Turn after") == [False, False]


def test_a_deleted_conversation_is_overwritten_while_the_app_runs(lived_in, running, tmp_path):
    ann, _ = lived_in
    engine = running(ann)
    eventually(lambda: engine.connection.state == "online")
    shell_of(ann)("backup", tmp_path / "older.zip")
    engine.submit(conversations.delete, key_of(ann, "roberto")).result(30)
    assert [words for words in WORDS if words in on_disk(ann.profile.folder)] == []
    with zipfile.ZipFile(tmp_path / "older.zip") as older:
        assert [words for words in WORDS if words not in older.read("history.db")] == []


def test_a_backup_an_exported_key_and_an_exported_room_hold_keys_in_the_clear(world, tmp_path):
    ann, file = world.person("ann"), tmp_path / "file"
    room, shell = world.room("launch", ann), shell_of(ann)
    seed, room_seed = ann.identity.seed.hex(), room_key(ann, room).seed.hex()
    for made, names in (("first.zip", []), ("second.zip", ["relay.port"])):
        shell("backup", tmp_path / made)
        with zipfile.ZipFile(tmp_path / made) as backup:
            assert sorted(backup.namelist()) == ["config.toml", "history.db", "key.json", *names]
            assert seed.encode() in backup.read("key.json")
            assert room_seed.encode() in backup.read("history.db")
        (ann.profile.home / "relay.port").write_text(str(world.relay.settings.port))
    assert json.loads(shell("key", "export")) == {"seed": seed, "did": ann.me}
    shell("room", "export", room, file)
    assert room_seed in file.read_text()


def test_a_backup_has_what_the_running_app_just_took_and_waiting_mail_comes_afterwards(
    world, running, tmp_path
):
    ann, sam = world.person("ann"), world.foreigner("sam")
    engine = running(ann)
    sam.say(ann, "taken")
    eventually(lambda: conversations.listing(ann))
    shell_of(ann)("backup", tmp_path / "running.zip")
    engine.stop()
    sam.say(ann, "waiting")
    shell_of(ann)("backup", tmp_path / "stopped.zip")
    for name in ("running", "stopped"):
        new = Shell(tmp_path / name)
        new("restore", tmp_path / f"{name}.zip")
        assert new.texts(sam.me) == ["taken"]
    new("sync")
    assert new.texts(sam.me) == ["taken", "waiting"]


def test_a_restore_keeps_a_config_that_is_in_place_and_overwrites_no_profile(world, tmp_path):
    ann, file, new = world.person("ann"), tmp_path / "ann.zip", Profile(home=tmp_path / "new")
    shell_of(ann)("backup", file)
    new.make_folders()
    new.config_path.write_text('name = "from my dotfiles"\n')
    for half, refusal in ((new.key_path, "already exists"), (new.database_path, "its history is there")):
        half.write_text("precious")
        assert refusal in Shell(new.home).fails("restore", file)
        assert (half.read_text(), len(list(new.folder.iterdir()))) == ("precious", 2)
        half.unlink()
    assert Shell(new.home)("restore", file) == ann.me
    assert new.config_path.read_text() == 'name = "from my dotfiles"\n'
    assert {path.stat().st_mode & 0o077 for path in (new.folder, new.key_path, new.database_path)} == {0}


@pytest.mark.parametrize("damaged", ["relay.port", "history.db"])
def test_a_restore_looks_inside_each_file_before_it_puts_any_in_place(world, tmp_path, damaged):
    ann, new = world.person("ann"), Shell(tmp_path / "new")
    (ann.profile.home / "relay.port").write_text(str(world.relay.settings.port))
    shell_of(ann)("backup", tmp_path / "good.zip")
    page = ann.db.value("PRAGMA page_size")
    # An index that nothing reads on opening.
    start = page * (ann.db.value("SELECT max(rootpage) FROM sqlite_master WHERE type = 'index'") - 1)
    with zipfile.ZipFile(tmp_path / "good.zip") as good, zipfile.ZipFile(tmp_path / "bad.zip", "w") as bad:
        for name in good.namelist():
            data = good.read(name)
            bad.writestr(name, data[:start] + b"\xa5" * 8 + data[start + 8 :] if name == damaged else data)
    assert "bad.zip was not restored. Its " in new.fails("restore", tmp_path / "bad.zip")
    assert [path for path in new.home.rglob("*") if path.is_file()] == []


def test_a_profile_from_an_exported_key_has_no_contacts_or_history(lived_in, tmp_path):
    ann, _ = lived_in
    (tmp_path / "key").write_text(shell_of(ann)("key", "export"))
    new = Shell(tmp_path / "new")
    assert new("init", "--name", "ann", "--key", tmp_path / "key") == ann.me
    assert (new.json("list"), len(shell_of(ann).json("list"))) == ([], 1)
