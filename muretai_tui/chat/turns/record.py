"""Storing a turn together with the verdict on it, and reading its content back."""

from functools import lru_cache

import msgspec
from msgspec.structs import replace

from muretai_tui import clock
from muretai_tui.chat.session import Chat
from muretai_tui.chat.text import fold
from muretai_tui.store import muted, proposals, turns
from muretai_tui.store.conversations import ConversationRow
from muretai_tui.store.database import dump, load
from muretai_tui.store.turns import Delivery, NewTurn, Passage, TurnRow
from muretai_tui.wire import new_name, rpc
from muretai_tui.wire.binding import bind, digest, split_tag
from muretai_tui.wire.canonical import canonical, short_hash
from muretai_tui.wire.content.attached import NOTHING, Attached
from muretai_tui.wire.content.kinds import DealMessage, NewName, TurnContent
from muretai_tui.wire.content.parser import read_content
from muretai_tui.wire.keys import new_id
from muretai_tui.wire.proof import Trust, Verdict
from muretai_tui.wire.signed import Signed


class Relayed(msgspec.Struct, frozen=True):
    """For a turn that a host passed on: whom the host names as its author, and the verdict on that."""

    author: str
    verdict: Verdict


class Effect(msgspec.Struct, frozen=True):
    """The result of taking in a turn's content, which is stored with the turn."""

    answers: str | None = None  # The digest of the step that it answers.
    deal: str | None = None  # The hash of the deal that it offers or signs.
    note: str | None = None  # Why some of it does not count.
    mentions: bool = False  # Its content names the user, whatever the unsigned list of mentions says.
    news: bool = True  # Unless it is the user's own, it counts as unread, may ring, and prompts an agent.


def is_own(chat: Chat, author: str, trust: Trust) -> bool:
    """Whether the user wrote a turn. A host can name anyone as an author, so only a signature counts."""
    return author == chat.me and trust in ("verified", "altered")


def as_signed(envelope: Signed, relayed: Relayed | None) -> Signed:
    """The author's own words where there is a proof of them, or else the sender's."""
    if relayed and relayed.verdict.proven:
        return relayed.verdict.proven
    return envelope


def record_turn(
    chat: Chat,
    conversation: ConversationRow,
    envelope: Signed,
    hints: rpc.Hints,
    effect: Effect,
    relayed: Relayed | None = None,
    delivery: Delivery | None = None,
) -> int:
    """Store a turn, and return its seq. Of two copies the first stays, unless only the second is verified."""
    author = relayed.author if relayed else envelope.sender
    verdict = relayed.verdict if relayed else Verdict("verified", envelope)
    said = as_signed(envelope, relayed)
    binding = bind(said.text, hints.attached.coordination, verdict.trust, from_author=relayed is None)
    mentions = hints.group is not None and (effect.mentions or chat.me in hints.group.mentions)
    names_us = mentions and author != chat.me
    is_muted = not (binding or effect.deal) and muted.holds(chat.db, conversation.key, author)
    turn = NewTurn(
        conversation=conversation.key,
        id=said.id,
        kind="message",
        author=author,
        timestamp=said.timestamp,
        arrived=clock.now(),
        trust=verdict.trust,
        text=said.text,
        attached=None if hints.attached == NOTHING else dump(hints.attached),
        signed=dump(verdict.proven.record) if verdict.proven else None,
        envelope=dump(envelope.record) if relayed else None,
        envelope_id=envelope.id if envelope.id != said.id else None,
        reply_to=hints.reply_to,
        mentioned=names_us and verdict.trust != "invalid" and conversation.state == "active",
        auto=hints.auto,
        news=effect.news and not is_muted and not is_own(chat, author, verdict.trust),
        delivery=delivery,
        note=verdict.reason or effect.note,
        binding=binding,
        digest=digest(author, said.id, said.text) if binding else None,
        answers=effect.answers,
        deal=effect.deal,
    )
    searchable = fold(split_tag(said.text)[0] if binding else said.text)
    earlier = turns.by_author(chat.db, conversation.key, said.id, author)
    if earlier is None:
        seq = turns.add(chat.db, turn, searchable)
    elif verdict.trust == "verified" and earlier.trust != "verified":
        seq = earlier.seq
        turns.replace(chat.db, seq, turn, searchable)
    else:
        return earlier.seq
    if binding or (earlier and earlier.binding):
        proposals.file_step(chat.db, conversation.key, seq)
    return seq


def record_notice(chat: Chat, key: int, envelope: Signed, reply_to: str | None = None) -> None:
    """Store a host's own words as a notice. Anything attached to them is ignored."""
    if turns.by_author(chat.db, key, envelope.id, envelope.sender):
        return
    notice = NewTurn(
        conversation=key,
        id=envelope.id,
        kind="notice",
        author=envelope.sender,
        timestamp=envelope.timestamp,
        arrived=clock.now(),
        trust="verified",
        text=envelope.text,
        signed=dump(envelope.record),
        reply_to=reply_to,
    )
    turns.add(chat.db, notice, fold(notice.text))


def _report(chat: Chat, conversation: ConversationRow, text: str) -> NewTurn:
    now = clock.now()
    return NewTurn(
        conversation=conversation.key,
        id=new_id(),
        kind="notice",
        author=conversation.peer or chat.me,
        timestamp=int(now),
        arrived=now,
        trust="unverified",
        text=text,
    )


def record_report(
    chat: Chat,
    conversation: ConversationRow,
    text: str,
    passage: Passage | None = None,
    member: str | None = None,
) -> None:
    """Store this client's own account of an event as a notice. No one signed these words."""
    turns.add(chat.db, replace(_report(chat, conversation, text), passage=passage, member=member), fold(text))


def record_alarm(
    chat: Chat, conversation: ConversationRow, subject: str, text: str, reply_to: str | None
) -> None:
    """Store a report that rings as a mention does, once for each subject."""
    # Its id comes from a secret, so that no host can silence it by a notice that takes the id first.
    report_id = short_hash(chat.identity.sign(canonical({"alarm": subject})))
    alarm = replace(
        _report(chat, conversation, text), id=report_id, reply_to=reply_to, news=True, mentioned=True
    )
    if turns.by_author(chat.db, alarm.conversation, alarm.id, alarm.author) is None:
        turns.add(chat.db, alarm, fold(text))


def body_of(row: TurnRow) -> str:
    """A stored turn's text, without a coordination tag that checks out, or the tag of a new name."""
    if row.text.endswith(new_name.TAG) and isinstance(content_of(row), NewName):
        return row.text.removesuffix(new_name.TAG)
    return split_tag(row.text)[0] if row.binding == "signed" else row.text


def content_of(row: TurnRow) -> TurnContent:
    """What a stored turn says. A deal that did not check out on arrival is left out."""
    content = _read_stored(row.text, row.attached) if row.attached else read_content(row.text)
    return content.rest if isinstance(content, DealMessage) and row.deal is None else content


@lru_cache(maxsize=128)  # The screen reads the same turns again and again, and a block can be large.
def _read_stored(text: str, attached: str) -> TurnContent:
    return read_content(text, Attached(**load(attached)))
