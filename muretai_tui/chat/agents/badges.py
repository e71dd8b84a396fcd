"""Which members are agents, and how to address one. It is a hint: `auto` is not signed."""

import re

from muretai_tui.chat.conversations import contacts, conversations, names
from muretai_tui.chat.model import Turn
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns.mentions import mention_spans
from muretai_tui.store import agents
from muretai_tui.wire.group import Member

_ONE_WORD = re.compile(r"\w[\w.-]{0,31}(~\w{8})?")


def agents_in(chat: Chat, key: int) -> set[str]:
    return agents.marked(chat.db, key) | agents.marked_contacts(chat.db)


def agent_to_mention(chat: Chat, parent: Turn) -> Member | None:
    """This turn's author, under the name that a reply must mention, if that is an agent in a room.

    The user signs it, so a name that could be an order to another agent gives way to the DID. So does the
    user's private name for a contact, which the agent does not know.
    """
    key, did = parent.conversation, parent.author
    if did == chat.me or did not in agents_in(chat, key) or chat.row(key).kind != "room":
        return None
    name = names.in_conversation(chat, key)[did]
    contact = contacts.direct_row(chat, did)
    others = [member for member in conversations.members(chat, key) if member.did != did]
    is_safe = _ONE_WORD.fullmatch(name) and not mention_spans(f"@{name}", others)
    return Member(did, name if is_safe and not (contact and contact.alias) else did, "member")


def with_mention(text: str, agent: Member) -> str:
    if any(did == agent.did for _, _, did in mention_spans(text, [agent])):
        return text
    return f"@{agent.name}" + ("\n" if "\n" in text else " ") + text
