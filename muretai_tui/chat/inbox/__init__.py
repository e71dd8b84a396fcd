"""What becomes of a person's verified mail."""
