"""Rooms and groups: creating, running and moving them."""
