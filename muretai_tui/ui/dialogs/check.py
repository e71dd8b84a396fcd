"""The safety number that the user shares with someone, to be read aloud."""

from collections.abc import Iterable

from textual.app import ComposeResult
from textual.content import Content

from muretai_tui.chat import when
from muretai_tui.chat.conversations import checks
from muretai_tui.chat.model import KeyCheck
from muretai_tui.ui.dialogs.kit.dialog import Consent, Hint, show
from muretai_tui.ui.dialogs.kit.drawing import NEW_LINE, Drawn, facts, paragraph
from muretai_tui.ui.session import Session
from muretai_tui.ui.style.look import GOOD, MUTED, Look, styled

_GROUPS_A_LINE = 4


class _Check(Consent[bool]):
    """Shows the safety number. Its result is whether the key is to count as checked."""

    def __init__(self, key: KeyCheck, look: Look) -> None:
        super().__init__("Safety number")
        self._key = key
        self._look = look

    def body(self) -> ComposeResult:
        key = self._key
        name = styled(key.name, "bold") + self._look.sign(key.since is not None)
        day = None if key.since is None else styled(when.local_time(key.since, "%a %d %b %Y"), GOOD)
        yield facts(("With", name), ("DID", key.did), ("Checked", day))
        yield Drawn(self._draw_number, "paragraph")
        yield paragraph("They must see the same number when they /check you. If not, this is not their key.")
        yield paragraph(checks.HOW, MUTED)

    def _draw_number(self, width: int) -> Content:
        groups = self._key.groups
        rows = (groups[start : start + _GROUPS_A_LINE] for start in range(0, len(groups), _GROUPS_A_LINE))
        return NEW_LINE.join(styled("  ".join(row).center(width).rstrip(), "bold") for row in rows)

    def hints(self) -> Iterable[Hint]:
        if self._key.since is None:
            yield self.once_read("say that they match", lambda: self.finish(True))
        else:
            yield Hint("u", "undo the check", lambda: self.finish(False), weighty=True)


async def check_key(session: Session, did: str) -> None:
    key = checks.of(session.chat, did)
    is_checked = await show(session, _Check(key, session.look))
    if is_checked is not None:
        await session.run(checks.record if is_checked else checks.undo, did)
        session.tell(f"The key of {key.name} is {'checked' if is_checked else 'no longer checked'}.")
