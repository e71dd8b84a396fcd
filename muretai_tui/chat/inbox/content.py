"""Taking in a turn: what each kind of content does on arrival."""

from typing import assert_never

from msgspec.structs import replace

from muretai_tui.chat import renaming
from muretai_tui.chat.conversations import life
from muretai_tui.chat.deals import deals
from muretai_tui.chat.proposals import index
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns.record import Effect, Relayed, as_signed, record_turn
from muretai_tui.store.conversations import ConversationRow
from muretai_tui.wire import rpc
from muretai_tui.wire.content.attached import describe_part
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
from muretai_tui.wire.content.parser import read_content
from muretai_tui.wire.errors import WireError
from muretai_tui.wire.signed import Signed

_PARTS_NAMED = 2
_WITHOUT_A_HOST = ("relay", "group")  # The routes on which people give their own names.


def take_turn(
    chat: Chat, row: ConversationRow, envelope: Signed, hints: rpc.Hints, relayed: Relayed | None = None
) -> None:
    # At an agent's profile no person is there to accept a request. Only an approver's own mail does it.
    if row.state == "request" and relayed is None and envelope.sender in chat.config.approvers:
        row = life.advance(chat, row, "user_accepts")
    content = read_content(as_signed(envelope, relayed).text, hints.attached)
    # An old step that names no parent must not be taken for an answer to what is open now.
    is_placed = bool(hints.reply_to or (relayed and relayed.recalled))
    effect = _take(chat, row, content, is_placed)
    if content.attached.parts:
        effect = _with_note(effect, _about_parts(content))
    record_turn(chat, row, envelope, hints, content, effect, relayed)
    if isinstance(content, NewName) and row.route in _WITHOUT_A_HOST:
        renaming.take_name(chat, row, envelope.sender, content.name, envelope.timestamp)


def _take(chat: Chat, row: ConversationRow, content: TurnContent, is_placed: bool) -> Effect:
    match content:
        case PlainText() | SharedFile() | Amendment():
            return Effect()
        case ProposalStep(block=block):
            if block.type == "propose":
                return Effect(mentions=chat.me in block.audience)
            if block.parent or is_placed:
                return Effect(answers=block.parent)
            return Effect(answers=index.latest_unfinished(chat, row.key))
        case BrokenStep():
            gone = content.attached.coordination is None
            cause = "was removed" if gone else "is not the one that its author signed"
            return Effect(note=f"The proposal in this turn {cause}, so it cannot be answered.")
        case DealMessage():
            return _take_deal(chat, row, content, _take(chat, row, content.rest, is_placed))
        case NewName():
            return Effect(news=row.route not in _WITHOUT_A_HOST)
        case Unknown(block_fault=fault):
            return Effect(note=f"Shown as plain text. {fault}" if fault else None)
        case _:
            assert_never(content)


def _take_deal(chat: Chat, row: ConversationRow, content: DealMessage, effect: Effect) -> Effect:
    if row.kind != "direct":  # A deal goes only one-to-one.
        return effect
    try:
        return replace(effect, deal=deals.receive(chat, row, content))
    except WireError as error:
        return _with_note(effect, f"The deal in this turn does not count, and cannot be signed. {error}")


def _about_parts(content: TurnContent) -> str:
    """The note that lists a turn's unsigned parts.

    The warning comes first, since the rest quotes the sender and may be cut short.
    """
    parts = content.attached.parts
    named = [describe_part(part) for part in parts[:_PARTS_NAMED]]
    if len(parts) > _PARTS_NAMED:
        named.append(f"{len(parts) - _PARTS_NAMED} more")
    what = "this part is" if len(parts) == 1 else "these parts are"
    return f"Only text is signed, so {what} unsigned, and not shown: {'; '.join(named)}."


def _with_note(effect: Effect, note: str) -> Effect:
    return replace(effect, note=f"{effect.note} {note}" if effect.note else note)
