"""Going to a conversation by a few of its letters."""

from collections.abc import Iterable

from textual.content import Content

from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.model import Conversation
from muretai_tui.ui.dialogs.kit.dialog import Hint, show
from muretai_tui.ui.dialogs.kit.lists import Finder, ListItem
from muretai_tui.ui.dialogs.kit.matching import best_first
from muretai_tui.ui.session import Session
from muretai_tui.ui.style.look import MUTED, PRIMARY, WARNING, styled


class _Switcher(Finder[int, int]):
    def __init__(self, session: Session, query: str) -> None:
        super().__init__("Go to", query, "A few letters of a name", "narrow short tall")
        # Read once, so that new mail cannot reorder the list under the user's fingers.
        self._all = sorted(
            conversations.listing(session.chat, hidden=True),
            key=lambda each: (each.hidden, not each.mentions, not each.unread),
        )

    def find(self, query: str) -> None:
        found = best_first(query, self._all, lambda each: styled(each.label, "bold" if each.unread else ""))
        if self._all:
            empty = "Nothing matches. Try fewer letters."
        else:
            empty = "No conversations yet. Start one with /invite, /accept or /room."
        rows = (ListItem(each.key, each.key, self._row(each, name)) for each, name in found)
        self.fill(rows, empty, select_first=True)

    def _row(self, conversation: Conversation, name: Content) -> Content:
        status = "" if conversation.status == "active" else conversation.status
        hidden = "hidden" if conversation.hidden else ""
        about = f" {self.session.glyph('dot')} ".join(filter(None, [status, hidden, conversation.topic]))
        return Content.assemble(
            name,
            (f"  {self.session.glyph('bell')}" if conversation.mentions else "", WARNING),
            (f"  {conversation.unread} new" if conversation.unread else "", PRIMARY),
            styled(f"  {about}", MUTED),
        )

    def hints(self) -> Iterable[Hint]:
        return self.choosing_hints("open")


async def switch(session: Session, query: str) -> None:
    if (key := await show(session, _Switcher(session, query))) is not None:
        session.open(key)
