"""Notices, and the line that stands for muted turns. They show no author's words, and so have no mark."""

from collections.abc import Sequence

from textual.content import Content

from muretai_tui.chat.model import Turn
from muretai_tui.ui.style.look import MUTED, WARNING, Look, hang, plural, styled
from muretai_tui.ui.timeline.invite_line import lift_invite

_LONGEST = 1000
_NAMES_SHOWN = 4


def notice_lines(turn: Turn, width: int, look: Look, expanded: bool) -> list[Content]:
    style = f"bold {WARNING}" if turn.news else f"italic {MUTED}"
    lead, time = _lead("bell" if turn.news else "dot", look), _time(turn, look)
    room = width - lead.cell_length - time.cell_length
    words, invite = (turn.body, None) if expanded else lift_invite(turn, room, look)
    text = look.clip(styled(words[:_LONGEST], style), _LONGEST)
    return hang(lead, look.dotted(text, invite) + time, width)


def muted_line(turns: Sequence[Turn], width: int, look: Look) -> Content:
    names = _named(list(dict.fromkeys(turn.author_name for turn in turns)))
    text = _lead("dot", look) + styled(f"{plural(len(turns), 'muted turn')} by {names}", f"italic {MUTED}")
    return _ending_in_the_time(text, turns[-1], width, look)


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
    return _ending_in_the_time(text, turns[-1], width, look)


def _ending_in_the_time(text: Content, turn: Turn, width: int, look: Look) -> Content:
    time = _time(turn, look)
    return look.clip(text, width - time.cell_length) + time


def _named(names: list[str]) -> str:
    return ", ".join(names) if len(names) <= _NAMES_SHOWN else f"{len(names):,} members"


def _lead(glyph: str, look: Look) -> Content:
    return styled(f"  {look.glyph(glyph)} ", MUTED)


def _time(turn: Turn, look: Look) -> Content:
    return styled(f"  {look.time_of(turn)}", MUTED)
