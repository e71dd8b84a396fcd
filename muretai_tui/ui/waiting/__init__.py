"""Waiting: the list of everything that needs a decision."""
