"""Giving a room's host a command: by mail, or at once if this profile is the host."""

from muretai_tui.chat.conversations import commands
from muretai_tui.chat.conversations import conversations as conversation_list
from muretai_tui.chat.session import Chat
from muretai_tui.errors import Refused
from muretai_tui.host.commands import obey_host
from muretai_tui.store import hosting, restores
from muretai_tui.wire.commands import host_knows, why_not


def hosted_room(chat: Chat, key: int) -> hosting.Room | None:
    return hosting.get(chat.db, chat.row(key).peer or "")


def is_paused(chat: Chat, key: int) -> bool:
    """Whether the room is hosted here, and waits because it came from a stale backup."""
    room = hosted_room(chat, key)
    return room is not None and not room.closed and restores.is_stale(chat.db, room.me)


def acts_as_host(chat: Chat, key: int) -> bool:
    """Whether the user's commands skip the mail. An owner's do not, so that they keep their place in it."""
    room = conversation_list.get(chat, key)
    return room.hosting and (room.role != "owner" or is_paused(chat, key))


def give(chat: Chat, key: int, word: str, *arguments: object) -> None:
    with chat.db.transaction():
        room = hosted_room(chat, key)
        if room and acts_as_host(chat, key):
            obey_host(chat.db, room, word, " ".join(map(str, arguments)))
        else:
            send(chat, key, word, *arguments)


def check_role(chat: Chat, key: int, word: str) -> None:
    """The host enforces roles, but checking them here as well tells the user at once."""
    conversation = conversation_list.get(chat, key)
    if conversation.route != "host":
        raise Refused("Only a room with a host has roles, a topic and invites.")
    if conversation.role is None:
        raise Refused(f"You are not a member of this room. {conversation.note or ''}".strip())
    if reason := why_not(conversation.role, word):
        raise Refused(reason)


def is_known(chat: Chat, key: int, word: str) -> bool:
    return hosted_room(chat, key) is not None or host_knows(word, chat.row(key).host_commands.split())


def send(chat: Chat, key: int, word: str, *arguments: object, quiet: bool = False) -> str:
    """Queue a member's command to the room's host, and return its id."""
    with chat.db.transaction():
        check_role(chat, key, word)
        if not is_known(chat, key, word):
            raise Refused(
                f"This room's host does not know {word}, and would pass it on as chat. Nothing was sent."
                " Ask whoever runs it to upgrade."
            )
        text = " ".join(map(str, (word, *arguments))).strip()
        return commands.send_command(chat, chat.row(key), text, quiet=quiet)
