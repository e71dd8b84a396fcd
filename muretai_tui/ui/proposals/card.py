"""A proposal, drawn as a card."""

import re
from collections.abc import Iterator, Sequence

from textual.content import Content
from textual.style import Style

from muretai_tui import clock
from muretai_tui.chat import when
from muretai_tui.chat.model import Event, Move, Offer, Proposal
from muretai_tui.ui.proposals.card_options import HEARSAY, is_long, option_details, option_lines, paragraph
from muretai_tui.ui.style.look import (
    BAD,
    FAINT,
    GOOD,
    MUTED,
    PRIMARY,
    WARNING,
    Look,
    flow,
    hang,
    styled,
    wrap,
)
from muretai_tui.wire.coordination import Option
from muretai_tui.wire.proposal import FINISHED

WIDEST = 88
_STEPS = ("open", "agreed", "confirmed", "delivered", "completed")
_EVENTS_SHOWN = 6
_NAMES_SHOWN = 8
_DEAL_REF = re.compile("deal:[0-9a-f]{64}")
_DEAL_REF_CHARS = 17
_DID = {
    "counter": "countered",
    "accept": "accepted",
    "confirm": "confirmed",
    "deliver": "delivered",
    "complete": "completed it",
    "cancel": "cancelled it",
    "decline": "declined",
}
_PLAIN_LOOK = Look()


def card_lines(
    proposal: Proposal,
    width: int,
    look: Look = _PLAIN_LOOK,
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
    lines.append(Content())
    if proposal.state not in FINISHED:
        lines.append(_steps(proposal, inner, look))
    for line in _progress(proposal, look, expanded):
        lines += wrap(line, inner)
    if approving and proposal.next:
        lines += wrap(_approving(proposal.next, choice_of(proposal, option), look), inner)
        keys = styled("any key cancels", f"bold {WARNING}")
    if approving:
        border = WARNING
    elif proposal.needs_me or (proposal.deal and proposal.deal.needs_me):
        border = PRIMARY
    else:
        border = FAINT
    edge = styled(look.glyph("edge"), border)
    return [
        _border("top", _title(proposal, look), width, look, border),
        *(Content.assemble(edge, " ", line.truncate(inner, pad=True), " ", edge) for line in lines),
        _border("bottom", keys or Content(), width, look, border),
    ]


def card_seq(proposal: Proposal) -> int:
    """The turn that carries the proposal's card."""
    return max([proposal.seq, *(event.seq for event in proposal.events)])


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
    parts = [offer.goal, offer.brief or "", offer.text if _on_hosts_word(proposal) else offer.words]
    if choice := choice_of(proposal, option):
        parts += [choice.label, option_details(choice)]
    return any(map(is_long, parts))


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
    return "offer deal" if proposal.deal_peer and proposal.state not in FINISHED else None


def can_review(proposal: Proposal) -> bool:
    return bool(proposal.offer.options) and proposal.state not in FINISHED


def _on_hosts_word(proposal: Proposal) -> bool:
    asks = proposal.next is not None and proposal.next.on_hosts_word
    return asks or "unsigned" in (proposal.binding, proposal.offer.binding)


def _border(side: str, label: Content, width: int, look: Look, style: str) -> Content:
    label = look.clip(label, width - 4).pad(1, 1) if label else label
    rule = look.glyph("rule") * (width - 2 - label.cell_length) + look.glyph(f"{side}_right")
    return Content.assemble(styled(look.glyph(f"{side}_left"), style), label, styled(rule, style))


def _title(proposal: Proposal, look: Look) -> Content:
    name = styled("Proposal", "bold")
    if proposal.binding == proposal.offer.binding == "signed" and not _on_hosts_word(proposal):
        name = styled(look.glyph("verified") + " ", GOOD) + name
    state = styled(proposal.state, {"open": "", "cancelled": BAD}.get(proposal.state, GOOD))
    due = None
    if proposal.due is not None and proposal.state not in FINISHED:
        due = styled(when.countdown(proposal.due, clock.now()), BAD if proposal.overdue else WARNING)
    return look.dotted(name, state, due)


def _offer_lines(
    proposal: Proposal, width: int, look: Look, option: int, expanded: bool
) -> Iterator[Content]:
    offer = proposal.offer
    if offer.goal:
        goal = list(paragraph(offer.goal, "bold", width, look, expanded))
        yield from goal if len(goal) == 1 else _quoted(offer.goal, FAINT, width, look, expanded, "bold")
    yield from flow((styled(part, MUTED) for part in _byline(proposal, offer)), width, look.dot)
    words = "" if _on_hosts_word(proposal) else offer.words
    said = [text for text in (words, offer.brief) if text]
    for text in said:
        yield from _quoted(text, FAINT, width, look, expanded)
    if said and offer.options:
        yield Content()
    yield from option_lines(proposal, option, settled_choice(proposal), width, look, expanded)
    if _on_hosts_word(proposal):
        warning = styled(f"On the host's word. What {offer.author_name} wrote:", WARNING)
        yield from hang(styled(look.glyph("warning") + " ", f"bold {WARNING}"), warning, width)
        yield from _quoted(offer.text, WARNING, width, look, expanded)


def _quoted(
    text: str, bar_style: str, width: int, look: Look, expanded: bool, style: str = ""
) -> Iterator[Content]:
    """Draws a peer's text behind a bar, so that its lines cannot pass for the card's own."""
    bar = styled(look.glyph("quote") + " ", bar_style)
    return (bar + line for line in paragraph(text, style, width - 2, look, expanded))


def _byline(proposal: Proposal, offer: Offer) -> list[str]:
    kind = "offer" if offer.seq == proposal.seq else "counter"
    parts = [f"{kind} by {offer.author_name}"]
    if names := proposal.audience:
        others = f" and {len(names) - _NAMES_SHOWN:,} more" if len(names) > _NAMES_SHOWN else ""
        parts.append("for " + ", ".join(names[:_NAMES_SHOWN]) + others)
    if proposal.on_timeout and proposal.state not in FINISHED:
        parts.append(f"on timeout: {proposal.on_timeout}")
    return parts


def _steps(proposal: Proposal, width: int, look: Look) -> Content:
    reached = _STEPS.index(proposal.state)

    def step(place: int, named: bool) -> Content:
        mark = look.glyph("done" if place <= reached else "to_do")
        colour = GOOD if place <= reached else MUTED
        style = f"bold {colour}" if place == reached else colour
        return styled(f"{mark} {_STEPS[place]}" if named else mark, style)

    link = styled(f" {look.glyph('rule')} ", FAINT)
    named = [step(place, True) for place in range(len(_STEPS))]
    for line in (link.join(named), Content(" ").join(named)):
        if line.cell_length <= width:
            return line
    return link.join(step(place, place in (reached, reached + 1)) for place in range(len(_STEPS)))


def _progress(proposal: Proposal, look: Look, expanded: bool) -> Iterator[Content]:
    # The offer on the card has its byline already.
    events = [event for event in proposal.events if event.type in _DID and event.seq != proposal.offer.seq]
    if not expanded and len(events) > _EVENTS_SHOWN:
        yield look.hint("expand", f"shows {len(events) - _EVENTS_SHOWN} earlier")
        events = events[-_EVENTS_SHOWN:]
    yield from (_event(event, look) for event in events)
    if deal := proposal.deal:
        if deal.status == "signed":
            yield styled(f"{look.glyph('verified')} Deal with {deal.peer_name}: signed by both", GOOD)
        else:
            signer = "you" if deal.needs_me else deal.peer_name
            yield styled(f"Deal offered: waiting for {signer} to sign", WARNING if deal.needs_me else MUTED)
    if proposal.state not in FINISHED:
        style = f"bold {PRIMARY}" if proposal.needs_me else MUTED
        yield look.clip(styled(proposal.whose_move[:400], style), 200)
    move = proposal.next
    if move and move.type == "confirm" and sum(event.type == "accept" for event in proposal.events) > 1:
        yield styled(f"That takes up {move.accepter_name}'s approval. Or select another.", MUTED)


def _in_short(ref: str, look: Look) -> str:
    return ref[:_DEAL_REF_CHARS] + look.glyph("ellipsis") if _DEAL_REF.fullmatch(ref) else ref


def _event(event: Event, look: Look) -> Content:
    what = event.choice if event.type == "accept" else ", ".join(_in_short(ref, look) for ref in event.refs)
    return Content.assemble(
        styled(f"{event.author_name} {_DID[event.type]}", MUTED),
        look.clip(styled(f" {what[:400]}"), 200) if what else "",
        styled(HEARSAY if event.on_hosts_word else "", WARNING),
        styled(" (not taken up)" if event.branch == "lost" else "", MUTED),
    )


def _approving(move: Move, choice: Option | None, look: Look) -> Content:
    verb = "Approving" if move.type == "accept" else "Confirming"
    what = look.clip(styled(choice.label if choice else move.offer.goal), 80)
    whose = f" for {move.accepter_name}" if move.type == "confirm" and move.accepter_name else ""
    return Content.assemble(f'{verb} "', what, '"', styled(whose), " in 2 seconds").stylize(f"bold {WARNING}")
