"""One turn, drawn.

The first two cells of every line belong to the marks. Names, warnings and cards start after them, and a
turn's text further in, so that no text can pass for one of those. A file's line and reactions start there
too. In columns, they and a retraction have a sign in place of the bar that stands before all text.
"""

from collections.abc import Iterator
from typing import NamedTuple

import msgspec
from rich.cells import cell_len
from textual.content import Content

from muretai_tui.ui.proposals import one_line
from muretai_tui.ui.style.look import ACCENT, FAINT, GAP, MUTED, PRIMARY, Look, clickable, styled, wrap
from muretai_tui.ui.style.marks import TRUST
from muretai_tui.ui.timeline import byline, contents
from muretai_tui.ui.timeline.file_line import file_lines
from muretai_tui.ui.timeline.layout import PlacedTurn
from muretai_tui.ui.timeline.notices import muted_line, notice_lines, passages_line
from muretai_tui.ui.timeline.reactions import reactions_line
from muretai_tui.ui.timeline.setting import Extras, Setting

_WIDEST_TEXT = 120
_NARROWEST_TEXT = 8
_WORTH_A_COLUMN = 24  # With less room than this beside a name, a text or a quote goes on the next line.
_WORTH_A_CARD = 60
_NO_MARK = _INDENT = Content("  ")


class Drawing(msgspec.Struct, frozen=True):
    lines: list[Content]
    head: int  # Dividers and spacing, which are not part of the turn.
    folded: bool = False
    card: int = 0  # How many of the last lines are a card, and the reactions under it.
    nameless: bool = False  # It goes on under the name of the turn above.


class _Said(NamedTuple):
    """A turn's name and text, as they stand to the right of the marks."""

    lines: list[Content]
    folded: bool
    margin: Content  # What stands to the left of the warnings and the card below.
    nameless: bool = False
    before_bar: Content | None = None  # In columns: the blank under the time and the name.


def draw_turn(row: PlacedTurn, extras: Extras, setting: Setting) -> Drawing:
    turn, look = row.turn, setting.look
    head = list(_dividers(row, setting))
    if row.muted:
        return Drawing([*head, muted_line([turn, *row.folded], setting)], len(head), folded=True)
    if turn.kind == "notice":
        return _notices(row, head, extras.expanded or extras.as_written, setting)
    mark = clickable(styled(look.glyph(turn.trust) + " ", TRUST[turn.trust].style), "inspect")
    if turn.retracted:
        return Drawing([*head, *_beside(mark, _retracted(row, extras, setting))], len(head))
    layout = _in_columns if setting.compact else _in_a_run
    said = layout(row, extras, setting) or _under_a_name(row, extras, setting)
    margin, width = said.margin, _width_after(said.margin, setting)
    if extras.card and setting.compact and width < _WORTH_A_CARD:
        margin, width = Content(), _width_after(Content(), setting)
    card = contents.card(extras, width, look)
    below = [margin + line for line in (*contents.attachments(turn, extras, width, look), *card)]
    reactions = _reactions(row, extras, said, setting)
    lines = [*head, *_beside(mark, said.lines + below + reactions)]
    folded = said.folded or _is_one_line(row, extras)
    return Drawing(lines, len(head), folded, len(card + reactions) if card else 0, said.nameless)


def _beside(mark: Content, lines: list[Content]) -> list[Content]:
    return [(_NO_MARK if place else mark) + line for place, line in enumerate(lines)]


def _retracted(row: PlacedTurn, extras: Extras, setting: Setting) -> list[Content]:
    turn, look = row.turn, setting.look
    branch, trunk = _guides(row.guides, look)
    sign, words = styled(look.glyph("retracted") + " ", MUTED), styled("retracted", f"italic {MUTED}")
    if setting.compact:
        line = Content.assemble(byline.time_and_name(turn, extras, setting), " ", sign, branch, words)
        if line.cell_length <= _width_after(Content(), setting):
            return [line]
    remarks = byline.remarks(turn, extras, setting)
    line = GAP.join(filter(None, [byline.name_and_time(turn, extras, look), sign + words, remarks]))
    first, *rest = wrap(line, _width_after(trunk, setting))
    return [branch + first, *(trunk + line for line in rest)]


def _reactions(row: PlacedTurn, extras: Extras, said: _Said, setting: Setting) -> list[Content]:
    if not row.turn.reactions:
        return []
    margin, look = said.margin, setting.look
    if said.before_bar:
        margin = said.before_bar + styled(look.glyph("reactions") + " ", MUTED) + _guides(row.guides, look)[1]
    return [margin + reactions_line(row.turn, extras, _width_after(margin, setting), setting)]


def _text(row: PlacedTurn, extras: Extras, width: int, setting: Setting) -> tuple[list[Content], bool]:
    text, folded = contents.text_lines(row.turn, extras, width, setting)
    return _followed_by(text, styled("(edited)", MUTED), width) if row.turn.edited else text, folded


def _file_sign(look: Look) -> Content:
    return styled(look.glyph("file") + " ", f"bold {ACCENT}")


def _under_a_name(row: PlacedTurn, extras: Extras, setting: Setting) -> _Said:
    turn, look = row.turn, setting.look
    branch, trunk = _guides(row.guides, look)
    width = _width_after(trunk, setting)
    # A long name wraps rather than being cut: its end may be what tells two members apart.
    parts = byline.name_and_time(turn, extras, look), byline.remarks(turn, extras, setting)
    header = _with_step(wrap(GAP.join(filter(None, parts)), width), row, extras, width, look)
    if _quotes(row, extras):
        room = width - header[-1].cell_length - GAP.cell_length
        if room >= _WORTH_A_COLUMN:
            header[-1] += GAP + byline.quote(turn, room, look)
        else:
            header.append(byline.quote(turn, width, look))
    width = _width_after(trunk + _INDENT, setting)
    text, folded = _text(row, extras, width, setting)
    file = _beside(_file_sign(look), file_lines(turn, width, look))
    first, *rest = header + [_INDENT + line for line in text] + file
    return _Said([branch + first, *(trunk + line for line in rest)], folded, trunk)


def _in_a_run(row: PlacedTurn, extras: Extras, setting: Setting) -> _Said | None:
    """Draws a turn without its name and time, or returns None if it does not continue a run."""
    turn, look = row.turn, setting.look
    if row.run_after is None:
        return None
    _, trunk = _guides(row.guides, look)
    width = _width_after(trunk + _INDENT, setting)
    text, folded = _text(row, extras, width, setting)
    if not (text and _starts_as_chat(text[0].plain, look)):
        return None
    text = _followed_by(text, byline.remarks(turn, extras, setting, above=row.run_after), width)
    return _Said([trunk + _INDENT + line for line in text], folded, trunk, nameless=True)


def _starts_as_chat(line: str, look: Look) -> bool:
    """Whether a line may go without a name. One that starts with a blank or a guide could fake a reply."""
    first = line[:1]
    if first in (look.glyph("edge"), look.glyph("last_branch")):
        return False
    return first.isalnum() or "!" <= first <= "~" or (cell_len(first) == 2 and not first.isspace())


def _in_columns(row: PlacedTurn, extras: Extras, setting: Setting) -> _Said | None:
    """Draws a turn with its time and name on its first line, if that leaves room for its text."""
    turn, look = row.turn, setting.look
    name = byline.time_and_name(turn, extras, setting) + " "
    blank = Content(" " * name.cell_length)
    first_guides, guides = _guides(row.guides, look)
    branch = _sign(row, extras, look) + (guides if row.run_after else first_guides)
    trunk = styled(look.glyph("edge") + " ", FAINT) + guides
    width = _width_after(blank + trunk, setting)
    if width < _WORTH_A_COLUMN:
        return None
    remarks = byline.remarks(turn, extras, setting)
    text, folded = _text(row, extras, width, setting)
    file = file_lines(turn, width, look)
    if extras.proposal:
        text = _with_step(wrap(remarks, width), row, extras, width, look) + text
    elif file:
        file = _followed_by(file, remarks, width)
    else:
        text = _followed_by(text, remarks, width)
    lines = [(trunk if place else branch) + line for place, line in enumerate(text)]
    lines += _beside(
        _file_sign(look),
        [(guides if text or place else first_guides) + line for place, line in enumerate(file)],
    )
    if _quotes(row, extras) and not row.same_quote:  # Its arrow stands for the bar, where no text can be.
        lines.insert(0, byline.quote(turn, width + trunk.cell_length, look))
    return _Said(
        [name + lines[0], *(blank + line for line in lines[1:])], folded, blank + trunk, before_bar=blank
    )


def _sign(row: PlacedTurn, extras: Extras, look: Look) -> Content:
    """The glyph between a name and its text. It differs for a step, so that chat cannot pass for one."""
    if extras.proposal or extras.deal:
        return styled(look.glyph("pointer") + " ", f"bold {PRIMARY}")
    name, style = ("same_parent", ACCENT) if row.same_quote else ("edge", FAINT)
    return styled(look.glyph(name) + " ", style)


def _width_after(margin: Content, setting: Setting) -> int:
    return max(_NARROWEST_TEXT, min(setting.width - _NO_MARK.cell_length - margin.cell_length, _WIDEST_TEXT))


def _quotes(row: PlacedTurn, extras: Extras) -> bool:
    return row.quoted and extras.proposal is None  # A step's line or card says what it is about.


def _is_one_line(row: PlacedTurn, extras: Extras) -> bool:
    """Whether the turn is an answer, or a proposal whose card is not here."""
    return extras.proposal is not None and not (extras.card and row.turn.seq == extras.proposal.seq)


def _with_step(
    header: list[Content], row: PlacedTurn, extras: Extras, width: int, look: Look
) -> list[Content]:
    if extras.proposal and _is_one_line(row, extras):
        return one_line.after_header(header, row.turn, extras.proposal, width, look, extras.card)
    return header


def _followed_by(text: list[Content], remarks: Content, width: int) -> list[Content]:
    """Puts the remarks after the text's last line, or on a line of their own if they do not fit there."""
    if not text:
        return wrap(remarks, width)
    if not remarks:
        return text
    last = text[-1] + GAP + remarks
    return [*text[:-1], last] if last.cell_length <= width else text + wrap(remarks, width)


def _notices(row: PlacedTurn, head: list[Content], expanded: bool, setting: Setting) -> Drawing:
    turns = [row.turn, *row.folded]
    if row.folded and not expanded:
        return Drawing([*head, passages_line(turns, setting)], len(head), folded=True)
    lines = [line for turn in turns for line in notice_lines(turn, setting, expanded)]
    return Drawing(head + lines, len(head))


def _dividers(row: PlacedTurn, setting: Setting) -> Iterator[Content]:
    def divider(label: str, rule_style: str, style: str) -> Content:
        rule = setting.look.glyph("rule")
        room = max(0, setting.width - len(label) - 2)
        left, right = (styled(rule * size, rule_style) for size in (room // 2, room - room // 2))
        return Content.assemble(left, styled(f" {label} ", style), right)

    stands_close = row.guides or row.run_after or (row.after_notice and row.turn.kind == "notice")
    if setting.airy and not stands_close:
        yield Content()
    if day := row.day:
        named = {0: "Today", 1: "Yesterday"}.get((setting.today - day).days)
        yield divider(named or f"{day:%A} {day.day} {day:%B %Y}", FAINT, MUTED)
    if row.first_new:
        yield divider("new", "$accent 60%", f"bold {ACCENT}")


def _guides(guides: tuple[bool, ...], look: Look) -> tuple[Content, Content]:
    """Draws a nested turn's thread guides: one prefix for its first line, and one for the lines below."""
    if not guides:
        return Content(), Content()
    levels = [f"{look.glyph('edge')} " if runs_on else "  " for runs_on in guides]
    branch = look.glyph("branch" if guides[-1] else "last_branch")
    return styled("".join(levels[:-1]) + f"{branch} ", FAINT), styled("".join(levels), FAINT)
