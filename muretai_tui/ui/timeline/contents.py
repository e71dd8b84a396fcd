"""What a turn holds, drawn: its text, the warnings about it, and its card or deal."""

from collections.abc import Iterator

from textual.content import Content

from muretai_tui.chat.invites import invites
from muretai_tui.chat.model import Deal, Turn
from muretai_tui.ui.proposals.actions import card_keys
from muretai_tui.ui.proposals.card import card_lines
from muretai_tui.ui.style.look import ACCENT, BAD, GOOD, MUTED, WARNING, Look, hang, styled, wrap
from muretai_tui.ui.timeline.body import body_lines
from muretai_tui.ui.timeline.invite_line import lift_invite
from muretai_tui.ui.timeline.setting import Extras, Setting

_FOLD_AT = 12
_FOLD_SPELLED_OUT_AT = 2
_TRUST_NOTES = {
    "altered": "The host sent other words. These are the ones that were signed.",
    "invalid": "Nothing shows that this author wrote this.",
}


def text_lines(turn: Turn, extras: Extras, width: int, setting: Setting) -> tuple[list[Content], bool]:
    """A turn's text, and whether some of it is folded away."""
    text, fold_at = _words(turn, extras)
    # What is up for approval is never rendered.
    as_written = extras.as_written or turn.binding is not None or extras.deal is not None
    invite = None
    if not (as_written or extras.expanded):
        text, invite = lift_invite(turn, width, setting.look)
    lines, folded = body_lines(text, width, setting, fold_at, as_written=as_written) if text else ([], False)
    if turn.trust in ("unverified", "invalid"):
        lines = [line.stylize_before(MUTED) for line in lines]
    if folded:
        lines += wrap(setting.look.hint("expand", f"shows all {len(text):,} characters"), width)
    if invite:
        return [*lines, invite], True
    if not turn.own and invites.holds_invite(turn.body):
        lines += wrap(setting.look.hint("open", "previews this invite"), width)
    return lines, folded


def _words(turn: Turn, extras: Extras) -> tuple[str, int | None]:
    """The text to show, and after how many lines it folds."""
    proposal = extras.proposal
    if extras.as_written:
        return turn.body if turn.edited else turn.text, None
    if extras.expanded:
        return "" if extras.card and proposal and proposal.offer.seq == turn.seq else turn.body, None
    if proposal:
        # A card or a line says what the block does. The card also holds all that its own offer says.
        event = proposal.event(turn.seq)
        on_a_card = turn.seq == proposal.offer.seq and (extras.card or turn.seq == proposal.seq)
        return event.words if event and not on_a_card and event.verb != "propose" else "", _FOLD_AT
    return turn.body, _FOLD_SPELLED_OUT_AT if extras.deal or invites.holds_invite(turn.body) else _FOLD_AT


def attachments(turn: Turn, extras: Extras, width: int, look: Look) -> Iterator[Content]:
    style = BAD if turn.delivery == "failed" or turn.trust == "invalid" else WARNING
    notes = [turn.note or _TRUST_NOTES.get(turn.trust)]
    if turn.note and turn.trust == "altered":  # A host can cause a note, and must not hide this one by it.
        notes.insert(0, _TRUST_NOTES["altered"])
    for note in filter(None, notes):
        mark = styled(look.glyph("warning") + " ", f"bold {style}")
        yield from hang(mark, styled(note[:500], style), width)
    if turn.delivery == "failed":
        stands = styled("It may be held there, so it stands.", MUTED)
        way_out = stands if turn.irrevocable else look.hint("discard", "discard")
        yield from hang(Content("  "), look.dotted(look.hint("retry", "retry"), way_out), width)
    if extras.deal:
        yield from _deal(extras.deal, width, look)


def card(extras: Extras, width: int, look: Look) -> list[Content]:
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
