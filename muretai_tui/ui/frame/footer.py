"""The bottom line: the keys that apply now."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from textual.content import Content

from muretai_tui.ui.style.lines import LineView
from muretai_tui.ui.style.look import Look

Hints = tuple[tuple[str, str], ...]  # An action and a word for it, the most useful first.

WHILE_APPROVING: Hints = (("back", "or any other key cancels"),)
WHILE_COMPLETING: Hints = (("complete", "complete"), ("back", "dismiss"))
WHILE_EDITING: Hints = (("send", "save the edit"), ("newline", "new line"), ("back", "back to your draft"))
FOR_A_PASTED_LINK: Hints = (("send", "send it"), ("accept", "preview it as a door or an invite"))
IN_THE_SIDE: Hints = (("other-pane", "go to the conversation, and leave this open"),)
_ON_A_TURN = (
    "retry", "discard", "reply", "thread", "inspect", "open", "link", "react", "edit", "retract", "copy",
    "parent", "expand", "as-written", "unread", "mute", "other-pane",
)  # fmt: skip
_WHILE_WRITING = ("go", "search", "waiting", "commands", "threads", "members")
_WORDS = {"link": "copy link", "go": "go to", "next": "unread"}


def on_a_turn(applies: Callable[[str], bool]) -> Hints:
    return _worded("back", *filter(applies, _ON_A_TURN))


def while_writing(first: Iterable[str]) -> Hints:
    return _worded(*first, *_WHILE_WRITING)


@lru_cache(maxsize=64)  # It is asked after every key.
def _worded(*names: str) -> Hints:
    return tuple((name, _WORDS.get(name, name.replace("-", " "))) for name in dict.fromkeys(names))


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
