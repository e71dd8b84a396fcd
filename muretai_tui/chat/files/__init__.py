"""Shared files: sending one, and checking and saving one that came."""
