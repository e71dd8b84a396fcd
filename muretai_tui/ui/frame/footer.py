"""The bottom line: the keys that apply now."""

from collections.abc import Callable

from textual.content import Content

from muretai_tui.ui.style.lines import LineView
from muretai_tui.ui.style.look import Look

Hints = tuple[tuple[str, str], ...]  # An action and a word for it, the most useful first.

WHILE_APPROVING: Hints = (("back", "or any other key cancels"),)
WHILE_COMPLETING: Hints = (("complete", "complete"), ("back", "dismiss"))
FOR_A_PASTED_LINK: Hints = (("send", "send it"), ("accept", "preview it as a door or an invite"))
IN_THE_SIDE: Hints = (("other-pane", "go to the conversation, and leave this open"),)
_ON_A_TURN = (
    "retry", "discard", "reply", "thread", "inspect", "open", "link", "copy", "parent", "expand",
    "as-written", "unread", "mute", "other-pane",
)  # fmt: skip
_WORDS = {"link": "copy link"}
_ALWAYS: Hints = (
    ("go", "go to"), ("search", "search"), ("waiting", "waiting"), ("commands", "commands"),
    ("threads", "threads"), ("members", "members"),
)  # fmt: skip


def on_a_turn(applies: Callable[[str], bool]) -> Hints:
    names = filter(applies, _ON_A_TURN)
    return (("back", "back"), *((name, _WORDS.get(name, name.replace("-", " "))) for name in names))


def while_writing(*, has_turns: bool, unread_elsewhere: bool, two_panes: bool) -> Hints:
    hints = [("select", "select")] if has_turns else []
    if two_panes:
        hints.append(("other-pane", "other pane"))
    if unread_elsewhere:
        hints.append(("next", "unread"))
    return (*hints, *_ALWAYS)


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
