"""The dialogs for conversations, rooms, invites and search."""
