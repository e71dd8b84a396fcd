import json
import os
import subprocess
import sys

import pytest

from muretai_tui import __version__
from muretai_tui.cli.main import cli
from tests.shell import PROGRAM, Shell
from tests.world import identity_of


@pytest.fixture
def new(tmp_path):
    return Shell(tmp_path / "new")


def test_init_makes_a_private_profile_once(new):
    assert "init --name" in new.fails("whoami")
    did = new("init", "--name", "ann", "--relay", "relay.example.org/")
    (me,) = new.json("whoami")
    assert (me["did"], me["name"], me["relay"]) == (did, "ann", "https://relay.example.org")
    assert len(bytes.fromhex(me["enc_pub"])) == 32
    assert [path for path in (new.home / "profiles/default").iterdir() if path.stat().st_mode & 0o077] == []
    assert "already exists" in new.fails("init", "--name", "other")
    assert "set relay http://relay.test" in new.fails(
        "init", "--name", "other", "--relay", "http://relay.test"
    )
    assert new.json("whoami") == [me]


def test_profiles_of_one_home_are_apart(new):
    work = Shell(new.home, "work")
    assert new("init", "--name", "ann") != work("init", "--name", "ann")
    work("set", "name", "Ann at work")
    assert [each.json("whoami")[0]["name"] for each in (new, work)] == ["ann", "Ann at work"]
    assert "profile's name" in Shell(new.home, "../x").fails("init", "--name", "ann")


def test_a_key_file_goes_in_and_out(new, tmp_path):
    identity, file = identity_of("ann"), tmp_path / "key.json"
    file.write_text(json.dumps({"seed": identity.seed.hex(), "did": identity_of("bob").did}))
    assert '"did"' in new.fails("init", "--name", "ann", "--key", file)
    file.write_bytes(b"\xef\xbb\xbf" + json.dumps({"seed": identity.seed.hex().upper()}).encode() + b"\r\n")
    assert new("init", "--name", "ann", "--key", file) == identity.did
    assert json.loads(new("key", "export")) == {"seed": identity.seed.hex(), "did": identity.did}
    assert "never overwritten" in new.fails("key", "export", file)
    new("key", "export", tmp_path / "out.json")
    assert (tmp_path / "out.json").stat().st_mode & 0o777 == 0o600
    assert Shell(new.home, "copy")("init", "--name", "a", "--key", tmp_path / "out.json") == identity.did


def test_usage_errors_exit_2_and_the_app_needs_a_terminal(new):
    assert "No such command" in new.fails("frobnicate", code=2)
    assert "--name" in new.fails("init", code=2)
    assert "needs a terminal" in new.fails()
    assert "needs a terminal" in new.fails("demo")


def test_every_command_has_help(new):
    listed = new("--help")
    for name in cli.list_commands(None):
        assert f"\n  {name} " in listed
        assert new(name, "--help").startswith("Usage:")


def test_version_and_completion_as_a_module():
    assert __version__ in subprocess.check_output([*PROGRAM, "--version"], text=True)
    asking = {
        "_MURETAI_TUI_COMPLETE": "bash_complete",
        "COMP_WORDS": "muretai-tui room cr",
        "COMP_CWORD": "2",
    }
    assert subprocess.check_output(PROGRAM, env=os.environ | asking, text=True) == "plain,create\n"


def test_no_command_but_the_app_loads_textual():
    program = """
import sys
from muretai_tui.cli.main import cli
commands = [cli.get_command(None, name) for name in cli.list_commands(None)]
assert "httpx" not in sys.modules
import muretai_tui.agents.member, muretai_tui.chat.profile.doctor, muretai_tui.demo.stage
assert "textual" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], check=True)
