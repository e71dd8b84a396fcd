"""A turn's proof in plain words."""

from collections.abc import Iterator

from textual.content import Content
from textual.widget import Widget

from muretai_tui.chat.model import Finding, Turn
from muretai_tui.chat.turns import history, inspector
from muretai_tui.ui.dialogs.kit.dialog import Hint, Page, show
from muretai_tui.ui.dialogs.kit.drawing import Drawn, columns, facts, lines, quoted
from muretai_tui.ui.session import Session
from muretai_tui.ui.style.look import GOOD, WARNING, styled

_TONES = {"good": ("verified", GOOD), "checked": ("checked", GOOD), "warning": ("warning", WARNING)}
_EXCERPT_CHARS = 210
_EXCERPT_LINES = 3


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


def _excerpt(session: Session, text: str) -> str:
    start = "\n".join(text[:_EXCERPT_CHARS].split("\n")[:_EXCERPT_LINES])
    return text if start == text else f"{start} {session.glyph('ellipsis')}"


def _content(session: Session, turn: Turn) -> Iterator[Widget]:
    """Yields an excerpt of the turn, then the good findings and warnings, then the plain facts."""
    findings = inspector.explain(session.chat, turn.seq)
    yield quoted(_excerpt(session, turn.body))
    yield from (_verdict(session, finding) for finding in findings if finding.tone != "plain")
    yield facts(*((finding.heading, lines(finding.text)) for finding in findings if finding.tone == "plain"))


async def inspect(session: Session, seq: int) -> None:
    turn = history.turn(session.chat, seq)

    def copy_key() -> None:
        session.copy(turn.author)
        page.say("Copied.", GOOD)

    if turn.kind == "notice":
        whose = "a notice"
    elif turn.own:
        whose = "your turn"
    else:
        whose = f"{turn.author_name}'s turn"
    hints = [Hint("y", "copy the author's DID", copy_key)]
    page: Page[None] = Page(f"Proof of {whose}", *_content(session, turn), hints=hints)
    await show(session, page)
