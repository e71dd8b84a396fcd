"""Which turn each conversation's draft answers."""

from collections.abc import Container
from contextlib import suppress

from muretai_tui.chat.agents.badges import agent_to_mention
from muretai_tui.chat.model import Turn
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns import history
from muretai_tui.errors import Refused
from muretai_tui.ui.composer.composer import Composer
from muretai_tui.ui.timeline.panes import Panes
from muretai_tui.wire.group import Member


class Replies:
    def __init__(self, chat: Chat, composer: Composer, panes: Panes) -> None:
        self._chat = chat
        self._composer = composer
        self._panes = panes
        self._chosen: dict[int | None, Turn] = {}

    @property
    def chosen(self) -> Turn | None:
        """The turn that the user chose to reply to. In an open thread, one outside it does not count."""
        turn, thread = self._chosen.get(self._composer.key), self._panes.active_thread
        return None if turn and thread and not thread.holds(turn.seq) else turn

    @property
    def parent(self) -> Turn | None:
        """The turn that the draft answers: the chosen one, or else the root of the open thread."""
        thread = self._panes.active_thread
        return self.chosen or (thread.root if thread else None)

    @property
    def agent(self) -> Member | None:
        """The agent to mention, if one wrote the chosen turn or, with none, last wrote in the thread."""
        thread = self._panes.active_thread
        turn = self.chosen or (thread.latest_of_others if thread else None)
        with suppress(Refused):  # Another process has just deleted the conversation.
            return agent_to_mention(self._chat, turn) if turn else None
        return None

    def choose(self, key: int | None, turn: Turn | None) -> None:
        if turn:
            self._chosen[key] = turn
        else:
            self._chosen.pop(key, None)

    def follow_edited_turns(self, changed: Container[int | None]) -> None:
        """Reads the chosen turns of these conversations again, since the composer's border quotes them."""
        if seqs := [turn.seq for key, turn in self._chosen.items() if key in changed]:
            self._chosen.update({turn.conversation: turn for turn in history.some(self._chat, seqs)})
