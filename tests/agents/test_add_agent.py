"""`add-agent`, `set approvers`, and what the agents' commands refuse."""

import json
import shlex
import subprocess
import sys

import pytest

from muretai_tui.chat.rooms import rooms
from muretai_tui.chat.session import Profile
from muretai_tui.wire.roomtype import NAMED_TYPES, RoomType
from tests.shell import Shell, shell_of
from tests.world import key_of


def members(shell, room):
    (found,) = (each for each in shell.json("list") if each["name"] == room)
    return [member["name"] for member in found["members"]]


@pytest.mark.parametrize("room_type", [RoomType(), RoomType(join="request"), NAMED_TYPES["secret"]])
def test_one_command_is_the_whole_set_up(world, room_type):
    ann = world.person("ann")
    rooms.create(ann, "launch", room_type)
    shell, helper = shell_of(ann), Shell(ann.profile.home, "helper")
    did = shell("add-agent", "helper", "--room", "#launch")
    (about,) = helper.json("whoami")
    assert (about["did"], about["relay"]) == (did, world.url)
    assert members(shell, "launch") == members(helper, "launch") == ["ann", "helper"]
    assert f"{did}  helper  (agent · end-to-end encrypted)" in shell("list")
    assert f'approvers = ["{ann.me}"]' in Profile("helper", ann.profile.home).config_path.read_text()
    helper("send", "ann", "Ready")
    shell("sync")
    assert [turn["auto"] for turn in shell.json("log", "helper") if turn["text"] == "Ready"] == [True]


def test_again_it_adds_a_room_and_its_lines_run_from_anywhere(world, tmp_path):
    ann = world.person("ann")
    room = world.room("launch", ann)
    shell = shell_of(ann)
    did = shell("add-agent", "helper")
    for _ in range(2):
        done = shell.run("add-agent", "helper", "--room", "launch")
        assert (done.stdout.strip(), members(shell, "launch")) == (did, ["ann", "helper"])
    hook, acp, mcp = (line.strip() for line in done.stderr.splitlines() if line.startswith("  "))
    ((command,),) = (each["hooks"] for each in json.loads(hook)["hooks"]["PermissionRequest"])
    *program, word, target = shlex.split(command["command"])
    assert (word, target, command["timeout"] > 550) == ("hook", room, True)
    assert (f"{shlex.join(program)} acp -- " in acp, mcp.endswith(f"{shlex.join(program)} mcp")) == (
        True,
        True,
    )
    assert did in subprocess.check_output([*program, "whoami"], env={}, cwd=tmp_path, text=True)


def test_a_room_that_is_hosted_elsewhere(world, running):
    bob, ann = world.person("bob"), world.person("ann")
    world.room("private", bob, ann)
    world.room("public", bob, ann, room_type=RoomType(visibility="public", join="open"))
    shell = shell_of(ann)
    assert "admin" in shell.fails("add-agent", "helper", "--room", "private")
    assert not Profile("helper", ann.profile.home).exists()
    rooms.set_role(bob, key_of(bob, "private"), ann.me, "admin")
    world.settle()
    running(bob)
    for room in ("private", "public"):
        shell("add-agent", "helper", "--room", room)
        assert members(shell, room) == ["bob", "ann", "helper"]


def test_what_it_refuses_leaves_no_profile(world):
    ann, bob = world.person("ann"), world.person("bob")
    world.befriend(ann, bob)
    shell = shell_of(ann)
    assert "not your agent" in shell.fails("add-agent", "default")
    assert "letters" in shell.fails("add-agent", "../x")
    assert "No conversation" in shell.fails("add-agent", "helper", "--room", "nowhere")
    assert "not a room" in shell.fails("add-agent", "helper", "--room", "bob")
    shell("set", "approvers", bob.me)
    assert "is an agent's" in shell.fails("add-agent", "helper")
    assert [path.name for path in ann.profile.folder.parent.iterdir()] == ["default"]


def test_no_model_runs_under_a_persons_key(world):
    ann, bob, cy = map(world.person, ("ann", "bob", "cy"))
    shell = shell_of(ann)
    assert "is not a DID" in shell.fails("set", "approvers", f"{bob.me},bob")
    assert "own DID" in shell.fails("set", "approvers", ann.me)
    shell("set", "approvers", f" {bob.me}, {cy.me},{bob.me}\n")
    assert ann.config.approvers == (bob.me, cy.me)
    shell("set", "approvers", "")
    for command in (["hook"], ["acp", "--", "true"], ["mcp"]):
        assert "has no approvers" in shell.fails(*command)
    ann.profile.config_path.write_text('name = "ann"\napprovers = ["bob"]\n')
    assert "line 2: approvers: “bob” is not a DID" in shell.fails("mcp")


def test_only_acp_and_mcp_need_the_extra(world, monkeypatch):
    helper = world.person("helper")
    shell = shell_of(helper)
    shell("set", "approvers", world.person("ann").me)
    for module in ("acp", "mcp"):
        monkeypatch.setitem(sys.modules, module, None)
    for command in (["acp", "true"], ["mcp"]):
        assert "pip install '.[agents]'" in shell.fails(*command)
    check = (
        "import muretai_tui.cli.agents, sys; sys.exit(bool({'acp', 'mcp', 'pydantic'} & set(sys.modules)))"
    )
    assert subprocess.call([sys.executable, "-c", check]) == 0
