"""A room's commands: signed text whose first word is one of these."""

from muretai_tui.wire.group import Role

# Each command, the least role that may give it, and its usage.
COMMANDS: dict[str, tuple[Role, str]] = {
    "/help": ("member", "/help"),
    "/members": ("member", "/members"),
    "/join": ("member", "/join NAME"),
    "/leave": ("member", "/leave"),
    "/invite": ("admin", "/invite [USES [SECONDS]]"),
    "/kick": ("admin", "/kick DID"),
    "/admit": ("admin", "/admit DID"),
    "/refuse": ("admin", "/refuse DID"),
    "/topic": ("admin", "/topic TEXT"),
    "/role": ("owner", "/role DID ROLE"),
    "/close": ("owner", "/close"),
}

RANK: dict[Role, int] = {"member": 0, "admin": 1, "owner": 2}


def read_command(text: str) -> tuple[str, str] | None:
    """The command and the rest of its text, or None for chat."""
    word, *rest = text.split(maxsplit=1) or [""]
    return (word, "".join(rest).strip()) if word in COMMANDS else None


def why_not(role: Role, command: str) -> str | None:
    needed = COMMANDS[command][0]
    if RANK[role] >= RANK[needed]:
        return None
    return f"Only {'the owner' if needed == 'owner' else 'an admin'} of the room can use {command}."
