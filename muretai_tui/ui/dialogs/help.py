"""The help: what the marks mean, and every action with its keys."""

from collections.abc import Iterator
from itertools import groupby

from textual.content import Content

from muretai_tui.ui.dialogs.kit.dialog import Page, show
from muretai_tui.ui.dialogs.kit.drawing import NEW_LINE, Drawn
from muretai_tui.ui.keys.keymap import Keymap
from muretai_tui.ui.session import Session
from muretai_tui.ui.style.look import MUTED, PRIMARY, WARNING, Look, hang, styled, wrap
from muretai_tui.ui.style.marks import DELIVERY, TRUST

_MEANINGS = {
    "verified": "the author's key signed this very text",
    "unverified": "there is no proof, only the host's word",
    "altered": "the host sent other words; you see the signed ones",
    "invalid": "the proof fails, so anyone may have written it",
    "queued": "yours, waiting in the outbox",
    "sent": "yours, at the relay",
    "received": "yours, picked up at the other end",
    "failed": "yours, and it cannot be delivered",
}
_KEY_CELLS = 11


async def show_help(session: Session, look: Look, keymap: Keymap) -> None:
    text = Drawn(lambda width: NEW_LINE.join(_lines(look, keymap, width)))
    await show(session, Page[None]("Help", text, classes="wide"))


def _lines(look: Look, keymap: Keymap, width: int) -> Iterator[Content]:
    opening = (
        f"Type, and press Enter to send. {look.keys['select']} selects a turn, and {look.keys['back']} "
        "comes back. Every action is also a /command; // sends a slash."
    )
    yield from wrap(styled(opening), width)
    yield from (Content(), styled("Marks", "bold"))
    styles = {name: style for name, (style, _) in TRUST.items()} | DELIVERY
    for name, meaning in _MEANINGS.items():
        yield from hang(styled(f"{look.glyph(name)} {name:<12}", styles[name]), styled(meaning, MUTED), width)
    bell = styled(look.glyph("bell"), WARNING).truncate(14, pad=True)
    yield from hang(bell, styled("it mentions you", MUTED), width)
    checked = "after a name: you have compared that key's safety number (/check), and it signed this"
    yield from hang(look.sign(gap="").truncate(14, pad=True), styled(checked, MUTED), width)
    name_cells = max(len(action.usage) for action in keymap.actions.values()) + 2
    for group, actions in groupby(keymap.actions.values(), lambda action: action.group):
        yield from (Content(), styled(group, "bold"))
        for action in actions:
            name = action.usage if action.name in keymap.commands else action.name
            keys, also = keymap.spelled(action.name), ""
            if len(" ".join(keys)) >= _KEY_CELLS and len(keys) > 1:
                keys, also = keys[:1], f" (also {' '.join(keys[1:])})"
            lead = styled(" ".join(keys).ljust(_KEY_CELLS), "bold") + styled(name.ljust(name_cells), PRIMARY)
            yield from hang(lead, styled(action.title) + styled(also, MUTED), width)
