"""The host of a room: roster, roles, commands and re-emitting."""
