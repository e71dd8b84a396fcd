"""Others' messages across every active conversation, for a program that reads them in order."""

from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.model import Turn
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns import history
from muretai_tui.errors import Refused
from muretai_tui.store import turns
from muretai_tui.wire import limits

_MOST_TURNS = 50
_MOST_CHARS = 40_000  # Clients cut a long result, which would lose turns that count as read.


def position(chat: Chat, after: int | str) -> int:
    """The seq that `after` is, or that of the turn with this id."""
    word = str(after).strip()
    if word.isascii() and word.isdigit() and len(word) < len(str(limits.SAFE_INTEGER)):
        return int(word)
    named = (
        turns.first_with_id(chat.db, each.key, word) for each in conversations.listing(chat, hidden=True)
    )
    seqs = [row.seq for row in named if row]
    if not seqs:
        raise Refused(f"No message has the id “{word}”.")
    return min(seqs)


def page(chat: Chat, after: int | None) -> tuple[list[Turn], bool]:
    """The next messages after that seq, or else the unread ones; and whether there are more."""
    seqs = turns.incoming(chat.db, after, _MOST_TURNS + 1)
    found: list[Turn] = []
    chars = 0
    for turn in sorted(history.some(chat, seqs[:_MOST_TURNS]), key=lambda turn: turn.seq):
        chars += len(turn.current_text)
        if found and chars > _MOST_CHARS:
            break
        found.append(turn)
    return found, len(seqs) > len(found)


def mark_read(chat: Chat, read: list[Turn]) -> None:
    with chat.db.transaction():
        for turn in read:
            conversations.mark_read(chat, turn.conversation, turn.place)
