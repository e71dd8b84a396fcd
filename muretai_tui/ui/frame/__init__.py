"""What surrounds the conversation: the top line, the list and the bottom line."""
