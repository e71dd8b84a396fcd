"""The one table of actions. It feeds the keys, Waiting, the palette, the /commands and the help."""

from muretai_tui.ui.actions import (
    amending,
    app,
    conversations,
    deciding,
    files,
    navigation,
    turns,
    writing,
)
from muretai_tui.ui.keys.table import Action

_GROUPS = (
    navigation.group,
    writing.group,
    turns.group,
    amending.group,
    files.group,
    deciding.group,
    deciding.in_waiting,
    conversations.group,
    app.group,
)
ACTIONS: dict[str, Action] = {action.name: action for group in _GROUPS for action in group.actions}
