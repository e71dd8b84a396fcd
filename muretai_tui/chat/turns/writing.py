"""Sending: a turn is signed, and stored with its outbox rows in one transaction."""

from collections.abc import Iterable
from typing import Any

import msgspec

from muretai_tui import clock
from muretai_tui.chat.conversations import conversations as conversation_list
from muretai_tui.chat.model import Turn
from muretai_tui.chat.profile import settings
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns import history
from muretai_tui.chat.turns.mentions import mention_spans
from muretai_tui.chat.turns.record import record_turn
from muretai_tui.errors import Refused
from muretai_tui.node.incoming.node import sign_for
from muretai_tui.store import conversations, deals, outbox, pending, turns
from muretai_tui.store.conversations import Row
from muretai_tui.store.outbox import Outgoing
from muretai_tui.wire import lenient, limits, rpc
from muretai_tui.wire.binding import split_tag
from muretai_tui.wire.commands import read_command
from muretai_tui.wire.group import Group
from muretai_tui.wire.proof import make_proof
from muretai_tui.wire.signed import Signed, check_text

_KEEP_ALIVE_SECONDS = 600


def send(
    chat: Chat,
    key: int,
    text: str,
    reply_to: str | None = None,
    *,
    clear_draft: bool = False,
    auto: bool = False,
) -> Turn:
    """Plain chat. It can be neither a room's command nor a step of a proposal."""
    check_text(text)
    if not text.strip():
        raise Refused("There is nothing to send.")
    if text.encode(errors="replace").decode() != text:
        raise Refused("The text holds bytes that are not UTF-8.")
    if reply_to is not None and not lenient.identifier(reply_to):
        raise Refused("That is not a turn's id.")
    if split_tag(text)[1]:
        raise Refused("The last line reads as a proposal's tag. Remove it, or write something after it.")
    with chat.db.transaction():
        row = chat.row(key)
        # Until an inviter answers, it may yet turn out to be a room.
        if (row.route == "host" or row.status == "pending") and (command := read_command(text)):
            raise Refused(
                f"The room would read this as its {command[0]} command. Start it with another word."
            )
        members = conversation_list.members(chat, key) if row.kind == "room" else []
        mentioned = [did for _, _, did in mention_spans(text, members)]
        turn = post(chat, key, text, rpc.Hints(reply_to, auto=auto), mentioned)
        if clear_draft:
            conversations.save_draft(chat.db, key, "")
        return turn


def _open_for_writing(chat: Chat, row: Row) -> Row:
    if row.ending == "blocked":
        raise Refused("You have blocked this conversation. Accept it to write again.")
    if row.status == "request" or row.ending == "declined":  # Answering a request accepts it.
        return conversations.update(chat.db, row.key, status="active", ending=None, note=None)
    if row.status == "closed":
        raise Refused(f"This conversation is closed. {row.note or ''}".strip())
    if row.status == "pending" and row.type and row.type.join == "request":
        raise Refused("An admin has not admitted you to this room yet.")
    conversation = conversation_list.get(chat, row.key)
    if row.status == "active" and conversation.hosting and conversation.role is None:
        raise Refused("This profile hosts the room, but is not a member of it.")
    return row


def post(
    chat: Chat, key: int, text: str, hints: rpc.Hints, mentioned: Iterable[str] = (), **extra: Any
) -> Turn:
    with chat.db.transaction():
        row = _open_for_writing(chat, chat.row(key))
        if row.relay:
            settings.give_out(chat, row.relay)
        mentions = tuple(dict.fromkeys(mentioned))[: limits.MENTIONS]
        fans_out = row.route == "group" or row.member_only
        # Copies are signed for each member. The user's own record of such a turn is addressed to themself.
        signed = sign_for(chat.db, chat.identity, chat.me if fans_out else row.peer or "", text)
        if fans_out:
            hints = msgspec.structs.replace(
                hints, group=Group(row.id, row.name, None, chat.me, None, mentions)
            )
        elif row.route == "host":
            group = Group(row.id, row.name, row.peer, chat.me, None, mentions, make_proof(signed))
            hints = msgspec.structs.replace(hints, group=group)
        seq = record_turn(chat, row, signed, hints, delivery="queued", **extra)
        outbox.add(chat.db, chat.me, _outgoing(chat, row, signed, hints, seq), clock.now())
        if row.member_only:
            _keep_alive(chat, row)
        return history.turn(chat, seq)


def _outgoing(chat: Chat, row: Row, signed: Signed, hints: rpc.Hints, seq: int) -> list[Outgoing]:
    if row.route == "group":
        return fan_out(chat, row, signed.text, signed.id, hints, seq)
    kind: outbox.Kind = "fan-out" if row.member_only else "door" if row.route == "door" else "sealed"
    return [Outgoing(row.peer or "", rpc.send_request(signed, hints), kind, row.relay, turn=seq)]


def fan_out(
    chat: Chat, row: Row, text: str, turn_id: str, hints: rpc.Hints, seq: int | None
) -> list[Outgoing]:
    """A copy for each other member, but for one whom the user has just asked the host to remove."""
    roster, asked = conversations.roster(chat.db, row.key), pending.asked_texts(chat.db, row.key)
    group = hints.group and msgspec.structs.replace(hints.group, members=roster)
    hints = msgspec.structs.replace(hints, group=group)
    recipients = [m.did for m in roster if m.did != chat.me and f"/kick {m.did}" not in asked]
    signed = [sign_for(chat.db, chat.identity, did, text, turn_id) for did in recipients]
    return [Outgoing(copy.to, rpc.send_request(copy, hints), relay=row.relay, turn=seq) for copy in signed]


def _keep_alive(chat: Chat, row: Row) -> None:
    """A host that sees no chat would take a busy ephemeral room for an idle one."""
    ephemeral = row.type is not None and row.type.lifetime == "ephemeral"
    if ephemeral and abs(clock.now() - row.kept_alive) >= _KEEP_ALIVE_SECONDS:
        conversations.update(chat.db, row.key, kept_alive=clock.now())
        command(chat, row, "/members", quiet=True)


def command(chat: Chat, row: Row, text: str, *, quiet: bool = False) -> str:
    """Queue a command for a room's host. It is no turn; a refusal comes back as a notice."""
    signed = sign_for(chat.db, chat.identity, row.peer or "", text)
    pending.add_ask(chat.db, pending.Ask(signed.id, row.key, text, quiet))
    request = rpc.send_request(signed, rpc.Hints())
    outbox.add(chat.db, chat.me, [Outgoing(signed.to, request, relay=row.relay)], clock.now())
    return signed.id


def count_queued(chat: Chat) -> int:
    return outbox.count_turns(chat.db)


def _unsent(chat: Chat, seq: int) -> Turn:
    turn = history.turn(chat, seq)
    if turn.delivery not in ("queued", "failed"):
        raise Refused("Only a turn of yours that is queued or has failed can be retried or discarded.")
    return turn


def discard(chat: Chat, seq: int) -> None:
    with chat.db.transaction():
        turn = _unsent(chat, seq)
        row = turns.get(chat.db, seq)
        if row and row.copies and turn.delivery == "queued":
            raise Refused("Some members already have this turn, so it cannot be taken back.")
        deal = deals.get(chat.db, turn.deal) if turn.deal else None
        if deal and deal.receipt["partyA"] == chat.me and not deal.receipt["sigB"]:
            deals.remove(chat.db, deal.terms_hash)
        elif deal and deal.receipt["partyB"] == chat.me:
            deals.set_receipt(chat.db, deal.terms_hash, deal.receipt | {"sigB": None})
        turns.delete(chat.db, seq)


def retry(chat: Chat, seq: int) -> Turn:
    """A queued turn is in the outbox already. A failed one goes as a new turn, since its id is used up."""
    with chat.db.transaction():
        turn = _unsent(chat, seq)
        if turn.delivery == "queued":
            return turn
        if turn.coordination is not None and turn.coordination["type"] != "propose":
            raise Refused("The proposal may have changed meanwhile. Discard this turn, and answer it again.")
        turns.delete(chat.db, seq)
        if turn.coordination is not None:
            hints = rpc.Hints(coordination=turn.coordination)
            return post(chat, turn.conversation, turn.text, hints, turn.coordination.get("for", ()))
        if deal := deals.get(chat.db, turn.deal) if turn.deal else None:
            return post(
                chat, turn.conversation, turn.text, rpc.Hints(deal=deal.block(chat.me)), deal=turn.deal
            )
        return send(chat, turn.conversation, turn.text, turn.reply_to, auto=turn.auto)
