import asyncio
import os
import sqlite3
from contextlib import closing

import pytest

from muretai_tui.chat.backups import rosters
from muretai_tui.chat.changes import Feed
from muretai_tui.chat.files import sending
from muretai_tui.chat.rooms import rooms
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns import amending, unsent, writing
from muretai_tui.errors import Refused
from muretai_tui.net.files import FileShelf
from muretai_tui.node.outgoing import courier, uploader
from muretai_tui.relay.server import RelayThread
from muretai_tui.relay.settings import Settings
from muretai_tui.store import outbox
from muretai_tui.wire import limits
from muretai_tui.wire.roomtype import RoomType
from tests.chat.files.sharing import DATA, attach, fetch, file_turn, holds_sealed_bytes, now, set_quota
from tests.world import key_of, messages, sync, texts

MEMBER_ONLY = RoomType(confidentiality="member-only")


@pytest.fixture
def uploads_made(monkeypatch):
    made, upload = [], FileShelf.upload

    def noted(shelf, *arguments):
        made.append(shelf._url)
        return upload(shelf, *arguments)

    monkeypatch.setattr(FileShelf, "upload", noted)
    return made


def pair(world, relay=None):
    ann, bob = world.person("ann", relay=relay), world.person("bob", relay=relay)
    world.befriend(ann, bob)
    return ann, bob


def words(chat, target):
    return [turn.body for turn in messages(chat, target)]


@pytest.mark.parametrize("room_type", [RoomType(), MEMBER_ONLY], ids=["hosted", "member-only"])
def test_a_file_reaches_a_room_in_its_place_by_one_upload(world, uploads_made, room_type):
    ann, bob, cy = (world.person(name) for name in ("ann", "bob", "cy"))
    world.room("launch", ann, bob, cy, room_type=room_type)
    writing.send(bob, key_of(bob, "launch"), "before")
    assert attach(bob, "launch", "for @cy").uploaded == 0
    writing.send(bob, key_of(bob, "launch"), "after")
    world.settle(bob, ann, cy)
    assert words(cy, "launch") == ["before", "for @cy", "after"]
    assert file_turn(cy, "launch").mentioned
    assert fetch(ann, "launch") == fetch(bob, "launch") == fetch(cy, "launch") == DATA
    assert uploads_made == [world.url]
    assert not holds_sealed_bytes(bob) and file_turn(bob, "launch").uploaded is None


def test_in_a_group_a_file_goes_once_to_each_relay_that_a_copy_goes_to(world, tmp_path, uploads_made):
    with RelayThread(Settings(port=0, db=tmp_path / "far.db")) as far:
        ann, bob, cy = world.person("ann"), world.person("bob"), world.person("cy", relay=far.url)
        world.befriend(ann, bob)
        world.befriend(cy, ann)
        rooms.create_group(ann, "trio", [bob.me, cy.me])
        attach(ann, "trio")
        world.settle()
        assert sorted(uploads_made) == sorted([world.url, far.url])
        assert fetch(ann, "trio") == fetch(bob, "trio") == fetch(cy, "trio") == DATA
        set_quota(far, 0)
        turn = attach(ann, "trio", data=b"second")
        world.settle()
        assert now(ann, turn).delivery == "sent"
        assert "cy" in now(ann, turn).note and "takes no files" in now(ann, turn).note
        assert len(messages(cy, "trio")) == 1
        assert fetch(ann, "trio") == fetch(bob, "trio") == b"second"  # Her own group's relay is the far one.


def test_nothing_leaves_before_the_file_and_a_passing_error_is_retried(world, link):
    ann, bob = pair(world, link.url)
    link.answer = lambda request: (
        (503, {}) if request.method == "POST" and "/file" in request.path else link.forward(request)
    )
    turn = attach(ann, "bob", "first")
    writing.send(ann, turn.conversation, "second")
    assert sync(ann)
    sync(bob)
    assert texts(bob, "ann") == []
    assert (now(ann, turn).delivery, now(ann, turn).uploaded, now(ann, turn).may_have_left) == (
        "queued",
        0,
        False,
    )
    assert fetch(ann, "bob") == DATA
    link.mend()
    world.settle()
    assert words(bob, "ann") == ["first", "second"]
    assert fetch(bob, "ann") == DATA


@pytest.mark.parametrize(("quota", "reason"), [(0, "takes no files"), (1000, "quota for files is full")])
def test_a_file_that_is_refused_sends_no_text_and_can_be_retried(world, quota, reason):
    ann, bob = pair(world)
    set_quota(world.relay, quota)
    turn = attach(ann, "bob", "first")
    writing.send(ann, turn.conversation, "second")
    world.settle()
    assert now(ann, turn).delivery == "failed" and reason in now(ann, turn).note
    assert texts(bob, "ann") == ["second"]
    set_quota(world.relay, 1 << 20)
    unsent.retry(ann, turn.seq)
    world.settle()
    assert fetch(bob, "ann") == DATA
    assert not holds_sealed_bytes(ann)


def test_a_member_only_rooms_file_fails_whole_waits_out_a_restore_and_goes_before_leaving(world, monkeypatch):
    ann, bob = world.person("ann"), world.person("bob")
    world.room("launch", ann, bob, room_type=MEMBER_ONLY)
    set_quota(world.relay, 0)
    turn = attach(bob, "launch")
    sync(bob)
    assert now(bob, turn).delivery == "failed" and "takes no files" in now(bob, turn).note
    set_quota(world.relay, 1 << 20)
    unsent.retry(bob, turn.seq)
    rosters.doubt(bob, bob.row(turn.conversation))
    world.settle(bob, ann)
    assert fetch(ann, "launch") == DATA

    upload = FileShelf.upload

    async def slowly(*arguments):
        await asyncio.sleep(0.3)
        await upload(*arguments)

    monkeypatch.setattr(FileShelf, "upload", slowly)
    monkeypatch.setattr(courier, "_COPIES_FIRST_SECONDS", 0.2)
    writing.send(bob, turn.conversation, "one last thing")
    attach(bob, "launch", data=b"farewell")
    rooms.leave(bob, turn.conversation)
    sync(bob)
    assert mail_from(world, bob) == [(ann.me,), (ann.me,), (bob.row(turn.conversation).peer,)]


def mail_from(world, chat):
    with closing(sqlite3.connect(world.settings.db)) as db:
        return db.execute("SELECT recipient FROM mail WHERE sender = ? ORDER BY seq", (chat.me,)).fetchall()


@pytest.mark.parametrize("take_back", [unsent.discard, amending.retract])
def test_taking_a_turn_back_stops_its_upload_and_drops_its_bytes(world, monkeypatch, take_back):
    ann, bob = pair(world)
    turn = attach(ann, "bob", "secret")
    shares, note = [], uploader.Uploader._note

    def take_back_midway(self, seq, share):
        note(self, seq, share)
        if not shares:
            with closing(Chat(ann.profile)) as chat:
                shares.append(now(chat, turn).uploaded)
                take_back(chat, seq)

    monkeypatch.setattr(uploader, "_PROGRESS_SECONDS", 0)
    monkeypatch.setattr(uploader.Uploader, "_note", take_back_midway)
    feed = Feed(ann)
    world.settle()
    assert shares == [0.25] and feed.take()[0].kind == "delivery"
    assert not holds_sealed_bytes(ann) and not any(texts(bob, "ann"))
    with closing(sqlite3.connect(world.settings.db)) as db:
        assert db.execute("SELECT id FROM file WHERE id IS NOT NULL").fetchall() == []


def test_a_caption_acts_as_no_command_and_no_tag(world):
    ann = world.person("ann")
    world.room("launch", ann)
    edit = amending.edit(ann, writing.send(ann, key_of(ann, "launch"), "typo").seq, "mended")
    world.settle()
    for caption in ["/close", " \n/close now", edit.text, "x" * limits.TEXT_BYTES]:
        with pytest.raises(Refused):
            attach(ann, "launch", caption)
    assert not holds_sealed_bytes(ann) and outbox.count_turns(ann.db) == 0
    assert attach(ann, "launch", " ", name="a\\b\n\u202e.txt").text.startswith("[file: a_b__.txt, ")


def test_only_a_plain_file_within_the_limit_is_read(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with (tmp_path / "huge").open("wb") as huge:
        huge.truncate(limits.FILE_BYTES + 1)
    reasons = {
        "": "folder",
        "missing": "No such file",
        "pipe": "a pipe",
        os.devnull: "device",
        "huge": "25 MiB",
    }
    for name, reason in reasons.items():
        with pytest.raises(Refused, match=reason):
            sending.seal(tmp_path / name)
