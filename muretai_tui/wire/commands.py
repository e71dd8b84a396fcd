"""A room's commands: signed text whose first word is one of these."""

from collections.abc import Collection
from typing import Any

import msgspec

from muretai_tui.wire import lenient
from muretai_tui.wire.amendment import split_tag
from muretai_tui.wire.group import Role
from muretai_tui.wire.keys import is_did
from muretai_tui.wire.shared_file import split_file

# Each command, the least role that may give it, and its usage.
COMMANDS: dict[str, tuple[Role, str]] = {
    "/help": ("member", "/help"),
    "/members": ("member", "/members"),
    "/join": ("member", "/join NAME"),
    "/leave": ("member", "/leave"),
    "/history": ("member", "/history [DIGEST]"),
    "/invite": ("admin", "/invite [USES [SECONDS]]"),
    "/invites": ("admin", "/invites"),
    "/revoke": ("admin", "/revoke ID"),
    "/kick": ("admin", "/kick DID"),
    "/admit": ("admin", "/admit DID"),
    "/refuse": ("admin", "/refuse DID"),
    "/topic": ("admin", "/topic TEXT"),
    "/role": ("owner", "/role DID ROLE"),
    "/share-history": ("owner", "/share-history on|off"),
    "/close": ("owner", "/close"),
}

# Every host knows these. It passes any other on as chat, unless its card lists that.
_ALWAYS_KNOWN = (
    "/help", "/members", "/join", "/leave", "/invite", "/kick", "/admit", "/refuse", "/topic", "/role",
    "/close",
)  # fmt: skip
_MOST_LISTED = 100

RANK: dict[Role, int] = {"member": 0, "admin": 1, "owner": 2}


def read_command(text: str) -> tuple[str, str] | None:
    """The command and the rest of its text, or None for chat, which an edit or a caption always is."""
    word, *rest = text.split(maxsplit=1) or [""]
    if word not in COMMANDS or split_tag(text) or split_file(text):
        return None
    return word, "".join(rest).strip()


def read_listed(value: Any) -> tuple[str, ...]:
    """The commands that a room's card lists."""
    words = filter(None, map(lenient.identifier, lenient.sequence(value)[:_MOST_LISTED]))
    return tuple(word for word in words if word.startswith("/") and word.split() == [word])


def host_knows(word: str, listed: Collection[str]) -> bool:
    return word in _ALWAYS_KNOWN or word in listed


class JoinSignal(msgspec.Struct, frozen=True):
    """A host's notice to its admins that someone asks to join, or no longer does."""

    did: str
    name: str = ""
    waiting: bool = True

    @property
    def text(self) -> str:
        return f"/join {self.did} {self.name}" if self.waiting else f"/refuse {self.did}"


def read_join_signal(text: str) -> JoinSignal | None:
    word, rest = read_command(text) or ("", "")
    did, _, name = rest.partition(" ")
    if word not in ("/join", "/refuse") or not is_did(did):
        return None
    return JoinSignal(did, lenient.label(name), waiting=word == "/join")


def why_not(role: Role, command: str) -> str | None:
    needed = COMMANDS[command][0]
    if RANK[role] >= RANK[needed]:
        return None
    return f"Only {'the owner' if needed == 'owner' else 'an admin'} of the room can use {command}."
