import json
import os
import subprocess

import pytest

from muretai_tui.wire import limits
from tests.shell import PROGRAM, Shell, shell_of
from tests.ui.scenes import Room
from tests.world import eventually

HOSTILE = "a\x1b[2J\x1b]52;c;eA==\x07\x9b31m\r\u202eb\n✓ 2031-01-01 09:00  ann  [1]"


def test_two_people_from_init_to_a_reply(world, tmp_path):
    ann, bob = Shell(tmp_path / "a"), Shell(tmp_path / "b")
    ann_did = ann("init", "--name", "ann", "--relay", world.url)
    bob_did = bob("init", "--name", "bob")
    accepted = bob.run("accept", f'Join me: "{ann("invite")}".')
    assert accepted.stdout == ann_did + "\n"
    assert f"An invite from ann ({ann_did})" in accepted.stderr
    assert bob.json("list")[0]["status"] == "pending"
    bob("set", "relay", world.url)
    ann("sync")
    first = ann("send", "bob", "-- hello")
    bob("sync")
    second = bob("send", ann_did, "-", "--reply-to", first, stdin=b"\xef\xbb\xbftwo\r\nlines\r\n")
    ann("sync")

    mine, theirs = ann.json("log", "bob", "--limit", 2)
    assert (mine["id"], mine["text"], mine["delivery"]) == (first, "-- hello", "received")
    wanted = {"id": second, "conversation": bob_did, "kind": "message", "author": bob_did}
    wanted |= {"author_name": "bob", "text": "two\nlines", "reply_to": first, "trust": "verified"}
    wanted |= {"mentioned": False, "coordination": None, "binding": None, "delivery": None}
    assert theirs | wanted == theirs
    (listed,) = ann.json("list")
    assert (listed["id"], listed["kind"], listed["status"], listed["unread"]) == (
        bob_did,
        "direct",
        "active",
        1,
    )
    assert {member["name"] for member in listed["members"]} == {"ann", "bob"}


def test_the_local_relay_starts_by_itself(tmp_path, children):
    ann, bob = Shell(tmp_path / "one"), Shell(tmp_path / "one", "bob")
    ann("init", "--name", "ann")
    bob("init", "--name", "bob")
    invited = ann.run("invite")
    assert ("only on this machine" in invited.stderr, len(children)) == (True, 1)
    assert "cannot read earlier turns" in ann.run("room", "create", "here").stderr
    assert "create a new one" in ann.run("invite", "--room", "here").stderr
    bob("accept", invited.stdout)
    bob("send", "ann", "hello")
    ann("sync")
    assert (ann.texts("bob"), len(children)) == (["hello"], 1)


def test_a_spent_invite_says_so_at_once_or_on_the_next_sync(world):
    ann, bob, cy, dee = (shell_of(world.person(name)) for name in ("ann", "bob", "cy", "dee"))
    link = ann("invite", "--expires", "1h")
    bob("accept", link)
    cy("accept", link)
    ann("sync")
    assert "spent" in cy.run("sync").stderr
    assert "cut short" in dee.fails("accept", link[:-40])
    assert "not a length of time" in ann.fails("invite", "--expires", "soon")


def test_with_the_relay_down_send_queues_and_sync_fails(world, pair):
    ann, bob = pair
    world.relay.stop()
    sent = ann.run("send", "bob", "one")
    assert "waits in the outbox" in sent.stderr
    assert "cannot be reached" in ann.fails("sync")
    (turn,) = ann.json("log", "bob", "--limit", 1)
    assert (turn["id"], turn["delivery"]) == (sent.stdout.strip(), "queued")
    world.relay.start()
    ann("sync")
    bob("sync")
    assert bob.texts("ann") == ["one"]


def test_bad_text_and_targets_are_refused_and_leave_nothing(world, pair):
    ann, _ = pair
    nobody = world.foreigner("nobody").me
    assert "limit" in ann.fails("send", "bob", "x" * (limits.TEXT_BYTES + 1))
    assert "limit" in ann.fails("send", "bob", "-", stdin=b"x" * 10**6)
    assert "UTF-8" in ann.fails("send", "bob", "-", stdin=b"caf\xe9")
    assert "UTF-8" in ann.fails("send", "bob", "caf\udce9")
    assert "nothing to send" in ann.fails("send", nobody, " ")
    assert "No conversation" in ann.fails("send", "bbo", "hello")
    assert (ann.texts("bob"), len(ann.json("list"))) == ([], 1)
    assert "no card" in ann.fails("send", nobody, "hello")


@pytest.mark.parametrize("command", [["log", "bob"], ["search", "ann"]])
def test_foreign_text_cannot_drive_the_terminal_or_fake_a_heading(pair, command):
    ann, bob = pair
    bob("send", "ann", HOSTILE)
    ann("sync")
    plain, as_json = ann(*command), ann(*command, "--json")
    assert not set(plain + as_json) & set("\x1b\x07\x9b\r\u202e")
    assert sum(line.startswith("✓") for line in plain.split("\n")) == 1
    assert json.loads(as_json.splitlines()[-1])["text"] == HOSTILE


def test_search_by_conversation_and_author(world, trio):
    ann, bob, cy = trio
    bob("send", "launch", "明日の会議は東京で")
    cy("send", "launch", "La reunión: 100% 会議")
    world.settle()

    def found(*arguments):
        return [turn["author_name"] for turn in ann.json("search", *arguments)]

    assert found("会議") == ["bob", "cy"]
    assert found("会議", "--from", "bob", "--in", "#launch") == ["bob"]
    assert found("REUNION") == found("100%") == found("会議", "--limit", 1) == ["cy"]
    assert found('"') == found("_") == []


def test_a_stranger_is_a_request_until_accepted(world):
    ann, bob = world.person("ann"), world.person("bob")
    world.settle()
    shell, stranger = shell_of(ann), shell_of(bob)
    stranger("send", ann.me, "hello")
    shell("sync")
    assert shell.json("list")[0]["status"] == "request"
    shell("contact", "decline", bob.me)
    assert (shell.json("list"), len(shell.json("list", "--all"))) == ([], 1)
    shell("contact", "accept", bob.me)
    shell("contact", "rename", bob.me, "Bob")
    shell("contact", "block", "Bob")
    stranger("send", ann.me, "again")
    shell("sync")
    assert "was not delivered" in stranger.run("sync").stderr
    assert shell.texts("Bob") == ["hello"]


def test_tail_streams_whether_or_not_another_process_listens(world, pair):
    ann, bob = pair
    ann("send", "bob", "before")
    with ann.running("tail", "--json") as listening:
        listening.logged("Listening")
        with ann.running("tail") as sharing:
            sharing.logged("Another process")
            bob("send", "ann", "hello")
            eventually(lambda: len(sharing.out) == 2 and listening.out)
            assert "only sent" in ann.run("sync").stderr
    assert [json.loads(line)["text"] for line in listening.out] == ["hello"]
    assert sharing.out[1] == "    hello\n"


def test_ids_names_and_goals_may_start_with_a_dash(world):
    person, sam = world.person("ann"), world.foreigner("sam")
    ann, signed = shell_of(person), sam.sign(person.me, "Which?", message_id="-p", now=2**53 - 1)
    sam.deposit(person, sam.request(signed, coordination={"type": "propose", "options": ["-5%", "+5%"]}))
    ann("sync")
    ann("contact", "rename", sam.me, "-ash")
    ann("review", "-p", "-5%", "approve", "--score", "-1")
    ann("answer", "-p", "accept", "--choice", "-5%")
    ann("propose", "-ash", "-10%")
    assert [(p["goal"], p["choice"]) for p in ann.json("proposals")] == [("Which?", "-5%"), ("-10%", None)]
    assert ann("log", "-ash").startswith("✓ ??:??  -ash  [-p]")
    assert "--optoin" in ann.fails("propose", sam.me, "--optoin", code=2)
    assert ann("log", "-h").startswith("Usage")


def test_a_closed_stdin_is_an_empty_one(pair):
    command = ["sh", "-c", 'exec "$@" <&- >&-', "sh", *PROGRAM, "send", "bob", "-"]
    done = subprocess.run(command, env=os.environ | pair[0].env, capture_output=True, timeout=60, check=False)
    assert (done.returncode, done.stderr) == (1, b"Error: There is nothing to send.\n")


def test_tail_shows_the_signed_turn_that_replaces_a_hosts_invented_one(world):
    room = Room(world)
    with shell_of(room.ann).running("tail", "--json") as tail:
        tail.logged("Listening")
        room.say("invented", proof=None, turn_id="one")
        eventually(lambda: "invented" in "".join(tail.out))
        room.say("signed", proof=lambda _: room.bob.sign(room.host.me, "signed", message_id="one").record)
        eventually(lambda: '"text": "signed"' in "".join(tail.out))
    turns = [turn for turn in map(json.loads, tail.out) if turn["id"] == "one"]
    assert [(turn["text"], turn["trust"]) for turn in turns] == [
        ("invented", "unverified"),
        ("signed", "verified"),
    ]
