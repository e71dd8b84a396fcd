from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from muretai_tui.chat.files import names, receiving, typed
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns import amending
from muretai_tui.errors import Refused
from muretai_tui.net.files import FileShelf
from muretai_tui.store import conversations
from muretai_tui.wire import files, limits
from muretai_tui.wire.shared_file import FileRef, with_file
from tests.chat.files.sharing import DATA, attach, fetch
from tests.relay.client import Client
from tests.shell import shell_of
from tests.world import sync


def stored(world, data=b"notes", sealed=None, **changes):
    """The line of a file that someone else's software has stored, and describes as it likes."""
    key, honest = files.seal(data)
    assert Client(world.url).upload(sealed or honest, files.file_id(key)).status == 200
    return with_file(
        "", msgspec.structs.replace(FileRef("notes.txt", len(data), files.sha256(data), key), **changes)
    )


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "out" / "in").mkdir(parents=True)
    return tmp_path / "out" / "in"


def test_a_bad_file_gets_a_clear_error_and_leaves_nothing_behind(world, folder):
    ann = world.person("ann")
    eve = world.foreign_contact(ann, "eve")
    cases = [
        ("corrupt", stored(world, sealed=bytes(45))),
        ("corrupt", stored(world, sha256="0" * 64)),
        ("larger than the 4 bytes", stored(world, size=4)),
        ("larger than the 4 bytes", stored(world, bytes(200_000), size=4)),
        ("over the limit", stored(world, size=limits.FILE_BYTES + 1)),
        ("expired", stored(world, key="0" * 64)),
        ("has no file", "only words"),
        *(("is a path", stored(world, name=name)) for name in ("../x", "a/b", "a\\b", "..")),
    ]
    ids = [eve.say(ann, text).id for _, text in cases]
    sync(ann)
    for (reason, _), turn_id in zip(cases, ids, strict=True):
        for place in folder, folder / "new":
            assert reason in shell_of(ann).fails("download", "eve", turn_id, place)
    assert list(folder.parent.rglob("*")) == [folder]


def test_a_file_is_refused_on_an_invalid_proof_and_marked_on_none(world, folder):
    ann = world.person("ann")
    host = world.foreign_host("launch", ann)
    bob, line = host.member("bob"), stored(world)
    invalid = host.emit(ann, bob, line, proof=lambda proof: proof | {"text": line + " "})
    unverified = host.emit(ann, bob, line, proof=None)
    sync(ann)
    assert "invalid" in shell_of(ann).fails("download", "launch", invalid.id, folder)
    assert not any(folder.iterdir())
    assert "unverified" in shell_of(ann).run("download", "launch", unverified.id, folder).stderr


def test_a_file_is_looked_for_at_the_conversations_relay_and_then_at_its_authors(world, site):
    ann, bob = world.person("ann"), world.person("bob")
    key, _ = world.befriend(ann, bob)
    attach(bob, "ann")
    world.settle()
    other = site(lambda request: (410, {}))
    conversations.update(ann.db, key, relay=other.url)
    assert fetch(ann, "bob") == DATA
    assert len(other.asked("/file")) == 1


def test_a_file_that_is_retracted_while_it_is_fetched_is_not_used(world, monkeypatch):
    ann, bob = world.person("ann"), world.person("bob")
    world.befriend(ann, bob)
    turn, download = attach(ann, "bob"), FileShelf.download
    sync(ann)

    def retracting(*arguments):
        with closing(Chat(ann.profile)) as chat:
            amending.retract(chat, turn.seq)
        return download(*arguments)

    monkeypatch.setattr(FileShelf, "download", retracting)
    with pytest.raises(Refused, match="retracted"):
        fetch(ann, "bob")


@pytest.mark.parametrize(
    ("name", "safe"),
    [
        ("Résumé ❤️ v2.tar.gz", "Résumé ❤️ v2.tar.gz"),
        (".bashrc", "_bashrc"),
        ("-rf", "_rf"),
        ("a\x1b[2J\u202egpj.exe", "a_[2J_gpj.exe"),
        ("C:x?.txt. ", "C_x_.txt"),
        ("nul.tar.gz", "_nul.tar.gz"),
        ("COM1", "_COM1"),
        ("...", "file"),
        (" ", "file"),
        ("語" * 250 + ".txt", "語" * 65 + ".txt"),
        ("a." + "b" * 250, "a." + "b" * 198),
    ],
)
def test_an_awkward_name_is_made_safe(name, safe):
    assert names.to_save(name) == safe


def test_no_file_is_saved_over_another_or_through_a_link(folder):
    file = FileRef("notes.txt", 3, "", "")
    (folder / "notes.txt").symlink_to(folder.parent / "elsewhere")
    assert [receiving.save(file, b"new", str(folder)).name for _ in "12"] == [
        "notes (2).txt",
        "notes (3).txt",
    ]
    for place, reason in {"notes.txt": "never overwritten", "no/": "no folder", "no/x": "no folder"}.items():
        with pytest.raises(Refused, match=reason):
            receiving.save(file, b"new", f"{folder}/{place}")
    assert len(list(folder.parent.rglob("*"))) == 4


@pytest.mark.parametrize(
    "spelling",
    [
        "{}/it's a 100%.txt",
        '"{}/it\'s a 100%.txt"',
        "“{}/it's a 100%.txt”",
        "'{}/it'\\''s a 100%.txt'",
        "{}/it\\'s\\ a\\ 100%.txt",
        "~/it's a 100%.txt",
        "file://{}/it's%20a%20100%25.txt",
        "file://localhost{}/it's%20a%20100%25.txt",
    ],
)
def test_a_path_is_read_as_people_type_paste_or_drag_it(tmp_path, monkeypatch, spelling):
    monkeypatch.setenv("HOME", str(tmp_path))
    path, spelled = tmp_path / "it's a 100%.txt", spelling.format(tmp_path)
    path.touch()
    assert typed.path_and_caption(f"{spelled} ") == (path, "")
    assert typed.path_and_caption(f"{spelled}  here's the\nplan") == (path, "here's the\nplan")
    assert typed.path_and_caption("~nobody-at-all/x y") == (Path("~nobody-at-all/x y"), "")
