"""A turn's proof in plain words."""

from textual.content import Content

from muretai_tui.chat import history, inspector
from muretai_tui.chat.model import Finding
from muretai_tui.ui.dialogs.dialog import Hint, Page, show
from muretai_tui.ui.dialogs.drawing import Drawn, columns, lines
from muretai_tui.ui.look import GOOD, WARNING, styled
from muretai_tui.ui.session import Session

_TONES = {"good": ("verified", GOOD), "plain": ("dot", ""), "warning": ("warning", WARNING)}


def _finding(session: Session, finding: Finding) -> Drawn:
    """Only the heading starts at the margin, so quoted text cannot pass for a finding."""
    mark, style = _TONES[finding.tone]
    heading = styled(f"{session.glyph(mark)} {finding.heading}", f"bold {style}")
    return Drawn(
        lambda width: Content.assemble(
            heading, "\n", columns([Content(), lines(finding.text)], [0, width - 2])
        ),
        "paragraph",
    )


async def inspect(session: Session, seq: int) -> None:
    turn = history.turn(session.chat, seq)

    def copy_key() -> None:
        session.copy(turn.author)
        page.say("Copied.", GOOD)

    page: Page[None] = Page(
        f"Proof of {turn.author_name}'s turn",
        *(_finding(session, finding) for finding in inspector.explain(session.chat, seq)),
        hints=[Hint("y", "copy the author's DID", copy_key)],
    )
    await show(session, page)
