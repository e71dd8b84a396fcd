"""Asking a room's host for the turns that this profile lacks, or marking the gap if no host has them."""

from muretai_tui import clock
from muretai_tui.chat.conversations.commands import send_command
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns.record import record_report
from muretai_tui.store import commands, conversations, hosting, turns
from muretai_tui.store.conversations import ConversationRow

ELSEWHERE = "Some turns from before this line may be on the other machine."
_GIVEN_UP = "The room's host gives no history now, so earlier turns may be missing here."
_WORD = "/history"
_ASK_AGAIN_SECONDS = 300


def _may_ask(chat: Chat, row: ConversationRow) -> bool:
    offered = row.shares_history and _WORD in row.host_commands.split()
    return bool(offered) and row.state == "active" and not chat.throwaway


def ask(chat: Chat, row: ConversationRow) -> None:
    """Ask for all that came after the last entry that the host has given. What is here already is skipped."""
    if _may_ask(chat, row):
        send_command(chat, row, f"{_WORD} {row.history_read or ''}".strip(), quiet=True)
        conversations.update(chat.db, row.key, history_asked=clock.now())


def _ask_unless_waiting(chat: Chat, row: ConversationRow) -> None:
    if row.history_asked is None or abs(clock.now() - row.history_asked) >= _ASK_AGAIN_SECONDS:
        ask(chat, row)


def _give_up(chat: Chat, row: ConversationRow) -> None:
    conversations.update(chat.db, row.key, history_asked=None)
    record_report(chat, row, _GIVEN_UP)


def follow_notice(chat: Chat, before: ConversationRow, row: ConversationRow) -> None:
    """Ask on joining a room with history, and when its history is turned on."""
    if not _may_ask(chat, before):
        ask(chat, row)
    elif row.history_asked is not None and not row.shares_history:
        _give_up(chat, row)


def follow_turn(chat: Chat, row: ConversationRow, follows: str | None) -> None:
    """Ask if the turn before this one is missing, as when another machine has listened meanwhile."""
    if follows and (row.history_asked is not None or not turns.has_id(chat.db, row.key, follows)):
        _ask_unless_waiting(chat, row)


def ask_again(chat: Chat) -> None:
    """Ask where the host has answered, but the answer's end has not come."""
    for row in conversations.awaiting_history(chat.db):
        asked = commands.latest_starting(chat.db, row.key, _WORD)
        if asked and asked.refusal is not None:
            _give_up(chat, row)
        elif asked is None or asked.answered is not None:
            _ask_unless_waiting(chat, row)


def after_taking_over(chat: Chat) -> None:
    with chat.db.transaction():
        for row in reversed(conversations.every(chat.db)):  # So that the list keeps its order.
            _fill_or_mark_gap(chat, row, host_has_it=True)


def after_restore(chat: Chat, relay: str) -> None:
    """Call this before a restored profile first uses a relay. A room that came with it has the same gap."""
    for row in reversed(conversations.every(chat.db)):
        if row.relay in (relay, None):
            _fill_or_mark_gap(chat, row, host_has_it=hosting.get(chat.db, row.peer or "") is None)


def _fill_or_mark_gap(chat: Chat, row: ConversationRow, *, host_has_it: bool) -> None:
    """Another machine has had this profile's mail. Fill the gap if a host can, and otherwise mark it."""
    is_only_hosted = row.kind == "room" and not conversations.last_names(chat.db, row.key)
    if row.state != "active" or is_only_hosted:
        return
    ask(chat, row)
    is_marked = any(turn.text == ELSEWHERE for turn in turns.page(chat.db, row.key, None, None, 1))
    if not (is_marked or (host_has_it and _may_ask(chat, row))):
        record_report(chat, row, ELSEWHERE)
