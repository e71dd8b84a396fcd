import re

import httpx

from tests.shell import Shell, shell_of
from tests.world import eventually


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
