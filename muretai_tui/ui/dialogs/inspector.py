"""A turn's proof in plain words."""

from collections.abc import Iterable, Iterator

from textual.content import Content
from textual.widget import Widget

from muretai_tui.chat.model import Finding, Turn
from muretai_tui.chat.turns import history, inspector
from muretai_tui.ui.dialogs.kit.dialog import Hint, Page, show
from muretai_tui.ui.dialogs.kit.drawing import Drawn, columns, facts, lines, opening
from muretai_tui.ui.session import Session
from muretai_tui.ui.style.look import GOOD, WARNING, styled

_TONES = {"good": ("verified", GOOD), "checked": ("checked", GOOD), "warning": ("warning", WARNING)}


def _verdict(session: Session, finding: Finding) -> Drawn:
    """Draws a good finding or a warning, with its text indented under its heading.

    Only the heading starts at the margin, so quoted text cannot pass for a finding.
    """
    name, style = _TONES[finding.tone]
    look = session.look
    mark = look.sign(gap="") if name == "checked" else styled(look.glyph(name), f"bold {style}")
    heading = mark + styled(f" {finding.heading}", f"bold {style}")

    def draw(width: int) -> Content:
        indented = columns([Content(), lines(finding.text)], [0, width - 2])
        return Content.assemble(heading, "\n", indented)

    return Drawn(draw, "paragraph")


def _content(session: Session, turn: Turn) -> Iterator[Widget]:
    """Yields an excerpt of the turn, then the good findings and warnings, then the plain facts."""
    findings = inspector.explain(session.chat, turn.seq)
    if not turn.retracted:
        yield opening(turn.words, session.glyph("ellipsis"))
    yield from (_verdict(session, finding) for finding in findings if finding.tone != "plain")
    yield facts(*((finding.heading, lines(finding.text)) for finding in findings if finding.tone == "plain"))


class _Proof(Page[None]):
    """A turn's findings. They are drawn again when it changes, so that no retracted text stays."""

    def __init__(self, title: str, session: Session, turn: Turn) -> None:
        super().__init__(title, *_content(session, turn))
        self._turn = turn

    def hints(self) -> Iterable[Hint]:
        yield Hint("y", "copy the author's DID", lambda: self.copy(self._turn.author))

    def reload(self) -> None:
        before, turn = self._turn, history.turn(self.session.chat, self._turn.seq)
        if (turn.body, turn.retracted, turn.reactions) != (before.body, before.retracted, before.reactions):
            self._turn, content = turn, self.query_one("#content")
            content.remove_children()
            content.mount_all(list(_content(self.session, turn)))


async def inspect(session: Session, seq: int) -> None:
    turn = history.turn(session.chat, seq)

    if turn.kind == "notice":
        whose = "a notice"
    elif turn.own:
        whose = "your turn"
    else:
        whose = f"{turn.author_name}'s turn"
    await show(session, _Proof(f"Proof of {whose}", session, turn))
