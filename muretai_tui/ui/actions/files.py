"""Actions on files."""

from muretai_tui.ui.actions.group import ActionGroup

group = ActionGroup("Files")
