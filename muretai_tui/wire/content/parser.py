"""The one place that decides which kind a turn is. It never fails: what it cannot read is `Unknown`."""

from muretai_tui.wire import lenient
from muretai_tui.wire.binding import split_tag, tag_fits
from muretai_tui.wire.canonical import short_hash
from muretai_tui.wire.content.attached import NOTHING, Attached
from muretai_tui.wire.content.kinds import (
    BrokenStep,
    DealMessage,
    NewName,
    PlainText,
    ProposalStep,
    TurnContent,
    Unknown,
)
from muretai_tui.wire.coordination import read_block
from muretai_tui.wire.errors import WireError
from muretai_tui.wire.new_name import read_new_name


def read_content(text: str, attached: Attached = NOTHING) -> TurnContent:
    content = _apart_from_a_deal(text, attached)
    if attached.deal is None:
        return content
    receipt = lenient.mapping(lenient.mapping(attached.deal).get("receipt"))
    return DealMessage(text, attached, lenient.label(receipt.get("termsHash")), content)


def _apart_from_a_deal(text: str, attached: Attached) -> TurnContent:
    _, tag = split_tag(text)
    if tag and not tag_fits(tag, attached.coordination):
        return BrokenStep(text, attached)
    if attached.coordination is not None:
        try:
            block = read_block(attached.coordination)
            block_hash = tag or short_hash(attached.coordination)
            return ProposalStep(text, attached, block, block_hash, tagged=tag is not None)
        except WireError as error:
            return Unknown(text, attached, block_fault=str(error))
    if attached.parts:
        return Unknown(text, attached)
    if name := read_new_name(text):
        return NewName(text, attached, name)
    return PlainText(text, attached)
