"""How a turn's trust and delivery are shown, wherever a turn is."""

from typing import NamedTuple

from muretai_tui.ui.style.look import BAD, GOOD, MUTED, WARNING


class Mark(NamedTuple):
    style: str
    warning: str  # Said beside the author's name.


TRUST = {
    "verified": Mark(GOOD, ""),
    "unverified": Mark(MUTED, "unverified"),
    "altered": Mark(f"bold {WARNING}", "altered by the host"),
    "invalid": Mark(f"bold {BAD}", "invalid proof"),
}
DELIVERY = {"queued": WARNING, "sent": MUTED, "received": MUTED, "failed": f"bold {BAD}"}
