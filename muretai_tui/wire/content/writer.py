"""Making the content of one's own turns. Each is read back by the parser, so it is what others will read."""

from muretai_tui.wire import amendment as tags
from muretai_tui.wire.binding import with_tag
from muretai_tui.wire.canonical import Object
from muretai_tui.wire.content.attached import Attached
from muretai_tui.wire.content.kinds import PlainText, SharedFile, TurnContent
from muretai_tui.wire.content.parser import read_content
from muretai_tui.wire.coordination import Block, Option, spell_out, write_block
from muretai_tui.wire.errors import WireError
from muretai_tui.wire.new_name import write_new_name
from muretai_tui.wire.shared_file import FileRef, with_file


def reads_as_plain(text: str) -> bool:
    return isinstance(read_content(text), PlainText)


def plain(text: str) -> TurnContent:
    """Make a chat turn.

    Text that would read as another kind is refused, whoever typed, piped or generated it.
    """
    if not reads_as_plain(text):
        raise WireError(
            "The last line reads as a proposal's tag, a name's, a file's, an edit's or the like."
            " Remove it, or write after it."
        )
    return read_content(text)


def step(heading: str, block: Block, chosen: Option | None = None) -> TurnContent:
    """Make a proposal's step. Its text spells the block out for any reader, and ends in the block's hash."""
    written = write_block(block)
    return read_content(with_tag(spell_out(heading, block, chosen), written), Attached(coordination=written))


def amendment(verb: tags.Verb, body: str, target: str) -> TurnContent:
    return read_content(tags.with_tag(body, verb, target))


def shared_file(caption: str, file: FileRef) -> TurnContent:
    content = read_content(with_file(caption, file))
    if not isinstance(content, SharedFile) or content.file != file:
        raise WireError("A file's name is one line of at most 255 characters.")
    return content


def new_name(name: str) -> TurnContent:
    return read_content(write_new_name(name))


def deal_offer(receipt: Object, terms: object, salt: str) -> TurnContent:
    block = {"kind": "offer", "receipt": receipt, "terms": terms, "salt": salt}
    return read_content(f"Deal offered: deal:{receipt['termsHash']}", Attached(deal=block))


def deal_receipt(receipt: Object) -> TurnContent:
    block = {"kind": "receipt", "receipt": receipt}
    return read_content(f"Deal signed: deal:{receipt['termsHash']}", Attached(deal=block))
