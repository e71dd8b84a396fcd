"""The message pane: the lines in view, the selection, and what is pinned above and below them."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from textual import events
from textual.content import Content
from textual.message import Message

from muretai_tui.chat.model import Proposal, Turn
from muretai_tui.chat.turns import history
from muretai_tui.errors import Refused
from muretai_tui.ui.proposals.card import first_option, option_rows
from muretai_tui.ui.style.lines import WHEEL_LINES, LineView
from muretai_tui.ui.style.look import PRIMARY, clickable, styled, wrap
from muretai_tui.ui.timeline.byline import name_and_time
from muretai_tui.ui.timeline.cache import DrawingCache
from muretai_tui.ui.timeline.extras import Selection, extras_of, proposal_of
from muretai_tui.ui.timeline.layout import PlacedTurn
from muretai_tui.ui.timeline.setting import Extras, Setting
from muretai_tui.ui.timeline.viewport import ViewLine, Viewport
from muretai_tui.ui.timeline.window import Window

_APPROVING_LINES = 2
_BLANK = Content()
_MARGIN = Content("   ")  # Keeps what is pinned, which holds others' words, out of the column of marks.


class Pane(LineView):
    """The widget that shows a conversation's turns, and holds the selection."""

    class Picked(Message):
        """The pane was clicked: on the turn `seq`, or on none."""

        def __init__(self, pane: "Pane", seq: int | None) -> None:
            super().__init__()
            self.pane = pane
            self.seq = seq

    class Scrolled(Message):
        """Other turns are in view, or the end came into view or left it."""

    def __init__(self, setting: Setting, id: str) -> None:
        super().__init__(id=id)
        self.setting = setting
        self.viewport: Viewport | None = None
        self.selection: Selection | None = None
        self.expanded: set[int] = set()
        self.shows_end = False  # As last drawn.
        self.in_view: set[int] = set()  # The seqs of the turns that were drawn last.
        self._has_keys = True
        self.unread = 0
        self.title: Content | None = None
        self.above: Sequence[Content] = ()
        self.below: Sequence[Content] = ()
        self.when_empty: Sequence[Content] = ()
        self.overlay: Sequence[Content] = ()
        self._drawings = DrawingCache()
        self._as_written: set[int] = set()
        self._seq_at: dict[int, int] = {}
        self._room = 1
        self._was_following = True

    @property
    def rows(self) -> list[PlacedTurn]:
        return self.viewport.window.rows if self.viewport else []

    def expect_size(self, width: int, height: int) -> None:
        """Sets the size that a hidden pane will have, so that it can already scroll to a turn."""
        self.setting, self._room = replace(self.setting, width=width - 2), height

    def show(self, window: Window | None) -> None:
        self.viewport = Viewport(window, partial(self._lines_of, window), self._room) if window else None
        self.selection = None
        self.expanded.clear()
        self._as_written.clear()
        self._seq_at, self.in_view = {}, set()
        self.shows_end = False

    def set_has_keys(self, has_keys: bool) -> None:
        """A pane with a selection stops following new turns, but only while it has the keys."""
        changed, self._has_keys = has_keys != self._has_keys, has_keys
        if changed and has_keys:
            self.reveal()
        elif changed and self.viewport and self.selection:
            self.viewport.following = self._was_following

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

    def toggle_fold(self, seq: int) -> None:
        drawn = self._drawings.get(seq)
        if self.viewport and drawn and drawn.row.muted:
            self.viewport.window.unmute(turn.seq for turn in (drawn.row.turn, *drawn.row.folded))
        else:
            self.expanded ^= {seq}
        self.reveal()

    def toggle_as_written(self, seq: int) -> None:
        self._as_written ^= {seq}
        if self.viewport:
            self.viewport.window.unmute([seq])
        self.reveal()

    def proposal_of(self, turn: Turn) -> Proposal | None:
        return proposal_of(self.viewport.window.chat, turn) if self.viewport else None

    def draw(self) -> list[Content]:
        width, height = self.size
        if self.setting.width != width - 2:
            self.setting = replace(self.setting, width=width - 2)
        above, below = self._pinned(self.above), self._pinned(self.below)
        if self.title:
            title = self.setting.look.spread(_MARGIN + self.title, _BLANK, width)
            above.insert(0, title.stylize_before("on $surface"))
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
        in_view = {turn.seq for line in shown for turn in (line.row.turn, *line.row.folded)}
        if view and (view.shows_end, in_view) != (self.shows_end, self.in_view):
            self.shows_end, self.in_view = view.shows_end, in_view
            self.post_message(self.Scrolled())
        if not shown:
            return self._centred(self.when_empty, height)
        lines = [_BLANK] * gap + [self._with_margin(line) for line in shown]
        if not self.shows_end:
            label = f"{self.unread:,} new" if self.unread else "latest"
            lines[-1] = self._ending_in(lines[-1], self._hint("down", label, "latest", loud=self.unread > 0))
        # The selected turn is covered by no name, so that any turn can be read whole.
        above = _BLANK if self._is_selected(shown[0]) else self._missing_name(shown[0])
        if view and self._has_news_above(view.window, shown[0]):
            above += self._hint("up", "first new", "new", loud=True)
        if above:
            lines[0] = self._ending_in(lines[0], above)
        return lines

    def _centred(self, lines: Sequence[Content], height: int) -> list[Content]:
        wrapped = [part for line in lines for part in wrap(line, self.setting.width)][:height]
        indent = max(1, (self.size.width - max((line.cell_length for line in wrapped), default=0)) // 2)
        top = [_BLANK] * ((height - len(wrapped)) // 2)
        bottom = [_BLANK] * (height - len(wrapped) - len(top))
        return top + [line.pad_left(indent) for line in wrapped] + bottom

    def _is_selected(self, line: ViewLine) -> bool:
        return self.selection is not None and self.selection.turn.seq == line.row.turn.seq

    def _with_margin(self, line: ViewLine) -> Content:
        drawn = self._drawings.get(line.row.turn.seq) if self._is_selected(line) else None
        if drawn is None or line.number < drawn.drawing.head:
            return line.content.pad_left(1)
        marked = styled(self.setting.look.glyph("bar"), PRIMARY) + line.content
        name = self._missing_name(line) if line.number == drawn.drawing.head else _BLANK
        if marked.cell_length + name.cell_length < self.size.width:
            marked = self._ending_in(marked, name)
        return marked.truncate(self.size.width, pad=True).stylize_before("on $primary 12%")

    def _missing_name(self, line: ViewLine) -> Content:
        """The name and time of a turn that is drawn in a run, without them."""
        drawn = self._drawings.get(line.row.turn.seq)
        if drawn is None or not drawn.drawing.nameless:
            return _BLANK
        name = name_and_time(line.row.turn, drawn.extras, self.setting.look)
        return Content.assemble(" ", name, " ").stylize_before("on $panel")

    def _hint(self, arrow: str, label: str, action: str, *, loud: bool) -> Content:
        look = self.setting.look
        style = "bold reverse $text-accent" if loud else "$text-muted on $panel"
        return clickable(styled(f" {look.glyph(arrow)} {label}  {look.keys[action]} ", style), action)

    def _ending_in(self, line: Content, end: Content) -> Content:
        room = max(_MARGIN.cell_length, self.size.width - end.cell_length - 1)
        return line.truncate(room, pad=True) + end

    def _has_news_above(self, window: Window, top: ViewLine) -> bool:
        if window.first_new is None:
            return False
        window.new_seen |= top.row.turn.place <= window.first_new.place
        return not window.new_seen

    def _lines_of(self, window: Window, row: PlacedTurn) -> list[Content]:
        seq = row.turn.seq
        nearest = self._has_keys and self.selection is None and row is window.rows[-1]
        reach = self.setting.look.keys["select"] if nearest else "select,"
        extras = Extras(expanded=seq in self.expanded, as_written=seq in self._as_written)
        extras = extras_of(window.chat, row.turn, extras, self.selection, reach)
        return self._drawings.draw(row, extras, self.setting).lines

    def on_click(self, event: events.Click) -> None:
        on_overlay = event.y >= self.size.height - len(self.overlay)
        on_hint = event.style.meta.get("action") in ("latest", "new")
        if not on_overlay:
            self.post_message(self.Picked(self, None if on_hint else self._seq_at.get(event.y)))

    def on_mouse_scroll_up(self) -> None:
        self.scroll_lines(-WHEEL_LINES)

    def on_mouse_scroll_down(self) -> None:
        self.scroll_lines(WHEEL_LINES)
