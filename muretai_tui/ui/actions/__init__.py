"""The one table of actions: it feeds the keys, the footer, the palette, the /commands and the help."""

from muretai_tui.ui.actions import app, conversations, deciding, moving, turns, writing
from muretai_tui.ui.actions.table import Action

GROUPS = [moving.group, writing.group, turns.group, deciding.group, conversations.group, app.group]
ACTIONS: dict[str, Action] = {action.name: action for group in GROUPS for action in group.actions}
