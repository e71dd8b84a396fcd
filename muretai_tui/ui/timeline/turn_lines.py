"""One turn, drawn. The first two cells of every line belong to the marks: no name or text starts there."""

from collections.abc import Iterator

import msgspec
from textual.content import Content

from muretai_tui.chat.invites import invites
from muretai_tui.chat.model import Deal, Proposal, Turn
from muretai_tui.ui.proposals import one_line
from muretai_tui.ui.proposals.actions import card_keys
from muretai_tui.ui.proposals.card import card_lines
from muretai_tui.ui.style.look import (
    ACCENT,
    BAD,
    FAINT,
    GOOD,
    MUTED,
    WARNING,
    Look,
    clickable,
    hang,
    plural,
    styled,
    wrap,
)
from muretai_tui.ui.style.marks import DELIVERY, TRUST
from muretai_tui.ui.timeline.body import body_lines
from muretai_tui.ui.timeline.layout import PlacedTurn
from muretai_tui.ui.timeline.notices import notice_lines, passages_line
from muretai_tui.ui.timeline.setting import Setting

_WIDEST_TEXT = 120
_FOLD_AT = 12
_FOLD_SPELLED_OUT_AT = 2
_NO_MARK = Content("  ")
_TRUST_NOTES = {
    "altered": "The host sent other words. These are the ones that were signed.",
    "invalid": "Nothing shows that this author wrote this.",
}


class Extras(msgspec.Struct, frozen=True):
    """What one turn is drawn with, beside its row."""

    expanded: bool = False
    deal: Deal | None = None
    proposal: Proposal | None = None
    card: bool = False
    option: int | None = None
    approving: bool = False
    countdown: str = ""  # On the card; here so that the turn is drawn again when it changes.
    reach: str = ""  # How to select the card, while it is not selected.


class Drawing(msgspec.Struct, frozen=True):
    lines: list[Content]
    head: int  # Dividers and spacing, which are not part of the turn.
    folded: bool = False
    card: int = 0  # How many of the last lines are a card.


def draw_turn(row: PlacedTurn, extras: Extras, setting: Setting) -> Drawing:
    turn, look = row.turn, setting.look
    head = list(_dividers(row, setting))
    if turn.kind == "notice":
        return _notices(row, head, extras.expanded, setting)
    branch, trunk = _guides(row.guides, look)
    width = max(8, min(setting.width - 2 - trunk.cell_length, _WIDEST_TEXT))
    mark = styled(look.glyph(turn.trust) + " ", TRUST[turn.trust].style)
    text, folded = _text(turn, extras, width, setting)
    header, *more = _header(turn, extras, width, setting)
    if (proposal := extras.proposal) and not (extras.card and turn.seq == proposal.seq):
        header, *more = one_line.after_header([header, *more], turn, proposal, width, look, extras.card)
        folded = True
    card = _card(extras, width, look)
    below = [*more, *text, *_attachments(turn, extras, width, look), *card]
    lines = [clickable(mark, "inspect") + branch + header, *(_NO_MARK + trunk + line for line in below)]
    if row.quoted and extras.proposal is None:  # A step's line or card says what it is about.
        above = Content()
        if row.guides:  # The quote is above the turn's branch, so the innermost guide runs on past it.
            _, above = _guides((*row.guides[:-1], True), look)
        lines.insert(0, _NO_MARK + above + _quote(turn, width, look))
    return Drawing(head + lines, len(head), folded, len(card))


def _notices(row: PlacedTurn, head: list[Content], expanded: bool, setting: Setting) -> Drawing:
    turns, width, look = [row.turn, *row.folded], setting.width, setting.look
    if row.folded and not expanded:
        return Drawing([*head, passages_line(turns, width, look)], len(head), folded=True)
    return Drawing(head + [line for turn in turns for line in notice_lines(turn, width, look)], len(head))


def _dividers(row: PlacedTurn, setting: Setting) -> Iterator[Content]:
    def divider(label: str, rule_style: str, style: str) -> Content:
        rule = setting.look.glyph("rule")
        room = max(0, setting.width - len(label) - 2)
        left, right = (styled(rule * size, rule_style) for size in (room // 2, room - room // 2))
        return Content.assemble(left, styled(f" {label} ", style), right)

    if setting.airy and not row.guides and not (row.after_notice and row.turn.kind == "notice"):
        yield Content()
    if day := row.day:
        named = {0: "Today", 1: "Yesterday"}.get((setting.today - day).days)
        yield divider(named or f"{day:%A} {day.day} {day:%B %Y}", FAINT, MUTED)
    if row.first_new:
        yield divider("new", "$accent 60%", f"bold {ACCENT}")


def _guides(guides: tuple[bool, ...], look: Look) -> tuple[Content, Content]:
    """Draws a nested turn's thread guides: one prefix for its header, and one for the lines below."""
    if not guides:
        return Content(), Content()
    levels = [f"{look.glyph('edge')} " if runs_on else "  " for runs_on in guides]
    branch = look.glyph("branch" if guides[-1] else "last_branch")
    return styled("".join(levels[:-1]) + f"{branch} ", FAINT), styled("".join(levels), FAINT)


def _quote(turn: Turn, width: int, look: Look) -> Content:
    lead = styled(look.glyph("parent") + " ", MUTED)
    if turn.parent is None:
        return lead + styled("original not available", f"italic {MUTED}")
    parent = turn.parent
    style, warning = TRUST[parent.trust]
    doubt = styled(f" ({warning})", style) if warning else ""
    line = Content.assemble(lead, styled(parent.author_name, MUTED), doubt, styled(f": {parent.line}", MUTED))
    return clickable(look.clip(line, width), "parent")


def _header(turn: Turn, extras: Extras, width: int, setting: Setting) -> list[Content]:
    look = setting.look
    trust_style, warning = TRUST[turn.trust]
    name_style = look.author_style(turn.author) if turn.trust in ("verified", "altered") else f"bold {MUTED}"
    # A step's line needs the room for what it did, or for the outcome.
    is_over = extras.proposal is not None and extras.proposal.is_over
    unremarkable = ("sent", "received") if is_over else ("received",) if extras.proposal else ()
    parts = [
        styled(turn.author_name, name_style),
        styled(look.glyph("auto") if turn.auto else "", MUTED),
        styled(look.time_of(turn), MUTED),
        styled(warning, trust_style),
        styled(look.glyph("bell") if turn.mentioned and not is_over else "", WARNING),
        Content() if turn.delivery in unremarkable else _delivery(turn, setting),
    ]
    if turn.replies and extras.proposal is None:
        parts.append(clickable(styled(plural(turn.replies, "reply", "replies"), ACCENT), "thread"))
    # A long name wraps rather than being cut: its end may be what tells two members apart.
    return wrap(Content("  ").join(part for part in parts if part), width)


def _delivery(turn: Turn, setting: Setting) -> Content:
    if turn.delivery is None:
        return Content()
    away = ", not picked up yet" if turn.delivery == "sent" and setting.hosted else ""
    return styled(f"{setting.look.glyph(turn.delivery)} {turn.delivery}{away}", DELIVERY[turn.delivery])


def _text(turn: Turn, extras: Extras, width: int, setting: Setting) -> tuple[list[Content], bool]:
    text = turn.body
    fold_at: int | None = _FOLD_AT
    if extras.expanded:
        fold_at = None
        if extras.card and extras.proposal and extras.proposal.offer.seq == turn.seq:
            text = ""
    elif extras.proposal:
        # A card or a line says what the block does. The card also holds all that its own offer says.
        event = extras.proposal.event(turn.seq)
        on_a_card = turn.seq == extras.proposal.offer.seq and (extras.card or turn.seq == extras.proposal.seq)
        text = event.words if event and not on_a_card and event.verb != "propose" else ""
    elif extras.deal or invites.holds_invite(text):
        fold_at = _FOLD_SPELLED_OUT_AT
    if not text:
        return [], False
    lines, folded = body_lines(text, width, setting, fold_at)
    if turn.trust in ("unverified", "invalid"):
        lines = [line.stylize_before(MUTED) for line in lines]
    if folded:
        lines.append(setting.look.hint("expand", f"shows all {len(text):,} characters"))
    return lines, folded


def _attachments(turn: Turn, extras: Extras, width: int, look: Look) -> Iterator[Content]:
    style = BAD if turn.delivery == "failed" or turn.trust == "invalid" else WARNING
    notes = [turn.note or _TRUST_NOTES.get(turn.trust)]
    if turn.note and turn.trust == "altered":  # A host can cause a note, and must not hide this one by it.
        notes.insert(0, _TRUST_NOTES["altered"])
    for note in filter(None, notes):
        mark = styled(look.glyph("warning") + " ", f"bold {style}")
        yield from hang(mark, styled(note[:500], style), width)
    if turn.delivery == "failed":
        stands = styled("It may be held there, so it stands.", MUTED)
        yield look.dotted(
            look.hint("retry", "retry"), stands if turn.irrevocable else look.hint("discard", "discard")
        )
    if extras.deal:
        yield from _deal(extras.deal, width, look)
    elif not turn.own and invites.holds_invite(turn.body):
        yield look.hint("open", "previews this invite")


def _card(extras: Extras, width: int, look: Look) -> list[Content]:
    if not (extras.card and extras.proposal):
        return []
    return card_lines(
        extras.proposal,
        width,
        look,
        option=extras.option,
        keys=card_keys(extras.proposal, look, width, extras.reach),
        approving=extras.approving,
        expanded=extras.expanded,
    )


def _deal(deal: Deal, width: int, look: Look) -> list[Content]:
    if deal.status == "signed":
        status = styled("Deal signed by both", GOOD)
    elif deal.needs_me:
        status = styled("Deal waiting for you", f"bold {WARNING}")
    else:
        status = styled(f"Deal waiting for {deal.peer_name}", MUTED)
    hint = look.hint("deal", "read and sign" if deal.needs_me else "read the terms")
    return hang(styled(look.glyph("quote") + " ", ACCENT), look.dotted(status, hint), width)
