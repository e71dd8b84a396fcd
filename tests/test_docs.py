"""The manual's commands, run as written."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import click
import pytest

from muretai_tui.chat.session import Config
from muretai_tui.cli.main import cli
from muretai_tui.relay.server import RelayThread
from muretai_tui.relay.settings import Settings
from muretai_tui.store.config import read_config
from tests.shell import Process, Shell, shell_of
from tests.world import eventually

ROOT = Path(__file__).parents[1]
PATH = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}

PAGES_WITH_EXAMPLES = ("messages", "rooms", "team", "proposals", "configuration")

needs_jq = pytest.mark.skipif(not shutil.which("jq"), reason="the examples use jq")


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


def blocks(name, language):
    return re.findall(rf"^ *```{language}\n(.*?)^ *```", page(name), re.DOTALL | re.MULTILINE)


@contextmanager
def examples_run(name, tmp_path):
    home, script = tmp_path / "home", "\n".join(blocks(name, "sh"))
    assert "muretai-tui" in script
    # The test's own relay stands on the local relay's port, so that no process outlives the test.
    with RelayThread(Settings(port=0, db=home / "relay.db")) as relay:
        (home / "relay.port").write_text(str(relay.settings.port))
        done = subprocess.run(
            ["bash", "-euc", script], cwd=tmp_path, env=os.environ | PATH, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr
        yield


@needs_jq
@pytest.mark.parametrize("name", PAGES_WITH_EXAMPLES)
def test_the_examples_run(name, tmp_path):
    with examples_run(f"docs/{name}.md", tmp_path):
        pass


def test_the_readmes_room_approves_its_deploy(tmp_path):
    (script,) = blocks("README.md", "bash")
    ann, bob = (Shell(tmp_path / "home", name) for name in ("ann", "bob"))
    with examples_run("README.md", tmp_path), ann.running("serve"):
        assert answered(script, ann, ann, bob, folder=with_deploy(tmp_path)) == 0
    assert (tmp_path / "deployed").exists()


def with_deploy(folder):
    (folder / "deploy").write_text("#!/bin/sh\ntouch deployed\n")
    (folder / "deploy").chmod(0o700)
    return folder


def answered(script, asker, *approvers, folder, choice=()):
    """Runs the script while these people approve what it asks, and returns its exit status."""
    running = Process(["bash", "-c", f"cd {folder}\n{script}", "bot", "ann"], PATH | asker.env)
    try:
        for shell in approvers:
            (proposal,) = eventually(lambda shell=shell: shell("sync") or shell.json("proposals"), 30)
            shell("answer", proposal["id"], "approve", *choice)
        return running.wait()
    finally:
        running.stop()


def test_the_bot_asks_and_sends(world, tmp_path):
    bot, ann = world.person("bot"), world.person("ann")
    world.befriend(bot, ann)
    (script,) = blocks("docs/cli.md", "bash")
    assert answered(script, shell_of(bot), shell_of(ann), folder=tmp_path, choice=("--choice", "full")) == 0
    world.settle()
    assert shell_of(ann).texts("bot")[-1] == "https://example.org/reports/full"


def test_the_gate_deploys(world, tmp_path):
    people = [world.person(name) for name in ("ci", "dana", "raj")]
    world.room("deploys", *people)
    (script,) = blocks("docs/asks.md", "bash")
    assert (
        answered(f"git() {{ echo +change; }}\n{script}", *map(shell_of, people), folder=with_deploy(tmp_path))
        == 0
    )
    assert (tmp_path / "deployed").exists()


def test_every_command_and_option_is_listed():
    rows = [row.split(" | ", 2) for row in page("docs/cli.md").splitlines() if row.startswith("| `")]
    for name in cli.list_commands(None):
        top = cli.get_command(None, name)
        listed = " ".join(" ".join(row) for row in rows if re.search(rf"`{name}\b", row[0]))
        if name == "answer":
            listed += next(row[0] for row in rows if "`propose" in row[0])
        for command in top.commands.values() if isinstance(top, click.Group) else [top]:
            options = [each.opts[0] for each in command.params if isinstance(each, click.Option)]
            assert [word for word in (command.name, *options) if word not in listed] == []


def test_every_setting_is_listed_and_the_example_is_valid(tmp_path):
    assert all(f"| `{key}` |" in page("docs/configuration.md") for key in Config.__struct_fields__)
    (tmp_path / "config.toml").write_text(blocks("docs/configuration.md", "toml")[0])
    assert read_config(tmp_path / "config.toml").keys["reply"] == "q"


def test_every_link_leads_somewhere():
    for file in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        for target, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page(file)):
            text = page(file.parent / (target or file.name))
            headings = [re.sub(r"[^\w -]", "", each.lower()) for each in re.findall("^#+ (.*)", text, re.M)]
            assert not heading or heading in [each.replace(" ", "-") for each in headings], (file, heading)
