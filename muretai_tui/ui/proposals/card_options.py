"""The options of an offer, as a card lists them."""

from collections.abc import Iterator

from textual.content import Content

from muretai_tui.chat.model import Proposal
from muretai_tui.chat.proposals.wording import HEARSAY
from muretai_tui.chat.text import visible
from muretai_tui.ui.style.look import (
    ACCENT,
    BAD,
    GOOD,
    MUTED,
    PRIMARY,
    WARNING,
    Look,
    clickable,
    flow,
    hang,
    styled,
    wrap,
)
from muretai_tui.wire.coordination import Option, Review, field_text

_LONG_CHARS = 600
_LONG_LINES = 10
_OPTIONS_SHOWN = 9
_REVIEWS_SHOWN = 4
VERDICT_STYLES = {"approve": GOOD, "reject": BAD, "unsure": WARNING}


def is_long(text: str) -> bool:
    return len(text) > _LONG_CHARS or text.count("\n") >= _LONG_LINES


def paragraph(text: str, style: str, width: int, look: Look, expanded: bool) -> Iterator[Content]:
    folded = is_long(text) and not expanded
    lines = visible(text[:_LONG_CHARS]).split("\n")[:_LONG_LINES] if folded else visible(text).split("\n")
    for line in lines:
        yield from wrap(styled(line, style), width)
    if folded:
        yield look.hint("expand", "shows the rest")


def option_lines(
    proposal: Proposal, highlighted: int, chosen: Option | None, width: int, look: Look, expanded: bool
) -> Iterator[Content]:
    """The highlighted option in full, and a line for each of the others."""
    options = proposal.offer.options
    first = 0 if expanded else max(0, min(highlighted - _OPTIONS_SHOWN // 2, len(options) - _OPTIONS_SHOWN))
    shown = options if expanded else options[first : first + _OPTIONS_SHOWN]
    digits = len(str(len(options)))
    for place, option in enumerate(shown, first):
        is_chosen = chosen is not None and option.id == chosen.id
        pointed = place == highlighted and not proposal.is_over
        lead = styled(f"{look.glyph('pointer') if pointed else ' '} {place + 1:>{digits}}  ", PRIMARY)
        badges = _badges(proposal, option, is_chosen)
        room = width - lead.cell_length
        if pointed or is_chosen or expanded:
            style = "bold" if pointed or is_chosen else ""
            *label, last = paragraph(option.full_name, style, room, look, expanded)
            lines = [*label, *wrap(last + badges, room)]
            lines += _details(option, room, look, expanded)
            lines += _reviews(proposal, option, room, look, expanded)
        else:
            lines = [_in_brief(option, badges, room, look)]
        for row, line in enumerate(lines):
            yield _picks(Content.assemble(" " * lead.cell_length if row else lead, line), place, width)
    if len(shown) < len(options):
        yield look.hint("next-option", f"moves through all {len(options)} options")


def _details(option: Option, width: int, look: Look, expanded: bool) -> Iterator[Content]:
    details = option.details
    if is_long(details):
        yield from paragraph(details, "", width, look, expanded)
        return
    if option.summary:
        yield from paragraph(option.summary, "", width, look, expanded)
    fields = (styled(f"{name}: ", MUTED) + styled(field_text(value)) for name, value in option.fields.items())
    yield from flow(fields, width, look.dot)
    for ref in option.refs:
        yield from wrap(styled(ref, MUTED), width)


def _picks(line: Content, place: int, width: int) -> Content:
    """Makes the whole row clickable, beneath any hint that it holds."""
    row = clickable(Content(line.plain).truncate(width, pad=True), "option", str(place + 1))
    return row.add_spans(line.spans)


def _badges(proposal: Proposal, option: Option, is_chosen: bool) -> Content:
    return Content.assemble(
        styled("  chosen", f"bold {GOOD}") if is_chosen else "",
        styled("  recommended", ACCENT) if option.id == proposal.offer.recommend else "",
    )


def _in_brief(option: Option, badges: Content, width: int, look: Look) -> Content:
    label = look.clip(styled(option.full_name[:_LONG_CHARS]), max(8, width - badges.cell_length))
    # The fields are what tells options apart, so they have the line if there are any.
    values = (
        value if isinstance(value, str) else f"{name}: {field_text(value)}"
        for name, value in option.fields.items()
    )
    text = "\n".join(values) or option.summary or ""
    details = text[:_LONG_CHARS].replace("\n", f" {look.glyph('dot')} ")
    return look.clip(Content.assemble(label, badges, styled(f"  {details}".rstrip(), MUTED)), width)


def reviews_of(proposal: Proposal, option: Option) -> list[tuple[str, Review]]:
    """An option's reviews, each with the name of its signer."""
    offer = proposal.offer
    reviews = [(offer.author_name, option.review)] if option.review else []
    reviews += [
        (review.reviewer_name + (HEARSAY if review.on_hosts_word else ""), review.review)
        for review in proposal.reviews
        if (review.offer_seq, review.option) == (offer.seq, option.id)
    ]
    return reviews


def _reviews(proposal: Proposal, option: Option, width: int, look: Look, expanded: bool) -> Iterator[Content]:
    reviews = reviews_of(proposal, option)
    offers_own = reviews[:1] if option.review else []  # It is part of what an approval signs for.
    shown = reviews if expanded else [*offers_own, *reviews[len(offers_own) :][-_REVIEWS_SHOWN:]]
    for reviewer, review in shown:
        whole = expanded or (review is option.review and not is_long(review.reason or ""))
        line = _review(reviewer, review, look, whole)
        yield from hang(styled(look.glyph("bullet") + " ", MUTED), line, width)
    if len(shown) < len(reviews):
        yield look.hint("expand", f"shows all {len(reviews)} reviews")


def _review(reviewer: str, review: Review, look: Look, whole: bool) -> Content:
    reason = review.reason or ""
    return look.dotted(
        styled(f"{reviewer}: ", MUTED) + styled(review.verdict, VERDICT_STYLES[review.verdict]),
        None if review.score is None else styled(f"score {review.score}", MUTED),
        styled(reason, MUTED) if whole else look.clip(styled(reason[:_LONG_CHARS], MUTED), 300),
    )
