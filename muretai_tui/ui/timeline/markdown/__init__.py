"""Markdown as it is written in a chat. Only markers are ever left out."""
