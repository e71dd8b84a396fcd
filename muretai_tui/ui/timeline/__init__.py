"""The pane of turns: which are in memory, which are in view, and how each is drawn."""
