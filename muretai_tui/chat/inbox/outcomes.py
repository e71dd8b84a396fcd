"""What became of the user's own turns and commands: deposits, delays, failures and the peer's responses."""

from muretai_tui import clock
from muretai_tui.chat.backups import rosters
from muretai_tui.chat.conversations import life, names
from muretai_tui.chat.conversations.commands import asks_to_join, being_removed, refusal_in_words, word_of
from muretai_tui.chat.inbox.roster import REACHED_NO_ONE
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns import amended, writing
from muretai_tui.chat.turns.record import record_report
from muretai_tui.store import commands, conversations, outbox, turns
from muretai_tui.store.conversations import ConversationRow
from muretai_tui.store.outbox import OutboxRow, Outgoing
from muretai_tui.wire import lenient, rpc
from muretai_tui.wire.errors import MEMBER_REQUIRED, WireError

_ANSWERS_KEPT_SECONDS = 86_400


def take_response(chat: Chat, peer: str, response: rpc.Response) -> None:
    request_id = str(response.id)
    command = commands.get(chat.db, request_id)
    for row in conversations.with_peer(chat.db, peer):
        if command and command.conversation == row.key and command.answered is None:
            _answer_command(chat, row, command, response)
        turn = turns.by_author(chat.db, row.key, request_id, chat.me)
        if turn and turn.delivery in ("queued", "sent") and not row.member_only:
            accepted = response.refusal is None
            amended.set_delivery(chat, turn.seq, "received" if accepted else "failed", response.refusal)


def _answer_command(
    chat: Chat, row: ConversationRow, command: commands.CommandRow, response: rpc.Response
) -> None:
    refusal = response.refusal
    if lenient.mapping(response.result).get("accepted") is False:
        refusal = "The invite was not accepted."
    commands.set_answer(chat.db, command.id, refusal, clock.now())
    if refusal is not None and response.code == MEMBER_REQUIRED:
        rosters.take_refusal(chat, row, command, refusal)
    if refusal is None:
        if word_of(command) == rpc.CLAIM:  # After a /join, only the room's roster shows that we are in.
            life.advance(chat, row, "claim_accepted")
    elif not command.quiet:
        if asks_to_join(command):
            life.advance(chat, row, "claim_refused", refusal)
        record_report(chat, row, refusal_in_words(command, refusal))


def forget_old_answers(chat: Chat) -> None:
    commands.remove_answered_before(chat.db, clock.now() - _ANSWERS_KEPT_SECONDS)


def note_settled(chat: Chat, row: OutboxRow, failure: str | None) -> None:
    """Update a turn's delivery, or fail a command, when its row has left the outbox.

    A turn may have many rows, and is sent if any of them was deposited.
    """
    turn = turns.get(chat.db, row.turn) if row.turn else None
    if turn is None:
        if failure:
            body = rpc.read_body(row.body.encode())
            if isinstance(body, rpc.Request):
                take_response(chat, row.peer, rpc.Response(body.id, refusal=failure))
        return
    if turn.delivery != "queued":  # Its response overtook this.
        return
    note = None
    if failure is None:
        turns.count_copy(chat.db, turn.seq)
    elif row.peer == chat.row(turn.conversation).peer:
        note = failure
    else:
        _note_missed(chat, turn, row.peer, failure)
    if outbox.holds_turn(chat.db, turn.seq):
        amended.set_delivery(chat, turn.seq, "queued", note)
    else:
        deposited = turn.copies > 0 or failure is None
        amended.set_delivery(chat, turn.seq, "sent" if deposited else "failed", note)


def note_refused_copy(chat: Chat, member: str, turn_id: str, reason: str) -> None:
    """If a member has refused their copy of one of the user's turns, say so on that turn."""
    for row in conversations.rooms_shared_with(chat.db, member):
        if row.fans_out and (turn := turns.by_author(chat.db, row.key, turn_id, chat.me)):
            _note_missed(chat, turn, member, reason)


def _note_missed(chat: Chat, turn: turns.TurnRow, member: str, reason: str) -> None:
    name = names.in_conversation(chat, turn.conversation)[member]
    turns.set_missed(chat.db, turn.seq, f"Not delivered to {name}: {reason}")


def note_delay(chat: Chat, row: OutboxRow, reason: str) -> None:
    turn = turns.get(chat.db, row.turn) if row.turn else None
    if turn and turn.delivery in ("queued", "sent"):
        turns.set_note(chat.db, turn.seq, reason)


def copies_for(chat: Chat, row: OutboxRow) -> list[Outgoing] | None:
    """The copies of a turn in a member-only room, or None while the host has sent or confirmed no roster."""
    turn = turns.get(chat.db, row.turn or 0)
    if turn is None:
        return []
    conversation = chat.row(turn.conversation)
    members = {member.did for member in conversations.roster(chat.db, conversation.key)}
    in_doubt = conversation.roster_asked is not None
    written_before_leaving = members and conversation.state == "left" and not in_doubt
    if conversation.status == "closed" and not written_before_leaving:
        amended.set_delivery(chat, turn.seq, "failed", conversation.note)
        return []
    if in_doubt:
        rosters.hold(chat, conversation, turn)
    if in_doubt or not members:
        return None
    request = rpc.read_own_request(row.body)
    if (member := request.fields["to"]) not in (chat.me, row.peer):  # One copy, which a restore held back.
        if member in members - being_removed(chat, conversation.key):
            return [Outgoing(member, row.body.encode(), relay=row.relay, turn=turn.seq)]
        if not turn.copies and len(outbox.for_turn(chat.db, turn.seq)) == 1:
            amended.set_delivery(chat, turn.seq, "failed", REACHED_NO_ONE)
        return []
    try:
        return writing.fan_out(chat, conversation, turn, request.hints, turn.seq)
    except WireError as error:  # With the roster, it is too large.
        amended.set_delivery(chat, turn.seq, "failed", str(error))
        return []
