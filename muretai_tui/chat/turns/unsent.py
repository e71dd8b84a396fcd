"""The user's turns that are queued or have failed: retrying and discarding them."""

from muretai_tui.chat.model import Turn
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns import history, retracted, writing
from muretai_tui.errors import Refused
from muretai_tui.store import deals, known_names, outbox, turns, uploads
from muretai_tui.wire.amendment import RETRACTED
from muretai_tui.wire.content import writer
from muretai_tui.wire.content.kinds import DealMessage, NewName, TurnContent, step_in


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
        if turn.irrevocable:
            raise Refused("This is signed and may have reached the other side, so it cannot be taken back.")
        if turn.deposited and turn.delivery == "queued":
            raise Refused("Some members already have this turn, so it cannot be taken back.")
        if isinstance(turn.content, DealMessage):
            _take_back_signature(chat, turn.content.terms_hash)
        if _is_latest_name(chat, turn):  # So that they are among those who are yet to be told.
            known_names.put(chat.db, turn.conversation, chat.me, "")
        _delete(chat, turn)


def _delete(chat: Chat, turn: Turn) -> None:
    """Delete a turn with the user's amendments of it.

    If an edit of it may have left, a retraction is sent too. Others would otherwise keep that edit for good.
    """
    own = [each for each in history.amendments_of(chat, turn) if each.delivery]
    for each in (*own, turn):
        retracted.forget(chat, each.seq)
    if turn.edited and any(each.may_have_left for each in own) and chat.row(turn.conversation).live:
        writing.post(chat, turn.conversation, writer.amendment("retract", RETRACTED, turn.digest), turn.id)


def _is_latest_name(chat: Chat, turn: Turn) -> bool:
    known = known_names.get(chat.db, turn.conversation, chat.me)
    return isinstance(turn.content, NewName) and known is not None and known.name == turn.content.name


def _take_back_signature(chat: Chat, terms_hash: str) -> None:
    deal = deals.get(chat.db, terms_hash)
    if deal and deal.receipt["partyA"] == chat.me and not deal.receipt["sigB"]:
        deals.remove(chat.db, terms_hash)
    elif deal and deal.receipt["partyB"] == chat.me:
        deals.set_receipt(chat.db, terms_hash, deal.receipt | {"sigB": None})


def retry(chat: Chat, seq: int) -> Turn:
    """Send a failed turn again as a new turn, since its id is used up.

    A queued turn is in the outbox already, and is returned as it is.
    """
    with chat.db.transaction():
        turn = _unsent(chat, seq)
        if turn.delivery == "queued":
            return turn
        if isinstance(turn.content, NewName) and not _is_latest_name(chat, turn):
            raise Refused("You have given another name since, so this one is not sent again.")
        step = step_in(turn.content)
        if step and step.block.ask:
            raise Refused("The program that asked is no longer waiting. Run it again.")
        if step and turn.irrevocable:
            return _repeat_step(chat, turn)
        if step and step.block.type != "propose":
            raise Refused("The proposal may have changed meanwhile. Discard this turn, and answer it again.")
        upload = uploads.get(chat.db, seq)  # None if the relay has the file already.
        _delete(chat, turn)
        content = _as_edited(turn)
        return writing.post(chat, turn.conversation, content, turn.reply_to, auto=turn.auto, upload=upload)


def _as_edited(turn: Turn) -> TurnContent:
    if not turn.edited:
        return turn.content
    return writer.shared_file(turn.body, turn.file) if turn.file else writer.plain(turn.body)


def _repeat_step(chat: Chat, turn: Turn) -> Turn:
    """Send a refused step again, beside the first: whoever refused that may have kept it."""
    if any(row.delivery and row.seq > turn.seq for row in turns.of_proposal(chat.db, turn.proposal or 0)):
        raise Refused("You have taken a later step in this proposal, so this one is not sent again.")
    return writing.post(chat, turn.conversation, turn.content, turn.reply_to)
