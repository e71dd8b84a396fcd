import pytest

from muretai_tui.wire import limits, rpc
from muretai_tui.wire.binding import with_tag
from muretai_tui.wire.content import writer
from muretai_tui.wire.content.attached import Attached, describe_part
from muretai_tui.wire.content.kinds import BrokenStep, DealMessage, PlainText, ProposalStep, Unknown, step_in
from muretai_tui.wire.content.parser import read_content
from muretai_tui.wire.coordination import Block
from muretai_tui.wire.errors import WireError

BLOCK = {"type": "propose", "goal": "Lunch", "run": "a field that this client does not know"}
TAGGED = with_tag("Lunch?", BLOCK)
FILE = {"kind": "file", "file": {"name": "plan.pdf", "mimeType": "application/pdf", "bytes": "AAAA"}}


@pytest.mark.parametrize(
    ("text", "attached", "kind"),
    [
        ("hello", Attached(), PlainText),
        (TAGGED + "\nand more", Attached(), PlainText),
        (TAGGED, Attached(coordination=BLOCK), ProposalStep),
        ("no tag", Attached(coordination=BLOCK), ProposalStep),
        (TAGGED, Attached([FILE], BLOCK), ProposalStep),
        (TAGGED, Attached(), BrokenStep),
        (TAGGED, Attached(coordination=BLOCK | {"goal": "Dinner"}), BrokenStep),
        ("a deal", Attached(deal="junk"), DealMessage),
        ("", Attached([FILE]), Unknown),
        ("a later kind of step", Attached(coordination={"type": "escalate"}), Unknown),
    ],
)
def test_each_turn_has_one_kind_and_keeps_all_that_came(text, attached, kind):
    content = read_content(text, attached)
    assert (type(content), content.text, content.attached) == (kind, text, attached)


def test_a_step_still_counts_beside_a_deal():
    content = read_content(TAGGED, Attached(coordination=BLOCK, deal={"receipt": {"termsHash": "ab"}}))
    assert (content.terms_hash, step_in(content).block.goal, step_in(content).tagged) == ("ab", "Lunch", True)


def test_what_is_written_reads_as_its_kind_and_plain_text_as_no_other():
    step = writer.step("Proposal: Lunch", Block("propose", goal="Lunch"))
    assert (step.block, step.tagged) == (Block("propose", goal="Lunch"), True)
    assert writer.deal_receipt({"termsHash": "ab"}).terms_hash == "ab"
    with pytest.raises(WireError, match="proposal's tag"):
        writer.plain(step.text)


def parts_kept(parts):
    return rpc.read_message({"parts": parts}).hints.attached.parts


def test_of_parts_past_the_limits_an_outline_is_kept():
    huge = FILE | {"file": FILE["file"] | {"bytes": "A" * limits.BLOCK_BYTES}}
    (outline,) = parts_kept([huge, {"kind": "text", "text": "see this"}, None])
    assert ("bytes" in outline["file"], describe_part(outline)) == (False, describe_part(FILE))
    assert parts_kept([FILE] * (limits.PARTS + 1)) == [FILE] * limits.PARTS
