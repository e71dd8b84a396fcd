"""Turning someone away; leaving, closing or resuming a room. Each asks first, and says if it was done."""

from collections.abc import Awaitable, Callable

from muretai_tui.chat.conversations import contacts, conversations
from muretai_tui.chat.model import Conversation, JoinRequest
from muretai_tui.chat.rooms import rooms
from muretai_tui.ui.dialogs.kit.questions import confirm
from muretai_tui.ui.session import Session


async def _if_sure(
    session: Session, verb: str, whom: str, meaning: str, write: Callable[[], Awaitable[None]]
) -> bool:
    if sure := await confirm(session, f"{verb} {whom}?", meaning, verb):
        await write()
    return sure


async def decline(session: Session, request: Conversation) -> bool:
    meaning = "They are not told, and can ask again."
    return await _if_sure(
        session, "Decline", request.label, meaning, lambda: session.run(contacts.decline, request.key)
    )


async def block(session: Session, contact: Conversation) -> bool:
    meaning = "Until you unblock them, what they send you directly is refused, and they see that it failed."
    return await _if_sure(
        session, "Block", contact.label, meaning, lambda: session.run(contacts.block, contact.key)
    )


async def refuse(session: Session, request: JoinRequest) -> bool:
    def write() -> Awaitable[None]:
        return session.run(rooms.refuse, request.conversation, request.did)

    return await _if_sure(session, "Refuse", request.name, "They are told, and stay out.", write)


async def leave(session: Session, room: Conversation) -> bool:
    meaning = "You get nothing more from it, and keep its history."
    return await _if_sure(session, "Leave", room.label, meaning, lambda: session.run(rooms.leave, room.key))


async def close(session: Session, room: Conversation) -> bool:
    meaning = "It closes for everyone, for good. Members keep a history that they can read."
    return await _if_sure(session, "Close", room.label, meaning, lambda: session.run(rooms.close, room.key))


async def resume(session: Session, room: Conversation) -> bool:
    async def write() -> None:
        await session.run(rooms.resume, room.key)
        session.engine.retry_now()

    members = ", ".join(each.name for each in conversations.members(session.chat, room.key))
    return await _if_sure(session, "Resume", room.label, f"These will get its turns: {members}.", write)
