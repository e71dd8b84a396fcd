"""The line of a turn that names a file: its name and size, and how to get it or how far it has got."""

from textual.content import Content

from muretai_tui.chat.model import Turn
from muretai_tui.ui.style.look import FAINT, MUTED, PRIMARY, Look, flow, styled

_BAR_CELLS = 10
_END_KEPT = 10  # Characters. The end of a name says what kind of file it is.


def file_lines(turn: Turn, width: int, look: Look) -> list[Content]:
    if turn.file is None:
        return []
    size = styled(human_size(turn.file.size), MUTED)
    name = _shortened(styled(turn.file.name, "bold"), width - size.cell_length - look.dot.cell_length, look)
    if turn.uploaded is not None:
        rest = _progress(turn.uploaded, look)
    else:
        rest = look.dotted(*(look.hint(each, each) for each in ("save", "view") if each in look.keys))
    return flow(filter(None, [look.dotted(name, size), rest]), width, look.dot)


def human_size(size: int) -> str:
    for power, unit in ((3, "GiB"), (2, "MiB"), (1, "KiB")):
        if size >= 1024**power:
            return f"{size / 1024**power:,.1f} {unit}"
    return "1 byte" if size == 1 else f"{size:,} bytes"


def _shortened(name: Content, width: int, look: Look) -> Content:
    end = name[-_END_KEPT:]
    if name.cell_length <= width or end.cell_length >= width:
        return look.clip(name, width)
    return look.clip(name[:-_END_KEPT], width - end.cell_length) + end


def _progress(share: float, look: Look) -> Content:
    done = int(share * _BAR_CELLS)
    return Content.assemble(
        styled(look.glyph("bar_done") * done, PRIMARY),
        styled(look.glyph("rule") * (_BAR_CELLS - done), FAINT),
        styled(f" {int(share * 100)}%", MUTED),
    )
