"""Turns: writing, storing, reading and explaining them."""
