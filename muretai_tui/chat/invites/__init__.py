"""Invites, doors and public rooms: the ways into a conversation."""
