"""Keep the files that a release writes: `python -m tests.store.formats.make_release [SOURCE]`.

SOURCE is the source folder of an earlier release, whose own program then writes them. A released set never
changes. Its keys are test keys: a person's comes from their name, and a room's was made for these files.
"""

import json
import os
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from muretai_tui import clock
from muretai_tui.chat.agents.prompts import Queue
from muretai_tui.chat.conversations import attention
from muretai_tui.chat.files import sending
from muretai_tui.chat.proposals import asking, proposals
from muretai_tui.chat.session import Chat, Profile
from muretai_tui.store.keyfile import key_text
from tests.shell import PROGRAM, Shell
from tests.world import World, identity_of, key_of

HERE = Path(__file__).parent


class Release(Shell):
    """A home whose commands are run by the program in `source`."""

    def __init__(self, home, source):
        super().__init__(home)
        self.source = source

    def __call__(self, *arguments):
        command, env = [*PROGRAM, *map(str, arguments)], os.environ | self.env
        return subprocess.check_output(command, cwd=self.source, env=env, encoding="utf-8").strip()


def sync(*people):
    for each in people:
        each("sync")


def person(world, source, name):
    key = world.folder / f"{name}.key"
    key.write_text(key_text(identity_of(name)))
    shell = Release(world.folder / name, source)
    shell("init", "--name", name, "--relay", world.url, "--key", key)
    return shell


def agree_on_a_deal(ann, bob):
    """Returns the link of the room, which has uses left."""
    ann("room", "create", "launch", "--topic", "Ship it")
    link = ann("invite", "--room", "launch", "--uses", 3)
    bob("accept", link)
    bob("accept", ann("invite"))
    sync(ann)
    slot = ann("propose", "launch", "Slot", "--option", "10:00", "--option", "15:00")
    sync(ann, bob)
    bob("send", "launch", "@ann 明日の会議", "--reply-to", slot)
    bob("answer", slot, "accept", "--choice", "15:00")
    sync(ann)
    ann("answer", slot, "confirm")
    deal = ann("deal", "offer", "launch", "One hour, paid", "--proposal", slot)
    sync(ann, bob)
    bob("deal", "sign", deal)
    sync(ann, bob, ann)
    return link


def use_a_room_with_a_history(ann, bob, file):
    """Returns a link of that room that has been revoked."""
    ann("room", "create", "team", "--share-history")
    link = ann("invite", "--room", "team", "--uses", 3)
    bob("accept", link)
    sync(ann, bob)
    ann("revoke", link)
    lunch = bob("send", "team", "Lunch at nooon?")
    bob("edit", "team", lunch, "Lunch at noon?")
    bob("retract", "team", bob("send", "team", "A secret"))
    bob("send", "team", "The log", "--attach", file)
    sync(ann)
    ann("react", "team", lunch, "👍")
    ann("contact", "check", "bob")
    ann("set", "approvers", identity_of("bob").did)
    sync(ann, bob)
    bob("send", "team", "@ann run the tests")
    sync(ann)
    return link


def leave_work_unfinished(ann, bob, file):
    """A prompt that waits, an approved ask with no confirm, and a file that has not left. Bob is muted."""
    with closing(Chat(Profile(home=ann.home))) as chat:
        with closing(Queue(chat, anyone=False)) as queue:
            queue.collect()
        team, question = key_of(chat, "team"), asking.Question("Deploy?", "+change", audience=("bob",))
        ask = proposals.find(chat, asking.open_ask(chat, team, question, question.deadline()).id)
        sync(ann, bob)
        bob("answer", ask.id, "approve")
        sync(ann)
        attention.set_muted(chat, team, identity_of("bob").did, True)
        sending.send(chat, key_of(chat, "bob"), sending.seal(file), "Still in the outbox")


def write_files(world, ann, folder, links):
    rooms = {each["name"]: each["id"] for each in ann.json("list") if each["kind"] == "room"}
    reading = ["list --all", "log bob", *(f"log {room}" for room in rooms), "proposals", "deal list"]
    printed = {command: ann.json(*command.split()) for command in reading}
    cards = [world.http.get(f"{world.url}/card/{did}") for did in (identity_of("ann").did, *rooms.values())]
    facts = {"made": int(clock.now()), "relay": world.url, "links": links, "printed": printed}
    facts["cards"] = [card.json() for card in cards if card.is_success]
    (folder / "facts.json").write_text(json.dumps(facts) + "\n")
    receipt = ann("deal", "export", printed["deal list"][0]["terms_hash"], "--reveal")
    (folder / "receipt.json").write_text(receipt + "\n", "utf-8")
    ann("key", "export", folder / "key.json")
    ann("backup", folder / "backup.zip")
    for room in rooms:
        (folder / f"{room}.jsonl").write_text(ann("export", room) + "\n", "utf-8")
        ann("room", "export", room, folder / f"{room}.room")


def main(source=None):
    with tempfile.TemporaryDirectory() as temporary, closing(World(Path(temporary))) as world:
        ann, bob = (person(world, source or HERE.parents[2], name) for name in ("ann", "bob"))
        version = ann("--version").split()[-1]
        folder = HERE / f"release-{version}"
        folder.mkdir()
        links = {"launch": agree_on_a_deal(ann, bob)}
        if version != "0.1.0":
            file = world.folder / "build.log"
            file.write_text("All green\n")
            links["team"] = use_a_room_with_a_history(ann, bob, file)
            leave_work_unfinished(ann, bob, file)
        write_files(world, ann, folder, links)


if __name__ == "__main__":
    main(*sys.argv[1:])
