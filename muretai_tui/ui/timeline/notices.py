"""Notices, drawn. They have no author, and so no mark."""

from collections.abc import Sequence

from textual.content import Content

from muretai_tui.chat.model import Turn
from muretai_tui.ui.style.look import MUTED, WARNING, Look, hang, styled

_LONGEST = 1000
_NAMES_SHOWN = 4


def notice_lines(turn: Turn, width: int, look: Look) -> list[Content]:
    style = f"bold {WARNING}" if turn.news else f"italic {MUTED}"
    text = look.clip(styled(turn.body[:_LONGEST], style), _LONGEST)
    return hang(_lead("bell" if turn.news else "dot", look), text + _time(turn, look), width)


def passages_line(turns: Sequence[Turn], width: int, look: Look) -> Content:
    """Draws a run of joins and leavings as one line."""
    deeds: dict[str, dict[str, None]] = {}  # What each did, in order and once.
    for passage, name in filter(None, (turn.passage for turn in turns)):
        deeds.setdefault(name, {})[passage] = None
    groups: dict[str, list[str]] = {}
    for name, did in deeds.items():
        groups.setdefault(" and ".join(did), []).append(name)
    phrases = (f"{_named(names)} {what}" for what, names in groups.items())
    text = _lead("dot", look) + styled("; ".join(phrases) + ".", f"italic {MUTED}")
    time = _time(turns[-1], look)
    return look.clip(text, width - time.cell_length) + time


def _named(names: list[str]) -> str:
    return ", ".join(names) if len(names) <= _NAMES_SHOWN else f"{len(names):,} members"


def _lead(glyph: str, look: Look) -> Content:
    return styled(f"  {look.glyph(glyph)} ", MUTED)


def _time(turn: Turn, look: Look) -> Content:
    return styled(f"  {look.time_of(turn)}", MUTED)
