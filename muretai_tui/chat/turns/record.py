"""Storing a turn together with the verdict on it."""

from typing import Any

from muretai_tui import clock
from muretai_tui.chat.proposals import index
from muretai_tui.chat.session import Chat
from muretai_tui.chat.text import fold
from muretai_tui.store import conversations, turns
from muretai_tui.store.database import dump
from muretai_tui.wire import rpc
from muretai_tui.wire.binding import bind, digest, split_tag
from muretai_tui.wire.coordination import read_block
from muretai_tui.wire.errors import WireError
from muretai_tui.wire.keys import new_id
from muretai_tui.wire.proof import Verdict
from muretai_tui.wire.signed import Signed

_BLANK: dict[str, Any] = {"mentioned": False, "auto": False, "delivery": None, "copies": 0}


def record_turn(
    chat: Chat,
    conversation: conversations.Row,
    envelope: Signed,
    hints: rpc.Hints,
    relayed: tuple[str, Verdict] | None = None,
    **extra: Any,
) -> int:
    """`relayed` is the author and the verdict, for a turn that a host passed on."""
    author, verdict = relayed or (envelope.sender, Verdict("verified", envelope))
    said = verdict.proven or envelope
    own = extra.get("delivery") is not None
    named = hints.group is not None and chat.me in hints.group.mentions and author != chat.me
    fields = _BLANK | {
        "conversation": conversation.key,
        "id": said.id,
        "kind": "message",
        "author": author,
        "timestamp": said.timestamp,
        "arrived": clock.now(),
        "trust": verdict.trust,
        "envelope_id": envelope.id if envelope.id != said.id else None,
        "reply_to": hints.reply_to,
        "mentioned": named and verdict.trust != "invalid" and conversation.status == "active",
        "auto": hints.auto,
        "note": verdict.reason,
        "text": said.text,
        "signed": dump(verdict.proven.record) if verdict.proven else None,
        "envelope": dump(envelope.record) if relayed else None,
        "binding": bind(said.text, hints.coordination, verdict.trust, from_author=relayed is None),
        "coordination": dump(hints.coordination),
        "digest": None,
        "answers": None,
    }
    if fields["binding"]:
        fields |= _step_fields(chat, conversation, fields, hints)
    fields |= extra
    folded = fold(split_tag(said.text)[0] if fields["binding"] else said.text)
    earlier = None if own else turns.by_author(chat.db, conversation.key, said.id, author)
    if earlier is None:
        return turns.add(chat.db, fields, folded)
    if verdict.trust == "verified" and earlier.trust != "verified":
        turns.replace(chat.db, earlier.seq, fields, folded)
    return earlier.seq


def _step_fields(
    chat: Chat, conversation: conversations.Row, fields: dict[str, Any], hints: rpc.Hints
) -> dict[str, Any]:
    step = {"digest": digest(fields["author"], fields["id"], fields["text"])}
    if fields["binding"] == "broken":
        gone = hints.coordination is None
        cause = "was removed" if gone else "is not the one that its author signed"
        return step | {
            "note": fields["note"] or f"The proposal in this turn {cause}, so it cannot be answered."
        }
    try:
        block = read_block(hints.coordination)
    except WireError as error:
        return step | {"note": f"Shown as plain text. {error}"}
    if block.parent or block.type == "propose" or hints.reply_to:
        return step | {"answers": block.parent}
    return step | {"answers": index.of(chat, conversation.key).latest_unfinished()}


def record_notice(chat: Chat, key: int, envelope: Signed, reply_to: str | None = None) -> None:
    """A host's own words. A block on them is ignored."""
    if turns.by_author(chat.db, key, envelope.id, envelope.sender) is None:
        fields = {
            "id": envelope.id,
            "timestamp": envelope.timestamp,
            "trust": "verified",
            "reply_to": reply_to,
        }
        _add_notice(chat, key, envelope.sender, envelope.text, fields | {"signed": dump(envelope.record)})


def record_report(chat: Chat, conversation: conversations.Row, text: str) -> None:
    """This client's own account of an event. No one signed these words."""
    fields = {"id": new_id(), "timestamp": int(clock.now()), "trust": "unverified"}
    _add_notice(chat, conversation.key, conversation.peer or chat.me, text, fields)


def _add_notice(chat: Chat, key: int, author: str, text: str, fields: dict[str, Any]) -> None:
    notice = {"conversation": key, "kind": "notice", "author": author, "text": text, "arrived": clock.now()}
    turns.add(chat.db, _BLANK | notice | fields, fold(text))
