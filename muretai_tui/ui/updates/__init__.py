"""Keeping the screen up to date, and telling the user what is new."""
