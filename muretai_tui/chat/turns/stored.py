"""Reading a stored turn: what it says, and whose it is."""

from collections.abc import Iterable
from functools import lru_cache

from muretai_tui.chat.session import Chat
from muretai_tui.chat.text import fold
from muretai_tui.store import turns
from muretai_tui.store.amendments import AmendmentRow
from muretai_tui.store.database import load
from muretai_tui.store.turns import TurnRow
from muretai_tui.wire import new_name
from muretai_tui.wire.amendment import latest_first
from muretai_tui.wire.binding import split_tag
from muretai_tui.wire.content.attached import Attached
from muretai_tui.wire.content.kinds import Amendment, DealMessage, NewName, SharedFile, TurnContent
from muretai_tui.wire.content.parser import read_content, read_notice
from muretai_tui.wire.proof import Trust


def is_own(chat: Chat, author: str, trust: Trust) -> bool:
    """Whether the user wrote a turn. A host can name anyone as an author, so only a signature counts."""
    return author == chat.me and trust in ("verified", "altered")


def content_of(row: TurnRow) -> TurnContent:
    """What a stored turn says. A deal that did not check out on arrival is left out."""
    if row.kind == "notice":
        return read_notice(row.text)
    content = _read_stored(row.text, row.attached) if row.attached else read_content(row.text)
    return content.rest if isinstance(content, DealMessage) and row.deal is None else content


@lru_cache(maxsize=128)  # The screen reads the same turns again and again, and a block can be large.
def _read_stored(text: str, attached: str) -> TurnContent:
    return read_content(text, Attached(**load(attached)))


def latest_edit(chat: Chat, amendments: Iterable[AmendmentRow]) -> str | None:
    """The text that these amendments give their turn, if any of them is an edit."""
    edits = latest_first(each for each in amendments if each.verb == "edit")
    row = turns.row(chat.db, edits[0].seq) if edits else None
    content = content_of(row) if row else None
    return content.body if isinstance(content, Amendment) else None


def body_of(row: TurnRow, content: TurnContent) -> str:
    """A stored turn's first text, without a tag that checks out or the line of its file."""
    match content:
        case SharedFile(caption=caption):
            return caption
        case NewName():
            return row.text.removesuffix(new_name.TAG)
    return split_tag(row.text)[0] if row.binding == "signed" else row.text


def searchable(content: TurnContent, edited: str | None = None) -> str:
    """The words by which a turn is found. `edited` is the text that an edit has given it."""
    if isinstance(content, SharedFile):
        return fold(f"{edited or content.caption}\n{content.file.name}")
    return fold(edited or split_tag(content.text)[0])
