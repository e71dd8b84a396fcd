"""Links and references: shown whole before anything is done with them, and never fetched."""

import re
from collections.abc import Iterable, Sequence

from muretai_tui.chat.invites import invites
from muretai_tui.ui.dialogs.bare import show_bare
from muretai_tui.ui.dialogs.invites import accept_invite
from muretai_tui.ui.dialogs.kit.dialog import Hint, show
from muretai_tui.ui.dialogs.kit.lists import ListDialog, ListItem
from muretai_tui.ui.session import Session
from muretai_tui.ui.style.look import styled

# The host is what follows the last "@": the part before it can be made to look like one.
_WEB_ADDRESS = re.compile(r"https?://(?:[^/\\?#]*@)?([^/\\?#@\s]+)\S*", re.IGNORECASE)


class _Links(ListDialog[str, str]):
    click_chooses = False

    def __init__(self, links: Sequence[str]) -> None:
        super().__init__("Link" if len(links) == 1 else "Links", "wrapped")
        self._links = links

    def reload(self) -> None:
        rows = (ListItem(link, link, styled(link)) for link in dict.fromkeys(self._links))
        self.fill(rows, "There is no link here. Select a turn that has one.")

    def hints(self) -> Iterable[Hint]:
        if (link := self.rows.selected) is None:
            return
        if invites.holds_invite(link):
            yield Hint("enter", "preview the invite", lambda: self.finish(link))
        elif link.isprintable() and (address := _WEB_ADDRESS.fullmatch(link)):
            host = address[1].encode("ascii", "backslashreplace").decode()
            yield Hint("enter", f"open {host}", lambda: self._open(link), weighty=True)
        yield Hint("y", "copy", lambda: self.copy(link))
        yield Hint("b", "show bare", lambda: show_bare(self.session, link))
        if len(self.rows.rows) > 1:
            yield Hint("up down", "move")

    def _open(self, link: str) -> None:
        self.app.open_url(link)
        self.finish()


async def choose_link(session: Session, links: Sequence[str]) -> None:
    if invite := await show(session, _Links(links)):
        await accept_invite(session, invite)
