"""Deals: terms that two keys sign."""
