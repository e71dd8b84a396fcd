"""Erasing a retracted turn from all that a member stores, and keeping a line in its place."""

from msgspec.structs import replace

from muretai_tui.chat.session import Chat
from muretai_tui.store import (
    agents,
    awaited,
    erasing,
    outbox,
    places,
    threads,
    turns,
    unfinished_edits,
    uploads,
)
from muretai_tui.store.turns import NewTurn, TurnRow
from muretai_tui.wire.content.attached import NOTHING
from muretai_tui.wire.retraction import Retraction
from muretai_tui.wire.rpc import Withheld


def erase(chat: Chat, target: TurnRow) -> None:
    turns.stop_being_news(chat.db, target.seq)
    outbox.remove_turn(chat.db, target.seq)
    awaited.remove_turn(chat.db, target.seq)
    uploads.remove(chat.db, target.seq)
    agents.drop_waiting_prompt(chat.db, target.seq)
    unfinished_edits.remove(chat.db, target.seq)
    turns.erase(chat.db, target.seq)
    retraction = Retraction(target.author, target.digest or "", target.id)
    erase_held(chat, retraction)
    # An edit is shown as a plain turn if it failed, lacks its proof, or came before an upgrade.
    for reply in turns.some(chat.db, [link.seq for link in threads.replies_to(chat.db, [target.seq])]):
        if retraction.covers({"from": reply.author, "messageId": reply.id, "text": reply.text}, NOTHING):
            forget(chat, reply.seq)


def erase_held(chat: Chat, retraction: Retraction) -> None:
    erasing.drop_held(chat.db, retraction.hints, retraction.covers_message)
    erasing.note_erasure(chat.db)


def forget(chat: Chat, seq: int) -> None:
    """Delete a turn, so that it is neither counted nor sent again."""
    turns.stop_being_news(chat.db, seq)
    awaited.remove_turn(chat.db, seq)
    turns.delete(chat.db, seq)


def keep_place(chat: Chat, retraction: NewTurn, withheld: Withheld) -> None:
    """Store a line for a turn that was retracted before it came. Its id, time and parent are only a hint."""
    key, turn_id = retraction.conversation, retraction.reply_to
    if turn_id is None or turn_id == retraction.id or turns.has_id(chat.db, key, turn_id):
        return
    place = retraction.place or places.among_authors(
        chat.db, key, retraction.author, withheld.timestamp, turn_id
    )
    line = replace(
        retraction,
        id=turn_id,
        timestamp=withheld.timestamp,
        place=place,
        retracted=True,
        text="",
        digest=None,
        signed=None,
        envelope=None,
        envelope_id=None,
        reply_to=withheld.reply_to,
        news=False,
        mentioned=False,
    )
    turns.add(chat.db, line, "")
