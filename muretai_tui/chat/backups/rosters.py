"""A member-only room's roster after a restore.

It may list someone who has been removed since. So no turn is sent until the host has answered a /members
that was signed after the restore.
"""

import itertools

from muretai_tui import clock
from muretai_tui.chat.conversations import life
from muretai_tui.chat.conversations.commands import MEMBERS, ask_for_members
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns.record import record_report
from muretai_tui.store import commands, conversations, outbox, turns
from muretai_tui.store.commands import CommandRow
from muretai_tui.store.conversations import ConversationRow
from muretai_tui.store.turns import TurnRow
from muretai_tui.wire.card import Card

_ASK_AGAIN_SECONDS = 300  # The other machine may have taken the answer.
_WAITS = "This profile was restored, and the room's host has not confirmed its members yet."


def doubt(chat: Chat, row: ConversationRow) -> None:
    """Hold a member-only room's unsent turns back, and ask its host for the roster."""
    if not (row.member_only and row.peer):
        return
    commands.remove_saying(chat.db, row.key, MEMBERS)  # A relay could repeat their old answers.
    for unsent in outbox.for_conversation(chat.db, row.key):
        outbox.send_last(chat.db, unsent.seq, row.peer, "fan-out")
    conversations.update(chat.db, row.key, roster_asked=clock.now())
    if row.live:
        _ask(chat, row)


def _ask(chat: Chat, row: ConversationRow) -> None:
    """Queue the question ahead of the turns, which hold up the host's lane until it is answered."""
    lane = outbox.whole_lane(chat.db, chat.me, row.peer or "")
    ask_for_members(chat, row)
    for behind in itertools.dropwhile(lambda each: each.kind != "fan-out", lane):
        outbox.send_last(chat.db, behind.seq, behind.peer, behind.kind)
    conversations.update(chat.db, row.key, roster_asked=clock.now())


def is_in_doubt(chat: Chat, key: int) -> bool:
    row = chat.row(key)
    return row.roster_asked is not None and row.live


def hold(chat: Chat, row: ConversationRow, turn: TurnRow) -> None:
    """Note on the turn why it waits, and ask the host again if that is due."""
    if turn.note != _WAITS:
        turns.set_note(chat.db, turn.seq, _WAITS)
    is_open = MEMBERS in commands.unanswered_texts(chat.db, row.key)
    if abs(clock.now() - (row.roster_asked or 0)) >= _ASK_AGAIN_SECONDS or (
        row.state == "active" and not is_open
    ):
        with chat.db.transaction():
            _ask(chat, row)


def _settles(row: ConversationRow, command: CommandRow | None) -> bool:
    asked = command is not None and (command.conversation, command.text) == (row.key, MEMBERS)
    return asked and row.roster_asked is not None


def take_roster(chat: Chat, row: ConversationRow, answered: CommandRow | None, card: Card | None) -> None:
    if _settles(row, answered):
        conversations.update(chat.db, row.key, roster_asked=None, card_floor=card.ts if card else 0)


def take_refusal(chat: Chat, row: ConversationRow, command: CommandRow, refusal: str) -> None:
    if _settles(row, command) and life.allows(row, "roster_drops_us"):
        row = life.advance(chat, row, "roster_drops_us", f"That changed after the backup. {refusal}")
        record_report(chat, row, row.note or "")


def is_outdated(row: ConversationRow, card: Card | None) -> bool:
    """Whether a notice is older than the confirmation. A restored profile cannot tell that it is a repeat."""
    return card is not None and card.ts < (row.card_floor or 0)
