"""Proposals: working out their state, and writing and answering them."""
