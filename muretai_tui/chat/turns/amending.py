"""Editing, retracting and reacting to a turn."""

import math

from muretai_tui import clock
from muretai_tui.chat.model import Turn
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns import history, writing
from muretai_tui.errors import Refused
from muretai_tui.store import amendments, outbox, turns
from muretai_tui.wire import amendment, emojis, lenient, rpc
from muretai_tui.wire.amendment import Verb
from muretai_tui.wire.content import amending, writer

COPIES_MAY_REMAIN = "Others may have read it, or kept a copy. If it held a secret, change that."

_LATEST_OWN = 200  # How many of the last turns are looked through for one that the user can edit.


def why_not(chat: Chat, turn: Turn, verb: Verb) -> str | None:
    """Why the user cannot amend this turn so, or None if they can."""
    if turn.kind != "message":
        return "That is a notice, not someone's turn."
    row = chat.row(turn.conversation)
    if reason := writing.why_closed(row):
        return reason
    if row.route == "door":
        return "A door knows no edits, retractions or reactions, and would answer one as a message."
    if turn.retracted:
        return "That turn has been retracted."
    if turn.delivery == "failed" and verb != "retract":
        return "That turn was not delivered. Retry or discard it."
    # A host can put the user's name to any words, and an edit would sign for them.
    author = turn.author if turn.own else ""
    return amending.why_not(verb, chat.me, author, turn.content)


def last_editable(chat: Chat, key: int) -> Turn | None:
    own = (history.turn(chat, seq) for seq in turns.latest_by(chat.db, key, chat.me, _LATEST_OWN))
    return next((turn for turn in own if why_not(chat, turn, "edit") is None), None)


def edit(chat: Chat, seq: int, text: str) -> Turn:
    """Queue an edit, and return it. Like a retraction or a reaction, it counts here at once."""
    if not text.strip():
        raise Refused("There is no new text. To take a turn back, retract it.")
    writing.check_chat(text)
    return _amend(chat, seq, "edit", text)


def retract(chat: Chat, seq: int) -> Turn:
    return _amend(chat, seq, "retract", amendment.RETRACTED)


def react(chat: Chat, seq: int, typed: str, *, remove: bool = False) -> Turn:
    return _amend(chat, seq, "unreact" if remove else "react", emoji_for(typed))


def emoji_for(typed: str) -> str:
    """The emoji that was typed, as itself or as a shortcode, with or without the colons."""
    code = f":{typed.strip().strip(':').lower()}:"
    if emoji := emojis.one_emoji(typed) or emojis.shortcodes().get(code):
        return emoji
    raise Refused(f"“{lenient.label(typed, 40)}” is not one emoji, or a shortcode such as :tada:.")


def _amend(chat: Chat, seq: int, verb: Verb, body: str) -> Turn:
    with chat.db.transaction():
        turn = history.turn(chat, seq)
        if reason := why_not(chat, turn, verb):
            raise Refused(reason)
        content = writer.amendment(verb, body, turn.digest)
        never_sent = verb == "retract" and outbox.holds_turn(chat.db, seq)
        return writing.post(
            chat,
            turn.conversation,
            content,
            turn.id,
            at=_after_own_amendments(chat, turn),
            withheld=rpc.Withheld(turn.timestamp, turn.reply_to) if never_sent else None,
        )


def _after_own_amendments(chat: Chat, turn: Turn) -> float:
    """A time to sign with. Times are whole seconds, and of two in one second the later might lose."""
    earlier = amendments.of_turn(chat.db, turn.conversation, turn.digest)
    return max([clock.now(), *(math.floor(each.timestamp) + 1 for each in earlier if each.author == chat.me)])
