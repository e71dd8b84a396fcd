"""Write the fixture of a new format: `python -m tests.store.formats.make`. A released one never changes.

Its keys are test keys: the profile's comes from the name "ann", and the room's was made for this file.
"""

import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from muretai_tui.chat.conversations import contacts, conversations
from muretai_tui.chat.deals import deals
from muretai_tui.chat.invites import invites
from muretai_tui.chat.model import Draft
from muretai_tui.chat.proposals import answers, offers, proposals
from muretai_tui.chat.rooms import rooms
from muretai_tui.chat.turns import amending, history, writing
from muretai_tui.store import hosting, schema
from muretai_tui.wire.roomtype import RoomType
from tests.shell import shell_of
from tests.world import World, accept, key_of

RELAY = "http://relay.test"
# What these print with --json is kept beside the profile, and every later version must print the same.
READING = ("list --all", "log launch", "log Robert", "search stranger", "proposals", "deal list")


def live_a_little(world):
    ann, bob, cy = map(world.person, ("ann", "bob", "cy"))
    direct = world.befriend(ann, bob)[0]
    contacts.rename(ann, direct, "Robert")
    room = key_of(ann, world.room("launch", ann, bob, room_type=RoomType(join="request"), topic="Ship it"))
    hosting.set_sharing(ann.db, ann.row(room).id, True)
    rooms.admit(ann, room, bob.me)
    accept(cy, rooms.own_invite(ann, room))
    proposed = offers.propose(ann, room, Draft("Slot", options=("10:00", "15:00")))
    world.settle()
    writing.send(bob, key_of(bob, "launch"), "@ann 明日の会議", proposed.id)
    answers.answer(bob, proposals.find(bob, proposed.id).next, choice="15:00")
    world.settle()
    deal = deals.offer(ann, room, "One hour, paid", proposals.find(ann, proposed.id)).content
    world.foreigner("sam").say(ann, "A stranger writes")
    world.foreigner("sam").deposit(ann, b"unreadable")
    world.settle()
    deals.sign(bob, deal.terms_hash)
    amending.react(bob, history.with_id(bob, key_of(bob, "launch"), proposed.id).seq, "👍")
    world.settle()
    invites.create(ann)
    writing.send(ann, room, "Still in the outbox")
    conversations.save_draft(ann, direct, "A draft")
    return ann


def main():
    version = len(schema.MIGRATIONS)
    folder = Path(__file__).parent / f"v{version}"
    folder.mkdir()
    with tempfile.TemporaryDirectory() as temporary, closing(World(Path(temporary))) as world:
        ann = live_a_little(world)
        profile, printed = ann.profile, {each: shell_of(ann).json(*each.split()) for each in READING}
        with closing(sqlite3.connect(profile.database_path)) as connection:
            stamp = [f"PRAGMA application_id = {schema.APPLICATION_ID};", f"PRAGMA user_version = {version};"]
            dump = "\n".join([*stamp, *connection.iterdump(), ""])
        files = {"history.sql": dump, "config.toml": profile.config_path.read_text("utf-8")}
        files |= {"key.json": profile.key_path.read_text("utf-8"), "printed.json": json.dumps(printed) + "\n"}
        for name, text in files.items():
            (folder / name).write_text(text.replace(world.url, RELAY), "utf-8")


if __name__ == "__main__":
    main()
