"""From a key or a slash command to an action."""
