"""`edit`, `retract` and `react`, and what `log`, `tail`, `export` and `verify` make of them."""

import json

import pytest

from muretai_tui.chat.session import Profile, read_identity
from muretai_tui.wire.canonical import canonical
from tests.shell import Shell
from tests.world import eventually

FIELDS = ("text", "current_text", "edited", "retracted", "reactions", "file")


def fields(shell, target):
    return [
        tuple(turn[name] for name in FIELDS)
        for turn in shell.json("log", target)
        if turn["kind"] == "message"
    ]


@pytest.fixture
def amended(pair):
    """A turn that was edited and reacted to, a retracted one and a plain one."""
    ann, bob = pair
    first, gone, _ = (ann("send", "bob", text) for text in ("Frist", "hunter2", "Plain"))
    ann("edit", "bob", first, "-", stdin="First\nof all\n")
    assert "kept a copy" in ann.run("retract", "bob", gone).stderr
    bob("sync")
    for emoji in ("🎉", "+1", "❤"):
        bob("react", "ann", first, emoji)
    bob("react", "ann", first, ":tada:", "--remove")
    ann("sync")
    return first, bob.json("whoami")[0]["did"]


def test_scripts_and_people_see_the_turn_as_it_is_now(pair, amended):
    (ann, bob), (first, bobs) = pair, amended
    assert fields(ann, "bob") == fields(bob, "ann")
    assert fields(ann, "bob") == [
        ("Frist", "First\nof all", True, False, {"👍": [bobs], "❤️": [bobs]}, None),
        ("", "", False, True, {}, None),
        ("Plain", "Plain", False, False, {}, None),
    ]
    printed = bob("log", "ann")
    assert "edited\n    First\n    of all\n  👍 1  ❤️ 1\n" in printed
    assert "retracted\n    (deleted a message)\n" in printed
    assert "Only its author" in bob.fails("edit", "ann", first, "Mine")
    assert "No turn there has the id" in bob.fails("retract", "ann", "nothing\udc80")
    assert "Give the turn's own" in bob.fails("retract", "ann", bob("react", "ann", first, "👀"))


def test_tail_prints_a_turn_again_only_when_asked(pair):
    ann, bob = pair
    with ann.running("tail", "--json", "--changes") as changes:
        changes.logged("Listening")
        with ann.running("tail", "--json") as plain:
            plain.logged("Another process")
            turn = bob("send", "ann", "One")
            eventually(lambda: changes.out and plain.out)
            for count, command in enumerate((("edit", "Two"), ("react", "👍"), ("retract",)), 2):
                bob(command[0], "ann", turn, *command[1:])
                eventually(lambda count=count: len(changes.out) == count)
            bob("send", "ann", "End")
            eventually(lambda: "End" in "".join(plain.out) and "End" in "".join(changes.out))
    assert [json.loads(line)["current_text"] for line in plain.out] == ["One", "End"]
    assert [json.loads(line)["current_text"] for line in changes.out] == ["One", "Two", "Two", "", "End"]


def test_a_transcript_has_each_as_signed_and_not_even_its_exporter_can_make_one_up(pair, amended, tmp_path):
    (ann, _), (_, bobs) = pair, amended
    exporter = read_identity(Profile(home=ann.home))
    lines = [line for line in map(json.loads, ann("export", "bob").splitlines()) if line["kind"] == "message"]

    def verify(lines, code=0):
        (tmp_path / "file").write_text("\n".join(map(json.dumps, lines)))
        return Shell(tmp_path / "empty").run("verify", tmp_path / "file", code=code).output

    assert [line["signed"] and line["signed"]["text"].rpartition("\n")[2][:5] for line in lines] == [
        *("Frist", None, "Plain", "[edit", "[retr"),
        *("[reac", "[reac", "[reac", "[unre"),
    ]
    assert "The transcript is valid" in verify(lines)
    assert "hunter2" not in json.dumps(lines)
    for place, change, fault in [
        (0, {"current_text": "Other"}, "signed edit"),
        (2, {"current_text": "First\nof all", "edited": True}, "signed edit"),
        (2, {"current_text": "Other"}, "current text"),
        (2, {"reactions": {"👍": [bobs]}}, "reaction"),
        (0, {"reactions": {"👍": [exporter.did]}}, "reaction"),
        (0, {"reactions": [["👍", [exporter.did]]]}, "reaction"),
        (2, {"retracted": True}, "has a text"),
        (1, {"trust": "verified"}, "Its trust"),
        (2, {"file": {"name": "a", "size": 1, "sha256": "0"}}, "Its file"),
    ]:
        forged = {name: value for name, value in (lines[place] | change).items() if name != "exporter_sig"}
        forged["exporter_sig"] = exporter.sign(canonical(forged))
        (said, _) = verify([*lines[:place], forged, *lines[place + 1 :]], code=1).splitlines()
        assert said.startswith(f"line {place + 1}: ")
        assert fault in said


def test_a_room_shares_its_history_from_the_command_line(world, trio, tmp_path):
    ann, bob, _ = trio
    assert (
        "read its history" in ann.run("room", "create", "open", "--type", "public", "--share-history").stderr
    )
    assert "history shared" in bob("room", "find")
    assert "member-only" in ann.fails("room", "create", "sealed", "--type", "secret", "--share-history")
    assert "Only the owner" in bob.fails("room", "share-history", "launch", "on")
    ann("room", "share-history", "launch", "on")
    ann("send", "launch", "Earlier")
    world.settle()
    dee = Shell(world.person("dee").profile.home)
    assert "read its history" in dee.run("accept", ann("invite", "--room", "launch")).stderr
    world.settle()
    assert (dee.texts("launch"), dee.json("list")[0]["shares_history"]) == (["Earlier"], True)
    ann("backup", tmp_path / "ann.zip")
    second = Shell(tmp_path / "second")
    second("restore", tmp_path / "ann.zip", "--no-rooms")
    assert "does not host" in second.fails("room", "export", "launch", tmp_path / "room")


def test_a_transcript_from_before_a_retraction_still_proves_the_text(pair, tmp_path):
    ann, bob = pair
    turn = ann("send", "bob", "I owe you 5")
    bob("sync")
    (tmp_path / "file").write_text(bob("export", "ann"))
    ann("retract", "bob", turn)
    bob("sync")
    assert ("I owe you 5" in bob("export", "ann"), "I owe you 5" in (tmp_path / "file").read_text()) == (
        False,
        True,
    )
    assert f"1 signed by {ann.json('whoami')[0]['did']}" in bob("verify", tmp_path / "file")
