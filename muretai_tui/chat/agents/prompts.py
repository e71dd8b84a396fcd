"""Which turns prompt an agent. The queue is stored, so a restart neither drops a prompt nor repeats one."""

import re
from contextlib import suppress
from typing import Literal

import msgspec

from muretai_tui import clock
from muretai_tui.chat.agents import approvers
from muretai_tui.chat.changes import Feed
from muretai_tui.chat.model import Proposal, Turn
from muretai_tui.chat.proposals import asking
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns import history
from muretai_tui.chat.turns.mentions import mentions_of_user
from muretai_tui.errors import Refused
from muretai_tui.store import agents, changes
from muretai_tui.store.agents import PromptRow
from muretai_tui.store.locks import Lock
from muretai_tui.wire.content.kinds import PlainText, ProposalStep, SharedFile, Unknown, first_words

_FIRST_RUN_SECONDS = 3600  # The profile may have served a hook for weeks, and been written to meanwhile.
_ORDER = re.compile(r"[\s:,]*!(stop|new)(?:[\s.!:,]+|\Z)(.*)", re.DOTALL | re.IGNORECASE)

Thread = tuple[int, int]  # A conversation, and the seq of a thread's first turn; 0 in a direct conversation.


class Prompt(msgspec.Struct, frozen=True):
    turn: Turn
    thread: Thread
    order: Literal["stop", "new", "reason"] | None  # With "reason", the turn declines one of its asks.
    text: str  # What is for the agent itself.
    reply_to: str | None

    def reaches(self, other: "Prompt") -> bool:
        """Whether this !stop is for that prompt. Outside any thread, it is for the whole conversation."""
        key, thread = self.thread
        is_there = other.thread[0] == key and thread in (other.thread[1], self.turn.seq)
        return is_there and other.turn.seq < self.turn.seq


class Queue:
    """A profile's prompts. Only one process at a time may have it open."""

    def __init__(self, chat: Chat, *, anyone: bool) -> None:
        self._chat = chat
        self._anyone = anyone
        self._lock = Lock(chat.profile.folder / "prompts.lock")
        if not self._lock.try_take():
            raise Refused(f"Another acp already runs as {chat.profile.name}. Stop that one first.")

    def close(self) -> None:
        self._lock.release()

    def collect(self) -> list[tuple[Turn, str]]:
        """Queue the prompts among the new turns. Returns the calls that are passed over, each with why."""
        chat, passed_over = self._chat, []
        position = agents.position(chat.db)
        if position == changes.latest(chat.db):
            return []
        since = clock.now() - _FIRST_RUN_SECONDS if position is None else 0
        with chat.db.unsynced_transaction():  # What a power cut undoes is found again.
            feed = Feed(chat, position or 0)
            while taken := feed.take():
                for turn in filter(None, (change.new_words for change in taken)):
                    if turn.arrived >= since and (reason := self._consider(turn)):
                        passed_over.append((turn, reason))
            agents.set_position(chat.db, changes.latest(chat.db))
        return passed_over

    def _consider(self, turn: Turn) -> str | None:
        if turn.kind != "message" or not turn.news or not self._calls_us(turn):
            return None
        reason = self._why_not(turn)
        if reason is None:
            agents.add_prompt(self._chat.db, PromptRow(turn.seq, turn.conversation, self._thread_of(turn)))
        return reason

    def _calls_us(self, turn: Turn) -> bool:
        if turn.auto or not isinstance(turn.content, PlainText | SharedFile | Unknown):
            return False
        row = self._chat.row(turn.conversation)
        if row.kind == "room":
            return bool(mentions_of_user(self._chat, first_words(turn.content)))
        return row.route != "door"

    def _why_not(self, turn: Turn) -> str | None:
        row = self._chat.row(turn.conversation)
        if turn.trust != "verified":
            return f"it is {turn.trust}"
        if turn.retracted:
            return "it was retracted"
        if turn.edited and row.kind == "room" and not mentions_of_user(self._chat, turn.body):
            return "an edit took its mention out"
        if not self._anyone and not approvers.wrote(self._chat, turn):
            return "its author is not an approver"
        if row.status != "active":
            return "its conversation is a request, or has ended"
        if row.route == "host" and (row.joined is None or turn.timestamp < int(row.joined)):
            return "it was signed before this profile joined, if its author's clock is right"
        return None

    def _thread_of(self, turn: Turn) -> int:
        if self._chat.row(turn.conversation).kind == "direct":
            return 0
        climbed = {turn.seq}
        while turn.parent and turn.parent.seq not in climbed:
            if known := agents.thread_of(self._chat.db, turn.parent.seq):
                return known
            turn = history.turn(self._chat, turn.parent.seq)
            climbed.add(turn.seq)
        return turn.seq

    def _read(self, row: PromptRow) -> Prompt:
        turn, thread = history.turn(self._chat, row.seq), (row.conversation, row.thread)
        if isinstance(turn.content, ProposalStep):
            first = history.turn(self._chat, row.thread).id if row.thread else None
            return Prompt(turn, thread, "reason", turn.content.block.brief or "", first)
        words = turn.body
        for start, end, _ in reversed(mentions_of_user(self._chat, words)):
            if not words[:start].strip() or not words[end:].strip():
                words = words[:start] + words[end:]
        if found := _ORDER.fullmatch(words):
            order: Literal["stop", "new"] = "stop" if found[1].lower() == "stop" else "new"
            return Prompt(turn, thread, order, found[2].strip(), turn.id)
        return Prompt(turn, thread, None, turn.words, turn.id)

    def _unfinished(self, state: Literal["waiting", "started"]) -> list[Prompt]:
        found = []
        for row in agents.unfinished(self._chat.db, state):
            with suppress(Refused):  # Its conversation has just been deleted.
                found.append(self._read(row))
        return found

    def waiting(self) -> list[Prompt]:
        return self._unfinished("waiting")

    def started(self) -> list[Prompt]:
        return self._unfinished("started")

    def start(self, prompt: Prompt) -> str | None:
        """Record that it is about to run, or else drop it and return why it may no longer."""
        reason = self._why_not(prompt.turn)
        agents.set_prompt_state(self._chat.db, prompt.turn.seq, "done" if reason else "started")
        return reason

    def note_ask(self, ask: Proposal) -> None:
        agents.add_ask(self._chat.db, ask.seq)

    def drop(self, prompt: Prompt) -> None:
        agents.set_prompt_state(self._chat.db, prompt.turn.seq, "done")

    def finish(self, prompt: Prompt) -> None:
        """End the started prompt, and any ask of its that a killed process has left open."""
        with self._chat.db.transaction():
            self.drop(prompt)
            for seq in agents.take_asks(self._chat.db):
                with suppress(Refused):  # Nothing can be sent there any more.
                    asking.cancel(self._chat, seq)

    def add_reason(self, prompt: Prompt, decline: int) -> None:
        """Queue the decline with this seq, whose reason goes to the session that asked."""
        agents.add_prompt(self._chat.db, PromptRow(decline, *prompt.thread))
