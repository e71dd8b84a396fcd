"""The Textual app. It decides nothing about trust."""
