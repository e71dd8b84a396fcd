"""What a room can say of a message that comes a second time."""

from muretai_tui.node.handler import Mail
from muretai_tui.store import hosting
from muretai_tui.store.database import Database
from muretai_tui.wire.commands import read_command


def was_received(db: Database, mail: Mail) -> bool:
    word, _ = read_command(mail.signed.text) or ("", "")
    if word == "/join":  # For anyone but a member, its response may still wait for an admin.
        person = hosting.person(db, mail.signed.to, mail.signed.sender)
        return person is not None and person.membership == "member"
    return bool(word) or hosting.has_turn_id(db, mail.signed.to, mail.signed.id)
