"""The one table of actions: it feeds the keys, the footer, the palette, the /commands and the help."""

from muretai_tui.ui.actions import app, conversations, deciding, navigation, turns, writing
from muretai_tui.ui.keys.table import Action

GROUPS = [navigation.group, writing.group, turns.group, deciding.group, conversations.group, app.group]
ACTIONS: dict[str, Action] = {action.name: action for group in GROUPS for action in group.actions}
