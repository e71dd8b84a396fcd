"""Asking before a text that seems to hold a secret is sent."""

from muretai_tui.chat.turns import secrets
from muretai_tui.ui.dialogs.kit.dialog import Question, show
from muretai_tui.ui.dialogs.kit.drawing import paragraph
from muretai_tui.ui.session import Session


async def may_send(session: Session, text: str, already_sent: str = "") -> bool:
    kind = secrets.kind_in(text, already_sent)
    if kind is None:
        return True
    risk = paragraph(f"This looks like {kind}. Whoever reads it can keep a copy, even if you retract it.")
    return bool(
        await show(session, Question("Send a secret?", "send it anyway", risk, classes="narrow grave"))
    )
