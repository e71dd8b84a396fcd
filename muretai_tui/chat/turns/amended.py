"""What amendments do to the turn that they name, in whichever order they and it are stored."""

from msgspec.structs import replace

from muretai_tui.chat.session import Chat
from muretai_tui.chat.text import fold
from muretai_tui.chat.turns import retracted
from muretai_tui.chat.turns.stored import content_of, is_own, latest_edit, searchable
from muretai_tui.store import amendments, changes, muted, turns
from muretai_tui.store.amendments import AmendmentRow
from muretai_tui.store.turns import Delivery, NewTurn, TurnRow
from muretai_tui.wire import amendment
from muretai_tui.wire.content.amending import why_not
from muretai_tui.wire.content.kinds import Amendment
from muretai_tui.wire.retraction import Retraction


def record(chat: Chat, turn: NewTurn, content: Amendment) -> int:
    """Store a verified amendment, and apply it if its turn is here."""
    target = turns.with_digest(chat.db, turn.conversation, content.target)
    seq = turns.add(chat.db, replace(turn, kind="amendment", news=False, mentioned=False), "")
    new = amendments.add(chat.db, seq, turn.conversation, content, turn.mentioned)
    if target and not _counts(new, target):
        _show_as_plain(chat, new)
        return seq
    _drop_needless(chat, new)
    if target:
        _apply(chat, target)
    return seq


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


def _show_as_plain(chat: Chat, first: AmendmentRow) -> None:
    """Show an amendment as a plain turn. It cannot be amended, so those that name it are shown too."""
    showing = [first]
    for each in showing:  # The list grows as it is walked.
        amendments.remove(chat.db, each.seq)
        showing += amendments.of_turn(chat.db, each.conversation, each.digest)
        if row := turns.row(chat.db, each.seq):
            is_news = not is_own(chat, row.author, row.trust) and _may_ring(chat, each)
            turns.show(chat.db, row, fold(row.text), news=is_news, mentioned=bool(each.mentions))


def _may_ring(chat: Chat, each: AmendmentRow) -> bool:
    return not each.recalled and not muted.holds(chat.db, each.conversation, each.author)


def _drop_needless(chat: Chat, new: AmendmentRow) -> None:
    of_turn = amendments.of_turn(chat.db, new.conversation, new.target)
    theirs = [each for each in of_turn if each.author == new.author]
    for each in amendment.needless(theirs):
        retracted.forget(chat, each.seq)
    retraction = next((each for each in theirs if each.verb == "retract"), None)
    if retraction and not new.emoji and (row := turns.row(chat.db, retraction.seq)):
        retracted.erase_held(chat, Retraction(new.author, new.target, row.reply_to))


def _apply(chat: Chat, target: TurnRow) -> None:
    if target.retracted:
        return
    counting = amendment.latest_first(amendments.of_turn(chat.db, target.conversation, target.digest or ""))
    edits = [each for each in counting if each.verb == "edit"]
    if any(each.verb == "retract" for each in counting):
        retracted.erase(chat, target)
    else:
        turns.set_searchable(chat.db, target.seq, searchable(content_of(target), latest_edit(chat, edits)))
        if not target.mentioned and (naming := next((each for each in edits if each.mentions), None)):
            turns.add_mention(chat.db, target)
            if _may_ring(chat, naming):
                changes.note(chat.db, "mentioned", target.conversation, target.seq)
    changes.note(chat.db, "amended", target.conversation, target.seq)
