"""The message pane: the lines in view, the selection, and what is pinned above and below them."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import assert_never

from msgspec.structs import replace
from textual import events
from textual.content import Content
from textual.message import Message

from muretai_tui import clock
from muretai_tui.chat import when
from muretai_tui.chat.deals import deals
from muretai_tui.chat.model import Deal, Proposal, Turn
from muretai_tui.chat.proposals import proposals
from muretai_tui.chat.turns import history
from muretai_tui.errors import Refused
from muretai_tui.ui.proposals.card import first_option, option_rows
from muretai_tui.ui.style.lines import LineView
from muretai_tui.ui.style.look import MUTED, PRIMARY, clickable, styled, wrap
from muretai_tui.ui.timeline.cache import DrawingCache
from muretai_tui.ui.timeline.layout import PlacedTurn
from muretai_tui.ui.timeline.setting import Setting
from muretai_tui.ui.timeline.turn_lines import Extras
from muretai_tui.ui.timeline.viewport import ViewLine, Viewport
from muretai_tui.ui.timeline.window import Window
from muretai_tui.wire.content.kinds import BrokenStep, DealMessage, PlainText, ProposalStep, Unknown, step_in

_WHEEL_LINES = 3
_APPROVING_LINES = 2
_BLANK = Content()
_MARGIN = Content("   ")  # Keeps what is pinned, which holds others' words, out of the column of marks.


@dataclass
class Selection:
    turn: Turn
    seen: Proposal | None  # As it was when the turn was selected: an approval is of this, or of nothing.
    option: int = 0
    approving: bool = False


class Pane(LineView):
    """The widget that shows a conversation's turns, and holds the selection."""

    class Picked(Message):
        """A turn was clicked."""

        def __init__(self, seq: int) -> None:
            super().__init__()
            self.seq = seq

    class Scrolled(Message):
        """The end of the conversation came into view, or left it."""

    def __init__(self, setting: Setting) -> None:
        super().__init__()
        self.setting = setting
        self.viewport: Viewport | None = None
        self.selection: Selection | None = None
        self.expanded: set[int] = set()
        self.shows_end = False  # As last drawn.
        self.unread = 0
        self.topic = ""
        self.above: Sequence[Content] = ()
        self.below: Sequence[Content] = ()
        self.when_empty: Sequence[Content] = ()
        self.overlay: Sequence[Content] = ()
        self._drawings = DrawingCache()
        self._left: Viewport | None = None
        self._seq_at: dict[int, int] = {}
        self._room = 1
        self._was_following = True

    @property
    def rows(self) -> list[PlacedTurn]:
        return self.viewport.window.rows if self.viewport else []

    def show(self, window: Window | None) -> None:
        self.viewport = Viewport(window, self._lines_of, self._room) if window else None
        self.selection = None
        self.expanded.clear()
        self.shows_end = False

    def show_aside(self, window: Window) -> None:
        """Shows another window, and keeps the reader's place in this one for `come_back`."""
        self.deselect()
        self._left = self.viewport
        self.show(window)

    def come_back(self) -> None:
        self.viewport, self._left = self._left, None
        self.selection = None

    def keep_selection(self) -> None:
        """Reads the selected turn again, since it may have been delivered, answered or discarded."""
        if self.selection and self.viewport:
            try:
                self.selection.turn = history.turn(self.viewport.window.chat, self.selection.turn.seq)
            except Refused:
                self.deselect()

    def select(self, seq: int, *, afresh: bool = False) -> None:
        view = self.viewport
        if view is None:
            return
        if self.selection is None:
            self._was_following = view.following
        view.window.keep = seq
        if seq not in view.window:
            view.window.expire()  # The turn may be folded, or have been stored since the screen last read.
            view.reveal(seq)
        if seq in view.window:
            turn = view.window.rows[view.window.index(seq)].turn
            # What is on screen counts, even if the database already holds something newer.
            drawn = self._drawings.get(seq) if seq in self._seq_at.values() and not afresh else None
            seen = drawn.extras.proposal if drawn else self.proposal_of(turn)
            self.selection = Selection(turn, seen, first_option(seen) if seen else 0)
            self.reveal()

    def reveal(self, *, end: bool = False) -> None:
        if self.viewport and self.selection:
            self.viewport.reveal(self.selection.turn.seq, end=end)
            self.redraw()
            self._was_following &= self.viewport.shows_end

    def highlight(self, option: int) -> None:
        if not (self.viewport and self.selection):
            return
        self.selection.option = option
        self.reveal()
        seq = self.selection.turn.seq
        if drawn := self._drawings.get(seq):
            self.viewport.reveal_lines(seq, option_rows(drawn.drawing.lines, option))
            self.redraw()

    def card_fits(self) -> bool:
        """Whether the selected turn has a card, all of which fits in the pane while it is being approved."""
        drawn = self._drawings.get(self.selection.turn.seq) if self.selection else None
        return drawn is not None and 0 < drawn.drawing.card <= self._room - _APPROVING_LINES

    def deselect(self) -> None:
        if self.viewport and self.selection:
            self.selection = self.viewport.window.keep = None
            self.viewport.following = self._was_following or self.viewport.shows_end
            self.redraw()

    def neighbour(self, step: int) -> int | None:
        """The turn above or below the selected one; with none selected, the last one in view."""
        if self.viewport is None or not self.rows:
            return None
        if self.selection is None:
            return next((line.row.turn.seq for line in reversed(self.viewport.lines())), None)
        window, seq = self.viewport.window, self.selection.turn.seq
        window.cover(seq, 1)
        index = window.index(seq) + step
        return window.rows[index].turn.seq if 0 <= index < len(window.rows) else None

    def scroll_lines(self, by: int) -> None:
        if view := self.viewport:
            view.scroll(by)
            self.redraw()
            self._was_following = view.shows_end
            view.following = view.shows_end and self.selection is None

    def scroll_pages(self, pages: int) -> None:
        if self.viewport:
            self.scroll_lines(pages * max(1, self.viewport.height - 2))

    def follow(self) -> None:
        self.selection = None
        if self.viewport:
            self.viewport.following, self.viewport.window.keep = True, None
        self.redraw()

    def scroll_to_turn(self, seq: int) -> None:
        if self.viewport:
            self.viewport.reveal(seq)
            self.redraw()

    def can_unfold(self, seq: int) -> bool:
        drawn = self._drawings.get(seq)
        return drawn is not None and (drawn.drawing.folded or drawn.extras.card or drawn.extras.expanded)

    def proposal_of(self, turn: Turn) -> Proposal | None:
        if self.viewport is None or step_in(turn.content) is None:
            return None
        try:
            return proposals.for_turn(self.viewport.window.chat, turn)
        except Refused:  # Another process has just deleted the conversation.
            return None

    def draw(self) -> list[Content]:
        width, height = self.size
        if self.setting.width != width - 2:
            self.setting = replace(self.setting, width=width - 2)
        above, below = self._pinned(self.above), self._pinned(self.below)
        if self.topic:
            topic = self.setting.look.spread(_MARGIN + styled(self.topic, f"italic {MUTED}"), _BLANK, width)
            above.insert(0, clickable(topic.stylize_before("on $surface"), "members"))
        room = self._room = max(1, height - len(above) - len(below))
        lines = above + self._turns(len(above), room) + below
        if overlay := self.overlay[-height:]:
            lines[-len(overlay) :] = overlay
        return lines

    def _pinned(self, lines: Sequence[Content]) -> list[Content]:
        wrapped = [_MARGIN + part for line in lines for part in wrap(line, self.setting.width - 2)]
        return wrapped[: self.size.height // 3]

    def _turns(self, top: int, height: int) -> list[Content]:
        view = self.viewport
        if view:
            view.height = height
        shown = view.lines() if view else []
        gap = height - len(shown)
        self._seq_at = {top + gap + y: line.row.turn.seq for y, line in enumerate(shown)}
        if view and view.shows_end != self.shows_end:
            self.shows_end = view.shows_end
            self.post_message(self.Scrolled())
        if not shown:
            return self._centred(self.when_empty, height)
        lines = [_BLANK] * gap + [self._with_margin(line) for line in shown]
        if not self.shows_end:
            label = f"{self.unread:,} new" if self.unread else "latest"
            lines[-1] = self._with_hint(lines[-1], "down", label, "latest", loud=self.unread > 0)
        if view and self._has_news_above(view.window, shown[0]):
            lines[0] = self._with_hint(lines[0], "up", "first new", "new", loud=True)
        return lines

    def _centred(self, lines: Sequence[Content], height: int) -> list[Content]:
        wrapped = [part for line in lines for part in wrap(line, self.setting.width)][:height]
        indent = max(1, (self.size.width - max((line.cell_length for line in wrapped), default=0)) // 2)
        top = [_BLANK] * ((height - len(wrapped)) // 2)
        bottom = [_BLANK] * (height - len(wrapped) - len(top))
        return top + [line.pad_left(indent) for line in wrapped] + bottom

    def _with_margin(self, line: ViewLine) -> Content:
        seq = line.row.turn.seq
        drawn = self._drawings.get(seq) if self.selection and seq == self.selection.turn.seq else None
        if drawn is None or line.number < drawn.drawing.head:
            return line.content.pad_left(1)
        marked = styled(self.setting.look.glyph("bar"), PRIMARY) + line.content
        return marked.truncate(self.size.width, pad=True).stylize_before("on $primary 12%")

    def _with_hint(self, line: Content, arrow: str, label: str, action: str, *, loud: bool) -> Content:
        look = self.setting.look
        style = "bold reverse $text-accent" if loud else "$text-muted on $panel"
        hint = clickable(styled(f" {look.glyph(arrow)} {label}  {look.keys[action]} ", style), action)
        return line.truncate(max(0, self.size.width - hint.cell_length - 1), pad=True) + hint

    def _has_news_above(self, window: Window, top: ViewLine) -> bool:
        if window.first_new is None:
            return False
        window.new_seen |= top.row.turn.place <= window.first_new.place
        return not window.new_seen

    def _lines_of(self, row: PlacedTurn) -> list[Content]:
        return self._drawings.draw(row, self._extras(row), self.setting).lines

    def _extras(self, row: PlacedTurn) -> Extras:
        """What is drawn with a turn beside its text."""
        plain = Extras(expanded=row.turn.seq in self.expanded)
        match row.turn.content:
            case PlainText() | BrokenStep() | Unknown():
                return plain
            case ProposalStep():
                return self._with_card(row, plain)
            case DealMessage():
                return self._with_card(row, replace(plain, deal=self._deal_in(row.turn)))
            case _:
                assert_never(row.turn.content)

    def _deal_in(self, turn: Turn) -> Deal | None:
        with suppress(Refused):  # Another process has just deleted it.
            return deals.in_turn(self.viewport.window.chat, turn) if self.viewport else None
        return None

    def _with_card(self, row: PlacedTurn, extras: Extras) -> Extras:
        turn = row.turn
        proposal = self.proposal_of(turn)
        if proposal is None:
            return extras
        countdown = "" if proposal.due is None else when.countdown(proposal.due, clock.now())
        extras = replace(extras, proposal=proposal, countdown=countdown)
        selection = self.selection
        # The card stands at the turn that proposes. While an answer is selected, the keys act on it there.
        selected = selection.turn.seq if selection and selection.turn.proposal == proposal.seq else None
        if proposal.is_over:
            return replace(extras, card=turn.seq == proposal.seq and extras.expanded)
        if selection and selected == turn.seq:
            if selection.seen is None or selection.seen.offer.seq != proposal.offer.seq:
                return replace(extras, card=True)  # The highlighted option was one of another offer's.
            return replace(extras, card=True, option=selection.option, approving=selection.approving)
        nearest = selection is None and row is self.rows[-1]
        reach = self.setting.look.keys["select"] if nearest else "select,"
        stands_here = turn.seq == proposal.seq and not (selected and proposal.event(selected))
        return replace(extras, card=stands_here, reach=reach)

    def on_click(self, event: events.Click) -> None:
        on_overlay = event.y >= self.size.height - len(self.overlay)
        on_hint = event.style.meta.get("action") in ("latest", "new")
        if event.y in self._seq_at and not (on_overlay or on_hint):
            self.post_message(self.Picked(self._seq_at[event.y]))

    def on_mouse_scroll_up(self) -> None:
        self.scroll_lines(-_WHEEL_LINES)

    def on_mouse_scroll_down(self) -> None:
        self.scroll_lines(_WHEEL_LINES)
