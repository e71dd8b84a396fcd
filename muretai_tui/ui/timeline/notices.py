"""Notices, and the line that stands for muted turns. They show no author's words, and so have no mark."""

from collections.abc import Sequence

from textual.content import Content

from muretai_tui.chat.model import Turn
from muretai_tui.ui.style.look import GAP, MUTED, WARNING, hang, plural, styled
from muretai_tui.ui.timeline.byline import name_column
from muretai_tui.ui.timeline.invite_line import lift_invite
from muretai_tui.ui.timeline.setting import Setting

_LONGEST = 1000
_NAMES_SHOWN = 4
_QUIET = f"italic {MUTED}"


def notice_lines(turn: Turn, setting: Setting, expanded: bool) -> list[Content]:
    look = setting.look
    lead, end = _around(turn, "bell" if turn.news else "dot", setting)
    room = setting.width - lead.cell_length - end.cell_length
    words, invite = (turn.body, None) if expanded else lift_invite(turn, room, look)
    text = look.clip(styled(words[:_LONGEST], f"bold {WARNING}" if turn.news else _QUIET), _LONGEST)
    return hang(lead, look.dotted(text, invite) + end, setting.width)


def muted_line(turns: Sequence[Turn], setting: Setting) -> Content:
    names = _named(list(dict.fromkeys(turn.author_name for turn in turns)))
    return _one_line(f"{plural(len(turns), 'muted turn')} by {names}", turns[-1], setting)


def passages_line(turns: Sequence[Turn], setting: Setting) -> Content:
    """Draws a run of joins and leavings as one line."""
    deeds: dict[str, dict[str, None]] = {}  # What each did, in order and once.
    for passage, name in filter(None, (turn.passage for turn in turns)):
        deeds.setdefault(name, {})[passage] = None
    groups: dict[str, list[str]] = {}
    for name, did in deeds.items():
        groups.setdefault(" and ".join(did), []).append(name)
    phrases = (f"{_named(names)} {what}" for what, names in groups.items())
    return _one_line("; ".join(phrases) + ".", turns[-1], setting)


def _named(names: list[str]) -> str:
    return ", ".join(names) if len(names) <= _NAMES_SHOWN else f"{len(names):,} members"


def _one_line(words: str, last: Turn, setting: Setting) -> Content:
    lead, end = _around(last, "dot", setting)
    return setting.look.clip(lead + styled(words, _QUIET), setting.width - end.cell_length) + end


def _around(turn: Turn, glyph: str, setting: Setting) -> tuple[Content, Content]:
    """A notice's prefix and suffix. The time is in the prefix in the compact layout, else the suffix."""
    time, sign = styled(setting.look.time_of(turn), MUTED), styled(f"{setting.look.glyph(glyph)} ", MUTED)
    in_columns = GAP + time.pad_right(name_column(setting) + 2) + sign
    if setting.compact and in_columns.cell_length < setting.width // 2:
        return in_columns, Content()
    return GAP + sign, GAP + time
