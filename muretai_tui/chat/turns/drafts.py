"""A conversation's stored draft, which all of a profile's windows share. Each changes only its own lines."""

from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.model import Turn
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns import history, writing
from muretai_tui.store import unfinished_edits


def revise(chat: Chat, key: int, before: str, now: str) -> None:
    """Replace a window's earlier text in the draft with its new one, below the other windows' text."""
    with chat.db.transaction():
        others = conversations.draft(chat, key)
        if before:
            others = f"\n{others}\n".replace(f"\n{before}\n", "\n", 1)[1:-1]
        conversations.save_draft(chat, key, "\n".join(filter(None, [others, now])))


def restore(chat: Chat, key: int, text: str) -> None:
    """Store a window's draft again if it is gone: one that opened later may have found it, and erased it."""
    if f"\n{text}\n" not in f"\n{conversations.draft(chat, key)}\n":
        revise(chat, key, "", text)


def send(chat: Chat, key: int, text: str, reply_to: str | None, draft: str) -> Turn:
    """Queue a turn, and in the same commit drop the draft that it was made from."""
    with chat.db.transaction():
        turn = writing.send(chat, key, text, reply_to)
        revise(chat, key, draft, "")
        return turn


def unfinished_edit(chat: Chat, key: int) -> tuple[Turn, str] | None:
    """A turn whose edit was left in the composer, and what stood there."""
    found = unfinished_edits.one_in(chat.db, key)
    return (history.turn(chat, found[0]), found[1]) if found else None


def keep_edit(chat: Chat, seq: int, text: str) -> None:
    unfinished_edits.put(chat.db, seq, text.encode(errors="replace").decode())


def drop_edit(chat: Chat, seq: int) -> None:
    unfinished_edits.remove(chat.db, seq)
