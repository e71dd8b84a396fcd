"""An invite's link, which is some 900 characters long, as one line."""

from textual.content import Content

from muretai_tui.chat.invites import invites
from muretai_tui.chat.model import Turn
from muretai_tui.ui.style.look import PRIMARY, Look, styled
from muretai_tui.ui.timeline.links import links_in


def lift_invite(turn: Turn, width: int, look: Look) -> tuple[str, Content | None]:
    """Takes the first invite out of a turn's text. Returns the other words, and a line in its place."""
    text = turn.body
    link = next(filter(invites.holds_invite, links_in(text)), None) if invites.holds_invite(text) else None
    summary = invites.summary(link) if link else None
    if not (link and summary):
        return text, None
    hint = look.hint("link", "copy") if turn.own or turn.kind == "notice" else look.hint("open", "preview")
    what = look.clip(styled(summary, f"bold {PRIMARY}"), width - hint.cell_length - look.dot.cell_length)
    return text.replace(link, "", 1).strip(), look.dotted(what, hint)
