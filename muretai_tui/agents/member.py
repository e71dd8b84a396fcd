"""A member that answers direct messages and mentions with a model's words."""

import logging
from collections import deque

import msgspec

from muretai_tui import clock
from muretai_tui.agents.prompt import SIZES, messages_for
from muretai_tui.agents.replies import as_one_turn
from muretai_tui.chat.client import Client
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.model import Conversation, Turn
from muretai_tui.chat.turns import history
from muretai_tui.errors import Refused
from muretai_tui.net.errors import NetError
from muretai_tui.net.model import Model, NoAnswer

__all__ = ["Agent", "Model"]

log = logging.getLogger(__name__)

_RATE_SECONDS = 60
_LONGEST_PAUSE_SECONDS = 300


class _Question(msgspec.Struct):
    turn: Turn
    failures: int = 0
    not_before: float = 0
    size: int = 0  # Which of `SIZES` to try.


class Agent:
    """Answers direct messages and mentions with a model's replies.

    It marks nothing read, and finds the unanswered turns in the history, so a restart drops no reply.
    """

    def __init__(self, client: Client, model: Model, rate: int) -> None:
        self._client = client
        self._chat = client.chat
        self._model = model
        self._rate = rate
        self._asked_at: deque[float] = deque()
        self._held_back = False
        self._owed: dict[tuple[int, str], _Question] = {}
        self._batches = client.follow(at_least_every=1)
        for conversation in conversations.listing(self._chat):
            for turn in history.whole(self._chat, conversation.key, after=conversation.read_place):
                self._consider(turn, conversation)

    async def run(self) -> None:
        try:
            async for changes in self._batches:
                for change in changes:
                    if change.turn and change.kind == "added":
                        self._consider(change.turn, conversations.get(self._chat, change.conversation))
                    elif change.turn and change.kind in ("replaced", "amended"):
                        self._revise(change.turn)
                question = self._next_question()
                if question and self._within_rate():
                    await self._answer(question)
        finally:
            await self._model.close()

    def _consider(self, turn: Turn, conversation: Conversation) -> None:
        calls = turn.addressed or (conversation.kind == "direct" and conversation.route != "door")
        if turn.own:
            self._owed.pop((turn.conversation, turn.reply_to or ""), None)
        elif calls and turn.news and turn.kind == "message" and not turn.auto:
            self._owed.setdefault((turn.conversation, turn.id), _Question(turn))

    def _revise(self, turn: Turn) -> None:
        """A turn says something else now. An answer that is still owed goes to that, or is dropped."""
        question = self._owed.get((turn.conversation, turn.id))
        if question and question.turn.seq == turn.seq:
            question.turn = turn
            if turn.retracted:
                del self._owed[turn.conversation, turn.id]

    def _next_question(self) -> _Question | None:
        """The oldest question that is due. A stranger's waits until a person accepts the request."""
        if not self._owed:
            return None
        status = {each.key: each.status for each in conversations.listing(self._chat, hidden=True)}
        self._owed = {at: each for at, each in self._owed.items() if status.get(at[0], "closed") != "closed"}
        due = (each for each in self._owed.values() if each.not_before <= clock.now())
        return next((each for each in due if status[each.turn.conversation] == "active"), None)

    def _within_rate(self) -> bool:
        while self._asked_at and abs(clock.now() - self._asked_at[0]) >= _RATE_SECONDS:
            self._asked_at.popleft()
        capped = len(self._asked_at) >= self._rate
        if capped and not self._held_back:
            log.info("At the cap of %d a minute. Still to answer: %d.", self._rate, len(self._owed))
        self._held_back = capped
        return not capped

    async def _answer(self, question: _Question) -> None:
        turn = question.turn
        self._asked_at.append(clock.now())
        try:
            reply = await self._reply_to(question)
            # It may have been declined or retracted meanwhile.
            if reply is None or conversations.get(self._chat, turn.conversation).status != "active":
                return
            if history.turn(self._chat, turn.seq).retracted:
                return
            self._client.send(turn.conversation, reply, turn.id, auto=True)
        except Refused as error:
            question.failures += 1
            asked_for = error.retry_after if isinstance(error, NetError) else None
            pause = asked_for or min(2 ** min(question.failures, 16), _LONGEST_PAUSE_SECONDS)
            question.not_before = clock.now() + pause
            log.warning("No reply to %s yet; trying again in %d s. %s", turn.author_name, pause, error)
        else:
            del self._owed[turn.conversation, turn.id]
            log.info("Answered %s's turn %s.", turn.author_name, turn.id)

    async def _reply_to(self, question: _Question) -> str | None:
        """The model's reply, or why there will be none. None if a shorter prompt is to be tried."""
        prompt = messages_for(self._chat, question.turn, SIZES[question.size])
        try:
            answer = await self._model.reply(prompt)
        except NoAnswer as error:
            log.warning("%s", error)
            question.size += 1
            shorter = (messages_for(self._chat, question.turn, size) for size in SIZES[question.size :])
            if error.maybe_too_long and any(each != prompt for each in shorter):
                return None
            question.size = 0  # If this line cannot be stored, the question is asked again.
            return f"I cannot answer this: {error.cause}."
        return as_one_turn(answer.text, cut=answer.cut)
