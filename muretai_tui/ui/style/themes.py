"""The app's own two themes. Any of Textual's can be chosen too."""

from textual.theme import Theme

DARK = Theme(
    name="muretai-dark",
    dark=True,
    primary="#5b9cf5",
    secondary="#8b7fe8",
    accent="#e879a6",
    success="#4fc78a",
    warning="#eab04f",
    error="#f0616d",
    foreground="#dde2ec",
    background="#14171f",
    surface="#1b1f2a",
    panel="#262c3a",
    variables={"text-muted": "#8d96ab"},
)

LIGHT = Theme(
    name="muretai-light",
    dark=False,
    primary="#2f6fe0",
    secondary="#6f5bd6",
    accent="#d6337f",
    success="#1a9e5c",
    warning="#d98200",
    error="#dc3545",
    foreground="#232936",
    background="#fcfcfa",
    surface="#f1f2f4",
    panel="#e2e5eb",
    variables={
        "text-muted": "#646d80",
        "text-primary": "#1f5bc4",
        "text-accent": "#b5246a",
        "text-success": "#117a45",
        "text-warning": "#965a00",
        "text-error": "#c22433",
    },
)

# The terminal's own foreground and background, which is all that NO_COLOR leaves.
COLOURLESS = "ansi-dark"
