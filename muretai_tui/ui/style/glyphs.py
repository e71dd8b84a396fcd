"""Every mark that the screen draws, with its stand-in for ASCII mode."""

_GLYPHS = {
    # Trust: each has a shape of its own, so that none depends on colour.
    "verified": ("✓", "+"),
    "unverified": ("?", "?"),
    "altered": ("≠", "!"),
    "invalid": ("✗", "X"),
    # Delivery of the user's own turns.
    "queued": ("◌", "o"),
    "sent": ("→", ">"),
    "received": ("●", "*"),
    "failed": ("✗", "X"),
    "bell": ("🔔", "@"),
    "auto": ("🤖", "[bot]"),
    "checked": ("🔑", "[key]"),
    "file": ("▤", "#"),
    "retracted": ("⊘", "x"),
    "reactions": ("+", "+"),
    "bar_done": ("━", "#"),
    "warning": ("!", "!"),
    "pointer": ("▸", ">"),
    "bar": ("▌", ">"),
    "dot": ("·", "-"),
    "bullet": ("•", "*"),
    "inner_bullet": ("◦", "-"),
    "ellipsis": ("…", "~"),
    "done": ("●", "*"),
    "to_do": ("○", "o"),
    "up": ("↑", "up"),
    "down": ("↓", "down"),
    "parent": ("↱", "^"),
    "same_parent": ("├", '"'),
    "quote": ("▎", "|"),
    "continued": ("↪", ">"),
    "minus": ("−", "-"),
    "rule": ("─", "-"),
    "edge": ("│", "|"),
    "cross": ("┼", "+"),
    "branch": ("├", "|"),
    "last_branch": ("└", "`"),
    "top_left": ("╭", "."),
    "top_right": ("╮", "."),
    "bottom_left": ("╰", "'"),
    "bottom_right": ("╯", "'"),
}


def glyph(name: str, ascii_only: bool) -> str:
    symbol, stand_in = _GLYPHS[name]
    return stand_in if ascii_only else symbol
