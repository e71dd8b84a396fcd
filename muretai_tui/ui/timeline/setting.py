"""What all the turns in a pane are drawn with."""

from datetime import date

import msgspec

from muretai_tui.ui.style.look import Look
from muretai_tui.wire.group import Member


class Setting(msgspec.Struct, frozen=True):
    look: Look
    width: int = 0
    me: str = ""
    members: tuple[Member, ...] = ()
    today: date = date.min
    hosted: bool = False
    airy: bool = False  # There is height to spare for a blank line between two runs.
    compact: bool = False
    highlight: bool = False  # Not in the first frame, which would have to wait for a lexer.
