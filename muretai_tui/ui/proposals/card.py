"""A proposal, drawn as a card."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace
from textual.content import Content
from textual.style import Style

from muretai_tui import clock
from muretai_tui.chat import when
from muretai_tui.chat.conversations.names import without_signs
from muretai_tui.chat.model import Event, Proposal
from muretai_tui.chat.proposals import wording
from muretai_tui.ui.proposals import terms
from muretai_tui.ui.proposals.card_options import is_long, option_lines
from muretai_tui.ui.style.look import (
    BAD,
    FAINT,
    GOOD,
    MUTED,
    PRIMARY,
    WARNING,
    Look,
    hang,
    styled,
    wrap,
)
from muretai_tui.wire.coordination import Option

WIDEST = 88
_EVENTS_SHOWN = 6
_OUTCOME_CHARS = 400
_DEAL_REF = re.compile("deal:[0-9a-f]{64}")
_DEAL_REF_CHARS = 17
_OUTCOME_STYLES = {"approved": GOOD, "declined": f"bold {BAD}", "expired": WARNING, "cancelled": MUTED}


def card_lines(
    proposal: Proposal,
    width: int,
    look: Look,
    *,
    option: int | None = None,
    keys: Content | None = None,
    approving: bool = False,
    expanded: bool = False,
) -> list[Content]:
    """Draws a proposal's card. `option` is the one highlighted, and `keys` goes in the lower border."""
    width = max(12, min(width, WIDEST))
    inner = width - 4
    option = first_option(proposal) if option is None else option
    lines = list(_offer_lines(proposal, inner, look, option, expanded))
    for line in _progress(proposal, inner, look, expanded):
        lines += wrap(line, inner)
    if approving and proposal.next:
        lines += wrap(
            styled(approving_words(proposal, choice_of(proposal, option)), f"bold {WARNING}"), inner
        )
        keys = styled("any key cancels", f"bold {WARNING}")
    if approving:
        border = WARNING
    elif proposal.outcome == "declined":
        border = BAD
    elif proposal.needs_me or (proposal.deal and proposal.deal.needs_me):
        border = PRIMARY
    else:
        border = FAINT
    edge = styled(look.glyph("edge"), border)
    return [
        _border("top", title(proposal, look), width, look, border),
        *(Content.assemble(edge, " ", line.truncate(inner, pad=True), " ", edge) for line in lines),
        _border("bottom", keys or Content(), width, look, border),
    ]


def first_option(proposal: Proposal) -> int:
    """The option to highlight until the user picks another."""
    chosen = settled_choice(proposal)
    wanted = chosen.id if chosen else proposal.offer.recommend
    return next((place for place, option in enumerate(proposal.offer.options) if option.id == wanted), 0)


def settled_choice(proposal: Proposal) -> Option | None:
    """The option that was chosen, or None while the choice is still the user's to make."""
    if proposal.next:
        return None if proposal.next.type == "accept" else proposal.next.choice
    return proposal.choice if proposal.offer.seq == proposal.leading_offer.seq else None


def choice_of(proposal: Proposal, option: int) -> Option | None:
    """The option that the user's next step is about: the settled one, or else the highlighted one."""
    options = proposal.offer.options
    return settled_choice(proposal) or (options[option] if option < len(options) else None)


def hides_terms(proposal: Proposal, option: int) -> bool:
    """Whether the folded card leaves out part of what the next step would agree to."""
    offer = proposal.offer
    words = offer.text if terms.on_hosts_word(proposal) else offer.words
    parts = [offer.goal, offer.brief or "", words, offer.other_fields]
    if choice := choice_of(proposal, option):
        parts += [choice.full_name, choice.details, (choice.review and choice.review.reason) or ""]
    return any(map(is_long, parts)) or len(proposal.audience) > terms.NAMES_SHOWN


def option_rows(lines: Sequence[Content], option: int) -> range:
    """The lines of a drawn card that belong to this option."""
    pick = {"action": "option", "argument": str(option + 1)}
    rows = [
        row
        for row, line in enumerate(lines)
        if any(isinstance(span.style, Style) and span.style.meta == pick for span in line.spans)
    ]
    return range(rows[0], rows[-1] + 1) if rows else range(0)


def references(proposal: Proposal) -> list[str]:
    """The proposal's references: first those that were delivered, then those of its options."""
    delivered = [ref for event in proposal.events for ref in event.refs]
    return [*delivered, *(ref for option in proposal.offer.options for ref in option.refs)]


def deal_verb(proposal: Proposal) -> str | None:
    if proposal.deal:
        return "sign deal" if proposal.deal.needs_me else "see deal"
    return "offer deal" if proposal.deal_peer and not proposal.is_over else None


def can_review(proposal: Proposal) -> bool:
    return bool(proposal.offer.options) and not proposal.is_over


def _border(side: str, label: Content, width: int, look: Look, style: str) -> Content:
    label = look.clip(label, width - 4).pad(1, 1) if label else label
    rule = look.glyph("rule") * (width - 2 - label.cell_length) + look.glyph(f"{side}_right")
    return Content.assemble(styled(look.glyph(f"{side}_left"), style), label, styled(rule, style))


def title(proposal: Proposal, look: Look) -> Content:
    name = styled(
        "Asks you" if proposal.ask and proposal.needs_me else "Ask" if proposal.ask else "Proposal", "bold"
    )
    if proposal.binding == proposal.offer.binding == "signed" and not terms.on_hosts_word(proposal):
        name = styled(look.glyph("verified") + " ", GOOD) + name
    if proposal.is_over:
        return look.dotted(name, outcome_word(proposal))
    words = wording.tally(proposal) if proposal.need > 1 else proposal.state
    state = styled(words, "" if proposal.state == "open" else GOOD)
    due = None
    if proposal.due is not None:
        due = styled(when.countdown(proposal.due, clock.now()), BAD if proposal.overdue else WARNING)
    return look.dotted(name, state, due)


def outcome_word(proposal: Proposal) -> Content:
    word = proposal.outcome or ""
    return styled(word.upper() if word == "declined" else word, _OUTCOME_STYLES.get(word, ""))


def outcome_line(proposal: Proposal, look: Look) -> Content:
    """The outcome, who decided, and why."""
    style = BAD if proposal.outcome == "declined" else MUTED
    line, room = outcome_word(proposal) + " ", _OUTCOME_CHARS
    for words, checked in wording.outcome_pieces(proposal):
        line += styled(without_signs(words[:room]), style) + look.sign(checked and len(words) <= room)
        room = max(0, room - len(words))
    return line


def _offer_lines(
    proposal: Proposal, width: int, look: Look, option: int, expanded: bool
) -> Iterator[Content]:
    yield from terms.above_the_body(proposal, width, look, expanded)
    if brief := proposal.offer.brief:
        yield from terms.body(brief, width, look, expanded)
    yield from option_lines(proposal, option, settled_choice(proposal), width, look, expanded)
    yield from terms.below_the_options(proposal, width, look, expanded)


def _progress(proposal: Proposal, width: int, look: Look, expanded: bool) -> Iterator[Content]:
    # The offer on the card has its byline already, and a review stands with its option.
    events = [it for it in proposal.events if it.verb not in ("propose", "review") and not it.routine]
    events = [event for event in events if event.seq != proposal.offer.seq]
    latest = events if expanded else events[-_EVENTS_SHOWN:]
    shown = [event for event in events if event in latest or event in proposal.declines]
    if len(shown) < len(events):
        yield look.hint("expand", f"shows {len(events) - len(shown)} earlier")
    for event in shown:
        mark = (
            styled(look.glyph("verified") + " ", GOOD)
            if event.signed
            else styled(look.glyph("dot") + " ", MUTED)
        )
        who = styled(event.author_name, MUTED) + look.sign(event.checked)
        line = Content.assemble(who, " ", deed(event, look))
        # A long reason goes on further in, where it cannot pass for another's answer.
        yield from hang(mark, line if expanded else look.clip(line, 240), width)
    if deal := proposal.deal:
        if deal.status == "signed":
            yield styled(f"{look.glyph('verified')} Deal with {deal.peer_name}: signed by both", GOOD)
        else:
            signer = "you" if deal.needs_me else deal.peer_name
            yield styled(f"Deal offered: waiting for {signer} to sign", WARNING if deal.needs_me else MUTED)
    if not proposal.is_over and not (proposal.ask and proposal.needs_me):  # Its title says so.
        style = f"bold {PRIMARY}" if proposal.needs_me else MUTED
        yield look.clip(styled(proposal.whose_move[:400], style), 200)
    move = proposal.next
    if (
        move
        and move.type == "confirm"
        and sum(it.verb == "approve" and not it.lapse for it in proposal.events) > 1
    ):
        yield styled(f"That takes up {move.approver_name}'s approval. Or select another.", MUTED)


def deed(event: Event, look: Look) -> Content:
    """Describes a step. Its caveats come before the author's words, since the line may be cut."""
    in_short = (
        ref[:_DEAL_REF_CHARS] + look.glyph("ellipsis") if _DEAL_REF.fullmatch(ref) else ref
        for ref in event.refs
    )
    verb, _, rest = wording.deed(replace(event, refs=tuple(in_short), reason=None)).partition(" ")
    loud = event.verb == "decline" and not event.lapse
    style = f"bold {BAD}" if loud else GOOD if event.verb == "approve" and not event.lapse else MUTED
    return Content.assemble(
        styled(verb.upper() if loud else verb, style),
        styled(wording.caveats(event), WARNING),
        styled(f" {rest}" if rest else ""),
        styled(f": {event.reason}" if event.reason else "", style if loud else ""),
    )


def approving_words(proposal: Proposal, choice: Option | None) -> str:
    move = proposal.next
    confirming = move is not None and move.type == "confirm"
    what = choice.full_name if choice else proposal.offer.goal
    whose = f" for {move.approver_name}" if move and confirming else ""
    cut = what if len(what) <= 80 else what[:77] + "..."
    return f'{"Confirming" if confirming else "Approving"} "{cut}"{whose} in 2 seconds'
