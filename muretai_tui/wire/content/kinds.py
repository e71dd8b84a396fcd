"""The kinds of turn. Tell them apart with a `match` that ends in `assert_never`, so mypy flags a new kind."""

from typing import assert_never

import msgspec

from muretai_tui.wire.amendment import Verb
from muretai_tui.wire.content.attached import Attached
from muretai_tui.wire.coordination import Block
from muretai_tui.wire.shared_file import FileRef


class _Content(msgspec.Struct, frozen=True):
    """The base of every kind. It keeps the text and attachments, so that the turn can be sent again whole."""

    text: str
    attached: Attached


class PlainText(_Content, frozen=True):
    """An ordinary chat message."""


class ProposalStep(_Content, frozen=True):
    """A proposal, or an answer to one."""

    block: Block
    block_hash: str
    tagged: bool  # The text ends in the block's hash, so the text's signature covers the block.


class BrokenStep(_Content, frozen=True):
    """A turn whose text ends in a proposal's tag, but whose block is missing or does not match the tag."""


class DealMessage(_Content, frozen=True):
    """The offer of a deal, or its co-signed receipt. Its signatures are checked when it is taken in."""

    terms_hash: str
    rest: "TurnContent"  # What the turn says apart from the deal. A peer may send a step and a deal at once.


class NewName(_Content, frozen=True):
    """Announces its author's new name. It counts only in conversations that have no host."""

    name: str


class Amendment(_Content, frozen=True):
    """An edit, a retraction or a reaction. Whether it counts depends on its proof and on its target."""

    verb: Verb
    target: str  # The digest of the turn that it amends.
    body: str  # The text above the tag.
    emoji: str = ""  # A reaction's, in its one spelling.


class SharedFile(_Content, frozen=True):
    """A turn that names a sealed file at the relay."""

    caption: str
    file: FileRef


class Unknown(_Content, frozen=True):
    """Something that this client cannot read, such as a file part. Its text is shown, and it does nothing."""

    block_fault: str | None = None  # Why its proposal cannot be read, if it has one.


TurnContent = PlainText | ProposalStep | BrokenStep | DealMessage | NewName | Amendment | SharedFile | Unknown


def step_in(content: TurnContent) -> ProposalStep | None:
    match content:
        case ProposalStep():
            return content
        case DealMessage():
            return step_in(content.rest)
        case PlainText() | BrokenStep() | NewName() | Amendment() | SharedFile() | Unknown():
            return None
        case _:
            assert_never(content)


def first_words(content: TurnContent) -> str:
    """The unedited text without any file line, so that a file's name cannot mention anyone."""
    return content.caption if isinstance(content, SharedFile) else content.text
