"""The one place that decides which kind a turn is. It never fails: what it cannot read is `Unknown`."""

from muretai_tui.wire import amendment, lenient
from muretai_tui.wire.binding import split_tag, tag_fits
from muretai_tui.wire.canonical import short_hash
from muretai_tui.wire.content.attached import NOTHING, Attached
from muretai_tui.wire.content.kinds import (
    Amendment,
    BrokenStep,
    DealMessage,
    NewName,
    PlainText,
    ProposalStep,
    SharedFile,
    TurnContent,
    Unknown,
)
from muretai_tui.wire.coordination import read_block
from muretai_tui.wire.emojis import one_emoji
from muretai_tui.wire.errors import WireError
from muretai_tui.wire.new_name import read_new_name
from muretai_tui.wire.shared_file import split_file


def read_content(text: str, attached: Attached = NOTHING) -> TurnContent:
    if whole := _signed_whole(text):
        return whole
    content = _apart_from_a_deal(text, attached)
    if attached.deal is None:
        return content
    receipt = lenient.mapping(lenient.mapping(attached.deal).get("receipt"))
    return DealMessage(text, attached, lenient.label(receipt.get("termsHash")), content)


def read_in_a_room(text: str, attached: Attached) -> TurnContent:
    """As `read_content`, but ignoring any deal, since deals are only one-to-one."""
    content = read_content(text, attached)
    return content.rest if isinstance(content, DealMessage) else content


def read_notice(text: str) -> TurnContent:
    """A notice is always plain text, even if a topic in it ends in something that looks like a tag."""
    return PlainText(text, NOTHING)


def _signed_whole(text: str) -> TurnContent | None:
    """The kinds that lie wholly in the signed text. Whatever is attached to them is ignored."""
    if tagged := amendment.split_tag(text):
        return _amendment(text, *tagged)
    if named := split_file(text):
        return SharedFile(text, NOTHING, *named)
    return None


def _amendment(text: str, body: str, verb: amendment.Verb, target: str) -> TurnContent:
    if verb in ("react", "unreact"):
        emoji = one_emoji(body)
        return Amendment(text, NOTHING, verb, target, body, emoji) if emoji else Unknown(text, NOTHING)
    # Any other words above a retraction's tag would be hidden by it.
    is_well_formed = body.strip() == amendment.RETRACTED if verb == "retract" else bool(body.strip())
    return Amendment(text, NOTHING, verb, target, body) if is_well_formed else Unknown(text, NOTHING)


def _apart_from_a_deal(text: str, attached: Attached) -> TurnContent:
    _, tag = split_tag(text)
    if tag and not tag_fits(text, tag, attached.coordination):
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
