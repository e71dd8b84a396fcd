import hashlib
import os
import pty
import signal
import subprocess

import pytest

from muretai_tui.cli import relay as relay_command
from muretai_tui.relay import server
from tests.chat.files.sharing import fetch, set_quota
from tests.shell import PROGRAM, shell_of
from tests.world import eventually


@pytest.fixture
def notes(tmp_path):
    (tmp_path / "notes.txt").write_bytes(b"one\r\ntwo\n")
    return tmp_path / "notes.txt"


def test_a_file_is_sent_named_fetched_on_request_and_retracted(pair, notes, tmp_path):
    ann, bob = pair
    sent = ann.run("send", "bob", "-", "--attach", notes, stdin="the notes\n")
    turn_id = sent.stdout.strip()
    assert sent.stderr == ""
    bob("sync")
    turn = bob.json("log", "ann")[-1]
    assert (turn["id"], turn["current_text"]) == (turn_id, "the notes")
    assert turn["file"] == {
        "name": "notes.txt",
        "size": 9,
        "sha256": hashlib.sha256(notes.read_bytes()).hexdigest(),
    }
    assert bob("download", "ann", turn_id, tmp_path / "copy") == str(tmp_path / "copy")
    assert bob("download", "ann", turn_id, tmp_path) == str(tmp_path / "notes (2).txt")
    assert (tmp_path / "copy").read_bytes() == (tmp_path / "notes (2).txt").read_bytes() == notes.read_bytes()
    assert "never overwritten" in bob.fails("download", "ann", turn_id, notes)
    ann("retract", "bob", turn_id)
    bob("sync")
    assert "retracted" in bob.fails("download", "ann", turn_id, tmp_path)


def test_an_empty_file_needs_no_text_and_expires_with_the_mail(world, pair, notes, tmp_path, later):
    ann, _ = pair
    notes.write_bytes(b"")
    assert "TEXT" in ann.fails("send", "bob", code=2)
    turn_id = ann("send", "bob", "--attach", notes)
    ann("download", "bob", turn_id, tmp_path / "copy")
    assert (tmp_path / "copy").read_bytes() == b""
    later(30 * 86_400)
    assert "expired" in ann.fails("download", "bob", turn_id, tmp_path)
    set_quota(world.relay, 0)
    assert "takes no files" in ann.fails("download", "bob", turn_id, tmp_path)
    assert "takes no files" in ann.fails("send", "bob", "--attach", notes)


def test_a_kill_under_an_upload_loses_nothing(world, link, notes):
    ann, bob = world.person("ann", relay=link.url), world.person("bob", relay=link.url)
    world.befriend(ann, bob)
    link.answer = lambda request: (
        link.closing.wait() and None if request.body and "/file" in request.path else link.forward(request)
    )
    sending = shell_of(ann).start("send", "bob", "--attach", notes)
    eventually(lambda: len(link.asked("/file")) == 2)
    sending.stop(signal.SIGKILL)
    notes.write_text("changed since")
    link.mend()
    world.settle()
    assert fetch(bob, "ann") == b"one\r\ntwo\n"


def test_an_ask_or_a_proposal_takes_no_file(pair, notes):
    for command in "ask", "propose":
        assert "--attach" not in pair[0](command, "--help")
        pair[0].fails(command, "bob", "Ship it?", "--attach", notes, code=2)


def test_a_terminal_shows_a_progress_bar(pair, notes):
    ours, theirs = pty.openpty()
    command = [*PROGRAM, "send", "bob", "--attach", notes]
    done = subprocess.run(
        command, env=os.environ | pair[0].env, stdout=subprocess.PIPE, stderr=theirs, check=True
    )
    assert b"100%" in os.read(ours, 65_536) and len(done.stdout.split()) == 1
    os.close(ours)
    os.close(theirs)


def test_the_relays_quota_is_a_size(pair, monkeypatch):
    quotas = []
    monkeypatch.setattr(server, "serve", lambda settings, _: quotas.append(settings.file_bytes))
    monkeypatch.setattr(relay_command.garbage, "started", lambda: None)
    pair[0]("relay")
    for size in "0", "1000", "500M", "1.5gb", "2 KiB":
        pair[0]("relay", "--file-quota", size)
    assert quotas == [1 << 30, 0, 1000, 500 << 20, 3 << 29, 2048]
    for size in "-1", "lots", "1,5G", "":
        assert "such as 500M" in pair[0].fails("relay", "--file-quota", size, code=2)
