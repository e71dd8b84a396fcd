"""Storing a turn together with the verdict on it."""

from typing import Literal

import msgspec
from msgspec.structs import replace

from muretai_tui import clock
from muretai_tui.chat.session import Chat
from muretai_tui.chat.text import fold
from muretai_tui.chat.turns import amended, retracted
from muretai_tui.chat.turns.mentions import mentions_all, mentions_of_user
from muretai_tui.chat.turns.stored import is_own, searchable
from muretai_tui.store import muted, proposals, turns
from muretai_tui.store.conversations import ConversationRow
from muretai_tui.store.database import dump
from muretai_tui.store.turns import Delivery, NewTurn, Passage, TurnRow
from muretai_tui.wire import rpc
from muretai_tui.wire.binding import bind, digest
from muretai_tui.wire.canonical import canonical, short_hash
from muretai_tui.wire.content.attached import NOTHING
from muretai_tui.wire.content.kinds import Amendment, TurnContent, first_words
from muretai_tui.wire.group import Group
from muretai_tui.wire.keys import new_id
from muretai_tui.wire.proof import Verdict
from muretai_tui.wire.signed import Signed


class Recalled(msgspec.Struct, frozen=True):
    """For a turn from a host's history, whose envelope is that of a whole page."""

    arrived: float  # At the host.
    place: float | None


class Relayed(msgspec.Struct, frozen=True):
    """For a turn that a host passed on: whom the host names as its author, and the verdict on that."""

    author: str
    verdict: Verdict
    recalled: Recalled | None = None


class Effect(msgspec.Struct, frozen=True):
    """The result of taking in a turn's content, which is stored with the turn."""

    answers: str | None = None  # The digest of the step that it answers.
    deal: str | None = None  # The hash of the deal that it offers or signs.
    note: str | None = None  # Why some of it does not count.
    mentions: bool = False  # Its content names the user, whatever the unsigned list of mentions says.
    news: bool = True  # Unless it is the user's own, it counts as unread, may ring, and prompts an agent.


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
    content: TurnContent,
    effect: Effect,
    relayed: Relayed | None = None,
    delivery: Delivery | None = None,
) -> int:
    """Store a turn, and return its seq. Of two copies the first stays, unless only the second is verified."""
    key = conversation.key
    turn = _new_turn(chat, conversation, envelope, hints, content, effect, relayed, delivery)
    earlier = turns.by_author(chat.db, key, turn.id, turn.author)
    if earlier and not earlier.is_verified and turn.trust == "verified":
        _spend_ids(chat, earlier, turn)
    if isinstance(content, Amendment) and turn.trust == "verified":
        return _record_amendment(chat, turn, content, earlier, hints.withheld)
    if earlier and (turn.trust != "verified" or earlier.is_verified):
        return earlier.seq
    if earlier and earlier.only_keeps_a_place:  # Or its author could slip a turn in there, unseen.
        retracted.forget(chat, earlier.seq)
        earlier = None
    if earlier is None:
        seq = turns.add(chat.db, turn, searchable(content))
    else:
        seq = earlier.seq
        turns.replace(chat.db, seq, turn, searchable(content))
    if turn.binding or (earlier and earlier.binding):
        proposals.file_step(chat.db, key, seq)
    amended.take_target(chat, key, seq, turn.digest or "")
    return seq


def _spend_ids(chat: Chat, invented: TurnRow, signed: NewTurn) -> None:
    """If a signed turn says other things than the host's did, what named the one must not name the other."""
    differs = (invented.text, invented.attached) != (signed.text, signed.attached)
    if differs and (invented.binding or signed.binding):
        for name in filter(None, (signed.id, signed.digest, invented.digest)):
            proposals.spend_id(chat.db, signed.conversation, name)


def _record_amendment(
    chat: Chat, turn: NewTurn, content: Amendment, earlier: TurnRow | None, withheld: rpc.Withheld | None
) -> int:
    lacks_target = withheld and not turns.with_digest(chat.db, turn.conversation, content.target)
    # The history may repeat a retraction, to give its line. A host must not make many lines of one.
    names_the_same = earlier is None or earlier.reply_to == turn.reply_to
    if withheld and content.verb == "retract" and lacks_target and names_the_same:
        retracted.keep_place(chat, turn, withheld)
        turn = replace(turn, place=None)
    if earlier and earlier.is_verified:
        return earlier.seq
    if earlier:
        retracted.forget(chat, earlier.seq)
    return amended.record(chat, turn, content)


def _new_turn(
    chat: Chat,
    conversation: ConversationRow,
    envelope: Signed,
    hints: rpc.Hints,
    content: TurnContent,
    effect: Effect,
    relayed: Relayed | None,
    delivery: Delivery | None,
) -> NewTurn:
    author = relayed.author if relayed else envelope.sender
    verdict = relayed.verdict if relayed else Verdict("verified", envelope)
    recalled = relayed.recalled if relayed else None
    enveloped = relayed is not None and not recalled
    said = as_signed(envelope, relayed)
    binding = bind(said.text, content.attached.coordination, verdict.trust, from_author=relayed is None)
    is_muted = not (binding or effect.deal) and muted.holds(chat.db, conversation.key, author)
    may_mention = author != chat.me and verdict.trust != "invalid" and conversation.state == "active"
    mention = _mention(chat, content, hints.group, effect) if may_mention else None
    return NewTurn(
        conversation=conversation.key,
        id=said.id,
        kind="message",
        author=author,
        timestamp=said.timestamp,
        arrived=recalled.arrived if recalled else clock.now(),
        trust=verdict.trust,
        text=said.text,
        attached=None if content.attached == NOTHING else dump(content.attached),
        signed=dump(verdict.proven.record) if verdict.proven else None,
        envelope=dump(envelope.record) if enveloped else None,
        envelope_id=envelope.id if enveloped and envelope.id != said.id else None,
        reply_to=hints.reply_to,
        mentioned=mention is not None,
        in_passing=mention == "as one of all",
        auto=hints.auto,
        recalled=recalled is not None,
        news=effect.news and not (is_muted or recalled or is_own(chat, author, verdict.trust)),
        place=recalled.place if recalled else None,
        delivery=delivery,
        note=verdict.reason or effect.note,
        binding=binding,
        digest=digest(author, said.id, said.text),
        answers=effect.answers,
        deal=effect.deal,
    )


def _mention(
    chat: Chat, content: TurnContent, group: Group | None, effect: Effect
) -> Literal["by name", "as one of all"] | None:
    if group is None:
        return None
    if effect.mentions:
        return "by name"
    words = first_words(content)
    if mentions_all(words):  # Its list of mentions then names everyone, so only the text can tell.
        return "by name" if mentions_of_user(chat, words) else "as one of all"
    return "by name" if chat.me in group.mentions else None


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
