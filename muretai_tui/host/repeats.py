"""What a room can say of a message that comes a second time."""

from muretai_tui.node.handler import Mail
from muretai_tui.store import hosting
from muretai_tui.store.database import Database
from muretai_tui.wire.commands import read_command


def was_received(db: Database, mail: Mail) -> bool:
    if command := read_command(mail.signed.text):
        return command[0] != "/join"  # Its response may still wait for an admin.
    return hosting.has_turn_id(db, mail.signed.to, mail.signed.id)
