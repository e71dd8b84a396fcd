"""From a conversation to a model's messages."""

from typing import NamedTuple

from muretai_tui.agents.context import quoted, system_prompt
from muretai_tui.agents.replies import CUT
from muretai_tui.chat.model import Turn
from muretai_tui.chat.session import Chat
from muretai_tui.chat.text import visible
from muretai_tui.chat.turns import history

_RECENT_TURNS = 20


class Size(NamedTuple):
    asked_chars: int
    earlier_chars: int
    lists: bool  # The members and the open proposals.


# The first suits a context of 4,096 tokens. Each further one is for a model that has refused the last.
SIZES = (Size(4000, 4000, lists=True), Size(4000, 0, lists=False), Size(800, 0, lists=False))


def _said(turn: Turn, longest: int) -> str:
    text = turn.words if len(turn.words) <= longest else turn.words[:longest] + CUT
    if turn.own:
        return text
    # Further lines are indented, so that none can pass for another author's turn.
    return f"{quoted(turn.author_name)} ({turn.trust}): " + visible(text).replace("\n", "\n    ")


def messages_for(chat: Chat, asked: Turn, size: Size) -> list[dict[str, str]]:
    """The prompt, the recent turns and the one to answer. Roles alternate, as some models demand."""
    earlier = history.page(chat, asked.conversation, before=asked.place, limit=_RECENT_TURNS)
    if asked.parent and all(turn.seq != asked.parent.seq for turn in earlier):
        earlier.append(history.turn(chat, asked.parent.seq))
    said = [(asked, _said(asked, size.asked_chars))]
    chars_left = size.earlier_chars
    for turn in reversed(earlier):
        if turn.kind == "message" and not turn.retracted:
            text = _said(turn, size.earlier_chars // 4)
            chars_left -= len(text)
            if chars_left > 0:
                said.append((turn, text))
    messages = [{"role": "system", "content": system_prompt(chat, asked.conversation, lists=size.lists)}]
    for turn, text in sorted(said, key=lambda pair: (pair[0] is asked, pair[0].place)):
        role = "assistant" if turn.own else "user"
        if role == messages[-1]["role"]:
            messages[-1]["content"] += "\n" + text
        elif role == "user" or len(messages) > 1:
            messages.append({"role": role, "content": text})
    return messages
