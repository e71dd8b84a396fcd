"""A turn's reactions, as one line however many there are."""

from textual.content import Content

from muretai_tui.chat.conversations.names import without_keys
from muretai_tui.chat.model import Turn
from muretai_tui.ui.style import emojis
from muretai_tui.ui.style.look import GAP, MUTED, PRIMARY, clickable, styled
from muretai_tui.ui.timeline.setting import Extras, Setting


def reactions_line(turn: Turn, extras: Extras, width: int, setting: Setting) -> Content:
    """Draws the reactions that fit, with the user's own in brackets, and a count of the rest."""
    if not turn.reactions:
        return Content()
    is_decided_on = extras.proposal or extras.deal or turn.binding
    label = [styled("reactions, not approvals:", f"italic {MUTED}")] if is_decided_on else []
    chips = [_chip(emoji, who, setting) for emoji, who in list(turn.reactions.items())[: width // 4]]
    while True:
        left_out = len(turn.reactions) - len(chips)
        more = [clickable(styled(f"{left_out:,} more", MUTED), "inspect")] if left_out else []
        line = GAP.join([*label, *chips, *more])
        if line.cell_length <= width or not chips:
            return setting.look.clip(line, width)
        chips.pop()


def _chip(emoji: str, who: dict[str, str], setting: Setting) -> Content:
    # Only the app may draw a checked key's sign.
    by_name = setting.look.ascii or without_keys(emoji) != emoji
    sign = emojis.name_of(emoji) if by_name and setting.highlight else emoji  # Not in the first frame.
    words = f"{sign} {len(who):,}"
    chip = styled(f"[{words}]", f"bold {PRIMARY}") if setting.me in who else styled(words)
    return clickable(chip, "react", emoji)
