"""The inputs to drawing a turn, which are also the key of its cached drawing."""

from datetime import date

import msgspec

from muretai_tui.chat.model import Deal, Proposal
from muretai_tui.ui.style.look import Look
from muretai_tui.wire.group import Member


class Setting(msgspec.Struct, frozen=True):
    """The settings that all the turns in a pane share."""

    look: Look
    width: int = 0
    me: str = ""
    members: tuple[Member, ...] = ()
    today: date = date.min
    in_a_room: bool = False
    hosted: bool = False
    airy: bool = False  # There is height to spare for a blank line between two runs.
    compact: bool = False
    highlight: bool = False  # Not in the first frame, which would have to wait for a lexer.


class Extras(msgspec.Struct, frozen=True):
    """One turn's own state on screen, with its proposal or deal."""

    expanded: bool = False
    as_written: bool = False
    deal: Deal | None = None
    proposal: Proposal | None = None
    card: bool = False
    option: int | None = None
    approving: bool = False
    countdown: str = ""  # On the card; here so that the turn is drawn again when it changes.
    reach: str = ""  # How to select the card, while it is not selected.
