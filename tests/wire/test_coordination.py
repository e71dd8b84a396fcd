import pytest

from muretai_tui.wire.canonical import canonical
from muretai_tui.wire.coordination import (
    Block,
    Option,
    Review,
    other_fields,
    read_block,
    spell_out,
    write_block,
)
from muretai_tui.wire.errors import WireError
from tests.wire.samples import BOB, NOW

LOGO = Option(
    "a", "Logo", "Two drafts", {"price": 10.0}, ("https://files.example/a",), Review("approve", "ok", 4)
)
FULL = Block(
    "propose", "Goal", "Brief", (LOGO, "Nothing"), "a", ref="deal:1", due=float(NOW), on_timeout="hold",
    audience=(BOB.did,),
)  # fmt: skip


def test_a_block_survives_the_round_trip_with_whole_numbers_as_integers():
    written = write_block(FULL)
    assert read_block(written) == FULL
    assert written["for"] == [BOB.did]
    assert b".0" not in canonical(written)


def test_nulls_and_unknown_fields_are_absent():
    value = {"type": "accept", "goal": None, "new": 1, "options": [{"id": "a", "title": None, "refs": None}]}
    assert read_block(value) == Block("accept", options=(Option("a"),))


@pytest.mark.parametrize(
    "change",
    [
        {"type": "approve"},
        {"options": ["a", {"id": "a"}]},
        {"options": [str(n) for n in range(51)]},
        {"options": [{"title": "no id"}]},
        {"options": [{"id": "a", "review": {"verdict": "approve", "score": 10**400}}]},
        {"goal": "\ud800"},
        *({"due": due} for due in (-1, 10**12, 10**400, "tomorrow")),
    ],
)
def test_a_malformed_block_is_refused(change):
    with pytest.raises(WireError):
        read_block({"type": "propose"} | change)


@pytest.mark.parametrize("value", [2**53, 10**400, 1e-7, float("inf"), "x" * 300_000], ids=range(5))
def test_a_block_that_others_could_not_hash_is_not_written(value):
    with pytest.raises(WireError):
        write_block(Block("propose", options=(Option("a", fields={"n": value}),)))


def test_the_text_spells_out_the_whole_block():
    assert spell_out("Proposal: Goal", FULL).splitlines() == [
        "Proposal: Goal",
        "Brief",
        "1. Logo (recommended)",
        "   Two drafts",
        "   price: 10.0",
        "   https://files.example/a",
        "   Review: approve, score 4: ok",
        "2. Nothing",
        "Reference: deal:1",
        f"For: {BOB.did}",
        "Due: 2027-01-15 08:00 UTC",
        "On timeout: hold",
    ]


def test_an_acceptance_spells_out_what_is_accepted():
    text = spell_out("Accepted", Block("accept", choice="a"), LOGO)
    assert text.splitlines()[1:4] == ["Choice: Logo (id: a)", "   Two drafts", "   price: 10.0"]
    assert "Review" not in text


def test_every_field_without_a_place_on_the_card_is_listed():
    option = {"id": "a", "price": 1, "review": {"verdict": "unsure", "by": "me"}}
    written = {
        "type": "counter",
        "goal": "g",
        "options": [option, "b"],
        "recommend": "z",
        "ref": "r",
        "refs": ["s"],
    }
    written |= {"run": "DROP DATABASE", "for": ["x"], "need": 2, "brief": None}
    assert other_fields(written, read_block(written)).splitlines() == [
        "recommend: z",
        "ref: r",
        'refs: ["s"]',
        "run: DROP DATABASE",
        'for: ["x"]',
        "need: 2",
        "option 1, price: 1",
        "option 1, by: me",
    ]


@pytest.mark.parametrize(("type", "listed"), [("propose", "parent: rm -rf\nseen: all"), ("counter", "")])
def test_a_proposal_answers_nothing_so_its_links_are_words_like_any_other(type, listed):
    written = {"type": type, "goal": "g", "parent": "rm -rf", "seen": "all"}
    assert other_fields(written, read_block(written)) == listed
