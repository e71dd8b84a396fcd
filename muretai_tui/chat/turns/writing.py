"""Sending: a turn is signed, and stored with its outbox rows in one transaction."""

from collections.abc import Sequence
from typing import assert_never

import msgspec

from muretai_tui import clock
from muretai_tui.chat.conversations import commands, life
from muretai_tui.chat.conversations import conversations as conversation_list
from muretai_tui.chat.model import Turn
from muretai_tui.chat.profile import settings
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns import history
from muretai_tui.chat.turns.mentions import ALL, mention_spans
from muretai_tui.chat.turns.record import Effect, record_turn
from muretai_tui.errors import Refused
from muretai_tui.node.outgoing.signing import sign_for
from muretai_tui.store import agents, conversations, outbox, uploads
from muretai_tui.store.conversations import ConversationRow
from muretai_tui.store.outbox import Outgoing
from muretai_tui.store.turns import TurnRow
from muretai_tui.wire import lenient, limits, rpc
from muretai_tui.wire.commands import COMMANDS
from muretai_tui.wire.content import writer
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
from muretai_tui.wire.group import Group, for_copies
from muretai_tui.wire.proof import make_proof
from muretai_tui.wire.signed import Signed, check_text

_KEEP_ALIVE_SECONDS = 600


def send(chat: Chat, key: int, text: str, reply_to: str | None = None, *, auto: bool = False) -> Turn:
    """Queue a plain chat turn. Text that would read as a room's command or another kind is refused."""
    if not text.strip():
        raise Refused("There is nothing to send.")
    content = check_chat(text)
    check_parent(reply_to)
    return post(chat, key, content, reply_to, auto=auto)


def check_parent(reply_to: str | None) -> None:
    if reply_to is not None and not lenient.identifier(reply_to):
        raise Refused("That is not a turn's id.")


def check_chat(text: str) -> TurnContent:
    """Refuse what cannot be sent as ordinary text, be it a turn, an edit or a caption."""
    check_text(text)
    if text.encode(errors="replace").decode() != text:
        raise Refused("The text holds bytes that are not UTF-8.")
    return writer.plain(text)


def post(
    chat: Chat,
    key: int,
    content: TurnContent,
    reply_to: str | None = None,
    *,
    auto: bool = False,
    at: float | None = None,
    withheld: rpc.Withheld | None = None,
    upload: uploads.Upload | None = None,
) -> Turn:
    """Sign a turn of any kind, with the time `at` or else the present, and put it in the outbox."""
    with chat.db.transaction():
        row = chat.row(key)
        _refuse_commands(row, content.text)
        row = _open_for_writing(chat, row)
        if row.relay:
            settings.give_out(chat, row.relay)
        effect, mentioned = _effect_and_mentions(chat, row, content)
        # Copies are signed for each member. The user's own record of such a turn is addressed to themself.
        to = chat.me if row.fans_out else row.peer
        signed = sign_for(chat.db, chat.identity, to or "", content.text, at=at)
        auto = auto or bool(chat.config.approvers)  # Whatever an agent's profile says, a machine says.
        group = _group(chat, row, signed, mentioned)
        hints = rpc.Hints(reply_to, group, content.attached, auto=auto, withheld=withheld)
        seq = record_turn(chat, row, signed, hints, content, effect, delivery="queued")
        if upload:
            uploads.add(chat.db, seq, upload)
        outbox.add(chat.db, chat.me, _outgoing(chat, row, signed, hints, seq), clock.now())
        if row.member_only:
            _keep_alive(chat, row)
        return history.turn(chat, seq)


def _effect_and_mentions(
    chat: Chat, row: ConversationRow, content: TurnContent
) -> tuple[Effect, Sequence[str]]:
    match content:
        case PlainText(text=words) | SharedFile(caption=words) | Amendment(body=words):
            return Effect(), _mentioned(chat, row, words) if row.kind == "room" else ()
        case ProposalStep(block=block):
            return Effect(answers=block.parent), block.audience
        case DealMessage():
            return Effect(deal=content.terms_hash), ()
        case NewName():
            return Effect(), ()
        case BrokenStep() | Unknown():
            raise Refused("This client cannot read that turn, so it does not send it.")
        case _:
            assert_never(content)


def _mentioned(chat: Chat, row: ConversationRow, words: str) -> list[str]:
    members = conversation_list.members(chat, row.key)
    named = [did for _, _, did in mention_spans(words, members)]
    if ALL not in named:
        return named
    # An older agent takes any mention for a prompt.
    left_out = agents.marked(chat.db, row.key) | {chat.me}
    return [member.did for member in members if member.did in named or member.did not in left_out]


def _refuse_commands(row: ConversationRow, text: str) -> None:
    # Until an inviter answers, it may yet turn out to be a room.
    may_reach_a_host = row.route == "host" or row.state == "pending"
    word = "".join(text.split(maxsplit=1)[:1])
    if may_reach_a_host and (word in COMMANDS or word in row.host_commands.split()):
        raise Refused(f"The room would read this as its {word} command. Start it with another word.")


def why_closed(row: ConversationRow) -> str | None:
    """Why nothing more can be written there. A request that was declined opens again by an answer."""
    if row.status != "closed" or life.allows(row, "user_writes"):
        return None
    return f"This conversation is closed. {row.note or ''}".strip()


def _open_for_writing(chat: Chat, row: ConversationRow) -> ConversationRow:
    if life.allows(row, "user_writes"):  # Answering a request accepts it.
        return life.advance(chat, row, "user_writes")
    if row.state == "blocked":
        raise Refused("You have blocked this conversation. Accept it to write again.")
    if reason := why_closed(row):
        raise Refused(reason)
    if row.state == "pending" and row.type and row.type.join == "request":
        raise Refused("An admin has not admitted you to this room yet.")
    conversation = conversation_list.get(chat, row.key)
    if row.state == "active" and conversation.hosting and conversation.role is None:
        raise Refused("This profile hosts the room, but is not a member of it.")
    return row


def _group(chat: Chat, row: ConversationRow, signed: Signed, mentioned: Sequence[str]) -> Group | None:
    mentions = tuple(dict.fromkeys(mentioned))[: limits.MENTIONS]
    if row.fans_out:
        return Group(row.id, row.name, None, chat.me, None, mentions)
    if row.route == "host":
        return Group(row.id, row.name, row.peer, chat.me, None, mentions, make_proof(signed))
    return None


def _outgoing(chat: Chat, row: ConversationRow, signed: Signed, hints: rpc.Hints, seq: int) -> list[Outgoing]:
    if row.route == "group":
        return fan_out(chat, row, signed, hints, seq)
    kind: outbox.Kind = "sealed"
    if row.member_only:
        kind = "fan-out"
    elif row.route == "door":
        kind = "door"
    return [Outgoing(row.peer or "", rpc.send_request(signed, hints), kind, row.relay, turn=seq)]


def fan_out(
    chat: Chat, row: ConversationRow, turn: Signed | TurnRow, hints: rpc.Hints, seq: int | None
) -> list[Outgoing]:
    """Sign a copy for each other member, except any whom the user has just asked the host to remove.

    Every copy has the turn's first time, so that members agree on which of two answers was the later.
    """
    roster = conversations.roster(chat.db, row.key)
    left_out = {chat.me, *commands.being_removed(chat, row.key)}
    if hints.group and row.member_only:
        hints = msgspec.structs.replace(hints, group=for_copies(hints.group, roster))
    elif hints.group:  # With no host, the copies are how the roster travels.
        hints = msgspec.structs.replace(hints, group=msgspec.structs.replace(hints.group, members=roster))
    recipients = [member.did for member in roster if member.did not in left_out]
    signed = [sign_for(chat.db, chat.identity, did, turn.text, turn.id, turn.timestamp) for did in recipients]
    return [Outgoing(copy.to, rpc.send_request(copy, hints), relay=row.relay, turn=seq) for copy in signed]


def _keep_alive(chat: Chat, row: ConversationRow) -> None:
    """Send an ephemeral room's host a quiet command now and then.

    A host that sees no chat would otherwise take a busy room for an idle one.
    """
    ephemeral = row.type is not None and row.type.lifetime == "ephemeral"
    if ephemeral and abs(clock.now() - row.kept_alive) >= _KEEP_ALIVE_SECONDS:
        conversations.update(chat.db, row.key, kept_alive=clock.now())
        commands.ask_for_members(chat, row)
