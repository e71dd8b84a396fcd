"""A table, laid out in columns."""

from itertools import zip_longest

from textual.content import Content

from muretai_tui.ui.style.look import FAINT, Look, styled, wrap

_NARROWEST = 6  # A column that has to wrap is not worth reading in less.


def table_lines(rows: list[list[Content]], aligns: list[str], width: int, look: Look) -> list[Content]:
    """The first row is the head. Returns no lines if the table cannot fit."""
    edge, rule = styled(f" {look.glyph('edge')} ", FAINT), look.glyph("rule")
    wanted = [max(1, *(cell.cell_length for cell in column)) for column in zip(*rows, strict=True)]
    widths = _share(wanted, width - edge.cell_length * (len(wanted) - 1))
    if not widths:
        return []
    divider = styled(f"{rule}{look.glyph('cross')}{rule}".join(rule * size for size in widths), FAINT)
    lines = []
    for number, row in enumerate(rows):
        # Once cells wrap, only a rule shows where a row ends.
        if number == 1 or (number and widths != wanted):
            lines.append(divider)
        cells = row if number else [cell.stylize_before("bold") for cell in row]
        for parts in zip_longest(*map(wrap, cells, widths), fillvalue=Content()):
            lines.append(edge.join(map(_aligned, parts, widths, aligns)))
    return lines


def _share(wanted: list[int], room: int) -> list[int]:
    """Narrows the widest columns until all fit."""
    for most in range(max(room, _NARROWEST), _NARROWEST - 1, -1):
        widths = [min(size, most) for size in wanted]
        if sum(widths) <= room:
            return widths
    return []


def _aligned(cell: Content, width: int, align: str) -> Content:
    spare = width - cell.cell_length
    left = {"right": spare, "center": spare // 2}.get(align, 0)
    return cell.pad_left(left).pad_right(spare - left)
