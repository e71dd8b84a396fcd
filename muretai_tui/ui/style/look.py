"""How things are drawn: the user's choices, and the few styles that everything shares."""

import re
import zlib
from collections.abc import Iterable, Mapping

import msgspec
from textual.content import Content
from textual.style import Style

from muretai_tui.chat import when
from muretai_tui.chat.conversations.names import without_keys
from muretai_tui.chat.model import Turn
from muretai_tui.chat.text import visible_line
from muretai_tui.ui.style.glyphs import glyph
from muretai_tui.ui.style.widths import at_its_widest, most_cells, restorer

MUTED = "$text-muted"
FAINT = "$foreground 28%"
GOOD = "$text-success"
WARNING = "$text-warning"
BAD = "$text-error"
PRIMARY = "$text-primary"
ACCENT = "$text-accent"
GAP = Content("  ")

# Rich takes a flag's two letters for two graphemes. The stand-in is as long and as wide, and is one.
_WHOLE_FLAG = "\U0002a6d6\u0301"
_FLAG = re.compile(f"[\U0001f1e6-\U0001f1ff]{{2}}|{_WHOLE_FLAG}")

_AUTHORS_ON_DARK = ("#7dcfff", "#c4a7f5", "#f5a97f", "#73daca", "#f2a2c8", "#b9d986", "#e8cf8f", "#9db4ff")
_AUTHORS_ON_LIGHT = ("#0b6a99", "#7239c4", "#a84b0a", "#0a7365", "#b02a72", "#4d6f0c", "#80610a", "#3a4fc4")


class Look(msgspec.Struct, frozen=True):
    """The user's display settings, with the drawing helpers that depend on them."""

    ascii: bool = False
    dark: bool = True
    time_format: str = "%H:%M"
    keys: Mapping[str, str] = {}  # How to tell the user to run an action: its key, or its slash command.

    def glyph(self, name: str) -> str:
        return glyph(name, self.ascii)

    def author_style(self, did: str) -> str:
        """The style of an author's name. It goes by DID, so a borrowed name does not borrow the colour."""
        colours = _AUTHORS_ON_DARK if self.dark else _AUTHORS_ON_LIGHT
        return f"bold {colours[zlib.crc32(did.encode(errors='replace')) % len(colours)]}"

    def sign(self, checked: bool = True, gap: str = " ") -> Content:
        """The mark after a name whose key is checked. In ASCII it is reversed, which no text can fake."""
        if not checked:
            return Content()
        return Content.assemble(gap, (self.glyph("checked"), f"reverse {GOOD}" if self.ascii else ""))

    def time_of(self, turn: Turn) -> str:
        """The signed time, with its date if that is not the day on which it came."""
        day = when.local_time(turn.timestamp, "%Y-%m-%d")
        time = when.local_time(turn.timestamp, self.time_format)
        return time if day in (when.local_time(turn.arrived, "%Y-%m-%d"), time) else f"{day} {time}"

    @property
    def dot(self) -> Content:
        return styled(f" {self.glyph('dot')} ", MUTED)

    def dotted(self, *parts: Content | None) -> Content:
        return self.dot.join(part for part in parts if part)

    def hint(self, action: str, label: str) -> Content:
        """An action's key and what it does, which can also be clicked."""
        key = self.keys.get(action, f"/{action}")
        return clickable(Content.assemble(styled(key, f"bold {PRIMARY}"), styled(f" {label}", MUTED)), action)

    def clip(self, line: Content, width: int) -> Content:
        """Cuts a line to `width` cells, and ends it with an ellipsis if it was longer."""
        if line.cell_length <= width:
            return line
        kept = line.truncate(max(0, width - 1))
        end = len(kept.plain.rstrip(" "))
        # A flag is two characters. If the cut falls between them, the first goes too.
        if any(flag.start() == end - 1 for flag in _FLAG.finditer(line.plain, 0, end + 1)):
            kept = kept[: end - 1]
        ellipsis = self.glyph("ellipsis") if width > 0 else ""
        return kept + styled(ellipsis, MUTED)

    def spread(self, left: Content, right: Content, width: int) -> Content:
        """Makes one line with `left` at its start and `right` at its end, clipping `left` if need be."""
        room = max(0, width - right.cell_length)
        gap = 1 if right else 0
        return self.clip(left, max(0, room - gap)).truncate(room, pad=True) + right


def styled(text: str, style: str = "") -> Content:
    """One line of anyone's text. It is never read as markup, and no control code or key's sign survives."""
    return Content(without_keys(visible_line(text))).stylize(style)


def clickable(content: Content, action: str, argument: str = "") -> Content:
    return content.stylize(Style.from_meta({"action": action, "argument": argument}))


def wrap(line: Content, width: int) -> list[Content]:
    if most_cells(line.plain) <= width:
        return [line]
    flags, with_signs = iter(_FLAG.findall(line.plain)), restorer(line.plain)
    stand_in = Content(_FLAG.sub(_WHOLE_FLAG, at_its_widest(line.plain)), list(line.spans))
    return [
        Content(with_signs(re.sub(_WHOLE_FLAG, lambda _: next(flags), part.plain)), list(part.spans))
        for part in stand_in.wrap(max(2, width))
    ]


def wrap_lines(text: Content, width: int) -> list[Content]:
    return [part for line in text.split("\n", allow_blank=True) for part in wrap(line, width)]


def hang(lead: Content, line: Content, width: int) -> list[Content]:
    """Wraps `line` beside `lead`, which is drawn once."""
    indent = Content(" " * lead.cell_length)
    wrapped = wrap(line, width - lead.cell_length)
    return [(indent if place else lead) + part for place, part in enumerate(wrapped)]


def flow(parts: Iterable[Content], width: int, gap: Content = GAP) -> list[Content]:
    """Lays parts out side by side, on as many lines as needed. Only a part wider than a line is broken."""
    rows: list[Content] = []
    for part in parts:
        if rows and rows[-1].cell_length + gap.cell_length + part.cell_length <= width:
            rows[-1] = Content.assemble(rows[-1], gap, part)
        else:
            rows.append(part)
    return [line for row in rows for line in wrap(row, width)]


def plural(count: int, one: str, many: str = "") -> str:
    word = one if count == 1 else (many or f"{one}s")
    return f"{count:,} {word}"
