import os
import re
import subprocess
from unittest.mock import patch

import httpx

from muretai_tui.chat import client
from tests.shell import PROGRAM, Shell, shell_of
from tests.world import accept, eventually, sync


def roles(shell, name="launch"):
    (room,) = [each for each in shell.json("list") if each["name"] == name]
    return {member["name"]: member["role"] for member in room["members"]}


def test_mentions_roles_and_closing(world, trio):
    ann, bob, cy = trio
    bob("send", "#launch", "@cy look")
    assert "command" in ann.fails("send", "launch", "/close the door behind you")
    assert "admin" in bob.fails("room", "kick", "launch", "cy")
    ann("room", "role", "launch", "bob", "admin")
    world.settle()
    assert (cy.json("list")[0]["mentions"], ann.json("list")[0]["mentions"]) == (1, 0)
    assert roles(cy) == {"ann": "owner", "bob": "admin", "cy": "member"}

    bob("room", "topic", "launch", "Ship", "it")
    bob("room", "kick", "launch", "@cy")
    ann("sync")
    assert "removed" in cy.run("sync").stderr
    assert cy.json("list")[0]["topic"] == "Ship it"
    ann("room", "admit", "launch", "cy")
    bob("room", "leave", "launch")
    world.settle()
    assert roles(cy) == {"ann": "owner", "cy": "member"}
    ann("room", "close", "launch")
    world.settle()
    assert "closed" in cy.fails("send", "launch", "anyone?")


def test_a_public_room_is_found_and_joined_by_request(world):
    ann, bob, cy = (shell_of(world.person(name)) for name in ("ann", "bob", "cy"))
    did = ann("room", "create", "Café", "--type", "public", "--join", "request", "--topic", "Beans")
    ann("room", "create", "cafe secret", "--type", "secret")
    (found,) = bob.json("room", "find", "cafe")
    wanted = {"did": did, "name": "Café", "topic": "Beans", "members": 1, "join": "request", "isRoom": True}
    assert found | wanted == found
    assert bob("room", "join", did) == cy("room", "join", did) == did
    ann("sync")
    ann("room", "admit", did, "bob")
    ann("room", "refuse", did, "cy")
    world.settle()
    assert [each.json("list")[0]["status"] for each in (bob, cy)] == ["active", "closed"]


def test_a_room_moves_to_a_server_and_an_admin_invites_from_afar(world, trio, tmp_path):
    ann, bob, cy = trio
    server, dee = shell_of(world.person("server")), shell_of(world.person("dee"))
    did = ann.json("list")[0]["id"]
    ann("room", "export", "launch", tmp_path / "room.json")
    bob("send", "launch", "while it moved")
    ann("sync")
    assert ann.texts("launch") == []
    assert server("room", "import", tmp_path / "room.json") == did
    with server.running("serve") as serving:
        serving.logged("Hosted rooms: #launch")
        link = ann("invite", "--room", "launch")
        assert dee("accept", link) == did
        serving.logged("dee joined")
    assert serving.err[-1].endswith("Stopped.\n")
    world.settle()
    assert cy.texts("launch") == ["while it moved"]
    assert list(roles(dee)) == ["ann", "bob", "cy", "dee"]


def test_a_server_hosts_for_an_owner(world):
    server, ann = world.person("server"), world.person("ann")
    shell_of(server)("room", "create", "launch", "--owner", ann.me)
    shell_of(ann)("accept", shell_of(server)("invite", "--room", "launch"))
    world.settle()
    assert roles(shell_of(ann)) == roles(shell_of(server)) == {"ann": "owner"}


def test_a_group_has_no_host(world):
    people = ann, bob, cy = [world.person(name) for name in ("ann", "bob", "cy")]
    world.befriend(ann, bob)
    world.befriend(ann, cy)
    ann, bob, cy = map(shell_of, people)
    group = ann("group", "trip", "bob", "cy")
    ann("send", group, "where to?")
    bob("sync")
    bob("send", "trip", "north")
    cy("sync")
    assert cy.texts(group) == ["where to?", "north"]


def test_the_relay_command_serves_until_stopped(tmp_path):
    shell = Shell(tmp_path / "relay")
    assert "--origin" in shell.fails("relay", "--host", "0.0.0.0")
    with shell.running("relay", "--port", 0, "--db", tmp_path / "mail.db") as relay:
        url = re.search(r"http://127.0.0.1:\d+", relay.logged("listening")[0])[0]
        assert eventually(lambda: httpx.get(url + "/health", trust_env=False).json()) == {"status": "ok"}
        assert "in use" in shell.fails("relay", "--port", url.rpartition(":")[2])


def test_a_newcomer_takes_the_waiting_roster_before_a_turn_that_needs_it(world):
    ann, bob = (shell_of(world.person(name)) for name in ("ann", "bob"))
    for name, join in (("launch", "invite"), ("board", "request")):
        ann("room", "create", name, "--join", join)
        accept(world.people[1], ann("invite", "--room", name))
    assert "mentions no one" in bob.run("send", "launch", "@ann early").stderr
    bob("sync")
    ann("sync")
    with patch.object(client, "ANSWER_SECONDS", 30):
        bob("send", "launch", "@ann hello")
        ann("room", "admit", "board", "bob")
        ann("sync")
        bob("send", "board", "thanks")
    ann("sync")
    assert [turn["text"] for turn in ann.json("log", "launch") if turn["mentioned"]] == ["@ann hello"]
    assert ann.texts("board") == ["thanks"]


def test_a_host_goes_on_when_no_one_reads_its_log(world):
    ann, bob = world.person("ann"), world.person("bob")
    host = shell_of(ann)
    host("room", "create", "launch")
    key = accept(bob, host("invite", "--room", "launch"))
    unread, log = os.pipe()
    os.close(unread)
    with subprocess.Popen([*PROGRAM, "serve"], env=os.environ | host.env, stderr=log) as serving:
        try:
            eventually(lambda: sync(bob) == [] and bob.row(key).status == "active", 30)
        finally:
            serving.terminate()
            os.close(log)


def test_a_name_adds_no_line_to_the_list_of_members(world):
    ann, eve = shell_of(world.person("ann")), world.foreigner("eve\nroot")
    ann("room", "create", "launch")
    eve.say(eve.claim(ann("invite", "--room", "launch")), "/members")
    ann("sync")
    *_, listed = (body["params"]["message"]["parts"][0]["text"] for body in eve.take() if "params" in body)
    assert listed.split("\n")[1:] == [f"eve root (member) {eve.me}"]


def test_a_room_file_with_a_value_of_the_wrong_kind_is_refused(trio, tmp_path):
    ann, bob, _ = trio
    file = tmp_path / "launch.room"
    ann("room", "export", "launch", file)
    file.write_text(file.read_text().replace('"idle_seconds":86400', '"idle_seconds":"n/a"'))
    assert "idle_seconds" in bob.fails("room", "import", file)


def test_a_relay_that_is_gone_can_be_forgotten(world, link):
    ann = shell_of(world.person("ann", relay=link.url))
    ann("room", "create", "launch")
    ann("sync")
    assert "#launch" in ann.fails("set", "relay", world.url, "--forget", link.url)
    ann("room", "close", "launch")
    ann("sync")
    link.close()
    assert "cannot be reached" in ann.fails("sync")
    assert "does not listen" in ann.fails("set", "relay", world.url, "--forget", link.url + "/typo")
    assert "current" in ann.fails("set", "relay", world.url, "--forget", world.url)
    ann("set", "relay", world.url, "--forget", link.url + "/")
    assert ann.run("sync").stderr == ""


def test_a_new_invite_moves_a_contact_off_a_relay_that_is_gone(world, link):
    people = [world.person(name, relay=link.url) for name in ("ann", "bob")]
    world.befriend(*people)
    ann, bob = map(shell_of, people)
    link.close()
    for shell in (ann, bob):
        shell("set", "relay", world.url, "--forget", link.url)
    accept(people[1], ann("invite"))
    world.settle()
    ann("send", "bob", "still here")
    world.settle()
    assert bob.texts("ann") == ["still here"]

    ann("set", "relay", link.url)
    assert "cannot be reached" in ann.fails("room", "find")
