"""Following the log of changes, to which every process of the profile writes."""

import msgspec

from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.model import Alert, Turn
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns import history
from muretai_tui.store import changes

_AT_ONCE = 1000


class Change(msgspec.Struct, frozen=True):
    kind: changes.Kind
    conversation: int
    turn: Turn | None  # As it is now. None if it is gone, or if the change is not a turn's.

    @property
    def new_words(self) -> Turn | None:
        """The turn, if it is new or now says something else. One from the host's history is not new."""
        is_new = self.kind in ("added", "replaced") and self.turn is not None and not self.turn.recalled
        return self.turn if is_new else None

    @property
    def amended(self) -> Turn | None:
        return self.turn if self.kind == "amended" else None


class Summary(msgspec.Struct):
    """What changed in a stretch of the log, without reading any turn."""

    after: int
    up_to: int
    touched: set[int] = set()  # The conversations in which anything changed.
    with_changed_turns: set[int] = set()
    new_turns: int = 0
    decisions: bool = False  # A proposal, a deal or a request to join changed.
    conversations: bool = False  # One came, went or changed, so any name on the screen may be another now.


class Feed:
    """One reader's position in the log. It starts at the end, and each call moves it on."""

    def __init__(self, chat: Chat, after: int | None = None) -> None:
        self._chat = chat
        self._serial = changes.latest(chat.db) if after is None else after

    def take(self) -> list[Change]:
        """The next changes in order, or none if there are no more."""
        rows = changes.after(self._chat.db, self._serial, _AT_ONCE)
        if not rows:
            return []
        turns = {turn.seq: turn for turn in history.some(self._chat, {row.turn for row in rows if row.turn})}
        self._serial = rows[-1].serial
        # A turn is read as it is now, so one that is new to this reader cannot also have changed.
        added = {row.turn for row in rows if row.kind == "added"}
        rows = [row for row in rows if not (row.kind in ("replaced", "amended") and row.turn in added)]
        return [Change(row.kind, row.conversation, turns.get(row.turn or 0)) for row in rows]

    def summarize(self) -> Summary:
        """Sum up all the changes that are left, however many, and move past them."""
        summary = Summary(self._serial, changes.latest(self._chat.db))
        for kind, key, count in changes.counts(self._chat.db, summary.after, summary.up_to):
            summary.touched.add(key)
            if kind == "conversation":
                summary.conversations = True
            elif kind == "decision":
                summary.decisions = True
            elif kind != "read":
                summary.with_changed_turns.add(key)
            if kind == "added":
                summary.new_turns += count
        self._serial = summary.up_to
        return summary


def alerts(chat: Chat, summary: Summary) -> list[Alert]:
    """What should ring for the new turns among these changes: at most one alert for a conversation."""
    ringing: dict[int, Alert] = {}
    for key, mentioned, count, seq in changes.news(chat.db, summary.after, summary.up_to):
        conversation = conversations.get(chat, key)
        wanted = conversation.notify == "all" or (conversation.notify == "mentions" and mentioned)
        if wanted and conversation.status == "active":
            # Mentions come last, so the turn that is shown is a mention if there is one.
            earlier = ringing[key].count if key in ringing else 0
            ringing[key] = Alert(conversation, history.turn(chat, seq), earlier + count)
    return list(ringing.values())
