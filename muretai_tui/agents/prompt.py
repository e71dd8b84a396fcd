"""From a conversation to a model's messages, and from its reply to plain chat."""

from muretai_tui.agents.context import quoted, system_prompt
from muretai_tui.chat.model import Turn
from muretai_tui.chat.session import Chat
from muretai_tui.chat.text import visible
from muretai_tui.chat.turns import history
from muretai_tui.wire import limits
from muretai_tui.wire.content.writer import reads_as_plain

_RECENT_TURNS = 20
# Small enough for a model with a context of 4,096 tokens.
_ASKED_CHARS = 4000
_EARLIER_CHARS = 4000


def _said(turn: Turn, longest: int) -> str:
    text = turn.body if len(turn.body) <= longest else turn.body[:longest] + " [cut short]"
    if turn.own:
        return text
    # Further lines are indented, so that none can pass for another author's turn.
    return f"{quoted(turn.author_name)} ({turn.trust}): " + visible(text).replace("\n", "\n    ")


def messages_for(chat: Chat, asked: Turn) -> list[dict[str, str]]:
    """The prompt, the recent turns and the one to answer. Roles alternate, as some models demand."""
    earlier = history.page(chat, asked.conversation, before=asked.place, limit=_RECENT_TURNS)
    if asked.parent and all(turn.seq != asked.parent.seq for turn in earlier):
        earlier.append(history.turn(chat, asked.parent.seq))
    said = [(asked, _said(asked, _ASKED_CHARS))]
    chars_left = _EARLIER_CHARS
    for turn in reversed(earlier):
        if turn.kind == "message":
            text = _said(turn, _EARLIER_CHARS // 4)
            chars_left -= len(text)
            if chars_left > 0:
                said.append((turn, text))
    messages = [{"role": "system", "content": system_prompt(chat, asked.conversation)}]
    for turn, text in sorted(said, key=lambda pair: (pair[0] is asked, pair[0].place)):
        role = "assistant" if turn.own else "user"
        if role == messages[-1]["role"]:
            messages[-1]["content"] += "\n" + text
        elif role == "user" or len(messages) > 1:
            messages.append({"role": role, "content": text})
    return messages


def as_chat(reply: str) -> str:
    """Make a model's reply fit to send.

    If it could read as a room's command or another kind of turn, it is put in quotation marks.
    """
    text = reply.encode(errors="replace")[: limits.TEXT_BYTES - 8].decode(errors="ignore").strip()
    return f"“{text}”" if text.startswith("/") or not reads_as_plain(text) else text
