"""One prompt under way: the agent's words go to its thread, and its requests become asks."""

import asyncio
import logging
from collections.abc import Sequence
from typing import Any

from acp.schema import (
    AgentMessageChunk,
    AgentThoughtChunk,
    PermissionOption,
    TextContentBlock,
    ToolCallProgress,
    ToolCallStart,
    ToolCallUpdate,
)

from muretai_tui.agents.acp.tool_calls import ToolCalls
from muretai_tui.agents.permission import Request, one_line
from muretai_tui.agents.replies import as_turns
from muretai_tui.chat.agents import approvers
from muretai_tui.chat.agents.prompts import Prompt, Queue
from muretai_tui.chat.client import Client
from muretai_tui.chat.gate import Gate
from muretai_tui.chat.model import Proposal
from muretai_tui.chat.proposals import wording
from muretai_tui.errors import Refused

log = logging.getLogger(__name__)

_ASK_SECONDS = 30 * 60
_SILENT_SECONDS = 10 * 60
_TOOL_SECONDS = 60 * 60  # A build or a test run may say nothing for long.
_ONCE = "Allow once"


def say(client: Client, prompt: Prompt, words: str) -> None:
    try:
        for text in as_turns(words):
            client.send(prompt.thread[0], text, prompt.reply_to, auto=True)
    except Refused as error:
        log.warning("This could not be posted: %s (%s)", words, error)


def report(client: Client, prompt: Prompt, trouble: str) -> None:
    log.warning("%s", trouble)
    say(client, prompt, trouble)


def _choices(options: Sequence[PermissionOption]) -> dict[str, str]:
    """The agent's id for each of the ask's options. Once comes first, since one key takes the first."""
    once = [each for each in options if each.kind == "allow_once"]
    choices = {_ONCE: once[0].option_id} if once else {}
    for each in (*once[1:], *(each for each in options if each.kind == "allow_always")):
        label = one_line(each.name.strip() or "Always allow")
        label += "" if once else " (always)"
        while label in choices:
            label += " (always)" if each.kind == "allow_always" else " (other)"
        choices[label] = each.option_id
    return choices


class Work:
    def __init__(self, client: Client, queue: Queue, prompt: Prompt, folder: str) -> None:
        self.prompt = prompt
        self.stopped = False  # By !stop.
        self.has_spoken = False
        self.calls = ToolCalls(folder)
        self._client = client
        self._queue = queue
        self._words: list[str] = []
        self._message_id: str | None = None
        self._asks: set[asyncio.Task[str | None]] = set()

    @property
    def patience(self) -> int | None:
        """For how many seconds the agent may now be silent. While it waits for a person, for ever."""
        if self._asks:
            return None
        return _TOOL_SECONDS if self.calls else _SILENT_SECONDS

    def take(self, update: Any) -> None:
        match update:
            case AgentMessageChunk(content=content, message_id=message_id):
                if message_id and message_id != self._message_id:
                    self.post_words()
                    self._message_id = message_id
                self._words.append(
                    content.text if isinstance(content, TextContentBlock) else f"[{content.type}]"
                )
            case ToolCallStart():
                self.post_words()
                self.calls.merge(update)
            case ToolCallProgress():
                self.calls.merge(update)
            case AgentThoughtChunk():
                self.post_words()

    def post_words(self) -> None:
        """Post the message that has been coming in pieces."""
        words, self._words = "".join(self._words), []
        self.has_spoken |= bool(words.strip())
        say(self._client, self.prompt, words)

    async def permission(self, news: ToolCallUpdate, options: Sequence[PermissionOption]) -> str | None:
        """The id of the option to answer with, or None for "cancelled"."""
        if self.stopped:
            return None
        self.post_words()
        self.has_spoken = True
        self.calls.merge(news)
        ask = asyncio.create_task(self._allowed_option(news.tool_call_id, _choices(options)))
        self._asks.add(ask)
        ask.add_done_callback(self._asks.discard)
        try:
            await asyncio.wait([ask])
        finally:
            ask.cancel()  # The agent may have taken its request back.
        if ask.cancelled() or self.stopped:
            return None
        return ask.result() or next((each.option_id for each in options if each.kind == "reject_once"), None)

    async def _allowed_option(self, call_id: str, choices: dict[str, str]) -> str | None:
        try:
            if not choices:
                raise Refused("It offers no way to allow it.")
            while True:
                shown = self.calls.request(call_id)
                ask = await self._decide(shown, tuple(choices))
                if not (approvers.have_granted(self._client.chat, ask) and ask.choice):
                    break
                if self.calls.request(call_id) == shown:
                    return choices[ask.choice.id]
                report(
                    self._client, self.prompt, "The agent changed its request meanwhile, so it asks again."
                )
        except Refused as error:
            report(self._client, self.prompt, f"A request of the agent's was rejected. {error}")
            return None
        if decline := approvers.decline_with_reason(self._client.chat, ask):
            self._queue.add_reason(self.prompt, decline.seq)
        return None

    async def _decide(self, request: Request, options: tuple[str, ...]) -> Proposal:
        client, here = self._client, self.prompt.thread[0]
        key = client.write(approvers.place_to_ask, here)
        question = request.question(
            client.chat, _ASK_SECONDS, options, self.prompt.reply_to if key == here else None
        )
        ask = await Gate(client, question).decide(key, self._queue.note_ask)
        log.info("“%s” %s", question.goal, wording.outcome(ask))
        return ask

    async def end_asks(self) -> None:
        for ask in self._asks:
            ask.cancel()
        if self._asks:
            await asyncio.wait(self._asks)
