"""Checking a key: comparing a safety number with its holder, and recording that it matched."""

import re
from collections.abc import Iterator

from muretai_tui import clock
from muretai_tui.chat.conversations import contacts, names
from muretai_tui.chat.model import KeyCheck
from muretai_tui.chat.session import Chat
from muretai_tui.chat.text import fold, short_did
from muretai_tui.errors import Refused
from muretai_tui.store import checked, conversations
from muretai_tui.wire.keys import decode_did
from muretai_tui.wire.safety import safety_number

HOW = "Read it to each other in person or on a call. Do not send it here: someone between could change it."


def _people(chat: Chat) -> Iterator[tuple[str, str, bool]]:
    """Each DID and name in a direct conversation or a room of the user's, and whether it is a contact's."""
    titles = names.titles(chat)
    for row in conversations.every(chat.db):
        if row.kind == "direct":
            yield row.id, titles.get(row.key, row.name), row.live
        elif row.status == "active":
            called = names.in_conversation(chat, row.key)
            others = (member.did for member in conversations.roster(chat.db, row.key))
            yield from ((did, called[did], False) for did in others if did != chat.me)


def find(chat: Chat, target: str) -> str:
    """The DID that `target` is or names. A contact wins over a fellow member of the same name."""
    target = target.strip()
    if target.startswith("did:"):
        return target
    wanted = fold(target.removeprefix("@"))
    found: dict[str, str] = {}
    among_contacts: dict[str, str] = {}
    for did, name, is_contact in _people(chat):
        bare = name.removesuffix(names.suffix_of(did))
        if wanted in (fold(name), fold(bare), fold(bare + names.suffix_of(did))):
            found[did] = bare + names.suffix_of(did)
        if is_contact and wanted == fold(name):
            among_contacts[did] = name
    found = among_contacts or found
    if not found:
        raise Refused(f"No contact or fellow member is called “{target}”.")
    if len(found) > 1:
        choices = ", ".join(f"{name} ({did})" for did, name in found.items())
        raise Refused(f"“{target}” could be any of: {choices}. Give the whole name, or the DID.")
    return next(iter(found))


def _refuse_unless_a_person(chat: Chat, did: str) -> None:
    decode_did(did)
    if did == chat.me:
        raise Refused("That is your own key. A safety number is for you and someone else.")
    hosts_a_room = conversations.with_peer(chat.db, did) and not contacts.direct_row(chat, did)
    if hosts_a_room and not conversations.rooms_shared_with(chat.db, did):
        raise Refused("That is a room's key. Check its members instead.")


def of(chat: Chat, did: str) -> KeyCheck:
    _refuse_unless_a_person(chat, did)
    name = next((name for each, name, _ in _people(chat) if each == did), short_did(did))
    return KeyCheck(did, name, tuple(safety_number(chat.me, did)), checked.since(chat.db, did))


def matches(check: KeyCheck, heard: str) -> bool:
    """Whether this is the whole number, however its groups are set apart."""
    return re.sub(r"[\s,.-]", "", heard) == "".join(check.groups)


def record(chat: Chat, did: str) -> None:
    _refuse_unless_a_person(chat, did)
    checked.add(chat.db, did, clock.now())


def undo(chat: Chat, did: str) -> None:
    checked.remove(chat.db, did)
