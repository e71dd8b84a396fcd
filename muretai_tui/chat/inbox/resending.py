"""Sending again what a relay took and lost.

A peer answers in order, so a response to a later message shows that an earlier one was lost, or its response.
The very same request then leaves again, and a peer that has had it drops it.
"""

from muretai_tui import clock
from muretai_tui.chat.conversations.commands import word_of
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns.record import record_report
from muretai_tui.store import awaited, commands, outbox, turns
from muretai_tui.store.awaited import Awaited
from muretai_tui.store.conversations import ConversationRow
from muretai_tui.store.outbox import OutboxRow, Outgoing
from muretai_tui.wire import rpc

MOST_REPEATS = 3  # Some peers never answer a repeat.
KEPT_SECONDS = 30 * 86_400  # As long as a relay holds mail.
# The answer to a claim may wait for an admin, and the others would be stale by the time they were repeated.
_NEVER_REPEATED = (rpc.CLAIM, "/leave", "/invite", "/invites", "/members", "/help", "/history")
# Another admin may have undone these meanwhile, or the user, after the backup from which this profile came.
_GRANTS = ("/admit", "/role", "/share-history")


def _gets_responses(row: ConversationRow) -> bool:
    return row.route != "door" and not row.fans_out


def note_deposit(chat: Chat, row: OutboxRow) -> None:
    if row.turn:
        turn = turns.row(chat.db, row.turn)
        if turn is None or not _gets_responses(chat.row(turn.conversation)):
            return
        key, message_id, answered = turn.conversation, turn.id, turn.delivery in ("received", "failed")
        if turn.delivery == "sent" and turn.note:  # It says what held up the repeat.
            turns.set_delivery(chat.db, turn.seq, "sent", None)
    else:
        body = rpc.read_body(row.body.encode())
        command = commands.get(chat.db, str(body.id)) if isinstance(body, rpc.Request) else None
        if command is None:
            return
        key, message_id, answered = command.conversation, command.id, command.answered is not None
    awaited.add(chat.db, key, message_id, row, clock.now())
    if answered:  # Its response came before the deposit was noted.
        awaited.answer(chat.db, row.peer, message_id)


def forget_old(chat: Chat) -> None:
    awaited.remove_sent_before(chat.db, clock.now() - KEPT_SECONDS)


def resend_overtaken(chat: Chat) -> None:
    """Queue what was lost again. Call it when the mailbox is empty, so that no response is merely late."""
    forget_old(chat)
    for lost in awaited.take_overtaken(chat.db):
        row = chat.row(lost.conversation)
        if not _is_still_meant(chat, row, lost):
            awaited.remove(chat.db, row.key, lost.id)
        elif not _waits_for_a_later_step(chat, lost):
            awaited.count_repeat(chat.db, row.key, lost.id)
            again = Outgoing(row.peer or "", lost.body.encode(), relay=row.relay, turn=lost.turn)
            outbox.add(chat.db, chat.me, [again], clock.now())


def _is_still_meant(chat: Chat, row: ConversationRow, lost: Awaited) -> bool:
    if not row.live:
        return False
    if lost.turn:
        return _gets_responses(row) and lost.repeats < MOST_REPEATS
    command = commands.get(chat.db, lost.id)
    if command is None or word_of(command) in _NEVER_REPEATED:
        return False
    if word_of(command) == "/join" and row.state == "pending":  # A member's only renames.
        return False
    reason = _why_not_again(chat, command, lost.repeats)
    if reason:
        text = f"The host did not answer “{command.text}”. It is not sent again, since {reason}."
        commands.set_answer(chat.db, command.id, text, clock.now())
        record_report(chat, row, text)
    return reason is None


def _why_not_again(chat: Chat, command: commands.CommandRow, repeats: int) -> str | None:
    later = awaited.later_commands(chat.db, command.conversation, command.id)
    if _subject(command.text) in map(_subject, later):
        return "a later command replaces it"
    if word_of(command) in _GRANTS:
        return "it could undo a later decision"
    return f"{repeats} repeats had no answer either" if repeats >= MOST_REPEATS else None


def _subject(command: str) -> str:
    """What a command changes, such as a member. Repeated after a later one, it would undo that."""
    word, *arguments = command.split()
    return arguments[0] if arguments and word not in ("/topic", "/join", "/share-history") else word


def _waits_for_a_later_step(chat: Chat, lost: Awaited) -> bool:
    """Whether a later step of the user's in the same proposal is not known to have arrived.

    An approval that arrived before its withdrawal could be confirmed in between.
    """
    turn = turns.row(chat.db, lost.turn) if lost.turn else None
    if turn is None or turn.proposal is None:
        return False
    later = (step for step in turns.of_proposal(chat.db, turn.proposal) if step.seq > turn.seq)
    return any(step.delivery not in (None, "received") for step in later)
