"""A conversation with its signatures, one turn a line.

Authors sign only text, id and time. So the exporter signs each whole line, and a change to any field shows.
"""

from collections.abc import Iterator
from typing import Any

from muretai_tui.chat import json_fields
from muretai_tui.chat.model import Conversation, Proposal, Turn
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns import history
from muretai_tui.errors import Refused
from muretai_tui.store import turns
from muretai_tui.store.database import load
from muretai_tui.wire import lenient
from muretai_tui.wire.binding import bind
from muretai_tui.wire.canonical import Object, canonical
from muretai_tui.wire.errors import WireError
from muretai_tui.wire.keys import is_did, signed_by
from muretai_tui.wire.keystate import read_keystate
from muretai_tui.wire.signed import Signed, verify

FORMAT = "muretai-tui/transcript/1"


def export(chat: Chat, conversation: Conversation, about: Proposal | None = None) -> Iterator[Object]:
    if about and about.conversation != conversation.key:
        raise Refused(f"The proposal {about.id} is not in {conversation.label}.")
    for turn in (
        _of_proposal(chat, about) if about else history.whole(chat, conversation.key, amendments=True)
    ):
        signed, envelope = map(load, turns.signatures(chat.db, turn.seq))
        line = json_fields.of_turn(turn, conversation) | {
            "arrived": int(turn.arrived),
            "signed": signed,
            "envelope": envelope,
            "format": FORMAT,
            "exporter": chat.me,
        }
        if turn.retracted:  # Its signature was erased with its text, so this line shows nothing.
            line["trust"] = "unverified"
        yield line | {"exporter_sig": chat.identity.sign(canonical(line))}


def _of_proposal(chat: Chat, proposal: Proposal) -> Iterator[Turn]:
    for step in history.of_proposal(chat, proposal.seq):
        yield step
        yield from history.amendments_of(chat, step)


def _verified(record: Any, arrived: float) -> Signed | None:
    if record is None:
        return None
    fields = lenient.mapping(record)
    return verify(fields, read_keystate(fields.get("keystate"), fields.get("from", ""), arrived), arrived)


def check_line(line: Object) -> None:
    """Refuse a line that was changed, or that claims more than its signatures show."""
    if line.get("format") != FORMAT or not is_did(line.get("exporter")):
        raise WireError("It is not a line of a transcript that this version knows.")
    arrived = lenient.number(line.get("arrived")) or 0
    signed, envelope = _verified(line.get("signed"), arrived), _verified(line.get("envelope"), arrived)
    if signed and signed.sender != line.get("author"):
        raise WireError("Its author is not the one who signed it.")
    if said := signed or envelope:
        for name, value in (("text", said.text), ("id", said.id), ("timestamp", said.timestamp)):
            if line.get(name) != value:
                raise WireError(f"Its {name} is not the one that was signed.")
    if signed and envelope and signed.to != envelope.sender:
        raise WireError("Its author signed it for another room than the one that passed it on.")
    if line.get("trust") not in _trusts_shown(signed, envelope):
        raise WireError("Its trust is not what its signatures show.")
    _check_block(line, signed)
    sealed = canonical({name: value for name, value in line.items() if name != "exporter_sig"})
    if not signed_by(line["exporter"], sealed, line.get("exporter_sig")):
        raise WireError("It was changed after it was exported.")


def _check_block(line: Object, signed: Signed | None) -> None:
    """A block that its text's tag contradicts may stand only in a line which says that it is broken."""
    block, claimed = line.get("coordination"), line.get("binding")
    shown = bind(signed.text, block, line["trust"], from_author=False) if signed else None
    contradicted = shown == "broken" and block is not None and claimed != "broken"
    if contradicted or (claimed == "signed" and shown != "signed"):
        raise WireError("Its proposal is not the one that was signed.")


def _trusts_shown(signed: Signed | None, envelope: Signed | None) -> tuple[str, ...]:
    if signed is None:
        return "unverified", "invalid"
    return ("altered",) if envelope and signed.text not in envelope.text else ("verified",)
