"""The bottom line: the keys that apply now."""

from __future__ import annotations

from typing import TYPE_CHECKING

from textual.content import Content

from muretai_tui.chat.invites import invites
from muretai_tui.ui.actions import ACTIONS
from muretai_tui.ui.style.lines import LineView
from muretai_tui.ui.style.look import Look

if TYPE_CHECKING:
    from muretai_tui.ui.screen import MainScreen

Hints = tuple[tuple[str, str], ...]  # An action, and a word for it.
_ON_A_TURN = ("retry", "discard", "reply", "thread", "inspect", "open", "link", "copy", "parent", "expand")
_WORDS = {"link": "copy link"}
_ALWAYS: Hints = (("go", "go to"), ("search", "search"), ("waiting", "waiting"), ("commands", "commands"))


def hints_for(screen: MainScreen) -> Hints:
    """The most useful first."""
    if screen.approval.pending:
        return (("back", "or any other key cancels"),)
    if screen.browsing:
        fitting = ((name, _WORDS.get(name, name)) for name in _ON_A_TURN if ACTIONS[name].applies(screen))
        return (("back", "back"), *fitting)
    if screen.completion.candidates:
        return (("complete", "complete"), ("back", "dismiss"))
    pasted = screen.composer.only_pasted
    if (
        pasted
        and pasted == screen.composer.text
        and (invites.is_address(pasted) or invites.holds_invite(pasted))
    ):
        return (("send", "send it"), ("accept", "preview it as a door or an invite"))
    unread = any(each.unread for each in screen.sidebar.listing if each.key != screen.sidebar.current)
    return (
        *([("select", "select")] if screen.pane.rows else []),
        *([("next", "unread")] if unread else []),
        *_ALWAYS,
    )


class Footer(LineView):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self._hints: Hints = ()

    def show(self, hints: Hints, look: Look) -> None:
        if hints != self._hints or look is not self._look:
            self._hints, self._look = hints, look
            self.redraw()

    def draw(self) -> list[Content]:
        right = self._look.hint("help", "help") + " "
        left = Content()
        for action, word in self._hints:
            longer = Content.assemble(left, "  " if left else " ", self._look.hint(action, word))
            if longer.cell_length + right.cell_length + 2 > self.size.width:
                break
            left = longer
        return [self._look.spread(left, right, self.size.width)]
