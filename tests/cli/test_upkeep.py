import zipfile

import pytest

from muretai_tui import clock
from muretai_tui.chat.profile import doctor
from tests.shell import Shell, shell_of


def test_a_backup_taken_while_serving_moves_everything(world, trio, tmp_path):
    ann, bob, cy = trio
    file, moved = tmp_path / "ann.zip", Shell(tmp_path / "new machine")
    ann("deal", "offer", bob.json("whoami")[0]["did"], "Ten apples")
    bob("send", "launch", "before")
    world.settle()
    with ann.running("serve") as serving:
        serving.logged("Listening")
        ann("backup", file)
    assert file.stat().st_mode & 0o777 == 0o600
    assert "never overwritten" in ann.fails("backup", file)
    assert "never overwritten" in bob.fails("restore", file)

    assert moved("restore", file) == ann.json("whoami")[0]["did"]
    for command in (["list"], ["log", "launch"], ["deal", "list"]):
        assert moved.json(*command) == ann.json(*command) != []
    bob("send", "launch", "after")
    moved("sync")
    cy("sync")
    assert cy.texts("launch") == ["before", "after"]
    assert "problem" not in moved("doctor")


def test_a_backup_carries_the_local_relays_port(tmp_path):
    old, new = Shell(tmp_path / "old"), Shell(tmp_path / "new")
    old("init", "--name", "ann")
    old("invite")
    old("backup", tmp_path / "ann.zip")
    new("restore", tmp_path / "ann.zip")
    assert new.json("whoami")[0]["relay"] == old.json("whoami")[0]["relay"]


@pytest.mark.parametrize("damage", ["cut", "key.json", "history.db", "config.toml", "absent"])
def test_a_damaged_backup_restores_nothing(world, tmp_path, damage):
    good, bad, new = tmp_path / "good.zip", tmp_path / "bad.zip", Shell(tmp_path / "new")
    shell_of(world.person("ann"))("backup", good)
    if damage == "cut":
        bad.write_bytes(good.read_bytes()[:-100])
    elif damage != "absent":
        with zipfile.ZipFile(good) as source, zipfile.ZipFile(bad, "w") as target:
            for name in source.namelist():
                target.writestr(name, b"garbage" * 100 if name == damage else source.read(name))
    assert str(bad) in new.fails("restore", bad)
    assert [path for path in new.home.rglob("*") if path.is_file()] == []
    assert new("restore", good).startswith("did:key:")


def problems(shell):
    lines = shell.run("doctor", code=1).stdout.splitlines()
    return {line.split()[1].rstrip(":") for line in lines if line.startswith("problem")}


def test_doctor_finds_each_fault(world, pair):
    ann, _ = pair
    folder = ann.home / "profiles/default"
    world.foreigner("eve").deposit(world.people[0], b"junk")
    ann("sync")
    healthy = ann("doctor")
    assert "problem" not in healthy
    assert "1 set aside" in healthy

    (folder / "key.json").chmod(0o644)
    assert f"chmod 600 '{folder / 'key.json'}'" in ann.run("doctor", code=1).stdout
    (folder / "key.json").chmod(0o600)
    world.relay.stop()
    ann("send", "bob", "hello")
    assert problems(ann) == {"relay", "outbox"}
    world.people.pop(0).close()
    for name in ("config.toml", "history.db", "key.json"):
        (folder / name).write_text("garbage" * 100)
    assert problems(ann) == {"key", "config", "database"}
    assert (folder / "history.db").read_text() == "garbage" * 100
    assert problems(Shell(ann.home, "none")) == {"profile"}


def test_doctor_sees_a_wrong_clock(world, monkeypatch):
    ann = shell_of(world.person("ann"))
    fast = type("Clock", (), {"now": staticmethod(lambda: clock.now() + 300)})
    for module in ("muretai_tui.net.relay", doctor.__name__):
        monkeypatch.setattr(f"{module}.clock", fast)
    assert problems(ann) == {"clock"}
