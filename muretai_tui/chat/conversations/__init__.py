"""Conversations and contacts: listing and finding them, their names, and their life."""
