"""Finding the queued or held messages that contain a retracted turn, or an edit of it."""

import msgspec

from muretai_tui.wire import amendment, rpc
from muretai_tui.wire.binding import digest
from muretai_tui.wire.canonical import Object, canonical, parse
from muretai_tui.wire.content.amending import why_not
from muretai_tui.wire.content.attached import Attached
from muretai_tui.wire.content.parser import read_in_a_room
from muretai_tui.wire.errors import WireError


class Retraction(msgspec.Struct, frozen=True):
    author: str
    target: str  # The turn's digest.
    turn_id: str | None  # If that is known.

    @property
    def hints(self) -> list[str]:
        """Substrings to search for. A message in JSON that has none of them need not be parsed."""
        ids = [canonical(self.turn_id).decode()] if self.turn_id else []
        return [f"[edit:{self.target}]", *ids]

    def covers(self, fields: Object, attached: Attached) -> bool:
        """Whether these signed fields are the turn, or its author's edit of it."""
        text, turn_id = fields.get("text"), fields.get("messageId")
        if fields.get("from") != self.author or not isinstance(text, str) or not isinstance(turn_id, str):
            return False
        if tag := amendment.split_tag(text):
            return tag[1:] == ("edit", self.target)
        is_target = digest(self.author, turn_id, text) == self.target
        return is_target and not why_not("retract", self.author, self.author, read_in_a_room(text, attached))

    def covers_message(self, written: str) -> bool:
        """As `covers`, for what may be an A2A message in JSON."""
        try:
            message = rpc.read_message(parse(written))
            return self.covers(message.fields, message.hints.attached)
        except WireError:
            return False
