"""What amendments do to the turn that they name, in whichever order they and it are stored."""

from msgspec.structs import replace

from muretai_tui.chat.session import Chat
from muretai_tui.chat.text import fold
from muretai_tui.chat.turns.stored import content_of, is_own, new_text, searchable
from muretai_tui.store import (
    agents,
    amendments,
    awaited,
    changes,
    erasing,
    muted,
    outbox,
    places,
    turns,
    unfinished_edits,
    uploads,
)
from muretai_tui.store.amendments import AmendmentRow
from muretai_tui.store.turns import Delivery, NewTurn, TurnRow
from muretai_tui.wire import amendment
from muretai_tui.wire.content.amending import why_not
from muretai_tui.wire.content.attached import NOTHING
from muretai_tui.wire.content.kinds import Amendment
from muretai_tui.wire.retraction import Retraction
from muretai_tui.wire.rpc import Withheld


def record(
    chat: Chat, turn: NewTurn, content: Amendment, unverified: TurnRow | None, withheld: Withheld | None
) -> int:
    """Store a verified amendment in place of any unverified copy, and apply it if its turn is here."""
    if unverified:
        turns.stop_being_news(chat.db, unverified.seq)
        turns.delete(chat.db, unverified.seq)
    target = turns.with_digest(chat.db, turn.conversation, content.target)
    if content.verb == "retract" and withheld and target is None:
        _keep_place(chat, turn, withheld)
        turn = replace(turn, place=None)
    seq = turns.add(chat.db, replace(turn, kind="amendment", news=False, mentioned=False), "")
    new = amendments.add(chat.db, seq, turn.conversation, content, turn.mentioned)
    if target and not _counts(new, target):
        _show_as_plain(chat, new)
        return seq
    _drop_needless(chat, new)
    if target:
        _apply(chat, target)
    return seq


def _keep_place(chat: Chat, retraction: NewTurn, withheld: Withheld) -> None:
    """Store a line for a turn that was retracted before it came.

    Its id, time and parent are only a hint. So it has no digest, and gives way to any signed turn with that id.
    """
    key, author, turn_id = retraction.conversation, retraction.author, retraction.reply_to
    if turn_id is None or turn_id == retraction.id or turns.by_author(chat.db, key, turn_id, author):
        return
    line = replace(
        retraction,
        id=turn_id,
        timestamp=withheld.timestamp,
        place=retraction.place or places.among_authors(chat.db, key, author, withheld.timestamp, turn_id),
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


def take_target(chat: Chat, key: int, seq: int, digest: str) -> None:
    """Apply the amendments that waited for a turn which was just stored."""
    waiting = amendments.of_turn(chat.db, key, digest)
    if waiting and (target := turns.row(chat.db, seq)):
        for each in waiting:
            if not _counts(each, target):
                _show_as_plain(chat, each)
        _apply(chat, target)


def set_delivery(chat: Chat, seq: int, delivery: Delivery, note: str | None) -> None:
    """Say how far a turn has got. A failed amendment stops counting, and is shown for a retry."""
    if delivery == "failed" and (failed := amendments.get(chat.db, seq)):
        _show_as_plain(chat, failed)
        if target := turns.with_digest(chat.db, failed.conversation, failed.target):
            _apply(chat, target)
    turns.set_delivery(chat.db, seq, delivery, note)


def _counts(each: AmendmentRow, target: TurnRow) -> bool:
    return why_not(each.verb, each.author, target.author, content_of(target)) is None


def _show_as_plain(chat: Chat, each: AmendmentRow) -> None:
    amendments.remove(chat.db, each.seq)
    if row := turns.row(chat.db, each.seq):
        is_news = not is_own(chat, row.author, row.trust) and _may_ring(chat, each)
        turns.show(chat.db, row, fold(row.text), news=is_news, mentioned=bool(each.mentions))


def _may_ring(chat: Chat, each: AmendmentRow) -> bool:
    return not each.recalled and not muted.holds(chat.db, each.conversation, each.author)


def _drop_needless(chat: Chat, new: AmendmentRow) -> None:
    of_turn = amendments.of_turn(chat.db, new.conversation, new.target)
    theirs = [each for each in of_turn if each.author == new.author]
    for each in amendment.needless(theirs):
        awaited.remove_turn(chat.db, each.seq)
        turns.delete(chat.db, each.seq)
    retraction = next((each for each in theirs if each.verb == "retract"), None)
    if retraction and not new.emoji and (row := turns.row(chat.db, retraction.seq)):
        erase_held(chat, Retraction(new.author, new.target, row.reply_to))


def erase_held(chat: Chat, retraction: Retraction) -> None:
    erasing.drop_held(chat.db, retraction.hints, retraction.covers_message)
    erasing.note_erasure(chat.db)


def _apply(chat: Chat, target: TurnRow) -> None:
    if target.retracted:
        return
    counting = amendment.latest_first(amendments.of_turn(chat.db, target.conversation, target.digest or ""))
    edits = [each for each in counting if each.verb == "edit"]
    if any(each.verb == "retract" for each in counting):
        _erase(chat, target)
    else:
        edit = turns.row(chat.db, edits[0].seq) if edits else None
        edited = new_text(edit) if edit else None
        turns.set_searchable(chat.db, target.seq, searchable(content_of(target), edited))
        if not target.mentioned and (naming := next((each for each in edits if each.mentions), None)):
            turns.add_mention(chat.db, target)
            if _may_ring(chat, naming):
                changes.note(chat.db, "mentioned", target.conversation, target.seq)
    changes.note(chat.db, "amended", target.conversation, target.seq)


def _erase(chat: Chat, target: TurnRow) -> None:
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
    for reply in turns.children(chat.db, target.seq):
        if retraction.covers({"from": reply.author, "messageId": reply.id, "text": reply.text}, NOTHING):
            turns.stop_being_news(chat.db, reply.seq)
            turns.delete(chat.db, reply.seq)
