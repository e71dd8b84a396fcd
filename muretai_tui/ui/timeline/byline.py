"""The labels beside a turn's text: its author and time, its status, and a quote of its parent."""

from rich.cells import cell_len
from textual.content import Content

from muretai_tui.chat.model import Turn
from muretai_tui.ui.style.look import ACCENT, GAP, MUTED, WARNING, Look, clickable, plural, styled
from muretai_tui.ui.style.marks import DELIVERY, TRUST
from muretai_tui.ui.timeline.setting import Extras, Setting

_NAME_COLUMN = 8, 14  # At its narrowest and its widest.


def _author(turn: Turn, extras: Extras, look: Look, gap: str) -> Content:
    style = look.author_style(turn.author) if turn.trust in ("verified", "altered") else f"bold {MUTED}"
    step = extras.proposal.event(turn.seq) if extras.proposal and turn.checked else None
    sign = look.sign(step.checked if step else turn.checked, gap[:1])
    auto = styled(gap + look.glyph("auto") if turn.auto else "", MUTED)
    return Content.assemble(styled(turn.author_name, style), sign, auto)


def name_and_time(turn: Turn, extras: Extras, look: Look) -> Content:
    return _author(turn, extras, look, "  ") + GAP + styled(look.time_of(turn), MUTED)


def name_column(setting: Setting) -> int:
    narrowest, widest = _NAME_COLUMN
    longest = max((cell_len(member.name) for member in setting.members), default=0)
    return max(narrowest, min(longest + cell_len(setting.look.glyph("auto")), widest, setting.width // 7))


def time_and_name(turn: Turn, extras: Extras, setting: Setting) -> Content:
    """The compact layout's columns. A long name pushes the text on: its end may tell two members apart."""
    name, column = _author(turn, extras, setting.look, ""), name_column(setting)
    return styled(setting.look.time_of(turn), MUTED) + name.pad_left(1 + max(0, column - name.cell_length))


def remarks(turn: Turn, extras: Extras, setting: Setting, *, above: Turn | None = None) -> Content:
    """A turn's warning, bell, delivery and reply count. In a run, it omits what `above` already shows."""
    look, proposal = setting.look, extras.proposal
    trust_style, warning = TRUST[turn.trust]
    is_over = proposal is not None and proposal.is_over
    parts = [
        styled("" if above else warning, trust_style),
        styled(look.glyph("bell") if turn.mentioned and not is_over else "", WARNING),
        _delivery(turn, extras, setting, above),
        styled("as written" if extras.as_written else "", f"italic {MUTED}"),
    ]
    if turn.replies and proposal is None:
        parts.append(clickable(styled(plural(turn.replies, "reply", "replies"), ACCENT), "thread"))
    return GAP.join(filter(None, parts))


def _delivery(turn: Turn, extras: Extras, setting: Setting, above: Turn | None) -> Content:
    # A step's line needs the room for what it did, or for the outcome.
    if extras.proposal and extras.proposal.is_over:
        goes_without_saying = turn.delivery in ("sent", "received")
    elif extras.proposal or setting.compact:
        goes_without_saying = turn.delivery == "received"
    else:
        goes_without_saying = above is not None and turn.delivery == above.delivery == "received"
    if turn.delivery is None or goes_without_saying:
        return Content()
    has_room = not (above or setting.compact)
    away = ", not picked up yet" if turn.delivery == "sent" and setting.hosted and has_room else ""
    return styled(f"{setting.look.glyph(turn.delivery)} {turn.delivery}{away}", DELIVERY[turn.delivery])


def quote(turn: Turn, width: int, look: Look) -> Content:
    """A line of the turn that this one answers."""
    lead = styled(look.glyph("parent") + " ", ACCENT)
    if turn.parent is None:
        return look.clip(lead + styled("original not available", f"italic {MUTED}"), width)
    parent = turn.parent
    style, warning = TRUST[parent.trust]
    doubt = styled(f" ({warning})", style) if warning else ""
    edited = styled(" (edited)" if parent.edited else "", MUTED)  # Before the words, which may be cut.
    words = styled(f": {parent.line.rstrip()}", f"italic {MUTED}")
    line = Content.assemble(
        lead, styled(parent.author_name, MUTED), look.sign(parent.checked), doubt, edited, words
    )
    return clickable(look.clip(line, width), "parent")
