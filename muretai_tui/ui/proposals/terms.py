"""What an offer says, for a card or the reader. All of its signed block has a place here."""

from collections.abc import Iterator

from textual.content import Content

from muretai_tui.chat.model import Proposal
from muretai_tui.ui.proposals.card_options import is_long, paragraph
from muretai_tui.ui.reader.diff import read_body
from muretai_tui.ui.reader.rows import counts, draw_row, lay_out
from muretai_tui.ui.style.look import FAINT, MUTED, WARNING, Look, flow, hang, plural, styled

NAMES_SHOWN = 8
_PREVIEW_LINES = 3


def on_hosts_word(proposal: Proposal) -> bool:
    asks = proposal.next is not None and proposal.next.on_hosts_word
    return asks or "unsigned" in (proposal.binding, proposal.offer.binding)


def by_a_checked_key(proposal: Proposal) -> bool:
    """Whether a checked key stands behind the offer that is shown."""
    return proposal.offer.checked and not on_hosts_word(proposal)


def above_the_body(proposal: Proposal, width: int, look: Look, expanded: bool) -> Iterator[Content]:
    """The goal, who offers it to whom, and any words of the author's own."""
    offer = proposal.offer
    if offer.goal:
        goal = list(paragraph(offer.goal, "bold", width, look, expanded))
        yield from goal if len(goal) == 1 else _quoted(offer.goal, FAINT, width, look, expanded, "bold")
    author, *others = (styled(part, MUTED) for part in _byline(proposal, expanded))
    yield from flow([author + look.sign(by_a_checked_key(proposal)), *others], width, look.dot)
    if offer.words and not on_hosts_word(proposal):
        yield from _quoted(offer.words, FAINT, width, look, expanded)


def body(text: str, width: int, look: Look, expanded: bool) -> Iterator[Content]:
    """The body whole or, if it is long, its first lines and its size."""
    read = read_body(text)
    if expanded or not is_long(text):
        yield from (draw_row(read, row, look) for row in lay_out(read, width))
        return
    files = read.files
    opening = [line for line in read.lines[: files[0].line if files else None] if line.strip()]
    bar = styled(look.glyph("quote") + " ", FAINT)
    yield from (look.clip(bar + Content(line[:width]), width) for line in opening[:_PREVIEW_LINES])
    if files:
        paths = styled(", ".join(file.path for file in files[:width])[: 2 * width], MUTED)
        size = Content.assemble(plural(len(files), "file"), "  ", counts(files, look))
        yield look.clip(look.dotted(size, paths), width)
    else:
        size_in_words = f"{plural(len(read.lines), 'line')}, {len(text):,} characters in all"
        yield styled(f"{look.glyph('ellipsis')} {size_in_words}", MUTED)


def below_the_options(proposal: Proposal, width: int, look: Look, expanded: bool) -> Iterator[Content]:
    """A choice that was not offered, the block's other fields and, on the host's word, the signed text."""
    offer = proposal.offer
    mark = styled(look.glyph("warning") + " ", f"bold {WARNING}")
    if (move := proposal.next) and move.choice and move.choice not in offer.options:
        yield styled("The choice was not among the options:", WARNING)
        yield from _quoted(move.choice.full_name, WARNING, width, look, expanded)
    if offer.other_fields:
        yield styled("The offer also says:", WARNING)
        yield from _quoted(offer.other_fields, WARNING, width, look, expanded)
    if on_hosts_word(proposal):
        yield from hang(mark, styled(f"On the host's word. What {offer.author_name} wrote:", WARNING), width)
        yield from _quoted(offer.text, WARNING, width, look, expanded)


def _quoted(
    text: str, bar_style: str, width: int, look: Look, expanded: bool, style: str = ""
) -> Iterator[Content]:
    """Draws a peer's text behind a bar, so that its lines cannot pass for the card's own."""
    bar = styled(look.glyph("quote") + " ", bar_style)
    return (bar + line for line in paragraph(text, style, width - 2, look, expanded))


def _byline(proposal: Proposal, expanded: bool) -> list[str]:
    offer = proposal.offer
    kind = "asked" if proposal.ask else "offer" if offer.seq == proposal.seq else "counter"
    parts = [f"{kind} by {offer.author_name}"]
    if names := list(proposal.audience.values()):
        shown = names if expanded else names[:NAMES_SHOWN]
        others = f" and {len(names) - len(shown):,} more" if shown != names else ""
        parts.append("for " + ", ".join(shown) + others)
    if proposal.on_timeout and not (proposal.ask or proposal.is_over):
        parts.append(f"on timeout: {proposal.on_timeout}")
    return parts
