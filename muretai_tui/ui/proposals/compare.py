"""An offer's options side by side."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice, zip_longest

from textual import events
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from muretai_tui.chat.model import Proposal
from muretai_tui.errors import Refused
from muretai_tui.ui.dialogs.kit.dialog import Dialog, Hint, show
from muretai_tui.ui.dialogs.kit.drawing import NEW_LINE, Drawn, clicked, lines, quoted, warning
from muretai_tui.ui.dialogs.links import choose_link
from muretai_tui.ui.proposals.card_options import VERDICT_STYLES, reviews_of
from muretai_tui.ui.session import Session
from muretai_tui.ui.style.look import ACCENT, FAINT, MUTED, PRIMARY, clickable, styled, wrap_lines
from muretai_tui.wire.coordination import Option, Review, field_text

_NARROWEST = 18
_WIDEST_LABEL = 16
_FIELDS = 60  # Of each option.
_SELECTED = "on $primary 15%"
_NOTHING = styled("-", FAINT)

TableRow = tuple[Content, list[Content]]


def _review(reviewer: str, review: Review) -> Content:
    return Content.assemble(
        styled(f"{reviewer}: ", MUTED),
        styled(review.verdict, f"bold {VERDICT_STYLES[review.verdict]}"),
        styled("" if review.score is None else f", score {review.score}", MUTED),
        lines(f"\n{review.reason}" if review.reason else ""),
    )


def _reviews(proposal: Proposal, option: Option) -> Content:
    return NEW_LINE.join(_review(reviewer, review) for reviewer, review in reviews_of(proposal, option))


def _field(option: Option, name: str) -> Content:
    return lines(field_text(option.fields[name])) if name in option.fields else _NOTHING


def _sections(proposal: Proposal) -> Iterator[list[TableRow]]:
    """The table's rows, in the groups that a rule sets apart."""
    options = proposal.offer.options
    yield [(styled("Summary", MUTED), [lines(option.summary or "") for option in options])]
    names = dict.fromkeys(name for option in options for name in islice(option.fields, _FIELDS))
    yield [(styled(name, PRIMARY), [_field(option, name) for option in options]) for name in names]
    yield [(styled("Reviews", MUTED), [_reviews(proposal, option) for option in options])]
    yield [(styled("References", MUTED), [NEW_LINE.join(map(styled, option.refs)) for option in options])]


class _Compare(Dialog[int]):
    """A table of an offer's options. Its result is the index of the one that the user picked.

    It keeps the offer as it was on opening, so the index is into that offer's options.
    """

    def __init__(self, proposal: Proposal, place: int) -> None:
        self._offer = proposal.offer
        super().__init__("Compare options", "widest" if len(self._offer.options) > 3 else "wide")
        self._place = min(place, len(self._offer.options) - 1)
        self._first = 0
        self._sections = [rows for rows in _sections(proposal) if any(any(cells) for _, cells in rows)]
        self._table = Drawn(self._draw, "paragraph")

    def body(self) -> ComposeResult:
        offer = self._offer
        yield Static(styled(offer.goal, "bold"), classes="" if offer.brief else "paragraph")
        if offer.brief:
            yield quoted(offer.brief)
        if offer.binding == "unsigned":
            yield warning("These options are on the host's word: no signature covers them.")
        if any(len(option.fields) > _FIELDS for option in offer.options):
            yield warning(
                f"Only each option's first {_FIELDS} fields are here. The unfolded card has them all."
            )
        yield self._table

    def _heading(self, place: int) -> Content:
        option = self._offer.options[place]
        pointer = f"{self.session.glyph('pointer')} " if place == self._place else ""
        recommended = "\nrecommended" if option.id == self._offer.recommend else ""
        return Content.assemble(
            styled(f"{pointer}{place + 1} ", PRIMARY), styled(option.full_name, "bold"), (recommended, ACCENT)
        )

    def _draw(self, width: int) -> Content:
        total = len(self._offer.options)
        labels = [label.cell_length for rows in self._sections for label, _ in rows]
        left = min(max(labels, default=0) + 1, _WIDEST_LABEL, width // 4)
        fitting = max(1, min(total, (width - left) // (_NARROWEST + 2)))
        each = (width - left) // fitting - 2
        self._first = max(min(self._first, self._place, total - fitting), self._place - fitting + 1)
        places = range(self._first, self._first + fitting)

        def row(label: Content, cells: list[Content]) -> Iterator[Content]:
            wrapped = [wrap_lines(label, left), *(wrap_lines(cells[place], each) for place in places)]
            for name, *parts in zip_longest(*wrapped, fillvalue=Content()):
                padded = (part.truncate(each, pad=True).pad(1, 1) for part in parts)
                yield Content.assemble(name.truncate(left, pad=True), *map(self._cell, padded, places))

        def in_view(cells: list[Content]) -> bool:
            return any(cells[place] is not _NOTHING for place in places)

        def dashes(count: int) -> Content:
            return styled(self.session.glyph("rule") * count, FAINT)

        rule = Content.assemble(dashes(left), *(self._cell(dashes(each + 2), place) for place in places))
        drawn = list(row(Content(), [self._heading(place) for place in range(total)]))
        for rows in self._sections:
            # Options need not share their fields, so most rows may be for columns that are out of view.
            filled = [(name, cells) for name, cells in rows if in_view(cells)]
            if filled:
                drawn.append(rule)
            for name, cells in filled:
                drawn += row(name, cells)
        if fitting < total:
            drawn.insert(0, styled(f"Options {places[0] + 1} to {places[-1] + 1} of {total}", MUTED))
        return NEW_LINE.join(drawn)

    def _cell(self, text: Content, place: int) -> Content:
        background = _SELECTED if place == self._place else ""
        return clickable(text.stylize_before(background), "column", str(place))

    def _select(self, place: int) -> None:
        if 0 <= place < len(self._offer.options):
            self._place = place
            self._table.redraw()
            self.refresh_hints()

    def hints(self) -> Iterable[Hint]:
        yield Hint("enter", "highlight it", partial(self.finish, self._place))
        if len(self._offer.options) > 1:
            yield Hint("left right", "move")
        if refs := self._offer.options[self._place].refs:
            yield Hint("o", "references", partial(choose_link, self.session, refs))

    def other_key(self, event: events.Key) -> None:
        if step := {"left": -1, "h": -1, "right": 1, "l": 1}.get(event.key):
            self._select(self._place + step)
        elif event.key in set("123456789"):
            self._select(int(event.key) - 1)
        else:
            super().other_key(event)

    def on_click(self, event: events.Click) -> None:
        if (place := clicked(event, "column")) is not None:
            self._select(place)
            if event.chain > 1:
                self.finish(place)


async def compare(session: Session, proposal: Proposal, option_index: int) -> int | None:
    """Shows the options side by side, and returns the index of the one to highlight. It approves nothing."""
    if not proposal.offer.options:
        raise Refused("This offer has no options to compare.")
    return await show(session, _Compare(proposal, option_index))
