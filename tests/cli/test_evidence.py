import json

import pytest

from muretai_tui.wire.canonical import canonical
from tests.shell import Shell, shell_of


@pytest.fixture
def verify(tmp_path):
    """Checks a file in a home that has no profile."""

    def check(content, code=0):
        lines = content if isinstance(content, bytes) else "\n".join(map(json.dumps, content)).encode()
        (tmp_path / "file").write_bytes(lines)
        return Shell(tmp_path / "empty").run("verify", tmp_path / "file", code=code).output

    return check


@pytest.fixture
def exported(world):
    """A transcript with a turn of every trust, and its exporter."""
    ann = world.person("ann")
    host, shell = world.foreign_host("hub", ann), shell_of(ann)
    bob = host.member("bob")
    host.emit(ann, bob, "I owe you 5\u2028€")
    host.emit(ann, bob, "500", host_text="5,000?")
    host.emit(ann, bob, "no proof", proof=None)
    host.emit(ann, bob, "bad proof", proof=lambda proof: proof | {"text": "other"})
    shell("sync")
    shell("propose", "hub", "Slot", "--option", "10:00")
    lines = [json.loads(line) for line in shell("export", "hub").splitlines()]
    trusts = [line["trust"] for line in lines if line["kind"] == "message"]
    assert trusts == ["verified", "altered", "unverified", "invalid", "verified"]
    return lines, ann


def test_a_transcript_checks_out_as_people_save_it(exported, verify):
    lines, ann = exported
    text = "\r\n".join(json.dumps(line, ensure_ascii=False) for line in lines) + "\r\n\r\n"
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        assert f"all {len(lines)} lines are as {ann.me}" in verify(text.encode(encoding))
    assert "cannot show that no line was left out" in verify(lines[1:])
    assert f"line {len(lines) + 1}: It repeats line 1" in verify([*lines, lines[0]], code=1)
    assert f"line {len(lines)}: It is not whole" in verify(text.encode()[:-20], code=1)
    doubled = text.replace('{"id"', '{"text": "I owe you 50", "id"', 1)
    assert "line 1: It has the same field twice" in verify(doubled.encode(), code=1)


def test_a_change_to_any_field_names_its_line(exported, verify):
    lines, _ = exported
    for place in (-5, -1):
        for name in lines[place]:
            changed = list(lines)
            changed[place] = lines[place] | {name: "other"}
            named = {line.partition(":")[0] for line in verify(changed, code=1).splitlines()}
            assert named == {f"line {len(lines) + place + 1}", "Error"}, name


@pytest.mark.parametrize(
    ("place", "change"),
    [(-5, {"text": "I owe you 50"}), (-4, {"trust": "verified"}), (-3, {"trust": "verified"})],
)
def test_not_even_the_exporter_can_put_words_in_anothers_mouth(exported, verify, place, change):
    lines, ann = exported
    forged = {name: value for name, value in (lines[place] | change).items() if name != "exporter_sig"}
    assert "line 1: Its " in verify([forged | {"exporter_sig": ann.identity.sign(canonical(forged))}], code=1)


def test_a_receipt_hides_its_terms_unless_revealed(world, pair, verify):
    ann, bob = pair
    terms_hash = ann("deal", "offer", "bob", "Ten apples")
    world.settle()
    bob("deal", "sign", terms_hash)
    receipt, revealed = (json.loads(bob("deal", "export", terms_hash, *flag)) for flag in ([], ["--reveal"]))
    assert "apples" not in json.dumps(receipt) + verify([receipt])
    assert "Ten apples" in verify(json.dumps(revealed, indent=2).encode())
    assert "terms are not" in verify([revealed | {"terms": "Nine apples"}], code=1)
    assert "signature" in verify([receipt | {"ref": "other"}], code=1)
    assert "not been co-signed" in verify([receipt | {"sigB": None}], code=1)
    assert "Ten apples" in verify([{"receipt": receipt, "terms": "Ten apples", "salt": revealed["salt"]}])
    for contradictory in (
        {"receipt": revealed | {"terms": "Nine apples"}},
        revealed | {"receipt": revealed | {"terms": "Nine apples"}},
        {"receipt": revealed, "terms": "Nine apples"},
        {"receipt": receipt, "partyB": receipt["partyA"]},
    ):
        verify([contradictory], code=1)
    for padded in (
        receipt | {"amount": 5},
        {"receipt": receipt, "amount": 5},
        {"receipt": receipt | {"amount": 5}},
    ):
        assert "Not covered by any signature: “amount”." in verify([padded])


@pytest.mark.parametrize("content", [b"", b"[]", b"\xff\x00\xfe", b'{"termsHash": ', b"[" * 100_000])
def test_other_files_are_neither(verify, content):
    assert "neither" in verify(content, code=1)


@pytest.mark.parametrize("binding", ["signed", "sealed", "unsigned", None, "broken"])
def test_not_even_the_exporter_can_change_what_was_chosen(world, pair, verify, binding):
    ann, bob = pair
    proposal = ann("propose", "bob", "Where?", "--option", "staging", "--option", "production")
    bob("sync")
    bob("answer", proposal, "approve", "--choice", "staging")
    ann("sync")
    ann("answer", proposal, "confirm")
    lines = [json.loads(line) for line in ann("export", "bob", "--proposal", proposal).splitlines()]
    assert ": staging" in verify(lines).partition(f"Outcome: approved\nApproved by {world.people[1].me}")[2]
    del lines[1]["exporter_sig"]
    lines[1] |= {"binding": binding, "coordination": lines[1]["coordination"] | {"choice": "production"}}
    lines[1]["exporter_sig"] = world.people[0].identity.sign(canonical(lines[1]))
    if binding == "broken":  # As an honest export shows a block that a host changed.
        assert "line 2 is not the one that was signed" in verify(lines)
        assert "Approved by" not in verify(lines)
    else:
        assert "line 2: Its proposal is not the one" in verify(lines, code=1)
